#include <cmath>

#include "app/panels/panels.hpp"
#include "app/state/design_edits.hpp"
#include "app/state/readout.hpp"
#include "app/state/rule_draft.hpp"
#include "app/widgets/text_fields.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

constexpr const char* kRulePopup = "rule/editor";

/// The rule that is being made. Its text is the truth: the list and the bars only write it.
struct RuleMemory {
    std::optional<size_t> replaces;
    std::string text;
    bool takeFocus = false;
    bool refused = false;  ///< Enter was pressed on this text, so what is wrong with it is now an error.
    int firstBin = 0;      ///< Where the drag across the bars began.

    void write(std::string written) {
        text = std::move(written);
        takeFocus = true;
        refused = false;
    }
};

/// The focused pane's values of a metric, or none while they are being measured.
std::span<const double> valuesOf(const Ui& ui, const Population* population, const Metric& metric) {
    return population != nullptr ? population->values(ui.bench.focus(), metric) : std::span<const double>();
}

void drawMetricList(const Ui& ui, RuleMemory& memory, const RuleDraft& draft, const Population* population) {
    Box title = nextRow(18, 2);
    title.cutRight(drawText(title, "Your maps have", {ink::kFaint, Font::Small, kRight}) + 8);
    drawFocusName(ui, title);
    ImGui::BeginChild("metrics", {0, std::clamp(ImGui::GetIO().DisplaySize.y - 380, 88.F, 308.F)});
    for (const Metric& metric : metrics()) {
        if (!ui.bench.anyPane(metric.applies)) continue;
        const Box row = nextRow(22, 0);
        const Interaction state = interact(cat("rule/metric/", metric.name), row);
        const bool chosen = draft.metric == &metric;
        if (state.hovered || chosen) fillBox(row, chosen ? ink::kFill : ink::kControl, kRounding);
        const std::span<const double> values = valuesOf(ui, population, metric);
        drawText(row.inset(8, 0), metric.label);
        drawText(row.inset(8, 0),
                 metric.onRequest && values.empty() ? "measured once used" : rangeText(metric, values),
                 {chosen ? ink::kText : ink::kFaint, Font::Small, kRight});
        tooltip(row, metric.help);
        if (state.clicked) memory.write(firstRuleFor(metric, values));
    }
    ImGui::EndChild();
}

/// The histogram of the rule's metric, with the maps that would pass in colour. A drag across it sets the
/// range.
void drawRuleBars(const Ui& ui, RuleMemory& memory, const RuleDraft& draft, const Population* population) {
    Box plot = nextRow(84);
    const Box axis = plot.cutBottom(18);
    fillBox(plot, ink::kBackdrop, kRounding);
    const std::optional<Bins> bins =
        draft.metric != nullptr && population != nullptr ? population->bins(*draft.metric, 48) : std::nullopt;
    if (!bins)
        return drawNote(plot, draft.metric == nullptr ? "Pick a figure above, or type a rule below." : "");

    const Metric& metric = *draft.metric;
    std::vector<int> all(bins->count);
    std::vector<int> passing(bins->count);
    for (const double value : valuesOf(ui, population, metric)) {
        if (std::isnan(value)) continue;
        ++all[bins->of(value)];
        passing[bins->of(value)] += int{draft.rule && draft.rule->holds(value)};
    }
    const Box inner = plot.inset(6);
    const float width = inner.width() / real(bins->count);
    const float unit = inner.height() / real(std::max(1, *std::ranges::max_element(all)));
    for (int bin = 0; bin < bins->count; ++bin) {
        const Box column{{inner.min.x + real(bin) * width, inner.min.y},
                         {inner.min.x + real(bin + 1) * width - 1, inner.max.y}};
        if (all[bin] > 0) fillBox(Box(column).cutBottom(std::max(2.F, unit * real(all[bin]))), ink::kMuted);
        if (passing[bin] > 0)
            fillBox(Box(column).cutBottom(std::max(2.F, unit * real(passing[bin]))),
                    ink::kPanes[ui.bench.focus()]);
    }
    drawText(axis, metricText(metric, bins->low), {ink::kFaint, Font::Small});
    drawText(axis, metricText(metric, bins->high() - (metric.whole() ? 1 : 0)),
             {ink::kFaint, Font::Small, kRight});
    drawText(axis, "Drag across the bars to set a range.", {ink::kFaint, Font::Small, kMiddle});

    const Interaction state = interact("rule/bars", plot);
    const float along =
        std::clamp((ImGui::GetMousePos().x - inner.min.x) / width, 0.F, real(bins->count - 1));
    if (state.pressed) memory.firstBin = static_cast<int>(along);
    if (state.held) memory.text = ruleOverBins(metric, *bins, memory.firstBin, static_cast<int>(along));
    if (state.released) memory.write(memory.text);
}

void drawVerdict(const Ui& ui, const RuleMemory& memory, const RuleDraft& draft,
                 const Population* population) {
    const Box box = nextRow(30, 0);
    if (!draft.rule) {
        if (memory.refused) landmark("rule/refused", box);
        drawWrapped(box,
                    memory.refused ? sentence(draft.error)
                                   : "Write it like rooms 12-16, loops = 0 or farthest >= 70.",
                    memory.refused ? ink::kError : ink::kFaint);
        return;
    }
    const std::span<const double> values = valuesOf(ui, population, draft.rule->metric());
    if (values.empty()) return;
    const auto passing =
        std::ranges::count_if(values, [&](double value) { return draft.rule->holds(value); });
    drawWrapped(box,
                cat(grouped(passing), " of ", grouped(static_cast<long long>(values.size())),
                    " maps meet this rule."),
                passing > 0 ? ink::kText : ink::kWarning);
}

/// Returns whether the editor is done. After a new rule it stays open, with the focus, for the next.
bool commit(const Ui& ui, RuleMemory& memory, const RuleDraft& draft) {
    if (trimmed(memory.text).empty()) return true;
    memory.takeFocus = true;
    memory.refused = !draft.rule;
    if (!draft.rule) return false;
    ui.edit([rule = *draft.rule, replaces = memory.replaces, floor = ui.bench.floor()](Document& document) {
        editRules(document, floor, [&](std::vector<Rule>& rules) { putRule(rules, rule, replaces); });
    });
    memory.text.clear();
    return memory.replaces.has_value();
}

}  // namespace

void openRuleEditor(const Ui& ui, size_t index) {
    const std::vector<Rule>& rules = ui.bench.rules();
    auto& memory = Gui::current().memory<RuleMemory>();
    memory.replaces = index < rules.size() ? std::optional(index) : std::nullopt;
    memory.write(memory.replaces ? rules[index].text(Voice::Labels) : "");
    ImGui::OpenPopup(kRulePopup);
}

void drawRuleEditor(const Ui& ui, ImVec2 corner) {
    const bool open = beginPopup(kRulePopup, corner, {0, 1}, 380);
    if (open != ui.bench.lab.editingRule) ui.post([open](Workbench& bench) { bench.lab.editingRule = open; });
    if (!open) return;

    auto& memory = Gui::current().memory<RuleMemory>();
    const auto status = ui.bench.lab.population.status();
    const Population* population = status.current ? status.result.get() : nullptr;
    RuleDraft draft = readDraft(memory.text, ui.bench.panes());
    drawMetricList(ui, memory, draft, population);
    drawRuleBars(ui, memory, draft, population);

    Box row = nextRow(28);
    const bool done = button("rule/done", row.cutRight(60), "Close");
    row.cutRight(6);
    const bool pressed = button("rule/commit", row.cutRight(60), memory.replaces ? "Apply" : "Add", true);
    row.cutRight(6);
    const std::string before = memory.text;
    const bool entered = textField("rule/text", row.inset(0, 2), memory.text,
                                   {.hint = "rooms 12-16",
                                    .takeFocus = std::exchange(memory.takeFocus, false),
                                    .selectOnFocus = !memory.refused});
    if (memory.text != before) memory.refused = false;
    draft = readDraft(memory.text, ui.bench.panes());
    drawVerdict(ui, memory, draft, population);

    if (done || compat::escapePressed() || ((pressed || entered) && commit(ui, memory, draft)))
        ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace wrn
