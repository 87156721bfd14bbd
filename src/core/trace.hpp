#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/tiles.hpp"

namespace wrn {

/// One thing that a generator did. What `area`, `a` and `b` mean depends on the kind.
struct Event {
    enum class Kind : uint8_t {
        Carve,      ///< `area` became Tile `a`.
        Room,       ///< `area` became the floor of room `a`.
        Rejected,   ///< A room was tried at `area`, too near another or too large for the map.
        Link,       ///< Rooms `a` and `b` were paired.
        LoopLink,   ///< Rooms `a` and `b` were chosen for a loop.
        Wave,       ///< The verifying search reached `a` steps.
        Split,      ///< A cell was cut along `area`, at depth `a`.
        Candidate,  ///< The board's walk gave cell `area` the score `a`.
        Step,       ///< It took cell `area` as number `a` of the route.
        Backtrack,  ///< It gave that up again.
        SideRoom,   ///< Cell `area` got a room, beside room `a`.
    };

    Kind kind;
    Rect area{};
    int a = 0;
    int b = 0;
};

/// The record that the generator writes, on request, of how it made a map.
class Trace {
public:
    /// A stage that gets more events keeps only every second one, then every fourth, and so on.
    static constexpr size_t kMaxStageEvents = 8192;

    struct Stage {
        std::string_view name;
        std::vector<Event> events{};
        /// The tiles at its end, where its events do not give them: it was thinned, or changed all at once.
        std::optional<Tiles> result{};
        size_t keptOneIn = 1;  ///< Above 1 if it was thinned.
    };

    void clear() { stages_.clear(); }
    /// Starts a stage. `tiles` are as the stage before left them.
    void begin(std::string_view name, const Tiles& tiles);
    void add(const Event& event);
    /// The current stage rewrote the tiles without events.
    void snapshot(const Tiles& tiles) { stages_.back().result = tiles; }

    const std::vector<Stage>& stages() const { return stages_; }

private:
    std::vector<Stage> stages_;
    size_t offered_ = 0;   ///< The events of the current stage, kept or not.
    bool carved_ = false;  ///< One of them changed tiles.
};

}  // namespace wrn
