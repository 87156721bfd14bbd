#include "flow/sketch.hpp"

#include <algorithm>
#include <climits>

#include "core/integer_math.hpp"
#include "flow/cells.hpp"
#include "flow/mesh.hpp"
#include "flow/stress.hpp"

namespace wrn {
namespace {

enum class Spreading : uint8_t { CurledStress, StretchedStress, Mesh };

struct SketchTry {
    Spreading spreading;
    int looseness;  ///< The cells from one room to the next, in hundredths.
};

/// The first gives the tightest maps, and is enough for nearly all seeds of a sparse graph. A looser lattice
/// leaves space to pull crossings apart, and a mesh unfolds what stress cannot.
constexpr std::array<SketchTry, 10> kSketchTries{{{Spreading::CurledStress, 95},
                                                  {Spreading::CurledStress, 150},
                                                  {Spreading::Mesh, 250},
                                                  {Spreading::StretchedStress, 180},
                                                  {Spreading::Mesh, 250},
                                                  {Spreading::StretchedStress, 180},
                                                  {Spreading::Mesh, 380},
                                                  {Spreading::StretchedStress, 180},
                                                  {Spreading::Mesh, 380},
                                                  {Spreading::Mesh, 380}}};

/// A try takes time in the square of the links, so a large graph gets only as many as this divided by its
/// links.
constexpr int kLinkTries = 2000;
/// With this many sketches that all have a detour, the graph is taken to need one.
constexpr int kEnoughSketches = 3;
/// In steps of the lattice. A path this much longer than it could be has only stepped round one room.
constexpr int kSlightDetour = 4;

std::vector<Point> cellsOf(const Graph& graph, const StressLayout& stress, SketchTry how, Random& random) {
    if (how.spreading != Spreading::Mesh) {
        const Spacing spacing =
            how.spreading == Spreading::CurledStress ? Spacing::Curled : Spacing::Stretched;
        return snapToCells(graph, stress.arrange(spacing, random), kStressUnit * 100 / how.looseness).ofRoom;
    }
    const auto cellsAcross =
        static_cast<int>(integerRoot(int64_t{graph.rooms} * how.looseness * how.looseness) / 100);
    return snapToCells(graph, spreadAsMesh(graph, cellsAcross * kStressUnit, random), kStressUnit).ofRoom;
}

struct Winding {
    int cost = 0;  ///< The paths' length, with their detours and bends counted twice more.
    int longestDetour = 0;
};

Winding windingOf(const Sketch& sketch) {
    Winding winding;
    for (const std::vector<Point>& path : sketch.paths) {
        int length = 0;
        for (size_t i = 1; i < path.size(); ++i) length += manhattan(path[i - 1], path[i]);
        const int detour = length - manhattan(path.front(), path.back());
        winding.cost += length + 2 * (detour + static_cast<int>(path.size()) - 2);
        winding.longestDetour = std::max(winding.longestDetour, detour);
    }
    return winding;
}

}  // namespace

Sketch sketchOf(const Graph& graph, Random& random, Cancel cancel) {
    const StressLayout stress(graph, random);
    const size_t tries = std::min<size_t>(kSketchTries.size(), kLinkTries / (graph.linkCount() + 1));
    std::optional<Sketch> best;
    int leastCost = INT_MAX;
    int found = 0;
    for (const SketchTry how : std::span(kSketchTries).first(tries)) {
        std::optional<Sketch> sketch = sketchOnCells(graph, cellsOf(graph, stress, how, random), cancel);
        if (!sketch) continue;
        const Winding winding = windingOf(*sketch);
        if (winding.longestDetour <= kSlightDetour) return std::move(*sketch);
        if (winding.cost < leastCost) best = std::move(sketch);
        leastCost = std::min(leastCost, winding.cost);
        if (++found == kEnoughSketches) break;
    }
    return best ? std::move(*best) : sketchWithBars(graph, random);
}

}  // namespace wrn
