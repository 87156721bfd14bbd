#include "flow/docking.hpp"

#include <algorithm>
#include <limits>

#include "flow/cyclic_matching.hpp"

// The sketch is magnified until a room and a ring road for each of its links fit round every box. A path
// comes in to its ring, follows it round, and turns in to its port:
//
//              | path
//     +--------+
//     |   +------+
//     +---| room |        Ports are taken in the order in which the paths arrive, so nothing needs to cross.
//         +------+
namespace wrn {
namespace {

constexpr Angle kQuarterTurn = Angle{1} << 32;
constexpr Angle kWholeTurn = 4 * kQuarterTurn;

/// A line that meets one side of a room or its box. The side is an index into kSteps, but counts on below 0
/// and above 3 for a way that has gone round.
struct Meeting {
    int side = 0;
    int line = 0;

    int facing() const { return side & 3; }
    Angle angle() const { return side * kQuarterTurn + clockwiseAlong(facing(), line); }
};

/// A path's way from its box to its room.
struct Approach {
    int dart = 0;
    Meeting arrival;
    Meeting port{};
    int ring = 0;  ///< From 0 for the innermost.

    /// 1 if the way from the arrival to the port is clockwise, -1 if it is not, and 0 if it is straight.
    int direction() const {
        return int{port.angle() > arrival.angle()} - int{port.angle() < arrival.angle()};
    }
};

/// Gives each approach one of the ports, and returns how far round they have to go in all.
Angle matchPorts(std::span<Approach> approaches, std::span<const Meeting> ports) {
    std::vector<Angle> sources;
    std::vector<Angle> targets;
    for (const Approach& approach : approaches) sources.push_back(approach.arrival.angle());
    for (const Meeting port : ports) targets.push_back(port.angle());
    const CyclicMatching matching = matchRoundCircle(sources, targets, kWholeTurn);
    const int count = static_cast<int>(ports.size());
    for (size_t i = 0; i < approaches.size(); ++i) {
        const int turns = (matching.targets[i] + count) / count - 1;
        approaches[i].port = ports[matching.targets[i] - turns * count];
        approaches[i].port.side += 4 * turns;
    }
    return matching.cost;
}

/// Lines here count from the middle of the room's box, until `linesOf` gives them in tiles of the plan.
class Docker {
public:
    Docker(const LayoutOrder& order, const Sketch& sketch, Random& random)
        : order_(order), sketch_(sketch), random_(random), clearance_(order.clearance) {
        int longestSide = kMaxRoomLinks * clearance_.pitch();  // No room grows beyond this.
        for (const RoomOrder& room : order.rooms) {
            const Point size = room.shape != nullptr ? room.shape->size() : room.size;
            longestSide = std::max({longestSide, size.x, size.y});
        }
        innerRing_ = longestSide + 2 * clearance_.pitch();
        scale_ = 2 * (innerRing_ + (kMaxRoomLinks + 1) * clearance_.pitch());
    }

    FloorPlan plan() {
        const Graph& graph = order_.graph;
        FloorPlan plan{graph, clearance_};
        std::vector<Approach> byDart(2 * graph.links.size());
        const Adjacency adjacency(graph);
        for (int room = 0; room < graph.rooms; ++room) {
            std::vector<Approach> approaches = arrivalsAt(room, adjacency[room]);
            const RoomOrder& asked = order_.rooms[room];
            PlannedRoom planned = asked.shape != nullptr ? dockAtShape(*asked.shape, approaches)
                                                         : dockAtRectangle(asked.size, approaches);
            planned.area.x += middleOf(room).x;
            planned.area.y += middleOf(room).y;
            plan.rooms.push_back(std::move(planned));
            chooseRings(approaches);
            for (const Approach& approach : approaches) byDart[approach.dart] = approach;
        }
        for (size_t link = 0; link < graph.links.size(); ++link)
            plan.tracks.push_back(trackOf(sketch_.paths[link], byDart[2 * link], byDart[2 * link + 1]));
        return plan;
    }

private:
    Point middleOf(int room) const { return sketch_.boxes[room].center() * scale_; }

    /// The rectangle of this size in which a corridor on line 0 meets the middle of a side.
    Rect centered(Point size) const {
        return {-(size.x - clearance_.corridor) / 2, -(size.y - clearance_.corridor) / 2, size.x, size.y};
    }

    /// In clockwise order.
    std::vector<Approach> arrivalsAt(int room, std::span<const int> darts) const {
        std::vector<Approach> approaches;
        for (const int dart : darts) {
            const std::vector<Point>& path = sketch_.paths[dart / 2];
            const Point end = dart % 2 == 0 ? path.front() : path.back();
            const int side = sideToward(end, dart % 2 == 0 ? path[1] : path[path.size() - 2]);
            const Point offset = end * scale_ - middleOf(room);
            approaches.push_back({dart, {side, side % 2 == 0 ? offset.y : offset.x}});
        }
        std::sort(approaches.begin(), approaches.end(),
                  [](const Approach& a, const Approach& b) { return a.arrival.angle() < b.arrival.angle(); });
        return approaches;
    }

    /// How many corridors fit on the sides of each axis. The room grows if they would be too few.
    std::array<int, 2> makeSpace(Point& size, int links) const {
        const auto fitting = [&](int margin) {
            const auto onSide = [&](int length) {
                return std::clamp((length - 2 * margin + clearance_.wall) / clearance_.pitch(), 1,
                                  kMaxRoomLinks);
            };
            return std::array{onSide(size.y), onSide(size.x)};
        };
        const auto suffice = [links](std::array<int, 2> counts) {
            return 2 * (counts[0] + counts[1]) >= links;
        };
        if (suffice(fitting(1))) return fitting(1);
        while (!suffice(fitting(0))) ++(size.x <= size.y ? size.x : size.y);
        return fitting(0);
    }

    PlannedRoom dockAtRectangle(Point size, std::span<Approach> approaches) const {
        const std::array<int, 2> capacity = makeSpace(size, static_cast<int>(approaches.size()));
        const auto countOn = [&](int side) {
            return static_cast<int>(
                std::count_if(approaches.begin(), approaches.end(),
                              [side](const Approach& approach) { return approach.port.facing() == side; }));
        };
        for (Approach& approach : approaches) approach.port = approach.arrival;
        if (std::any_of(approaches.begin(), approaches.end(), [&](const Approach& approach) {
                return countOn(approach.port.side) > capacity[approach.port.side % 2];
            })) {
            std::vector<Meeting> slots;
            for (int side = 0; side < 4; ++side) {
                for (int slot = 0; slot < capacity[side % 2]; ++slot)
                    slots.push_back({side, clockwiseAlong(side, slot)});
            }
            matchPorts(approaches, slots);
        }

        // The ports that a side got are set side by side in its middle.
        const Rect area = centered(size);
        std::vector<Meeting> taken;
        for (const Approach& approach : approaches)
            taken.push_back({approach.port.facing(), approach.port.line});
        for (size_t i = 0; i < approaches.size(); ++i) {
            const int side = taken[i].side;
            const auto before = std::count_if(taken.begin(), taken.end(), [&](Meeting other) {
                return other.side == side && other.line < taken[i].line;
            });
            const Extent along = extentOf(area, 1 - side % 2);
            const int spare = along.end - along.begin - countOn(side) * clearance_.pitch() + clearance_.wall;
            approaches[i].port.line = along.begin + spare / 2 + static_cast<int>(before) * clearance_.pitch();
        }
        return {area};
    }

    PlannedRoom shapeIn(const Shape& shape, int orientation, int links) const {
        const Point size = shape.size(orientation);
        PlannedRoom room{{}, 0, orientation, portsOf(shape, orientation, clearance_, links)};
        for (const Port port : room.fixedPorts) {
            const int pastEnd =
                port.offsets.min + clearance_.corridor - (port.side % 2 == 0 ? size.y : size.x);
            room.padding = std::max({room.padding, -port.offsets.min, pastEnd});
        }
        for (Port& port : room.fixedPorts) port.offsets.max = port.offsets.min += room.padding;
        room.area = centered(size + Point{2, 2} * room.padding);
        return room;
    }

    /// Turns the shape so that its ports face the paths as well as they can.
    PlannedRoom dockAtShape(const Shape& shape, std::vector<Approach>& approaches) {
        const int links = static_cast<int>(approaches.size());
        const int first = random_.below(orientationCount(shape));
        PlannedRoom best;
        Angle fewestTurns = std::numeric_limits<Angle>::max();
        std::vector<Approach> tried = approaches;
        for (int i = 0; i < orientationCount(shape) && fewestTurns > 0; ++i) {
            PlannedRoom room = shapeIn(shape, (first + i) % orientationCount(shape), links);
            if (std::ssize(room.fixedPorts) < links) continue;
            std::vector<Meeting> ports;
            ports.reserve(room.fixedPorts.size());
            for (const Port port : room.fixedPorts)
                ports.push_back({port.side, extentOf(room.area, 1 - port.side % 2).begin + port.offsets.min});
            const Angle turns = (matchPorts(tried, ports) + kQuarterTurn / 2) / kQuarterTurn;
            if (turns >= fewestTurns) continue;
            fewestTurns = turns;
            best = std::move(room);
            approaches = tried;
        }
        return best;
    }

    /// A way that passes the next one's arrival must lie inside it. That cannot hold all the way round, since
    /// each would then be nearer to the port of the one before, and the matching is the shortest.
    void chooseRings(std::span<Approach> approaches) const {
        const size_t count = approaches.size();
        for (size_t pass = 1; pass < count; ++pass) {
            for (size_t i = 0; i < count; ++i) {
                Approach& earlier = approaches[i];
                Approach& later = approaches[(i + 1) % count];
                const Angle gap = (i + 1 == count ? kWholeTurn : 0) - clearance_.pitch();
                if (earlier.direction() != later.direction()) continue;
                if (later.direction() > 0 && earlier.port.angle() > later.arrival.angle() + gap)
                    later.ring = earlier.ring + 1;
                if (later.direction() < 0 && earlier.arrival.angle() > later.port.angle() + gap)
                    earlier.ring = later.ring + 1;
            }
        }
    }

    /// Adds the lines of the legs from the port up to the path.
    void addLines(const Approach& approach, std::vector<int>& lines) const {
        if (approach.direction() == 0) return;
        const int room = order_.graph.tail(approach.dart);
        lines.push_back(approach.port.line +
                        (approach.port.facing() % 2 == 0 ? middleOf(room).y : middleOf(room).x));
        const int away = innerRing_ + approach.ring * clearance_.pitch();
        for (Meeting at = approach.port; at.side != approach.arrival.side - approach.direction();
             at.side -= approach.direction()) {
            const Extent box = extentOf(sketch_.boxes[room], at.facing() % 2);
            lines.push_back(at.facing() < 2 ? (box.end - 1) * scale_ + away : box.begin * scale_ - away);
        }
    }

    Track trackOf(std::span<const Point> path, const Approach& from, const Approach& to) const {
        Track track{from.port.facing(), to.port.facing()};
        addLines(from, track.lines);
        for (size_t i = 1; i < path.size(); ++i)
            track.lines.push_back(scale_ * (path[i].y == path[i - 1].y ? path[i].y : path[i].x));
        const auto untilPath = static_cast<ptrdiff_t>(track.lines.size());
        addLines(to, track.lines);
        std::reverse(track.lines.begin() + untilPath, track.lines.end());
        return track;
    }

    const LayoutOrder& order_;
    const Sketch& sketch_;
    Random& random_;
    Clearance clearance_;
    int innerRing_ = 0;  ///< Its distance from the box, in tiles.
    int scale_ = 0;      ///< The tiles for one step of the sketch's lattice.
};

}  // namespace

FloorPlan dockPaths(const LayoutOrder& order, const Sketch& sketch, Random& random) {
    return Docker(order, sketch, random).plan();
}

}  // namespace wrn
