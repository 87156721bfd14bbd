#include "app/panels/plots.hpp"
#include "app/state/readout.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

/// Whole values would hide each other, so each map is moved by a fixed share of a unit.
double jittered(const Metric& metric, double value, uint32_t salt) {
    return metric.whole ? value + (Random(salt).below(1001) - 500) * 0.0006 : value;
}

void drawScatter(Ui& ui, Box body, const Population& population) {
    Lab& lab = ui.bench.lab;
    Box side = body.cutLeft(140);
    drawText(side.cutTop(20), "Up", {ink::kFaint, Font::Small});
    pickMetric(ui, "scatter/y", side.cutTop(kRowHeight), lab.scatterY);
    drawText(side.cutTop(28).cutBottom(20), "Across", {ink::kFaint, Font::Small});
    pickMetric(ui, "scatter/x", side.cutTop(kRowHeight), lab.scatterX);
    drawUnmade(side.cutTop(28), population);

    const Metric& across = *lab.scatterX;
    const Metric& up = *lab.scatterY;
    const std::optional<Bins> xs = population.bins(across, 1 << 20);
    const std::optional<Bins> ys = population.bins(up, 1 << 20);
    if (!xs || !ys) return drawNote(body, "No values here.");
    const Axes axes =
        drawAxes(body, xs->low - xs->width / 2, xs->high(), ys->low - ys->width / 2, ys->high());
    const Touch state = touch("scatter", axes.box);

    float nearest = 20;
    std::optional<std::tuple<size_t, size_t, ImVec2>> found;
    for (size_t i = 0; i < population.size(); ++i) {
        for (size_t pane = 0; pane < population.variants.size(); ++pane) {
            const double x = population.values(pane, across)[i];
            const double y = population.values(pane, up)[i];
            if (std::isnan(x + y)) continue;
            const auto salt = static_cast<uint32_t>(8 * i + 2 * pane);
            const ImVec2 at{axes.x(jittered(across, x, salt)), axes.y(jittered(up, y, salt + 1))};
            fillBox(Box::around(at, 1.3F),
                    faded(ink::kPanes[pane], population.variants[pane].passed[i] ? 0.75F : 0.2F));
            const ImVec2 away = at - ImGui::GetMousePos();
            if (!state.hovered || std::hypot(away.x, away.y) >= nearest) continue;
            nearest = std::hypot(away.x, away.y);
            found = {pane, i, at};
        }
    }
    if (!found) return;
    const auto [pane, sample, at] = *found;
    const uint32_t seed = population.variants[pane].seeds[sample];
    canvas().AddCircle(at, 5, ink::kWhite, 0, 1.5F);
    previewMap(ui, population.survey.recipes[pane], seed,
               cat(across.name, ' ', metricText(across, population.values(pane, across)[sample]), ", ",
                   up.name, ' ', metricText(up, population.values(pane, up)[sample])));
    if (state.clicked) openSeed(ui, pane, seed);
}

}  // namespace

void drawScatterTab(Ui& ui, Box tools, Box body) {
    drawPopulationTab(ui, tools, body, "scatter", drawScatter);
}

}  // namespace wrn
