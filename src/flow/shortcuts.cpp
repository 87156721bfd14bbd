#include "flow/shortcuts.hpp"

#include <algorithm>

namespace wrn {
namespace {

/// A bend counts as this many tiles of corridor.
constexpr int kTilesPerBend = 3;

/// A side of a room, and the lines of the plan at which a corridor may leave it.
struct Exit {
    int side;
    Interval lines;
};

class ShortcutFinder {
public:
    explicit ShortcutFinder(FloorPlan& plan) : plan_(plan) {
        for (int link = 0; link < plan.graph.linkCount(); ++link) addLegs(link);
    }

    bool shorten(int link) {
        const Track& track = plan_.tracks[link];
        if (track.legs() == 1) return false;
        link_ = link;
        const int before = leastCost_ = costOf(track);
        const auto [from, to] = plan_.graph.links[link];
        const std::vector<Exit> entries = exitsOf(to);
        for (const Exit exit : exitsOf(from)) {
            for (const Exit entry : entries) {
                if (exit.side == (entry.side ^ 2)) tryStraight(exit, entry);
                if (exit.side % 2 != entry.side % 2) tryBend(exit, entry);
            }
        }
        if (leastCost_ == before) return false;
        std::erase_if(legs_, [link](const Leg& leg) { return leg.link == link; });
        addLegs(link);
        return true;
    }

private:
    struct Leg {
        Rect area;
        int link;
    };

    void addLegs(int link) {
        const Track& track = plan_.tracks[link];
        for (int leg = 0; leg < track.legs(); ++leg) legs_.push_back({plan_.areaOf(link, track, leg), link});
    }

    int costOf(const Track& track) const {
        return plan_.lengthOf(link_, track) + kTilesPerBend * track.legs();
    }

    std::vector<Exit> exitsOf(int room) const {
        const PlannedRoom& planned = plan_.rooms[room];
        std::vector<Exit> exits;
        for (const Port port : planned.fixedPorts) {
            const int line = extentOf(planned.area, 1 - port.side % 2).begin + port.offsets.min;
            exits.push_back({port.side, {line, line}});
        }
        for (int side = 0; side < 4 && planned.fixedPorts.empty(); ++side)
            exits.push_back({side, plan_.linesOnSide(planned.area, side)});
        return exits;
    }

    /// Those of the lines on which a leg would lie at least a wall beyond one side of a room.
    Interval beyond(Interval lines, int room, int side) const {
        const int boundary = boundaryOf(plan_.rooms[room].area, side);
        if (side < 2) return {std::max(lines.min, boundary + plan_.clearance.wall), lines.max};
        return {lines.min, std::min(lines.max, boundary - plan_.clearance.pitch())};
    }

    void tryStraight(Exit exit, Exit entry) {
        const auto [from, to] = plan_.graph.links[link_];
        const int gap =
            boundaryOf(plan_.rooms[to].area, entry.side) - boundaryOf(plan_.rooms[from].area, exit.side);
        const Interval lines{std::max(exit.lines.min, entry.lines.min),
                             std::min(exit.lines.max, entry.lines.max)};
        if (lines.min > lines.max || (exit.side < 2 ? gap : -gap) < plan_.clearance.shortestCorridor())
            return;
        for (const int line : {lines.min, lines.min + (lines.max - lines.min) / 2, lines.max})
            tryTrack(exit, entry, {line});
    }

    void tryBend(Exit exit, Exit entry) {
        const auto [from, to] = plan_.graph.links[link_];
        const Interval first = beyond(exit.lines, to, entry.side);
        const Interval second = beyond(entry.lines, from, exit.side);
        if (first.min > first.max || second.min > second.max) return;
        for (const int firstLine : {first.min, first.max}) {
            for (const int secondLine : {second.min, second.max})
                tryTrack(exit, entry, {firstLine, secondLine});
        }
    }

    void tryTrack(Exit exit, Exit entry, std::initializer_list<int> lines) {
        tried_.fromSide = exit.side;
        tried_.toSide = entry.side;
        tried_.lines = lines;
        const int cost = costOf(tried_);
        if (cost >= leastCost_) return;
        for (int leg = 0; leg < tried_.legs(); ++leg) {
            if (!isClear(plan_.areaOf(link_, tried_, leg).grown(plan_.clearance.wall))) return;
        }
        leastCost_ = cost;
        plan_.tracks[link_] = tried_;
    }

    bool isClear(Rect area) const {
        const auto [from, to] = plan_.graph.links[link_];
        for (int room = 0; room < plan_.graph.rooms; ++room) {
            if (room != from && room != to && plan_.rooms[room].area.overlaps(area)) return false;
        }
        return std::none_of(legs_.begin(), legs_.end(),
                            [&](const Leg& leg) { return leg.link != link_ && leg.area.overlaps(area); });
    }

    FloorPlan& plan_;
    std::vector<Leg> legs_;
    int link_ = 0;  ///< The one that is being shortened.
    int leastCost_ = 0;
    Track tried_;
};

}  // namespace

int takeShortcuts(FloorPlan& plan) {
    ShortcutFinder finder(plan);
    int replaced = 0;
    for (int link = 0; link < plan.graph.linkCount(); ++link) replaced += int{finder.shorten(link)};
    return replaced;
}

}  // namespace wrn
