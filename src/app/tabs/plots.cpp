#include "app/tabs/plots.hpp"

#include "app/state/pane_edits.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"
#include "export/csv.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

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
        labels.push_back(pane.sourceIndex() ? pane.title : overridesOf(ui.document(), pane).label());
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

bool takesNoticeablyLong(JobProgress::Clock::time_point since) {
    constexpr std::chrono::duration<double> kNoticeable{0.25};
    const std::chrono::duration<double> left = kNoticeable - (JobProgress::Clock::now() - since);
    if (left.count() > 0) Gui::current().redrawIn(left.count());
    return left.count() <= 0;
}

bool isOverdue(const JobProgress& progress) {
    return !progress.busy || takesNoticeablyLong(progress.staleSince);
}

void drawVeil(Box body, const JobProgress& progress) {
    if (!isOverdue(progress)) return;
    landmark("tabs/veiled", body);
    fillBox(body, faded(ink::kPanel, 0.85F));
    drawNote(body, !progress.error.empty() ? progress.error : progress.stopped ? "Stopped." : "Measuring…");
}

void drawPopulationTab(const Ui& ui, Box& tools, Box body, const char* name,
                       void (*draw)(const Ui&, Box, const Population&)) {
    const auto status = ui.bench.lab.population.status();
    const auto drawNewest = [draw](const Ui& now, Box box) {
        draw(now, box, *currentResult(now.bench.lab.population));
    };
    const auto csv = [](const Ui& now) {
        return populationCsv(*currentResult(now.bench.lab.population), paneLabels(now));
    };
    drawExport(ui, tools, status, {name, drawNewest, csv});
    drawSeedSettings(ui, tools,
                     progressText(ui, status.current || !isOverdue(status) ? status.result.get() : nullptr));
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
    if (!status.current) drawVeil(body, status);
}

}  // namespace wrn
