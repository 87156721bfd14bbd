#include "app/state/readout.hpp"
#include "app/tabs/axes.hpp"
#include "app/tabs/plots.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

/// Whole values would hide each other, so each map is moved by a fixed share of a unit.
double jittered(const Metric& metric, double value, uint32_t salt) {
    constexpr double kSpread = 0.6;  // Of a unit, so that a gap stays between neighbouring values.
    const double share = Random(salt).next() / double{UINT32_MAX};
    return metric.whole() ? value + (share - 0.5) * kSpread : value;
}

void drawScatter(const Ui& ui, Box body, const Population& population) {
    const Lab& lab = ui.bench.lab;
    Box side = body.cutLeft(140);
    drawText(side.cutTop(20), "Up", {ink::kFaint, Font::Small});
    pickLabMetric(ui, "scatter/y", side.cutTop(kRowHeight), &Lab::scatterY);
    drawText(side.cutTop(28).cutBottom(20), "Across", {ink::kFaint, Font::Small});
    pickLabMetric(ui, "scatter/x", side.cutTop(kRowHeight), &Lab::scatterX);
    drawUnmade(side.cutTop(28), population);

    const Metric& across = *lab.scatterX;
    const Metric& up = *lab.scatterY;
    constexpr int kFinest = 1 << 20;  // So many bins that their ends are the lowest and highest values.
    const std::optional<Bins> xs = population.bins(across, kFinest);
    const std::optional<Bins> ys = population.bins(up, kFinest);
    if (!xs || !ys) return drawNote(body, "No values here.");
    const Axes axes =
        drawAxes(body, xs->low - xs->width / 2, xs->high(), ys->low - ys->width / 2, ys->high());
    const Interaction state = interact("scatter", axes.box);

    float nearest = 20;  // A dot farther than this many points from the cursor is not picked.
    std::optional<std::tuple<size_t, size_t, ImVec2>> found;
    for (size_t i = 0; i < population.size(); ++i) {
        for (size_t pane = 0; pane < population.variants.size(); ++pane) {
            if (i >= population.variants[pane].seeds.size()) continue;
            const double x = population.values(pane, across)[i];
            const double y = population.values(pane, up)[i];
            if (std::isnan(x + y)) continue;
            const auto salt = static_cast<uint32_t>(2 * (i * kMaxPanes + pane));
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
    previewMap(ui, population.survey.sources[pane], seed,
               cat(across.label, ' ', metricText(across, population.values(pane, across)[sample]), ", ",
                   up.label, ' ', metricText(up, population.values(pane, up)[sample])));
    if (state.clicked) openSeed(ui, pane, seed);
}

}  // namespace

void drawScatterTab(const Ui& ui, Box tools, Box body) {
    drawPopulationTab(ui, tools, body, "scatter", drawScatter);
}

}  // namespace wrn
