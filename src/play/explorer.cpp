#include "play/explorer.hpp"

#include "play/walker.hpp"

namespace wrn {
namespace {

/// Chooses steps from knowledge alone.
class Plan {
public:
    /// Nothing if there is nowhere left to go.
    std::optional<Point> next(const Knowledge& known, Point at) {
        const auto reachable = [&](Point tile) { return known.reachable(tile); };
        const bool toGoal = known.goal && reachable(*known.goal);
        const bool toKey = std::any_of(known.keys.begin(), known.keys.end(), reachable);
        const auto wanted = [&](Point tile) {
            if (toGoal) return tile == known.goal;
            return toKey ? std::find(known.keys.begin(), known.keys.end(), tile) != known.keys.end()
                         : known.atEdge(tile);
        };
        if (way_.empty() || !wanted(way_.front())) way_ = known.wayTo(at, wanted);
        if (way_.empty()) return std::nullopt;
        const Point step = way_.back();
        way_.pop_back();
        return step;
    }

private:
    std::vector<Point> way_;  ///< The steps that are left, with the destination first and the next step last.
};

}  // namespace

Exploration explore(const Dungeon& map, Cancel cancel) {
    Walker walker(map, Sight::of(map.settings));
    Plan plan;
    Exploration result{{map.start}};
    while (walker.at() != map.goal) {
        cancel.check();
        const std::optional<Point> next = plan.next(walker.knowledge(), walker.at());
        if (!next || !walker.stepTo(*next)) break;
        result.trail.push_back(*next);
    }
    result.backtrackPercent = 100.0 * walker.progress().repeats / std::max(1, result.steps());
    result.seenPercent = walker.seenPercent();
    return result;
}

}  // namespace wrn
