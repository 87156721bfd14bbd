#include "flow/layout.hpp"

#include "flow/cells.hpp"
#include "flow/compaction.hpp"
#include "flow/docking.hpp"
#include "flow/shortcuts.hpp"
#include "flow/stress.hpp"

namespace wrn {
namespace {

Sketch sketchOf(const Graph& graph, Random& random, Cancel cancel) {
    const StressLayout stress(graph, random);
    for (int tries = 0; tries < 8; ++tries) {
        const int cellSize = kStressUnit * 100 / (100 + 8 * tries);
        const CellArrangement cells = snapToCells(graph, stress.arrange(random), cellSize);
        if (std::optional<Sketch> sketch = sketchOnCells(graph, cells.ofRoom, cancel))
            return std::move(*sketch);
    }
    return sketchWithBars(graph, random);
}

}  // namespace

FloorPlan layOut(const LayoutOrder& order, Random random, Cancel cancel) {
    FloorPlan plan = dockPaths(order, sketchOf(order.graph, random, cancel), random);
    Compactor compactor(plan, order.lengths);
    for (int round = 0; round < 3; ++round) {
        cancel.check();
        if (round > 0) takeShortcuts(plan);
        compactor.compact(0, round == 0 ? 0 : 3);
        compactor.compact(1, round == 0 ? 0 : 3);
    }
    return plan;
}

}  // namespace wrn
