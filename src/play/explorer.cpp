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
        std::span<const Point> places;
        if (known.goal && reachable(*known.goal)) {
            places = {&*known.goal, 1};
        } else if (std::any_of(known.keys.begin(), known.keys.end(), reachable)) {
            places = known.keys;
        }
        if (places.empty()) {
            if (way_.empty() || !known.atEdge(way_.front())) way_ = known.wayToEdge(at);
        } else if (way_.empty() || std::find(places.begin(), places.end(), way_.front()) == places.end()) {
            way_ = known.wayTo(at, places);
        }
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
