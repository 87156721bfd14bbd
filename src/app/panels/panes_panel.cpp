#include "app/dialogs/source_dialogs.hpp"
#include "app/panels/panels.hpp"
#include "app/render/figure_rows.hpp"
#include "app/render/pane_picture.hpp"
#include "app/state/figures.hpp"
#include "app/state/pane_edits.hpp"
#include "app/state/readout.hpp"
#include "app/widgets/look_controls.hpp"
#include "core/text.hpp"
#include "looks/board_cells.hpp"

namespace wrn {
namespace {

constexpr float kGap = 8;
constexpr float kHeaderHeight = 32;

struct PaneBoxes {
    Box card;
    Box header;
    Box footer;
    Box map;
};

/// The grid that shows the maps largest.
std::pair<size_t, size_t> gridFor(size_t panes, Box area, Rect maps) {
    std::pair<size_t, size_t> best{1, panes};
    float bestScale = -FLT_MAX;
    for (size_t columns = 1; columns <= panes; ++columns) {
        const size_t rows = (panes + columns - 1) / columns;
        const Box cell = area.cell(0, columns, rows, kGap);
        const float scale =
            std::min(cell.width() / real(maps.width), (cell.height() - 70) / real(maps.height));
        if (scale > bestScale && (columns == 1 || cell.width() > 260)) {
            bestScale = scale;
            best = {columns, rows};
        }
    }
    return best;
}

void focusPane(const Ui& ui, size_t index) {
    ui.post([index](Workbench& bench) { bench.setFocus(index); });
}

/// The three buttons keep their places whatever the number of panes; one that cannot act is only dimmed.
void drawHeaderButtons(const Ui& ui, size_t index, Box& header) {
    const size_t variant = ui.bench.panes().shown[index].variant;
    const size_t count = ui.bench.panes().shown.size();
    const std::string id = cat("pane", index);
    const ImVec2 corner = header.max + ImVec2(6, 4);
    const auto nextButton = [&](const char* name, Icon icon, const char* help, const char* whyNot) {
        const Box box = header.cutRight(24);
        if (whyNot == nullptr) return iconButton(cat(id, '/', name), box, icon, help);
        drawIcon(box, icon, ink::kMuted);
        tooltip(box, whyNot);
        return false;
    };
    if (nextButton("close", Icon::Close, "Close this pane",
                   count > 1 ? nullptr : "The only pane cannot be closed"))
        ui.edit([variant](Document& document) { closePane(document, variant); });
    if (nextButton("add", Icon::Plus, "Add a copy of this pane",
                   count < kMaxPanes ? nullptr : "Four panes is the most"))
        ui.edit([variant](Document& document) { addPane(document, variant); });
    const std::string editor = id + "/editor";
    const bool outside = sourceOfVariant(variant).has_value();
    const bool comparing = !ui.document().compare.empty() && !outside;
    if (nextButton("edit", Icon::More, "Change this pane, or make it the base",
                   comparing ? nullptr
                   : outside ? "Click this pane, and its settings are on the left."
                             : "Add a pane first. Each can then have values of its own."))
        ImGui::OpenPopup(editor.c_str());
    constexpr float kEditorWidth = 330;
    if (comparing && beginPopup(editor, {std::max(corner.x, kEditorWidth), corner.y}, {1, 0}, kEditorWidth)) {
        drawPaneEditor(ui, index);
        ImGui::EndPopup();
    }
}

/// What the choices that set a pane apart mean.
std::string helpOfPane(const Document& document, const Pane& pane) {
    if (const std::optional<size_t> index = pane.sourceIndex()) {
        const SourceChoice& choice = document.view.sources[*index];
        return choice.isProgram() ? choice.command : pane.source.nameOf(pane.source.seed());
    }
    const Overrides overrides = overridesOf(document, pane);
    std::vector<std::string> lines;
    for (const auto& [parameter, value] : overrides.settings()) {
        const std::string_view help =
            parameter->choices.empty() ? parameter->help : parameter->choices[value].help;
        lines.push_back(cat(parameter->nameIn(Voice::Labels), ": ", parameter->display(value), ". ", help));
    }
    return join(lines, "\n");
}

/// Marks a map that breaks rules, so that panes can be compared without giving each the focus.
void drawBrokenRules(const Ui& ui, size_t index, const ShownMap& shown, Box& header) {
    std::vector<std::string> broken;
    for (const Rule& rule : rulesFor(shown.map.recipe, ui.document().rules)) {
        const std::optional<double> value = shown.metric(rule.metric().name);
        if (value && !rule.holds(*value))
            broken.push_back(cat(rule.text(Voice::Labels), ", with ", metricText(rule.metric(), *value)));
    }
    if (broken.empty()) return;
    const std::string text = cat("breaks ", counted(static_cast<long long>(broken.size()), "rule"));
    const Box box = header.cutRight(textWidth(text, Font::Small) + 8);
    header.cutRight(8);
    landmark(cat("pane", index, "/broken"), box);
    drawText(box, text, {ink::kWarning, Font::Small});
    tooltip(box, join(broken, "\n"));
}

void drawHeader(const Ui& ui, size_t index, Box header) {
    const Pane& pane = ui.bench.panes().shown[index];
    header = header.inset(6, 4);
    drawHeaderButtons(ui, index, header);

    header.cutRight(6);
    const ShownMap* map = ui.bench.currentMap(index);
    const std::string time = map != nullptr                        ? durationText(map->seconds)
                             : ui.bench.scene().panes[index].shown ? "stale"
                                                                   : "";
    // In a narrow pane, the time gives way to the title and to any broken rules.
    constexpr float kBesideTitle = 160;
    if (map == nullptr || header.width() - textWidth(pane.title, Font::Bold) > kBesideTitle) {
        const Box timeBox = header.cutRight(std::max(44.F, textWidth(time, Font::Small)));
        drawText(timeBox, time, {map != nullptr ? ink::kFaint : ink::kWarning, Font::Small, kRight});
        tooltip(timeBox, map != nullptr ? "How long this map took to make or to read."
                                        : "This pane has no map for the present settings.");
    }
    if (map != nullptr) drawBrokenRules(ui, index, *map, header);
    canvas().AddCircleFilled(header.cutLeft(22).center(), 4.5F, ink::kPanes[index]);
    const Interaction title = interact(cat("pane", index, "/title"), header);
    if (title.pressed) focusPane(ui, index);
    if (title.hovered) tooltip(header, helpOfPane(ui.document(), pane));
    if (map != nullptr && !pane.source.isFiles() && isStarred(ui.document(), pane.recipe.seed))
        drawIcon(header.cutRight(20), Icon::StarFilled, ink::kWarning);
    const bool rerolled = map != nullptr && map->map.recipe.seed != pane.source.seed();
    header.cutLeft(drawText(header, pane.title, {.font = Font::Bold}) + 10);
    if (rerolled) drawText(header, cat("rerolled to ", map->map.recipe.seed), {ink::kFaint, Font::Small});
}

/// The figures that do not fit are in the tooltip of a count in the corner.
void drawFigures(size_t index, const ShownMap& shown, const FigureRows& figures, Box footer, ImU32 color) {
    std::vector<std::string> leftOut;
    for (const FigureRows::Slot& slot : figures.slots()) {
        const Box box = slot.boxIn(footer);
        const std::string text = figureText(*slot.metric, shown);
        if (box.center().y > footer.max.y) {
            leftOut.push_back(text);
            continue;
        }
        landmark(cat("figure", index, '/', slot.metric->name), box);
        drawText(box, text, {color, Font::Small});
        tooltip(box, cat(slot.metric->label, ": ", slot.metric->help));
    }
    if (leftOut.empty()) return;
    const Box more = Box::around(footer.max - ImVec2(0, 8), 8).inset(-2, 0);
    drawText(more, cat('+', leftOut.size()), {ink::kFaint, Font::Small, kMiddle});
    tooltip(more, join(leftOut, "\n"));
}

void handleMouse(const Ui& ui, size_t index, Box area) {
    const Workbench& bench = ui.bench;
    const ImGuiIO& io = ImGui::GetIO();
    const Interaction state = interact(cat("pane", index), area);
    if (state.pressed) focusPane(ui, index);
    if ((state.dragged && !state.pressed) || (state.hovered && io.MouseDown[2]))
        ui.viewer.camera.pan({io.MouseDelta.x, io.MouseDelta.y});
    if (!state.hovered) return;

    const ImVec2 offset = io.MousePos - area.center();
    if (io.MouseWheel != 0) ui.viewer.camera.zoom(std::pow(1.25F, io.MouseWheel), {offset.x, offset.y});
    const Point tile =
        Viewport::of(area, ui.viewer.camera.center(), ui.viewer.camera.scale()).tileAt(io.MousePos);
    const std::shared_ptr<const ShownMap>& shown = bench.scene().panes[index].shown;
    if (!shown || !shown->map.tiles.bounds().contains(tile)) return;
    ui.viewer.hover = Hover{index, tile};
    if (!state.clicked || state.dragged || !shown->map.tiles.open[tile]) return;
    const bool back = ui.document().view.origin == tile || tile == shown->map.start;
    ui.edit([origin = back ? std::nullopt : std::optional(tile)](Document& document) {
        document.view.origin = origin;
        document.view.layers.show(Layer::Heatmap);
    });
}

bool awaitsConsent(const Workbench& bench, size_t index) {
    const OutsidePane* outside = bench.outsideOf(bench.panes().shown[index]);
    return outside != nullptr && outside->state == OutsidePane::State::Asking;
}

/// In place of the map of a program that the user has not typed.
void drawConsent(const Ui& ui, size_t index, Box area) {
    const size_t source = ui.bench.panes().shown[index].sourceIndex().value_or(0);
    Box lines = Box{area.point(0, 0.5F), area.point(1, 0.5F)}.inset(16, -44);
    drawText(lines.cutTop(24), "These maps come from a command, which has not been run:", {.align = kMiddle});
    drawText(lines.cutTop(24), ui.document().view.sources[source].command,
             {ink::kWarning, Font::Regular, kMiddle});
    const Box run = lines.cutBottom(28);
    if (button(cat("pane", index, "/run"), run.inset(run.width() / 2 - 48, 0), "Run it…", true))
        askToRun(ui, source);
}

void drawContents(const Ui& ui, size_t index, const PaneBoxes& boxes, const FigureRows& figures) {
    const Box area = boxes.map;
    const Workbench& bench = ui.bench;
    const PaneScene& pane = bench.scene().panes[index];
    const bool current = bench.currentMap(index) != nullptr;
    const Viewport view = Viewport::of(area, ui.viewer.camera.center(), ui.viewer.camera.scale());
    const Clip clip({area.min, {area.max.x, boxes.footer.max.y}});
    if (awaitsConsent(bench, index)) return drawConsent(ui, index, area);
    const OutsidePane* outside = bench.outsideOf(bench.panes().shown[index]);
    if (outside != nullptr && outside->needsFrame) Gui::current().redrawIn(1. / 30);
    if (pane.shown) {
        landmark(cat("map", index), view.boxOf(pane.shown->map.tiles.bounds()));
        drawMap(ui.viewer.maps, index, bench.scene(), index, view, bench.styling(),
                paletteOf(bench.styling().look));
        drawFigures(index, *pane.shown, figures, boxes.footer, current ? ink::kFaint : ink::kMuted);
        if (!current) veilMap(area, ui.document().view.look, pane.obstacle ? 0.7F : 0.35F);
    }
    if (pane.obstacle) drawBanner(area, pane.obstacle->text, ink::kError);
    if (!pane.obstacle && !pane.shown)
        drawBanner(area, outside != nullptr ? "Waiting for the first map…" : "Generating…", ink::kFaint);
    if (ui.viewer.hover && current) {
        const Clip inside(area);
        const Box mark = Box::around(view.centerOf(ui.viewer.hover->tile), std::max(3.F, view.scale / 2 + 1));
        frameBox(mark.inset(-1), ink::kBlack);
        frameBox(mark, ink::kWhite);
    }
}

}  // namespace

void drawPanes(const Ui& ui, Box box) {
    const Region region("panes", box, ink::kBackdrop);
    const Workbench& bench = ui.bench;
    const Panes& panes = bench.panes();
    box = box.inset(kGap);
    box.max.y += kGap;  // The gap above the tabs is theirs, as their grip.
    if (!panes.leftOut.empty()) {
        drawText(box.cutBottom(20).cutBottom(14),
                 cat("Left out, as four panes is the most: ", join(panes.leftOut, " · ")),
                 {ink::kWarning, Font::Small});
    }

    const size_t count = panes.shown.size();
    const auto [columns, rows] = gridFor(count, box, bench.scene().bounds());
    std::vector<PaneBoxes> boxes(count);
    for (size_t i = 0; i < count; ++i) {
        Box rest = boxes[i].card = box.cell(i, columns, rows, kGap);
        // The rows follow from the width alone, or the maps would jump as the numbers change during a drag.
        const float figureRows = rest.width() < 440 && rest.height() > 240 ? 3 : rest.width() < 1000 ? 2 : 1;
        boxes[i].header = rest.cutTop(kHeaderHeight);
        boxes[i].footer = rest.cutBottom(figureRows * FigureRows::kRowHeight + 12).inset(12, 5);
        boxes[i].map = rest.inset(1, 0);
    }
    const FigureRows figures(bench.scene(), usualFigures(bench.scene()), boxes[0].footer.width() - 8);
    const Box usable = bench.scene().hasBoard() ? boxes[0].map.inset(kBoardMargin) : boxes[0].map.inset(4, 0);
    ui.viewer.camera.update(bench.scene().bounds(), {usable.width(), usable.height()});
    ui.viewer.hover.reset();
    for (size_t i = 0; i < count; ++i) {
        if (!awaitsConsent(bench, i)) handleMouse(ui, i, boxes[i].map);
    }
    std::vector<Viewport> views(count);
    for (size_t i = 0; i < count; ++i)
        views[i] = Viewport::of(boxes[i].map, ui.viewer.camera.center(), ui.viewer.camera.scale());
    paintPanes(ui.viewer.maps, bench.scene(), views, bench.styling());
    for (size_t i = 0; i < count; ++i) {
        fillMapCard(boxes[i].card, boxes[i].map, ui.document().view.look);
        frameBox(boxes[i].card, count > 1 && i == bench.focus() ? faded(ink::kPanes[i], 0.45F) : ink::kBorder,
                 6);
        drawHeader(ui, i, boxes[i].header);
        drawContents(ui, i, boxes[i], figures);
    }
}

}  // namespace wrn
