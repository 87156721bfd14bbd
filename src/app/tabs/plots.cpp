#include "app/tabs/plots.hpp"

#include "app/dialogs/file_picker.hpp"
#include "app/render/capture.hpp"
#include "app/state/readout.hpp"
#include "app/widgets/text_fields.hpp"
#include "core/text.hpp"
#include "export/csv.hpp"
#include "image/png.hpp"
#include "import/recipe_file.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

Image pictureOf(const Ui& ui, const PlotExport& plot) {
    EditQueue ignored;
    return capture({1100, 420}, 2, [&](Box box) {
        const Region region("plot", box, ink::kPanel);
        box = box.inset(20, 14);
        Box key = box.cutBottom(30).cutBottom(18);
        const std::vector<Pane>& panes = ui.bench.panes().shown;
        for (size_t i = 0; i < panes.size(); ++i) {
            canvas().AddCircleFilled(key.cutLeft(16).point(0.3F, 0.5F), 4.5F, ink::kPanes[i]);
            key.cutLeft(drawText(key, panes[i].title) + 24);
        }
        plot.draw({ui.bench, ignored, ui.viewer, ui.dialogs}, box);
    });
}

void savePlot(const Ui& ui, const PlotExport& plot, bool asPicture, const std::filesystem::path& path) {
    refuseToReplaceRecipe(path);
    const auto image = asPicture ? std::make_shared<const Image>(pictureOf(ui, plot)) : nullptr;
    const std::string text = asPicture ? recipeForPicture(ui.document()) : plot.csv(ui);
    ui.post([image, text, path](Workbench& bench) {
        bench.saves.start([image, text, path] {
            writeFile(path, image ? encodePng(*image, text) : text);
            return cat("Saved ", textOf(path));
        });
    });
}

void warnOfRepeatingSeeds(const Ui& ui, Box& tools) {
    const PopulationView& view = ui.document().view.population;
    const Seeds seeds{view.count, view.chained};
    long long period = view.count;
    for (const Pane& pane : ui.bench.panes().shown) period = std::min(period, seeds.period(pane.source));
    if (period == view.count) return;
    constexpr const char* kWarning = "seeds repeat";
    const Box box = tools.cutRight(textWidth(kWarning, Font::Small) + 12);
    landmark("seeds/repeat", box);
    drawText(box, kWarning, {ink::kWarning, Font::Small});
    tooltip(box, cat("These chained seeds come round again after ", grouped(period),
                     " maps, so the rest are copies. Measure fewer, or turn off Chained seeds."));
}

/// "maps 1–1,000 of 50,000" for the first pane whose files are measured only in part.
std::optional<std::string> partOfFilesText(const Survey& survey) {
    for (size_t variant = 0; variant < survey.sources.size(); ++variant) {
        const MapSource& source = survey.sources[variant];
        const long long measured = survey.countOf(variant);
        const long long all = source.isFiles() ? source.withSeed(kFirstMapNumber).mapsLeft() : measured;
        if (measured < all)
            return cat("maps ", grouped(source.seed()), "–", grouped(source.seed() + measured - 1), " of ",
                       grouped(all));
    }
    return std::nullopt;
}

/// "300 of 1,000" for the pane that is least far, or "1,000 seeds".
std::string progressText(const Ui& ui, const Population* population) {
    if (population == nullptr) return cat("0 of ", grouped(ui.document().view.population.count));
    const Survey& survey = population->survey;
    for (size_t variant = survey.sources.size(); variant-- > 0;) {
        const long long done = std::ssize(population->variants[variant].seeds);
        if (done < survey.countOf(variant))
            return cat(grouped(done), " of ", grouped(survey.countOf(variant)));
    }
    if (const std::optional<std::string> part = partOfFilesText(survey)) return *part;
    const bool onlyFiles = std::ranges::all_of(survey.sources, &MapSource::isFiles);
    return cat(grouped(survey.longestCount()), onlyFiles ? " map" : " seed",
               survey.longestCount() == 1 ? "" : "s");
}

}  // namespace

std::optional<const Metric*> pickMetric(const Ui& ui, const std::string& id, Box box, const Metric* current,
                                        const std::optional<Item>& extra) {
    std::vector<const Metric*> offered;
    std::vector<Item> items;
    for (const Metric& metric : metrics()) {
        if (&metric != current && !ui.bench.anyPane(metric.applies)) continue;
        offered.push_back(&metric);
        items.push_back({cat(metric.label), cat(metric.help)});
    }
    if (extra) {
        offered.push_back(nullptr);
        items.push_back(*extra);
    }
    const size_t index = std::ranges::find(offered, current) - offered.begin();
    const std::optional<size_t> picked = dropdown(id, box, items, {index});
    return picked ? std::optional(offered[*picked]) : std::nullopt;
}

void pickLabMetric(const Ui& ui, const std::string& id, Box box, const Metric* Lab::* choice,
                   const std::optional<Item>& extra) {
    if (const auto picked = pickMetric(ui, id, box, ui.bench.lab.*choice, extra))
        ui.post([choice, metric = *picked](Workbench& bench) { bench.lab.*choice = metric; });
}

std::string shortNameOf(const MapSource& source, uint32_t seed) {
    return textOf(pathOf(source.nameOf(seed)).filename());
}

void previewMap(const Ui& ui, const MapSource& source, uint32_t seed, const std::string& caption) {
    const MapSource shown = source.withSeed(seed);
    ImGui::BeginTooltip();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({240, 172});
    Box box = Box::at(corner, {240, 172});
    ui.viewer.thumbnails.draw(box.cutTop(134), shown);
    drawText(box.cutTop(22), cat(sentence(shortNameOf(source, seed)), ": click to open"),
             {ink::kText, Font::Small});
    drawText(box, caption, {ink::kFaint, Font::Small});
    ImGui::EndTooltip();
}

void openSeed(const Ui& ui, size_t pane, uint32_t seed) {
    ui.post([pane](Workbench& bench) { bench.setFocus(pane); });
    ui.edit([variant = ui.bench.panes().shown.at(pane).variant, seed](Document& document) {
        setInPane(document, variant, parameterNamed("seed"), seed);
    });
    if (ui.document().view.enforce && !ui.bench.rules().empty() &&
        !ui.bench.panes().shown[pane].sourceIndex())
        ui.notify({"Enforce is on: a seed that breaks a rule opens as another map"});
}

std::vector<std::string> paneLabels(const Ui& ui) {
    std::vector<std::string> labels;
    for (const Pane& pane : ui.bench.panes().shown)
        labels.push_back(pane.sourceIndex() ? pane.title : ui.document().variants()[pane.variant].label());
    return labels;
}

void drawUnmade(Box box, const Population& population) {
    long long failed = 0;
    for (const Population::Variant& variant : population.variants) failed += variant.verdict.failed();
    if (failed == 0) return;
    drawText(box, cat(grouped(failed), " gave no map"), {ink::kError, Font::Small});
    const auto first = std::ranges::find_if(
        population.variants, [](const Population::Variant& variant) { return variant.verdict.failed() > 0; });
    tooltip(box, cat("They are left out of the plot. The first: ", first->firstFailure, '.'));
}

void drawSeedSettings(const Ui& ui, Box& tools, const std::string& label) {
    const ImVec2 corner = tools.max;
    const Box link = tools.cutRight(textWidth(label, Font::Small) + 12);
    if (linkButton("seeds", link, label, Font::Small)) ImGui::OpenPopup("seeds/settings");
    tooltip(link,
            "How many maps are measured for each pane. Click to change that, or which seeds they have.");
    warnOfRepeatingSeeds(ui, tools);
    if (!beginPopup("seeds/settings", corner, {1, 0}, 260)) return;

    const auto number = [](const char* id, const NumberBox& box) {
        Box row = nextRow();
        const Value value = numberBox(id, row.cutRight(120), box).value_or(box.value);
        drawText(row, box.label);
        showRefusal(id);
        return value;
    };
    PopulationView view = ui.document().view.population;
    view.count = static_cast<int>(number("seeds/count", {"Seeds per pane", view.count, {1, kMaxPopulation}}));
    view.seed = static_cast<uint32_t>(number("seeds/first", {"First seed", view.seed, {0, UINT32_MAX}}));
    const Box row = nextRow();
    if (option("seeds/chained", row, "Chained seeds", view.chained)) view.chained = !view.chained;
    tooltip(row,
            "Each map goes on in the random stream where the one before it stopped, as in a game that makes "
            "its maps one after another from one generator. Otherwise the seeds count upward.");
    if (view != ui.document().view.population)
        ui.edit([view](Document& document) { document.view.population = view; });
    ImGui::EndPopup();
}

void drawExport(const Ui& ui, Box& tools, const PlotExport& plot) {
    const std::array<Item, 2> kinds{{{"Picture (PNG)", "This plot, with the recipe inside."},
                                     {"Data (CSV)", "The numbers behind this plot, for a spreadsheet."}}};
    const auto picked = dropdown("plot/export", tools.cutRight(88).inset(4, 0), kinds,
                                 {.text = "Export", .color = ink::kFaint});
    if (!picked) return;
    const bool asPicture = picked == 0;
    pickFileToExport(
        ui, "Export the plot", cat(plot.name, asPicture ? ".png" : ".csv"),
        [plot, asPicture](const Ui& now, const std::filesystem::path& path) {
            now.dialogs.afterFrame([=](const Ui& later) { savePlot(later, plot, asPicture, path); });
        });
}

void drawVeil(Box body, bool stopped, const std::string& error) {
    fillBox(body, faded(ink::kPanel, 0.85F));
    drawNote(body, !error.empty() ? error : stopped ? "Stopped." : "Measuring…");
}

void drawPopulationTab(const Ui& ui, Box& tools, Box body, const char* name,
                       void (*draw)(const Ui&, Box, const Population&)) {
    const auto status = ui.bench.lab.population.status();
    if (status.current) {
        const auto drawNewest = [draw](const Ui& now, Box box) {
            draw(now, box, *currentResult(now.bench.lab.population));
        };
        const auto csv = [](const Ui& now) {
            return populationCsv(*currentResult(now.bench.lab.population), paneLabels(now));
        };
        drawExport(ui, tools, {name, drawNewest, csv});
    } else {
        tools.cutRight(88);
    }
    drawSeedSettings(ui, tools, progressText(ui, status.current ? status.result.get() : nullptr));
    drawStop(ui, tools, &Lab::population);
    if (status.current && !status.result->fault.empty()) {
        const Box strip = body.cutBottom(18);
        const std::string fault = cat("Measuring has stopped: ", status.result->fault, '.');
        landmark("population/fault", strip);
        drawText(strip, fault, {ink::kError, Font::Small});
        tooltip(strip, fault);
    }

    if (!status.current) interact("tabs/veil", body);  // It takes the mouse from what is under it.
    if (status.result && status.result->variants.size() == ui.bench.panes().shown.size())
        draw(ui, body, *status.result);
    if (!status.current) drawVeil(body, status.stopped, status.error);
}

}  // namespace wrn
