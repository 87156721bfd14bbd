#include <fmt/core.h>

#include "app/state/readout.hpp"
#include "app/tabs/plots.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

struct Bar {
    int count = 0;
    int refused = 0;     ///< How many of its maps break a rule on this metric.
    size_t example = 0;  ///< The sample that a click opens.
};

struct Histogram {
    const Ui& ui;
    const Population& population;
    const Metric& metric;
    Bins bins;

    /// Those of a mean.
    int decimals() const { return std::clamp(metric.decimals, 1, 2); }

    /// A whole value stands in the middle of its unit of the axis.
    float xOf(Box plot, double value) const {
        return plot
            .point(real(std::clamp((value + (metric.whole() ? 0.5 : 0) - bins.low) / (bins.high() - bins.low),
                                   0., 1.)),
                   0)
            .x;
    }

    std::vector<Bar> barsOf(size_t pane) const {
        std::vector<Bar> bars(bins.count);
        const std::span<const double> values = population.values(pane, metric);
        const double mean = population.mean(pane, metric).value_or(0);
        const std::vector<Rule>& rules = population.survey.rules;
        for (size_t i = 0; i < values.size(); ++i) {
            if (std::isnan(values[i])) continue;
            Bar& bar = bars[bins.of(values[i])];
            // The example is the bar's most extreme map, so the outermost bars lead to the outliers.
            if (bar.count++ == 0 || std::abs(values[i] - mean) > std::abs(values[bar.example] - mean))
                bar.example = i;
            bar.refused += int{std::any_of(rules.begin(), rules.end(), [&](const Rule& rule) {
                return &rule.metric() == &metric && !rule.holds(values[i]);
            })};
        }
        return bars;
    }

    void drawBars(const std::string& id, Box plot, size_t pane) const {
        const std::vector<Bar> bars = barsOf(pane);
        const int tallest = std::max_element(bars.begin(), bars.end(), [](const Bar& a, const Bar& b) {
                                return a.count < b.count;
                            })->count;
        const float width = plot.width() / real(bins.count);
        const Interaction state = interact(id, plot);
        const float cursor = (ImGui::GetMousePos().x - plot.min.x) / width - 0.5F;
        int nearest = -1;
        for (int i = 0; i < bins.count; ++i) {
            if (state.hovered && bars[i].count > 0 &&
                (nearest < 0 || std::abs(real(i) - cursor) < std::abs(real(nearest) - cursor)))
                nearest = i;
        }
        fillBox(Box(plot).cutBottom(1), ink::kBorder);
        for (int i = 0; i < bins.count; ++i) {
            if (bars[i].count == 0) continue;
            const float height =
                std::max(2.F, std::round(plot.height() * real(bars[i].count) / real(tallest)));
            Box bar{{std::round(plot.min.x + real(i) * width), plot.max.y - height},
                    {std::round(plot.min.x + real(i + 1) * width) - 1, plot.max.y}};
            constexpr float kWidestBar = 28;  // Or a metric with one value would fill its plot.
            bar = bar.inset(std::round(std::max(0.F, bar.width() - kWidestBar) / 2), 0);
            fillBox(bar, i == nearest ? ink::kWhite : ink::kPanes[pane]);
            if (i != nearest)
                fillBox(bar.cutTop(height * real(bars[i].refused) / real(bars[i].count)), ink::kMuted);
        }
        if (nearest < 0) return;
        const Bar& bar = bars[nearest];
        const uint32_t seed = population.variants[pane].seeds[bar.example];
        previewMap(ui, population.survey.sources[pane], seed,
                   cat(metric.label, ' ', metricText(metric, population.values(pane, metric)[bar.example]),
                       "; ", counted(bar.count, "map"), " in this bar"));
        if (state.clicked) openSeed(ui, pane, seed);
    }

    /// A row's two numbers, in sentences.
    std::string explain(size_t pane, double mean, const std::optional<Estimate>& gain) const {
        const std::vector<Pane>& panes = ui.bench.panes().shown;
        std::string text =
            fmt::format("{} averages {:.{}f} over {} maps of {}.", metric.label, mean, decimals(),
                        grouped(std::ssize(population.variants[pane].seeds)), panes[pane].title);
        if (gain) {
            text += fmt::format(
                " That is {:.{}f} {} than {} has{}, give or take {:.{}f} (the 95% interval){}.",
                std::abs(gain->mean), decimals(), gain->mean < 0 ? "less" : "more", panes[0].title,
                population.pairsWithFirst(pane) ? " on the same seeds" : "", gain->margin, decimals(),
                std::abs(gain->mean) > gain->margin ? "" : ", so there may be no difference");
        }
        return text + "\n\nOn the plot, the triangle is the mean and the white line is the map on show.";
    }

    void drawRow(const std::string& id, Box plot, Box figures, size_t pane) const {
        const std::optional<double> mean = population.mean(pane, metric);
        if (!mean) return drawNote(plot, "no values");
        drawBars(id, plot, pane);
        const ImVec2 foot{xOf(plot, *mean), plot.max.y};
        canvas().AddTriangleFilled(foot + ImVec2(0, -1), foot + ImVec2(3, 3), foot + ImVec2(-3, 3),
                                   ink::kText);
        const ShownMap* shown = ui.bench.currentMap(pane);
        if (const auto own = shown != nullptr ? shown->metric(metric.name) : std::nullopt) {
            const float x = std::round(xOf(plot, *own));
            fillBox({{x, plot.min.y}, {x + 1, plot.max.y}}, ink::kWhite);
        }

        std::optional<Estimate> gain;
        if (pane > 0) gain = population.difference(pane, metric);
        tooltip(figures, explain(pane, *mean, gain));
        Box lines = Box{figures.point(0, 0.5F), figures.point(1, 0.5F)}.inset(0, gain ? -13 : -7);
        drawText(lines.cutTop(14), fmt::format("{:.{}f}", *mean, decimals()),
                 {ink::kText, Font::Small, kRight});
        if (!gain) return;
        const bool clear = std::abs(gain->mean) > gain->margin;
        const int digits = std::abs(gain->mean) < 100 ? decimals() : 0;
        drawText(lines,
                 fmt::format("{:+.{}f} ±{:.{}f}",
                             std::abs(gain->mean) < std::pow(10., -digits) / 2 ? 0 : gain->mean, digits,
                             gain->margin, digits),
                 {clear ? ink::kPanes[pane] : ink::kFaint, Font::Small, kRight, 0.86F});
    }
};

void drawColumn(const Ui& ui, Box box, const Population& population, size_t column) {
    constexpr float kFigures = 62;
    const Metric* metric = ui.document().view.population.metrics[column];
    Box title = box.cutTop(26).cutTop(22);
    const Box figuresTitle = title.cutRight(kFigures);
    drawText(figuresTitle, "mean", {ink::kFaint, Font::Small, kRight});
    tooltip(figuresTitle,
            "Each pane's mean. Under it is the difference from the first pane, and after ± how far that may "
            "be off.");
    if (const auto picked =
            pickMetric(ui, cat("histogram", column), title.cutLeft(std::min(title.width(), 150.F)), metric)) {
        ui.edit([column, chosen = *picked](Document& document) {
            std::vector<const Metric*>& plotted = document.view.population.metrics;
            if (column < plotted.size()) plotted[column] = chosen;
        });
    }
    const std::optional<Bins> bins =
        population.bins(*metric, std::clamp(static_cast<int>((box.width() - kFigures) / 4), 8, 60));
    if (!bins) return drawNote(box, "No values here.");

    Box axis = box.cutBottom(14);
    axis.cutRight(kFigures);
    const std::string lowest = metricText(*metric, bins->low);
    const std::string highest = metricText(*metric, bins->high() - (metric->whole() ? 1 : 0));
    if (lowest == highest) {
        drawText(axis, "always " + lowest, {ink::kFaint, Font::Small, kMiddle});
    } else {
        drawText(axis, lowest, {ink::kFaint, Font::Small});
        drawText(axis, highest, {ink::kFaint, Font::Small, kRight});
    }
    for (size_t pane = 0; pane < population.variants.size(); ++pane) {
        Box row = box.cell(pane, 1, population.variants.size(), 0);
        const Box figures = row.cutRight(kFigures);
        row.cutBottom(4);
        Histogram{ui, population, *metric, *bins}.drawRow(cat("histogram", column, "/pane", pane), row,
                                                          figures, pane);
    }
}

void drawPassRates(Box box, const Population& population) {
    const bool ruled = !population.survey.rules.empty();
    const char* meaning = ruled ? "The share of seeds whose maps meet every rule."
                                : "The share of seeds for which the generator made a map, rather than giving "
                                  "up. Once you add a rule, this shows the share that meets it.";
    const Box title = box.cutTop(26).cutTop(22);
    drawText(title, ruled ? "Meets the rules" : "Seeds with a map");
    tooltip(title, meaning);
    box.cutBottom(14);
    for (size_t pane = 0; pane < population.variants.size(); ++pane) {
        const Verdict& verdict = population.variants[pane].verdict;
        const Box cell = box.cell(pane, 1, population.variants.size(), 0);
        Box row = Box{cell.point(0, 0.5F), cell.point(1, 0.5F)}.inset(0, -7);
        if (verdict.count() == 0) continue;
        const double percent = verdict.passPercent();
        drawText(row.cutRight(40), verdict.passText(0), {ink::kText, Font::Small, kRight});
        fillBox(row.inset(0, 1), ink::kControl, kRounding);
        if (percent > 0)
            fillBox(Box{row.min, row.point(real(percent / 100), 1)}.inset(0, 1), ink::kPanes[pane],
                    kRounding);
        if (verdict.failed() > 0) {
            drawText({{cell.min.x, row.max.y}, {cell.max.x, row.max.y + 12}},
                     cat(grouped(verdict.failed()), " gave no map"),
                     {ink::kError, Font::Small, kLeft, 0.86F});
        }
        const std::string& failure = population.variants[pane].firstFailure;
        tooltip(cell, verdict.passed() < verdict.count()
                          ? cat(meaning, "\n\n", sentence(verdict.obstacle(Voice::Labels)), '.',
                                failure.empty() ? "" : cat(" The first without a map: ", failure, '.'))
                          : meaning);
    }
}

void drawHistograms(const Ui& ui, Box body, const Population& population) {
    drawPassRates(body.cutRight(std::clamp(body.width() * 0.14F, 124.F, 170.F)), population);
    body.cutRight(20);
    const size_t columns = ui.document().view.population.metrics.size();
    for (size_t column = 0; column < columns; ++column)
        drawColumn(ui, body.cell(column, columns, 1, 18), population, column);
}

}  // namespace

void drawHistogramsTab(const Ui& ui, Box tools, Box body) {
    drawPopulationTab(ui, tools, body, "population", drawHistograms);
}

}  // namespace wrn
