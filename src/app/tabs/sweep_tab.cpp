#include <fmt/core.h>

#include "app/state/pane_edits.hpp"
#include "app/state/readout.hpp"
#include "app/tabs/axes.hpp"
#include "app/tabs/plots.hpp"
#include "core/text.hpp"
#include "export/csv.hpp"

namespace wrn {
namespace {

struct Spread {
    double low, mean, high;
};

std::optional<Spread> spreadOf(const Sweep& sweep, const Sweep::Stop& stop, size_t pane) {
    if (stop.verdicts[pane].count() == 0) return std::nullopt;
    const double rate = stop.verdicts[pane].passPercent();
    if (sweep.request.survey.metrics.empty()) return Spread{rate, rate, rate};
    const std::optional<Summary>& summary = stop.summaries[pane];
    return summary ? std::optional(Spread{summary->p5, summary->mean, summary->p95}) : std::nullopt;
}

void drawCurve(const Sweep& sweep, const Axes& axes, size_t pane) {
    const Parameter& parameter = *sweep.request.parameter;
    std::optional<Spread> before;
    float beforeX = 0;
    for (const Sweep::Stop& stop : sweep.stops) {
        const std::optional<Spread> spread = spreadOf(sweep, stop, pane);
        const float x = std::round(axes.x(parameter.shareOf(stop.value)));
        if (spread && (before || !parameter.choices.empty())) {
            // Choices have no order, so each stands alone.
            const bool joined = parameter.choices.empty();
            const Spread from = joined ? before.value_or(*spread) : *spread;
            const float fromX = joined ? beforeX : x - 8;
            const float toX = joined ? x : x + 8;
            canvas().Flags &= ~ImDrawListFlags_AntiAliasedFill;  // Soft edges would show as seams.
            canvas().AddQuadFilled({fromX, axes.y(from.high)}, {toX, axes.y(spread->high)},
                                   {toX, axes.y(spread->low)}, {fromX, axes.y(from.low)},
                                   faded(ink::kPanes[pane], 0.16F));
            canvas().Flags |= ImDrawListFlags_AntiAliasedFill;
            canvas().AddLine({fromX, axes.y(from.mean)}, {toX, axes.y(spread->mean)}, ink::kPanes[pane], 2);
        }
        if (stop.verdicts[pane].failed() > 0)
            drawIcon(Box::around({x, axes.box.max.y - 5}, 4), Icon::Close, ink::kError);
        before = spread;
        beforeX = x;
    }
}

void drawStopInfo(const Sweep& sweep, const Sweep::Stop& stop) {
    ImGui::BeginTooltip();
    ImGui::TextUnformatted(cat("Click to set ", sweep.request.parameter->nameIn(Voice::Labels), " to ",
                               sweep.request.parameter->display(stop.value))
                               .c_str());
    for (size_t pane = 0; pane < stop.verdicts.size(); ++pane) {
        std::vector<std::string> parts;
        if (const auto& s = stop.summaries[pane])
            parts.push_back(
                fmt::format("mean {:.1f}; 9 in 10 maps have {:.4g} to {:.4g}", s->mean, s->p5, s->p95));
        if (!sweep.request.survey.rules.empty()) parts.push_back(stop.verdicts[pane].passText() + " pass");
        if (stop.verdicts[pane].failed() > 0)
            parts.push_back(cat(stop.verdicts[pane].failed(), " gave no map"));
        ImGui::PushStyleColor(ImGuiCol_Text, ink::kPanes[pane]);
        ImGui::TextUnformatted(join(parts, ", ").c_str());
        ImGui::PopStyleColor();
    }
    ImGui::EndTooltip();
}

/// Names the bands along a sweep over the floor, with a line where each begins.
void drawBandsAlong(const Axes& axes, const Parameter& floors, const Recipe& recipe) {
    if (floors.name != "floor" || !recipe.design.hasBands()) return;
    for (const FloorSpan& span : floorSpans(recipe)) {
        const float left = std::round(axes.x(floors.shareOf(span.first)));
        landmark(cat("sweep/band", span.first), {{left, axes.box.min.y}, axes.box.max});
        drawDashes({left, axes.box.min.y}, {left, axes.box.max.y}, ink::kMuted, 1, 4);
        drawText({{left + 6, axes.box.min.y}, {axes.x(floors.shareOf(span.last + 1)), axes.box.min.y + 16}},
                 span.name, {ink::kFaint, Font::SmallBold});
    }
}

void setSwept(const Ui& ui, const Parameter& parameter, Value value) {
    if (!parameter.ofProgram()) {
        return ui.edit([swept = &parameterNamed(parameter.name), value](Document& document) {
            setParameter(document, *swept, value);
        });
    }
    for (const Pane& pane : ui.bench.panes().shown) {
        if (pane.source.has(parameter))
            ui.edit([variant = pane.variant, swept = &parameter, value](Document& document) {
                setInPane(document, variant, *swept, value);
            });
    }
}

/// Evenly spaced places on the slider, each moved to the roundest value that is near it.
std::vector<Value> ticksAlong(const Parameter& parameter) {
    constexpr double kMostMoved = 0.03;  // As a share of the axis.
    std::vector<Value> ticks = valuesAlong(parameter, parameter.name == "floor" ? 20 : 9);
    for (Value& tick : ticks) {
        const Value even = tick;
        if (even == parameter.slider.min || even == parameter.slider.max) continue;
        for (Value unit = 5, factor = 2; unit <= even; unit *= std::exchange(factor, 7 - factor)) {
            const Value rounded = (even + unit / 2) / unit * unit;
            if (std::abs(parameter.shareOf(rounded) - parameter.shareOf(even)) <= kMostMoved) tick = rounded;
        }
    }
    return ticks;
}

void drawPlot(const Ui& ui, Box body, const Sweep& sweep) {
    const Parameter& parameter = *sweep.request.parameter;
    const size_t panes = sweep.request.survey.sources.size();
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const Sweep::Stop& stop : sweep.stops) {
        for (size_t pane = 0; pane < panes; ++pane) {
            const Spread spread = spreadOf(sweep, stop, pane).value_or(Spread{low, low, high});
            low = std::min({low, spread.low, spread.mean});
            high = std::max(high, spread.high);
        }
    }
    if (low > high) return drawNote(body, "No maps could be made so far.");
    const double margin = parameter.choices.empty() ? 0 : 0.1;
    const Axes axes = drawAxes(body, -margin, 1 + margin, low, high, false);
    for (const Value tick : ticksAlong(parameter)) {
        const float x = axes.x(parameter.shareOf(tick));
        drawText({{x - 60, axes.box.max.y}, {x + 60, axes.box.max.y + 18}}, parameter.display(tick),
                 {ink::kFaint, Font::Small, kMiddle});
    }
    drawBandsAlong(axes, parameter, sweep.request.survey.sources[0].recipe());
    for (size_t pane = 0; pane < panes; ++pane) drawCurve(sweep, axes, pane);
    const auto mark = [&](Value value, ImU32 color) {
        const float x = std::round(axes.x(parameter.shareOf(value)));
        fillBox({{x, axes.box.min.y}, {x + 1, axes.box.max.y}}, color);
    };
    for (const Pane& pane : ui.bench.panes().shown) {
        if (pane.source.has(parameter)) mark(pane.source.get(parameter), ink::kWhite);
    }

    const Interaction state = interact("sweep", axes.box);
    if (!state.hovered) return;
    const auto away = [&](const Sweep::Stop& stop) {
        return std::abs(axes.x(parameter.shareOf(stop.value)) - ImGui::GetMousePos().x);
    };
    const Sweep::Stop& stop =
        *std::min_element(sweep.stops.begin(), sweep.stops.end(),
                          [&](const auto& a, const auto& b) { return away(a) < away(b); });
    mark(stop.value, ink::kAccent);
    drawStopInfo(sweep, stop);
    if (state.clicked) setSwept(ui, parameter, stop.value);
}

void drawChoices(const Ui& ui, Box side) {
    const Lab& lab = ui.bench.lab;
    drawText(side.cutTop(20), "Mean and 5–95% of", {ink::kFaint, Font::Small});
    pickLabMetric(ui, "sweep/metric", side.cutTop(kRowHeight), &Lab::sweepMetric,
                  Item{"Pass rate", "The share of seeds whose maps meet every rule."});
    drawText(side.cutTop(28).cutBottom(20), "Against", {ink::kFaint, Font::Small});
    std::vector<const Parameter*> offered;
    std::vector<Item> items;
    for (const Pane& pane : ui.bench.panes().shown) {
        for (const Parameter* parameter :
             pane.source.outside() ? pane.source.parameters() : std::vector<const Parameter*>()) {
            if (std::ranges::count(offered, parameter) > 0) continue;
            offered.push_back(parameter);
            items.push_back(
                {cat(parameter->label, " (", pane.source.outside()->name(), ')'), cat(parameter->help)});
        }
    }
    for (const Parameter& parameter : parameters()) {
        if (parameter.name == "seed" || !ui.bench.anyPane(parameter.applies)) continue;
        offered.push_back(&parameter);
        items.push_back({parameter.nameIn(Voice::Labels), cat(parameter.help)});
    }
    const size_t current = std::find(offered.begin(), offered.end(), lab.swept) - offered.begin();
    if (const auto picked = dropdown("sweep/parameter", side.cutTop(kRowHeight), items, {current}))
        ui.post([swept = offered[*picked]](Workbench& bench) {
            bench.lab.swept = swept;
            bench.lab.sweptWasPicked = true;
        });
}

}  // namespace

void drawSweepTab(const Ui& ui, Box tools, Box body) {
    const auto status = ui.bench.lab.sweep.status();
    const auto drawNewest = [](const Ui& now, Box box) {
        drawChoices(now, box.cutLeft(140));
        drawPlot(now, box, *currentResult(now.bench.lab.sweep));
    };
    const auto csv = [](const Ui& now) {
        return sweepCsv(*currentResult(now.bench.lab.sweep), paneLabels(now));
    };
    drawExport(ui, tools, status, {"sweep", drawNewest, csv});
    drawSeedSettings(ui, tools, cat(grouped(ui.document().view.population.count), " seeds"));
    drawStop(ui, tools, &Lab::sweep);
    drawChoices(ui, body.cutLeft(140));
    if (!ui.bench.lab.sweep.newest()) return drawNote(body, "These maps have no parameter to sweep.");
    if (!status.current || !status.error.empty()) return drawVeil(body, status);
    drawPlot(ui, body, *status.result);
}

}  // namespace wrn
