#include "app/dialogs/file_picker.hpp"
#include "app/dialogs/source_dialogs.hpp"
#include "app/panels/panels.hpp"
#include "app/state/pane_edits.hpp"
#include "app/state/readout.hpp"
#include "app/state/source_edits.hpp"
#include "app/widgets/parameter_control.hpp"
#include "app/widgets/value_controls.hpp"
#include "core/text.hpp"
#include "pictures/encoding.hpp"

namespace wrn {
namespace {

/// The focused pane, which is of an outside source.
struct SourceView {
    const Ui& ui;
    size_t index;
    const SourceChoice& choice;
    const OutsidePane& pane;

    void set(const Overrides& change) const {
        if (change.empty()) return;
        ui.edit([variant = kFirstSourceVariant + index, change](Document& document) {
            setInPane(document, variant, change);
        });
    }

    void editChoice(std::function<void(SourceChoice&)> change) const {
        ui.edit([at = index, change = std::move(change)](Document& document) {
            if (at < document.view.sources.size()) change(document.view.sources[at]);
        });
    }
};

void pickOtherMaps(const Ui& ui, size_t index) {
    pickMaps(ui, [index](const Ui& now, const std::filesystem::path& path) {
        now.post([index, path](Workbench& bench) { bench.changeSource(index, {.paths = {textOf(path)}}); });
        now.viewer.fit();
    });
}

void drawOrigin(const SourceView& view) {
    const SourceChoice& choice = view.choice;
    const bool program = choice.isProgram();
    heading(program ? "Program" : "Files");
    const std::string others = choice.paths.size() > 1 ? cat(" and ", choice.paths.size() - 1, " more") : "";
    paragraph(program ? choice.command : choice.paths[0] + others, ink::kText);
    const Box row = nextRow();
    if (view.pane.state == OutsidePane::State::Asking) {
        if (button("source/run", row, "Run it…", true)) askToRun(view.ui, view.index);
        return;
    }
    const Box restart = row.cell(0, 2, 1, 6);
    if (button("source/restart", restart, program ? "Restart" : "Read again"))
        view.ui.post([index = view.index](Workbench& bench) { bench.restartSource(index); });
    tooltip(restart, program ? "Warren does this by itself when a file that the command names is saved (F5)."
                             : "Warren does this by itself when the files change (F5).");
    if (button("source/change", row.cell(1, 2, 1, 6), "Change…"))
        program ? openProgramDialog(view.ui, view.index) : pickOtherMaps(view.ui, view.index);
}

void drawMapNumber(const SourceView& view) {
    const MapSource& source = view.pane.source;
    const long long count = source.outside()->count().value_or(0);
    const Box box =
        labelledRow(cat("Map, of ", grouped(count)), "Which of the maps is on show (Left and Right).", 6);
    if (const auto number = stepper("source/map", box, {"the map", source.seed(), {kFirstMapNumber, count}}))
        view.set(Overrides(cat("seed=", *number)));
    showRefusal("source/map");
}

void drawSourceParameter(const SourceView& view, const Parameter& parameter) {
    const MapSource& source = view.pane.source;
    const std::string id = cat("source/", parameter.ofProgram() ? "set/" : "", parameter.name);
    const Box whole = nextRow();
    Box row = whole;
    const Box control = row.cutRight(std::floor(row.width() * 0.52F));
    const Box dot = row.cutRight(16);
    if (parameter.ofProgram() && source.get(parameter) != parameter.defaultValue()) {
        const Interaction state = interact(id + "/reset", dot);
        canvas().AddCircleFilled(dot.center(), state.hovered ? 4.5F : 3, ink::kAccent);
        tooltip(dot, cat("Reset to the program's default: ", parameter.display(parameter.defaultValue())));
        Overrides reset;
        reset.set(parameter, parameter.defaultValue());
        if (state.clicked) view.set(reset);
    }
    if (parameter.ofProgram() && whole.contains(ImGui::GetMousePos()) &&
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        iconButton(id + "/compare", row.cutRight(20), Icon::Compare, "Compare values of this side by side")) {
        view.ui.edit([index = view.index, compared = &parameter, values = valuesToCompare(parameter, source)](
                         Document& document) { compareInSource(document, index, *compared, values); });
    }
    drawText(row, parameter.label);
    tooltip(row, cat(helpOf(parameter), "\n\nOn the command line it is ", parameter.flag(), '.'));
    view.set(parameterControl(id, control, parameter, source));
    showRefusal(id);
}

void drawWarnings(const SourceView& view) {
    const OutsidePane& pane = view.pane;
    if (!pane.remarks.inconsistency.empty()) {
        landmark("source/inconsistent", nextRow(0, 0));
        paragraph(sentence(pane.remarks.inconsistency) + '.', ink::kWarning);
    }
    for (const std::string& file : pane.remarks.outputs)
        paragraph(cat("The program writes ", file, ", so a change there does not restart it."), ink::kFaint);
    if (pane.unusedSettings.empty()) return;
    paragraph(cat("A value is not used: ", pane.unusedSettings[0], '.'), ink::kWarning);
    if (!linkButton("source/forget", nextRow(18), "Forget unused values", Font::Small)) return;
    view.editChoice([values = pane.source.values()](SourceChoice& choice) {
        choice.settings.clear();
        for (const auto& [parameter, value] : values.settings()) {
            if (value != parameter->defaultValue())
                choice.settings[cat(parameter->name)] = parameter->text(value);
        }
    });
}

void drawFileChoices(const SourceView& view, const FetchedMap& fetched) {
    const MapReading& reading = view.choice.reading;
    if (fetched.layers.size() > 1) {
        std::vector<Item> items;
        items.reserve(fetched.layers.size());
        for (const std::string& name : fetched.layers) items.push_back({name});
        const size_t current =
            reading.layer.empty() ? 0
                                  : std::ranges::find(fetched.layers, reading.layer) - fetched.layers.begin();
        const Box box = labelledRow("Layer", "The layer of the Tiled map that says where the walls are.", 6);
        if (const auto picked = dropdown("source/layer", box, items, {current, reading.layer}))
            view.editChoice(
                [layer = fetched.layers[*picked]](SourceChoice& choice) { choice.reading.layer = layer; });
    } else if (!reading.layer.empty() &&
               linkButton("source/layer/first", nextRow(18), "Read the first layer", Font::Small)) {
        view.editChoice([](SourceChoice& choice) { choice.reading.layer.clear(); });
    }
    const MapSource& source = view.pane.source;
    if (fetched.tileSize == 0 && !canonical(source.nameOf(source.seed())).ends_with(".png")) return;
    const Box box =
        labelledRow("Pixels per tile", "The side of a tile in the picture. Its middle pixel is read.", 6);
    const NumberBox size{
        "the pixels per tile", std::max({1, reading.tileSize, fetched.tileSize}), {1, kMaxPixelsPerMapTile}};
    if (const auto picked = stepper("source/tile_size", box, size))
        view.editChoice([side = *picked](SourceChoice& choice) { choice.reading.tileSize = side; });
    showRefusal("source/tile_size");
}

/// The colour that a value such as `#c08040` names.
std::optional<Color> colorOfValue(const std::string& value) {
    const bool isColor = value.size() == 7 && value[0] == '#' &&
                         value.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
    return isColor ? std::optional(rgb(static_cast<uint32_t>(std::stoul(value.substr(1), nullptr, 16))))
                   : std::nullopt;
}

void drawWalls(const SourceView& view, const std::shared_ptr<const FetchedMap>& fetched) {
    Box title = heading("Which values are wall");
    if (view.choice.reading.listed != MapReading::Listed::Nothing &&
        linkButton("source/walls/reset", title.cutRight(34), "Reset", Font::Small)) {
        view.editChoice([](SourceChoice& choice) {
            choice.reading.listed = MapReading::Listed::Nothing;
            choice.reading.values.clear();
        });
    }
    tooltip(title,
            "The values on this map, with the number of their tiles. What you tick holds for all the maps.");
    // The list must keep its order while a slider changes the counts.
    std::vector<ValueCount> values = fetched->values;
    if (view.choice.isProgram()) std::ranges::sort(values, {}, &ValueCount::value);
    for (const ValueCount& one : values) {
        Box row = nextRow(20, 1);
        if (!ImGui::IsItemVisible() && &one != values.data()) continue;
        const bool clicked = option(cat("source/wall/", one.value), row, one.value, one.wall);
        drawText(row.cutRight(90), grouped(one.count), {ink::kFaint, Font::Small, kRight});
        if (const std::optional<Color> color = colorOfValue(one.value)) {
            const Box swatch = Box::around(row.cutRight(40).center(), 7);
            fillBox(swatch, packed(*color), 2);
            frameBox(swatch, ink::kMuted, 2);
        }
        if (clicked)
            view.ui.edit([index = view.index, fetched, value = one.value](Document& document) {
                toggleWall(document, index, fetched->values, value);
            });
    }
}

void drawErrorOutput(const std::string& output) {
    constexpr size_t kLinesShown = 14;
    std::vector<std::string> lines = split(output, '\n');
    // Marks under a line of code would point at the wrong place in this font.
    std::erase_if(lines,
                  [](const std::string& line) { return line.find_first_not_of("^~ ") == std::string::npos; });
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());  // Many maps may make one remark.
    if (lines.empty()) return;
    landmark("source/errors", heading("Standard error"));
    lines.erase(lines.begin(),
                lines.end() - static_cast<std::ptrdiff_t>(std::min(lines.size(), kLinesShown)));
    for (std::string& line : lines) line = printable(line);
    const std::string text = join(lines, "\n");
    const Box plate = nextRow(wrappedHeight(text, ImGui::GetContentRegionAvail().x - 16) + 12);
    fillBox(plate, ink::kBackdrop, kRounding);
    drawWrapped(plate.inset(8, 6), text, ink::kFaint);
}

}  // namespace

void drawSourceSwitch(const Ui& ui, Box& area) {
    const std::vector<Pane>& panes = ui.bench.panes().shown;
    const size_t sources = ui.document().view.sources.size();
    const Region region("subjects", area.cutTop(kRowHeight + 12), ink::kPanel, {14, 10});
    std::vector<Item> items{{"Recipe", "The settings of Warren's own generators."}};
    for (const Pane& pane : std::span(panes).last(sources)) {
        const std::string name = pane.source.outside()->name();
        items.push_back({name.empty() || sources > 1 ? pane.title : name, "The settings of this source."});
    }
    const std::optional<size_t> source = ui.bench.focusedPane().sourceIndex();
    const size_t current = source ? *source + 1 : 0;
    const std::optional<size_t> picked = sources == 1 ? segments("subject", nextRow(), items, current)
                                                      : dropdown("subject", nextRow(), items, {current});
    if (picked == 0) ui.post([](Workbench& bench) { bench.focusRecipe(); });
    if (picked && *picked > 0)
        ui.post([pane = panes.size() - sources + *picked - 1](Workbench& bench) { bench.setFocus(pane); });
}

void drawSourcePanel(const Ui& ui, size_t index, Box box) {
    const Region region("source", box, ink::kPanel, {14, 2}, Region::kScrolling);
    landmark("source", box);
    const SourceView view{ui, index, ui.document().view.sources[index],
                          *ui.bench.outsideOf(ui.bench.focusedPane())};
    drawOrigin(view);
    if (view.pane.state == OutsidePane::State::Open) {
        const MapSource& source = view.pane.source;
        nextRow(2, 2);
        source.isFiles() ? drawMapNumber(view) : drawSourceParameter(view, parameterNamed("seed"));
        for (const Parameter* parameter : source.parameters()) drawSourceParameter(view, *parameter);
        if (view.pane.fetched) drawFileChoices(view, *view.pane.fetched);
        drawWarnings(view);
        const Box row = nextRow(kRowHeight + 6).cutBottom(kRowHeight);
        if (button("source/like", row, "Make rules from these maps…")) openLikenessDialog(ui);
        tooltip(row, "Describes these maps as rules, and tunes Warren's recipe to resemble them.");
        if (view.pane.fetched && !view.pane.fetched->values.empty()) drawWalls(view, view.pane.fetched);
    }
    drawErrorOutput(view.pane.remarks.errorOutput);
}

}  // namespace wrn
