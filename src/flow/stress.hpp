#pragma once

#include <vector>

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "flow/graph.hpp"

namespace wrn {

/// The length of a link in the positions that this file gives.
inline constexpr int kStressUnit = 256;

/// How far apart two rooms are put, for the number of links between them.
enum class Spacing : uint8_t {
    Curled,     ///< That number to the power 3/4, which curls chains of rooms up and fills the map.
    Stretched,  ///< That number itself, which sprawls but leaves fewer tangles.
};

/// Places the rooms of a connected graph so that their distances follow the number of links between them.
/// Links may cross, though in a sparse graph few do.
class StressLayout {
public:
    StressLayout(const Graph& graph, Random& random);

    /// Each call starts from new random positions, and gives another arrangement.
    std::vector<Point> arrange(Spacing spacing, Random& random) const;

private:
    struct Pair {
        uint16_t a;
        uint16_t b;
        uint16_t links;  ///< On the shortest way between the two.
    };

    int rooms_;
    std::vector<Pair> pairs_;
    int diameter_ = 0;  ///< The most links between two rooms.
};

}  // namespace wrn
