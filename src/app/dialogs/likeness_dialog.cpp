#include "app/dialogs/source_dialogs.hpp"
#include "app/state/readout.hpp"
#include "app/widgets/dropdown.hpp"
#include "explore/likeness.hpp"

namespace wrn {
namespace {

/// Nothing for a metric that has no values.
std::optional<Rule> ruleFrom(const Population& population, const Metric& metric) {
    Tally tally;
    for (const double value : population.values(0, metric)) tally.add(value, 0);
    const std::optional<Summary> summary = tally.summary();
    return summary ? std::optional(ruleLike(metric, *summary)) : std::nullopt;
}

class LikenessForm {
public:
    explicit LikenessForm(std::string title) : title_(std::move(title)) {}

    bool operator()(const Ui& ui) {
        const auto status = ui.bench.lab.likeness.status();
        paragraph(cat("Each ticked figure becomes a rule that nine in ten maps of ", title_,
                      " meet, in place of any rule of yours on that figure. Warren then tunes toward them."),
                  ink::kText, Font::Regular);
        const std::vector<Rule> rules = drawChoices(ui, status.current ? status.result.get() : nullptr);
        drawTarget(ui);
        const std::string fault = status.current ? status.result->fault : status.error;
        const std::string measured =
            grouped(status.current ? static_cast<long long>(status.result->size()) : 0);
        nextRow(2);
        paragraph(fault.empty() ? cat("Maps measured: ", measured, status.busy ? " so far." : ".")
                                : sentence(fault),
                  fault.empty() ? ink::kFaint : ink::kError);

        const std::optional<size_t> clicked =
            dialogButtons({"Cancel", "Make rules and tune"}, !rules.empty());
        if (clicked || compat::escapePressed()) ui.post([](Workbench& bench) { bench.lab.likeness.reset(); });
        if (clicked == 1)
            ui.post([rules, target = target_](Workbench& bench) { bench.tuneToward(rules, target); });
        return !clicked;
    }

private:
    /// Is drawn only if another program has parameters that could be tuned in the recipe's place.
    void drawTarget(const Ui& ui) {
        std::vector<std::optional<size_t>> targets{std::nullopt};
        std::vector<Item> items{{"Warren's recipe"}};
        for (const Pane& pane : ui.bench.panes().shown) {
            if (!pane.sourceIndex() || &pane == &ui.bench.focusedPane() || pane.source.parameters().empty())
                continue;
            targets.push_back(pane.sourceIndex());
            items.push_back({pane.title});
        }
        if (targets.size() == 1) return;
        Box row = nextRow(kRowHeight + 8).cutBottom(kRowHeight);
        drawText(row.cutLeft(48), "Tune");
        const size_t current = std::ranges::find(targets, target_) - targets.begin();
        if (const auto picked = dropdown("like/target", row, items, {current})) target_ = targets[*picked];
    }

    /// Returns the rules that are ticked.
    std::vector<Rule> drawChoices(const Ui& ui, const Population* population) {
        std::vector<Rule> rules;
        size_t shown = 0;
        Box row{};
        for (const Metric& metric : metrics()) {
            if (!metric.isUsual(true) || metric.applies.testOutside == nullptr ||
                !metric.applies.holds(ui.document().recipe))
                continue;
            if (shown % 2 == 0) row = nextRow(22, 1);
            const Box cell = row.cell(shown++ % 2, 2, 1, 12);
            const std::optional<Rule> rule =
                population != nullptr ? ruleFrom(*population, metric) : std::nullopt;
            const bool on = std::ranges::count(chosen_, &metric) > 0;
            const std::string label = rule ? rule->text(Voice::Labels) : std::string(metric.label);
            if (option(cat("like/", metric.name), cell, label, on) && std::erase(chosen_, &metric) == 0)
                chosen_.push_back(&metric);
            tooltip(cell, metric.help);
            if (on && rule) rules.push_back(*rule);
        }
        return rules;
    }

    std::string title_;
    std::optional<size_t> target_;  ///< An entry of `View::sources`, or nothing for the recipe.
    std::vector<const Metric*> chosen_ = usualLikenessMetrics();
};

}  // namespace

void openLikenessDialog(const Ui& ui) {
    const Pane& pane = ui.bench.focusedPane();
    ui.post([pane](Workbench& bench) { bench.lab.surveyForRules(bench.document(), pane); });
    ui.dialogs.open({"Make rules from these maps", 540, LikenessForm(pane.source.outside()->name())});
}

}  // namespace wrn
