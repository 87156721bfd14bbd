#pragma once

#include <span>
#include <vector>

#include "core/dungeon.hpp"
#include "core/trace.hpp"

namespace wrn {

/// A map part of the way through its making, rebuilt from the trace alone.
struct ReplayFrame {
    Tiles tiles;
    std::vector<Event> standing;    ///< The links, splits and side rooms so far.
    std::vector<Point> walk;        ///< The board's route so far.
    std::vector<Event> candidates;  ///< The cells that the walk is choosing among.
    std::optional<Event> last;
    int rooms = 0;  ///< Placed so far.
    int wave = -1;  ///< How far the verifying search has come.
};

/// One line of steps for several traces, on which stages of the same name run side by side.
class Timeline {
public:
    struct Stage {
        std::string_view name;
        int occurrence;  ///< How many stages of this name come before it in a trace.
        int first = 0;   ///< The position before its first step.
        int steps = 0;
        bool thinned = false;  ///< Some trace kept only a part of its events.
    };

    Timeline() = default;
    explicit Timeline(std::span<const Trace> traces);

    const std::vector<Stage>& stages() const { return stages_; }
    int length() const { return stages_.empty() ? 0 : stages_.back().first + stages_.back().steps; }
    /// The stage of the step that leads to `position`. There must be a stage.
    const Stage& stageAt(int position) const;

    /// One of the traces after `position` steps, on a map of this size.
    ReplayFrame frame(const Trace& trace, Rect bounds, int position) const;

private:
    std::vector<Stage>::const_iterator find(const Trace& trace, size_t stage) const;

    std::vector<Stage> stages_;
};

/// The first room that the rejected room `tried` came too near. Nothing if it was rejected for leaving the
/// map.
std::optional<RoomId> obstacleTo(const Dungeon& map, Rect tried);

}  // namespace wrn
