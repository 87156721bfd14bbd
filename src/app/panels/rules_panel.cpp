#include <cmath>

#include "app/design/design.hpp"
#include "app/panels/panels.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

constexpr float kRuleGap = 4;

void drawRule(const Ui& ui, size_t index) {
    const std::string id = cat("rule", index);
    const Rule& rule = ui.bench.rules()[index];
    Box row = nextRow(kRowHeight, kRuleGap);
    fillBox(row, ink::kControl, kRounding);
    if (iconButton(id + "/remove", row.cutRight(24), Icon::Close, "Remove this rule")) {
        ui.edit([index, floor = ui.bench.floor()](Document& document) {
            editRules(document, floor, [index](std::vector<Rule>& rules) {
                if (index < rules.size()) rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(index));
            });
        });
    }
    if (interact(id, row).clicked) openRuleEditor(ui, index);

    const ShownMap* shown = ui.bench.currentMap(ui.bench.focus());
    const double value = shown != nullptr ? shown->metric(rule.metric().name).value_or(NAN) : NAN;
    const std::optional<std::string> useless =
        ui.bench.focusedPane().source.whyNot(rule.metric(), Voice::Labels);
    tooltip(row, useless ? sentence(*useless)
                         : cat(rule.metric().help,
                               "\nThe number is that of the map on show. Click to change the rule."));
    row.cutLeft(10);
    const std::string figure = !std::isnan(value) ? metricText(rule.metric(), value) : useless ? "n/a" : "";
    row.cutRight(
        drawText(row, figure, {rule.holds(value) ? ink::kFaint : ink::kWarning, Font::Small, kRight}) + 6);
    drawText(row, rule.text(Voice::Labels));
}

}  // namespace

void drawRulesPanel(const Ui& ui, Box& area) {
    const Document& document = ui.document();
    const std::vector<Rule>& rules = ui.bench.rules();
    const float wanted = 62 + real(rules.size()) * (kRowHeight + kRuleGap);
    const Box box = area.cutBottom(std::min(wanted, std::floor(area.height() * 0.45F)));
    const Region region("rules", box, ink::kPanel, {14, 0}, Region::kScrolling);
    fillBox(Box(box).cutTop(1), ink::kBorder);
    constexpr const char* kAbout =
        "A rule says what a good map is, such as one of 12 to 16 rooms. Warren then counts, finds and tunes "
        "for such maps.";
    const Box title = heading("Rules");
    drawListOwner(ui, "rules/owner", title, DesignList::Rules);
    tooltip(title, kAbout);
    for (size_t i = 0; i < rules.size(); ++i) drawRule(ui, i);

    Box row = nextRow(kRowHeight, kRuleGap);
    const Box right = row.cutRight(84);
    if (rules.size() < kMaxRules && linkButton("rule/add", row, "+ Add rule"))
        openRuleEditor(ui, rules.size());
    tooltip(row, kAbout);
    if (!rules.empty() && !ui.bench.focusedPane().sourceIndex()) {
        if (option("rule/enforce", right, "Enforce", document.view.enforce))
            ui.edit([on = !document.view.enforce](Document& changed) { changed.view.enforce = on; });
        tooltip(right, "Reroll from derived seeds until the map meets the rules, as a game can.");
    }
    drawRuleEditor(ui, box.max + ImVec2(8, -8));
}

}  // namespace wrn
