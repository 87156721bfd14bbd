#include "flow/ports.hpp"

#include <algorithm>

namespace wrn {
namespace {

/// The ports of one shape that have been chosen so far.
class PortPicker {
public:
    PortPicker(Point size, Clearance clearance) : size_(size), clearance_(clearance) {}

    /// Takes a port whose centre line meets this tile of the rim, unless it would crowd one already taken.
    bool take(int side, Point tile) {
        const int offset = (side % 2 == 0 ? tile.y : tile.x) - (clearance_.corridor - 1) / 2;
        const Port port{side, {offset, offset}};
        const Rect needed = approachTo(port).grown(clearance_.wall);
        if (std::any_of(ports_.begin(), ports_.end(),
                        [&](Port other) { return approachTo(other).overlaps(needed); }))
            return false;
        ports_.push_back(port);
        return true;
    }

    int count() const { return static_cast<int>(ports_.size()); }

    std::vector<Port> clockwise() && {
        std::sort(ports_.begin(), ports_.end(), [](Port a, Port b) {
            return std::pair(a.side, clockwiseAlong(a.side, a.offsets.min)) <
                   std::pair(b.side, clockwiseAlong(b.side, b.offsets.min));
        });
        return std::move(ports_);
    }

private:
    /// The square beyond the room's wall in which a corridor can first turn.
    Rect approachTo(Port port) const {
        const int width = clearance_.corridor;
        const int extent = port.side % 2 == 0 ? size_.x : size_.y;
        const int out = port.side < 2 ? extent + clearance_.wall : -clearance_.pitch();
        return port.side % 2 == 0 ? Rect{out, port.offsets.min, width, width}
                                  : Rect{port.offsets.min, out, width, width};
    }

    Point size_;
    Clearance clearance_;
    std::vector<Port> ports_;
};

/// A straight stretch of floor on a shape's rim.
struct RimRun {
    int side;
    Point first;
    int length;

    Point at(int index) const { return first + kSteps[1 - side % 2] * index; }
};

/// The longest first, since they look most like places for a way in.
std::vector<RimRun> rimRunsOf(const Shape& shape, int orientation) {
    const Point size = shape.size(orientation);
    std::vector<RimRun> runs;
    for (int side = 0; side < 4; ++side) {
        bool inRun = false;
        forEachTile(edgeOf({0, 0, size.x, size.y}, side), [&](Point tile) {
            const bool floor = shape.cell(tile, orientation).floor;
            if (floor && !inRun) runs.push_back({side, tile, 0});
            if (floor) ++runs.back().length;
            inRun = floor;
        });
    }
    std::stable_sort(runs.begin(), runs.end(), [](RimRun a, RimRun b) { return a.length > b.length; });
    return runs;
}

std::vector<Port> portsOnRim(const Shape& shape, int orientation, Clearance clearance, int links) {
    const std::vector<RimRun> runs = rimRunsOf(shape, orientation);
    PortPicker middles(shape.size(orientation), clearance);
    std::array<int, 4> longest{};
    for (const RimRun run : runs) {
        // A corridor ends in a niche only on a side that has nothing wider.
        if (run.length < longest[run.side]) continue;
        longest[run.side] = run.length;
        middles.take(run.side, run.at((run.length - 1) / 2));
    }
    if (middles.count() >= links) return std::move(middles).clockwise();

    PortPicker packed(shape.size(orientation), clearance);
    for (const RimRun run : runs) {
        const int width = std::min(run.length, clearance.corridor);
        for (int edge = 0; edge + width <= run.length; ++edge)
            packed.take(run.side, run.at(edge + (width - 1) / 2));
    }
    return std::move(packed.count() > middles.count() ? packed : middles).clockwise();
}

}  // namespace

std::vector<Port> portsOf(const Shape& shape, int orientation, Clearance clearance, int links) {
    if (shape.entrances() == 0) return portsOnRim(shape, orientation, clearance, links);
    PortPicker picker(shape.size(orientation), clearance);
    std::vector<bool> used(shape.entrances());
    for (const Shape::Threshold& threshold : shape.thresholds(orientation)) {
        if (!used[threshold.entrance])
            used[threshold.entrance] = picker.take(threshold.side, threshold.middle);
    }
    return std::move(picker).clockwise();
}

int capacityOf(const Shape& shape, Clearance clearance) {
    const int enough = shape.entrances() == 0 ? kMaxRoomLinks : std::min(shape.entrances(), kMaxRoomLinks);
    int most = 0;
    for (int orientation = 0; orientation < orientationCount(shape) && most < enough; ++orientation)
        most = std::max(most, static_cast<int>(portsOf(shape, orientation, clearance, enough).size()));
    return std::min(most, enough);
}

}  // namespace wrn
