#include "play/knowledge.hpp"

namespace wrn {

Knowledge::Knowledge(Rect bounds, Point start)
    : seen_(bounds.width, bounds.height), passable_(seen_), reachable_(seen_), queued_(seen_) {
    reachable_.set(start);
}

bool Knowledge::atEdge(Point tile) const {
    return std::any_of(kSteps.begin(), kSteps.end(), [&](Point step) {
        return seen_.bounds().contains(tile + step) && !seen_[tile + step];
    });
}

void Knowledge::admit(Point tile) {
    passable_.set(tile);
    const auto leadsHere = [&](Point step) {
        return reachable_.has(tile - step) && allows(tile - step, step);
    };
    if (std::any_of(kSteps.begin(), kSteps.end(), leadsHere)) spreadFrom(tile);
}

void Knowledge::admitOneWay(Point tile, int side) {
    if (oneWays_.width() == 0) oneWays_.reset(seen_.width(), seen_.height(), kAnySide);
    oneWays_[tile] = static_cast<uint8_t>(side);
    admit(tile);
}

void Knowledge::restartFrom(Point tile) {
    reachable_.erase(reachable_.bounds());
    spreadFrom(tile);
}

void Knowledge::spreadFrom(Point tile) {
    reachable_.set(tile);
    for (search_.assign(1, {tile, 0}); !search_.empty();) {
        const Point at = search_.back().tile;
        search_.pop_back();
        for (const Point step : kSteps) {
            if (!passable_.has(at + step) || reachable_[at + step] || !allows(at, step)) continue;
            reachable_.set(at + step);
            search_.push_back({at + step, 0});
        }
    }
}

}  // namespace wrn
