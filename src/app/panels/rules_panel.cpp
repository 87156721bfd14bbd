#include <cmath>

#include "app/panels/panels.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

constexpr float kRuleGap = 4;

/// Edits the rule at `index`, which may be one past the last. Returns whether it is being typed.
bool typeRule(Ui& ui, const std::string& id, Box box, size_t index) {
    std::vector<Rule>& rules = ui.document().rules;
    return typeInto(ui, id, box, [&](const std::string& text) {
        if (trimmed(text).empty()) return;
        const Rule rule(text);
        if (!ui.bench.anyPane(rule.metric().applies))
            requireApplies(rule.metric(), ui.bench.focusedPane().recipe);
        if (index < rules.size()) {
            rules[index] = rule;
        } else {
            rules.push_back(rule);
        }
    });
}

/// Returns whether it is to be removed.
bool drawRule(Ui& ui, size_t index) {
    const std::string id = cat("rule", index);
    Box row = nextRow(kRowHeight, kRuleGap);
    if (typeRule(ui, id, row, index)) return false;
    const Rule& rule = ui.document().rules[index];
    fillBox(row, ink::kControl, kRounding);
    const bool removed = iconButton(ui, id + "/remove", row.cutRight(24), Icon::Close, "Remove this rule");
    if (touch(id, row).clicked) startTyping(ui, id, rule.text());

    const ShownMap* shown = ui.bench.currentMap(ui.bench.focus);
    const double value = shown != nullptr ? shown->metric(rule.metric().name).value_or(NAN) : NAN;
    const std::optional<std::string> useless = whyNot(rule.metric(), ui.bench.focusedPane().recipe);
    tooltip(
        ui, row,
        useless ? sentence(*useless) : cat(rule.metric().help, "\nThe number is that of the map on show."));
    row.cutLeft(10);
    const bool met = rule.holds(value);
    const std::string figure = !std::isnan(value) ? metricText(rule.metric(), value) : useless ? "n/a" : "";
    row.cutRight(drawText(row, figure, {met ? ink::kFaint : ink::kWarning, Font::Small, kRight}) + 6);
    drawText(row, rule.text());
    showTypingError(ui, id);
    return removed;
}

}  // namespace

void drawRulesPanel(Ui& ui, Box& area) {
    Document& document = ui.document();
    const float error = ui.typingError.parameter.starts_with("rule") ? 50 : 0;
    const float wanted = 62 + real(document.rules.size()) * (kRowHeight + kRuleGap) + error;
    const Box box = area.cutBottom(std::min(wanted, std::floor(area.height() * 0.45F)));
    const Region region("rules", box, ink::kPanel, {14, 0}, Region::kScrolling);
    fillBox(Box(box).cutTop(1), ink::kBorder);
    heading("Rules");
    for (size_t i = 0; i < document.rules.size(); ++i) {
        if (drawRule(ui, i)) document.rules.erase(document.rules.begin() + static_cast<std::ptrdiff_t>(i));
    }

    Box row = nextRow(kRowHeight, kRuleGap);
    if (!typeRule(ui, "rule/add", row, document.rules.size())) {
        const Box right = row.cutRight(84);
        if (document.rules.size() < kMaxRules && linkButton("rule/add", row, "+ Add rule"))
            startTyping(ui, "rule/add", "farthest >= 70");
        tooltip(ui, row,
                cat("Such as rooms >= 15 or loops in 2..4.\n\nMetrics: ", join(namesOf(metrics()), ", ")));
        if (!document.rules.empty()) {
            if (option("rule/enforce", right, "Enforce", document.view.enforce))
                document.view.enforce = !document.view.enforce;
            tooltip(ui, right, "Reroll from derived seeds until the map meets the rules, as a game can.");
        }
    }
    showTypingError(ui, "rule/add");
}

}  // namespace wrn
