#include "flow/layout.hpp"

#include "flow/compaction.hpp"
#include "flow/docking.hpp"
#include "flow/shortcuts.hpp"
#include "flow/sketch.hpp"

namespace wrn {
namespace {

/// Compacting one axis makes space along the other, so there are always two rounds. More follow while short
/// cuts are found.
constexpr int kFewestCompactions = 2;
constexpr int kMostCompactions = 4;

}  // namespace

FloorPlan layOut(const LayoutOrder& order, Random random, Cancel cancel) {
    const Sketch sketch = sketchOf(order.graph, random, cancel);
    FloorPlan plan = dockPaths(order, sketch, random);
    Compactor compactor(plan, order.lengths);
    for (int round = 1; round <= kMostCompactions; ++round) {
        cancel.check();
        compactor.compact(1);
        compactor.compact(0);
        if (round == kMostCompactions || (takeShortcuts(plan) == 0 && round >= kFewestCompactions)) break;
    }
    return plan;
}

}  // namespace wrn
