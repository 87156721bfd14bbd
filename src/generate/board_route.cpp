#include "generate/board_route.hpp"

#include <algorithm>

#include "generate/generate.hpp"

namespace wrn {
namespace {

/// A walk that has not finished in this many steps, backtracking included, starts again: that is far quicker
/// than backing out of a bad beginning.
constexpr int kStepBudget = 2000;
constexpr int kMaxRestarts = 200;
/// The score for a second step in the same direction. Two of the three ways on are turns, so without it a
/// route would zigzag.
constexpr int kMomentum = 3000;

Point drawStart(StartArea area, Random& random) {
    std::vector<Point> allowed;
    forEachTile(kBoardCells, [&](Point cell) {
        const bool edge = !kBoardCells.grown(-1).contains(cell);
        const bool center = kBoardCells.grown(-2).contains(cell);
        if (area == StartArea::Any || (edge && area != StartArea::Center) ||
            (center && area != StartArea::Edge))
            allowed.push_back(cell);
    });
    return allowed[random.below(static_cast<int>(allowed.size()))];
}

/// The cells up to `radius` away, diagonals included.
Cells square(Point center, int radius) {
    Cells cells = 0;
    forEachTile(Rect::of(center).grown(radius).clipped(kBoardCells),
                [&](Point cell) { cells |= bitOf(cell); });
    return cells;
}

/// A walk with backtracking, of the route's length plus one cell for the exit.
class Walk {
public:
    Walk(const Build& build, Random& random, Point start, int cells, bool tightestFirst)
        : build_(build),
          random_(random),
          cells_(cells),
          tightestFirst_(tightestFirst),
          path_{start},
          used_(bitOf(start)) {
        build.record({Event::Kind::Step, Rect::of(start), 0});
    }

    const std::vector<Point>& path() const { return path_; }

    /// Goes on depth first, the best score first. Returns whether the walk reached its length.
    bool extend() {
        if (static_cast<int>(path_.size()) == cells_) return true;
        std::vector<std::pair<int, int>> options;  // Score and direction.
        for (int direction = 0; direction < 4; ++direction) {
            const Point next = path_.back() + kSteps[direction];
            if (!kBoardCells.contains(next) || (used_ & bitOf(next)) != 0 || !leavesRoom(next)) continue;
            options.emplace_back(tightestFirst_ ? tightness(next) : score(next), direction);
            build_.record({Event::Kind::Candidate, Rect::of(next), options.back().first / 100});
        }
        std::sort(options.begin(), options.end(), std::greater<>());
        for (const auto& option : options) {
            if (++steps_ > kStepBudget) return false;
            const Point next = path_.back() + kSteps[option.second];
            build_.record({Event::Kind::Step, Rect::of(next), static_cast<int>(path_.size())});
            path_.push_back(next);
            used_ |= bitOf(next);
            if (extend()) return true;
            path_.pop_back();
            used_ &= ~bitOf(next);
            build_.record({Event::Kind::Backtrack, Rect::of(next), static_cast<int>(path_.size())});
        }
        return false;
    }

private:
    int freeBeside(Point cell) const { return std::popcount(beside(bitOf(cell)) & ~used_); }

    /// Whether enough free cells can be reached from `next` to finish the walk.
    bool leavesRoom(Point next) const {
        Cells reach = bitOf(next);
        for (Cells before = 0; reach != before;) {
            before = reach;
            reach |= beside(reach) & ~used_;
        }
        return static_cast<int>(path_.size()) + std::popcount(reach) >= cells_;
    }

    /// The sum of the recipe's weights, each times a feature of the cell. The factors scale every feature to
    /// about 0 to 100: there are up to 3 free cells beside it, and about 20 within two cells.
    int score(Point next) {
        const Recipe& r = build_.recipe;
        const size_t last = path_.size() - 1;
        int run = 0;  // Steps so far in the present direction.
        while (run < static_cast<int>(last) &&
               path_[last - run] - path_[last - run - 1] == path_[last] - path_[last - 1])
            ++run;
        const bool straight = run > 0 && next - path_[last] == path_[last] - path_[last - 1];
        const Cells justWalked = bitOf(path_[last]) | bitOf(path_[last > 0 ? last - 1 : 0]);

        int total = r.routeNoise * random_.below(101);
        if (run > 0 && !straight) total += r.routeTurn * (run > 1 ? 100 : 30);
        if (straight) total += run == 1 ? kMomentum : -r.routeStraight * 50 * (run - 1);
        total += r.routeSpace * 33 * freeBeside(next);
        total += r.routeBranchRoom * 5 * std::popcount(square(next, 2) & ~used_);
        if (freeBeside(next) <= 1) total -= r.routeDeadEnd * 100;
        return total - r.routeCrowding * 50 * std::popcount(square(next, 1) & used_ & ~justWalked);
    }

    /// Warnsdorff's rule: the cell that would soonest be cut off goes first.
    int tightness(Point next) { return random_.below(100) - 100 * freeBeside(next); }

    const Build& build_;
    Random& random_;
    int cells_;
    bool tightestFirst_;
    std::vector<Point> path_;
    Cells used_;
    int steps_ = 0;
};

}  // namespace

std::vector<Point> walkRoute(const Build& build, std::optional<Point> start) {
    build.stage("Walk the route");
    Random random(build.seed);
    const Point drawn = drawStart(build.recipe.startArea, random);
    const int length = random.between(build.recipe.routeLengthMin, build.recipe.routeLengthMax);
    for (int restarts = 0; restarts <= kMaxRestarts; ++restarts) {
        Walk walk(build, random, start.value_or(drawn), length + 1, restarts > 0);
        if (walk.extend()) return walk.path();
    }
    return {};
}

std::optional<Point> boardEntrance(const Build& build) {
    Recipe above = build.map.recipe;
    above.floor = firstOfLinkedBoards(above);
    std::optional<Point> entrance = cellOf(inBand(above).startCell);
    for (; above.floor < build.recipe.floor; ++above.floor) {
        const FloorRecipe settings = resolved(above);
        std::vector<Point> walk;
        for (int retries = 0; walk.empty() && retries <= kMaxRetries; ++retries) {
            const Build untraced{settings,    seedOfTry(above, retries), build.map, build.work, nullptr,
                                 build.cancel};
            walk = walkRoute(untraced, entrance);
        }
        if (!walk.empty()) entrance = walk.back();
    }
    return entrance;
}

}  // namespace wrn
