#include <algorithm>

#include "app/state/source_edits.hpp"
#include "app/state/workbench.hpp"
#include "explore/likeness.hpp"

// The workbench's actions on outside sources.
namespace wrn {
namespace {

SourceChoice checkedChoice(const SourceChoice& typed) {
    if (typed.paths.empty()) requirePlainCommand(typed.command);
    return anchored(typed);
}

}  // namespace

void Workbench::openSource(const SourceChoice& typed) {
    const SourceChoice choice = checkedChoice(typed);
    play.reset();
    setMode(Mode::Tune);
    // If only one pane of the recipe can stay, it is the one that the user has picked, or else the recipe
    // itself.
    const auto unchanged = std::ranges::find(panes_.shown, MapSource(document().recipe), &Pane::source);
    const size_t kept =
        focus_ == 0 && unchanged != panes_.shown.end() ? unchanged->variant : focusedPane().variant;
    const size_t panesBefore = panes_.shown.size();
    editor_.edit([choice, kept](Document& changed) { addSource(changed, choice, kept); });
    outside_.allow(choice);
    followEdit();
    setFocus(panes_.shown.size() - 1);
    if (panes_.shown.size() <= panesBefore)
        notice = {"Four panes is the most, so others have closed. Undo brings them back."};
}

void Workbench::changeSource(size_t index, const SourceChoice& typed) {
    if (index >= document().view.sources.size()) return;
    const SourceChoice choice = checkedChoice(typed);
    if (choice == document().view.sources[index]) restartSource(index);
    outside_.allow(choice);
    edit([&](Document& changed) { changed.view.sources[index] = choice; });
}

void Workbench::allow(const SourceChoice& choice) {
    outside_.allow(choice);
    followPanes();
}

void Workbench::restartSource(size_t index) {
    if (index < document().view.sources.size()) outside_.restart(document().view.sources[index]);
}

void Workbench::focusRecipe() {
    if (document().view.sources.size() >= kMaxPanes)
        throw BadInput("four panes is the most; close one to see the recipe");
    if (document().view.sourcesOnly) edit([](Document& changed) { changed.view.sourcesOnly = false; });
    setFocus(0);
}

void Workbench::tuneToward(std::span<const Rule> rules, std::optional<size_t> source) {
    const auto pane = std::ranges::find(panes_.shown, source, &Pane::sourceIndex);
    source&& pane != panes_.shown.end() ? setFocus(pane - panes_.shown.begin()) : focusRecipe();
    std::vector<Rule> usable(rules.begin(), rules.end());
    std::erase_if(usable,
                  [&](const Rule& rule) { return !focusedPane().source.meets(rule.metric().applies); });
    edit([&](Document& changed) { putRulesLike(changed, usable); });
    preferences.showTab(Tab::Tune);
    lab.tuner.startAfterSuggesting();
}

}  // namespace wrn
