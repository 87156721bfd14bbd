#include "measure/enforce.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "generate/generate.hpp"
#include "generate/stairs.hpp"
#include "measure/enforce_budget.hpp"
#include "parameters/parameters.hpp"

namespace wrn {
namespace {

/// Enforces the rules on one floor.
std::optional<Problem> reroll(const Recipe& recipe, std::span<const Rule> rules, Dungeon& map,
                              Workspace& work, Cancel cancel) {
    std::vector<int> broken(rules.size());  // By how many maps, for each rule.
    std::optional<Problem> problem;
    Recipe rolled = recipe;
    rolled.stairs = stairsOf(recipe);
    int tries = 0;
    for (EnforceBudget budget(rules); budget.allowsAnother(); ++tries) {
        if (tries > 0) rolled.seed = deriveSeed(recipe.seed, Stream::Enforce, tries);
        problem = generate(rolled, map, work, cancel);
        budget.charge(map);
        if (problem) continue;
        Subject subject(map, cancel);
        bool passed = true;
        for (size_t i = 0; i < rules.size(); ++i) {
            if (rules[i].holds(rules[i].metric().measure(subject))) continue;
            ++broken[i];
            passed = false;
        }
        if (passed) return std::nullopt;
    }
    const auto worst = std::max_element(broken.begin(), broken.end());
    if (*worst == 0) return problem;  // No try gave a map.
    return Problem{.kind = ProblemKind::RulesUnmet,
                   .value = *worst,
                   .tries = tries,
                   .rule = rules[worst - broken.begin()].text()};
}

}  // namespace

std::optional<Problem> generateEnforced(const Recipe& recipe, std::span<const Rule> rules, Dungeon& map,
                                        Workspace& work, Cancel cancel) {
    if (rules.empty() || findConflict(recipe)) return generate(recipe, map, work, cancel);
    for (const Rule& rule : rules) {
        if (!rule.metric().applies.holds(recipe))
            return Problem{.kind = ProblemKind::RuleDoesNotApply, .rule = rule.text()};
    }

    // A reroll moves a board's exit, so each floor is told where the enforced floor above it ended.
    Recipe next = recipe;
    next.floor = firstOfLinkedBoards(recipe);
    for (; next.floor < recipe.floor; ++next.floor) {
        if (auto problem = reroll(next, rules, map, work, cancel)) {
            problem->earlierFloor = next.floor;
            return problem;
        }
        parameterNamed("start_on_exit").set(next, 0);
        if (map.board) parameterNamed("start_cell").set(next, static_cast<int>(startCellAt(map.board->exit)));
    }
    return reroll(next, rules, map, work, cancel);
}

}  // namespace wrn
