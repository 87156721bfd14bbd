#pragma once

#include <span>
#include <vector>

#include "flow/floor_plan.hpp"
#include "flow/separation.hpp"

namespace wrn {

/// Pulls a plan together along one axis at a time. Rooms, and the legs that lie across the axis, slide along
/// it but never past each other, while the other legs stretch. So nothing comes to cross, and the plan stays
/// sound.
class Compactor {
public:
    /// `lengths` has, for each link, the tiles below which a straight corridor is not pulled. Both must
    /// outlive this.
    Compactor(FloorPlan& plan, std::span<const int> lengths) : plan_(plan), lengths_(lengths) {}

    /// Makes the corridors, and the whole plan, as short as they can be along the axis.
    void compact(int axis);

private:
    /// A room or a leg that slides. Its index is that of its place in the problem.
    struct Slider {
        int thickness = 0;  ///< Along the axis.
        Extent shadow;      ///< Across the axis, with a wall at its end. What overlaps this is in its way.
        int link = -1;      ///< Of a leg.
        int leg = 0;
    };

    /// From `begin` up to the next step, `slider` is the last one that was swept.
    struct SkylineStep {
        int begin;
        int slider;
    };

    void addSliders();
    void addTrack(int link);
    void holdInPort(int slider, int room, int side);
    bool isJog(int link, int middleLeg) const;
    void keepApart(int behind, int ahead);
    void sweep(int lowEdge, int highEdge);
    void moveSliders();

    FloorPlan& plan_;
    std::span<const int> lengths_;
    int axis_ = 0;
    SeparationProblem problem_;
    std::vector<Slider> sliders_;
    std::vector<std::pair<int, int>> order_;
    std::vector<SkylineStep> skyline_;
};

}  // namespace wrn
