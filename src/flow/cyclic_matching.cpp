#include "flow/cyclic_matching.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "core/grid.hpp"

namespace wrn {

// For each target of the first source, dynamic programming places the others. With `skips` counting the
// targets passed over since the first,
//
//     least(source, skips) = the lesser of least(source, skips - 1)
//                            and least(source - 1, skips) + way(source, first + source + skips)
CyclicMatching matchRoundCircle(std::span<const Angle> sources, std::span<const Angle> targets, Angle turn) {
    const int sourceCount = static_cast<int>(sources.size());
    const int targetCount = static_cast<int>(targets.size());
    if (sourceCount == 0) return {};
    const auto way = [&](int source, int target) {
        const int turns = (target + targetCount) / targetCount - 1;
        return std::abs(targets[target - turns * targetCount] + turns * turn - sources[source]);
    };
    const int spare = targetCount - sourceCount;
    CyclicMatching best{std::vector<int>(sourceCount), std::numeric_limits<Angle>::max()};
    Grid<Angle> least(sourceCount, spare + 1);
    for (int first = -targetCount; first < 2 * targetCount; ++first) {
        if (way(0, first) >= std::min(best.cost, turn)) continue;
        for (int skips = 0; skips <= spare; ++skips) least[Point{0, skips}] = way(0, first);
        for (int source = 1; source < sourceCount; ++source) {
            for (int skips = 0; skips <= spare; ++skips) {
                const Angle taking = least[Point{source - 1, skips}] + way(source, first + source + skips);
                least[Point{source, skips}] =
                    skips == 0 ? taking : std::min(taking, least[Point{source, skips - 1}]);
            }
        }
        if (least[Point{sourceCount - 1, spare}] >= best.cost) continue;
        best.cost = least[Point{sourceCount - 1, spare}];
        for (int source = sourceCount - 1, skips = spare; source >= 0; --source) {
            while (skips > 0 && least[Point{source, skips}] == least[Point{source, skips - 1}]) --skips;
            best.targets[source] = first + source + skips;
        }
    }
    return best;
}

}  // namespace wrn
