#include "flow/compaction.hpp"

#include <algorithm>
#include <climits>

namespace wrn {
namespace {

/// Rooms look crammed with a single tile between them.
constexpr int kWallBetweenRooms = 2;

// The weights of what is made least, for each tile.
constexpr int kCorridorWeight = 1;
/// A corridor may grow by two tiles, and no more, to make the map one tile narrower.
constexpr int kExtentWeight = 2;
/// A sideways step in a corridor weighs more than its length, so that it is straightened where that costs
/// little.
constexpr int kJogWeight = 1;

/// Removes each leg of no length, and joins the two beside it.
void straighten(Track& track) {
    for (int leg = track.legs() - 2; leg > 0; --leg) {
        if (leg + 1 < track.legs() && track.lines[leg - 1] == track.lines[leg + 1])
            track.lines.erase(track.lines.begin() + leg, track.lines.begin() + leg + 2);
    }
}

}  // namespace

void Compactor::compact(int axis) {
    axis_ = axis;
    const Extent whole = extentOf(plan_.bounds(), axis);
    addSliders();
    const int lowEdge = problem_.add(whole.begin);
    const int highEdge = problem_.add(whole.end);
    problem_.pull(lowEdge, highEdge, kExtentWeight);
    sweep(lowEdge, highEdge);
    problem_.solve();
    // Only corridors are centred: a room that is free to move would drift away from those it lies beside.
    for (int slider = plan_.graph.rooms; slider < std::ssize(sliders_); ++slider) problem_.center(slider);
    moveSliders();
}

void Compactor::addSliders() {
    problem_.clear();
    sliders_.clear();
    for (const PlannedRoom& room : plan_.rooms) {
        const Extent along = extentOf(room.area, axis_);
        const Extent across = extentOf(room.area, 1 - axis_);
        problem_.add(along.begin);
        sliders_.push_back({along.end - along.begin, {across.begin, across.end + plan_.clearance.wall}});
    }
    for (int link = 0; link < plan_.graph.linkCount(); ++link) addTrack(link);
}

void Compactor::addTrack(int link) {
    const Track& track = plan_.tracks[link];
    const auto [from, to] = plan_.graph.links[link];
    const int wall = plan_.clearance.wall;
    int previous = from;  // The slider at the near end of the next leg that stretches.
    for (int leg = 0; leg < track.legs(); ++leg) {
        const bool first = leg == 0;
        const bool last = leg + 1 == track.legs();
        const auto [near, far] = plan_.endsOf(link, track, leg);
        const bool rises = near.begin < far.begin;
        if (track.axisOf(leg) == axis_) {
            const int next = last ? to : static_cast<int>(sliders_.size());
            if (!last) problem_.add(track.lines[leg + 1]);
            const int behind = rises ? previous : next;
            const int ahead = rises ? next : previous;
            problem_.pull(behind, ahead, kCorridorWeight + (isJog(link, leg) ? kJogWeight : 0));
            if (first && last)
                problem_.separate(
                    behind, ahead,
                    sliders_[behind].thickness + std::min(lengths_[link], std::abs(far.begin - near.begin)));
            continue;
        }
        // The part of a leg that lies in its own room's wall casts no shadow, as the room's covers it.
        Extent shadow{std::min(near.begin, far.begin), std::max(near.end, far.end) + wall};
        if (rises ? first : last) shadow.begin += wall;
        if (rises ? last : first) shadow.end -= wall;
        previous = static_cast<int>(sliders_.size());
        sliders_.push_back({plan_.clearance.corridor, shadow, link, leg});
        if (first) problem_.add(track.lines[leg]);
        if (first) holdInPort(previous, from, track.fromSide);
        if (last) holdInPort(previous, to, track.toSide);
    }
}

void Compactor::holdInPort(int slider, int room, int side) {
    const int line = problem_[slider];
    const PlannedRoom& planned = plan_.rooms[room];
    const Interval lines =
        planned.fixedPorts.empty() ? plan_.linesOnSide(planned.area, side) : Interval{line, line};
    problem_.separate(room, slider, std::min(lines.min, line) - problem_[room]);
    problem_.separate(slider, room, problem_[room] - std::max(lines.max, line));
}

/// Whether the legs before and after this one go the same way, so that it could shrink to nothing.
bool Compactor::isJog(int link, int middleLeg) const {
    const Track& track = plan_.tracks[link];
    if (middleLeg == 0 || middleLeg + 1 == track.legs()) return false;
    const auto rises = [&](int leg) {
        const auto [near, far] = plan_.endsOf(link, track, leg);
        return near.begin < far.begin;
    };
    return rises(middleLeg - 1) == rises(middleLeg + 1);
}

void Compactor::keepApart(int behind, int ahead) {
    const Slider& a = sliders_[behind];
    const Slider& b = sliders_[ahead];
    if (a.link >= 0 && a.link == b.link && std::abs(a.leg - b.leg) == 2 && isJog(a.link, (a.leg + b.leg) / 2))
        return problem_.separate(behind, ahead, 0);
    const int wall = std::max(plan_.clearance.wall, a.link < 0 && b.link < 0 ? kWallBetweenRooms : 0);
    problem_.separate(behind, ahead, std::min(a.thickness + wall, problem_[ahead] - problem_[behind]));
}

// Going along the axis, each slider is kept apart from those that it can see behind it. Those that they hide
// are kept apart through them.
void Compactor::sweep(int lowEdge, int highEdge) {
    order_.clear();
    for (int slider = 0; slider < std::ssize(sliders_); ++slider)
        order_.emplace_back(problem_[slider], slider);
    std::sort(order_.begin(), order_.end());
    skyline_.assign(1, {INT_MIN, lowEdge});
    for (const auto& [position, slider] : order_) {
        const Extent shadow = sliders_[slider].shadow;
        const auto first =
            std::partition_point(skyline_.begin(), skyline_.end(),
                                 [&](SkylineStep step) { return step.begin <= shadow.begin; }) -
            1;
        auto end = first;
        for (; end != skyline_.end() && end->begin < shadow.end; ++end)
            end->slider == lowEdge ? problem_.separate(lowEdge, slider, 0) : keepApart(end->slider, slider);
        const bool restShows = end == skyline_.end() || end->begin > shadow.end;
        const std::array<SkylineStep, 2> steps{{{shadow.begin, slider}, {shadow.end, (end - 1)->slider}}};
        skyline_.insert(skyline_.erase(first->begin == shadow.begin ? first : first + 1, end), steps.begin(),
                        restShows ? steps.end() : steps.end() - 1);
    }
    for (const SkylineStep step : skyline_) {
        if (step.slider != lowEdge) problem_.separate(step.slider, highEdge, sliders_[step.slider].thickness);
    }
}

void Compactor::moveSliders() {
    for (int index = 0; index < std::ssize(sliders_); ++index) {
        const Slider& slider = sliders_[index];
        if (slider.link >= 0) {
            plan_.tracks[slider.link].lines[slider.leg] = problem_[index];
        } else {
            (axis_ == 0 ? plan_.rooms[index].area.x : plan_.rooms[index].area.y) = problem_[index];
        }
    }
    for (Track& track : plan_.tracks) straighten(track);
}

}  // namespace wrn
