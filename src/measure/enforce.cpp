#include "measure/enforce.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "core/text.hpp"
#include "generate/generate.hpp"
#include "parameters/conditions.hpp"

namespace wrn {
namespace {

/// The budget and the costs are part of what a stored recipe means, like the derived seeds: the one may never
/// shrink, and the others never grow. A unit is about the work of one tile.
constexpr long long kBudget = 200'000'000;
constexpr long long kMostTries = 10'000;

bool searchesAllPairs(const Dungeon& map) {
    return when::paired(map.recipe) && map.recipe.startGoal == StartGoal::FarthestPair &&
           map.rooms.size() <= 64;
}

long long costOfLoops(const Dungeon& map) {
    const Recipe& recipe = map.recipe;
    if (!when::paired(recipe)) return 0;
    const long long loops = std::count_if(map.links.begin(), map.links.end(),
                                          [](const Link& link) { return link.kind == LinkKind::Loop; });
    if (!when::kRouted.holds(recipe)) return 400 * loops;
    // Routes that fail cost most, and each one tried for the chokepoints has the ends chosen again.
    const bool manyFailed = (recipe.loopChoice == LoopChoice::Random && loops > 8) ||
                            std::any_of(map.warnings.begin(), map.warnings.end(), [](const Warning& warning) {
                                return warning.code == "too_few_loop_links";
                            });
    const auto rooms = static_cast<long long>(map.rooms.size());
    const bool searchesEnds = recipe.chokepoints > 0 && searchesAllPairs(map);
    return 3000 * (loops + (manyFailed ? 200 : 0)) * (searchesEnds ? 1 + rooms / 8 : 1);
}

/// What it took to make this map and judge it, or to fail.
long long costOf(const Dungeon& map, std::span<const Rule> rules) {
    const Recipe& recipe = map.recipe;
    const bool explores =
        std::any_of(rules.begin(), rules.end(), [](const Rule& rule) { return rule.metric().onRequest; });
    const auto rooms = static_cast<int>(map.rooms.size());
    const int perTile = 1 + (when::kRouted.holds(recipe) ? 5 : 0) + (searchesAllPairs(map) ? rooms / 8 : 0) +
                        (explores ? 5 + recipe.sightRadius * recipe.sightRadius / 40 : 0);
    const long long cost = 1LL * map.tiles.bounds().area() * perTile +
                           (when::kScattered.holds(recipe) ? grown(recipe).attempts : 0);
    return std::max(kBudget / kMostTries, cost * (1 + map.retries) + costOfLoops(map));
}

std::optional<Problem> reroll(const Recipe& recipe, std::span<const Rule> rules, Dungeon& map,
                              Workspace& work, Cancel cancel) {
    std::vector<int> broken(rules.size());
    std::optional<Problem> problem;
    Recipe rolled = recipe;
    int tries = 0;
    for (long long left = kBudget, cost = 0; cost <= left; left -= cost, ++tries) {
        if (tries > 0) rolled.seed = deriveSeed(recipe.seed, Stream::Enforce, tries);
        problem = generate(rolled, map, work, cancel);
        cost = costOf(map, rules);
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
    return Problem{"", cat("no map met the rules in ", tries, " tries; ", *worst, " broke '",
                           rules[worst - broken.begin()].text(), "', so loosen that or tune for it")};
}

}  // namespace

std::optional<Problem> generateEnforced(const Recipe& recipe, std::span<const Rule> rules, Dungeon& map,
                                        Workspace& work, Cancel cancel) {
    if (rules.empty() || findConflict(recipe)) return generate(recipe, map, work, cancel);
    for (const Rule& rule : rules) {
        if (auto reason = whyNot(rule.metric(), recipe)) return Problem{"", std::move(*reason)};
    }

    // A reroll moves a board's exit, so each floor is told where the enforced floor above it ended.
    Recipe next = recipe;
    if (when::kBoard.holds(recipe) && recipe.startOnExit) next.floor = 1;
    for (; next.floor < recipe.floor; ++next.floor) {
        if (auto problem = reroll(next, rules, map, work, cancel)) {
            problem->message =
                cat("on floor ", next.floor, ", which start_on_exit needs: ", problem->message);
            return problem;
        }
        next.startOnExit = false;
        if (map.board) next.startCell = startCellAt(map.board->exit);
    }
    return reroll(next, rules, map, work, cancel);
}

}  // namespace wrn
