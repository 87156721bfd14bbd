#pragma once

#include <map>

#include "analysis/shadowcaster.hpp"
#include "analysis/sight.hpp"
#include "core/dungeon.hpp"
#include "play/knowledge.hpp"

namespace wrn {

/// The totals of a walk so far.
struct Progress {
    int steps = 0;
    int repeats = 0;    ///< Steps onto a tile that was walked on before.
    int seenTiles = 0;  ///< Open ones.
    int items = 0;
    unsigned keys = 0;           ///< A bit for each key.
    std::map<int, int> enemies;  ///< How many of each level were walked into.

    bool holdsKey(int lock) const { return ((keys >> lock) & 1U) != 0; }
};

/// Someone on a map: the rules of moving, seeing and picking up, for the player and the explorer alike.
/// A door opens when it is stepped on, and stays open. A secret door passes for wall until then, so no way
/// that is planned from knowledge leads through one. A one-way door is entered and left only by the step
/// toward its side. A key is not used up. Props and one-way doors stay where they are.
class Walker {
public:
    /// `map` must outlive it.
    Walker(const Dungeon& map, Sight sight);

    /// Moves to a tile beside this one. Returns false for a wall, for a lock without its key, and for a step
    /// against a one-way door.
    bool stepTo(Point tile);
    void setSight(Sight sight);

    Point at() const { return at_; }
    Sight sight() const { return sight_; }
    bool inView(Point tile) const;
    bool shut(Point tile) const { return map_.tiles.doors[tile] && !clear_[tile]; }
    /// Whether the tile is a secret door that has not been found.
    bool hidden(Point tile) const;
    const Knowledge& knowledge() const { return knowledge_; }
    const Progress& progress() const { return progress_; }
    double seenPercent() const;
    /// What is still on a tile, or null.
    const Entity* entityAt(Point tile) const;

private:
    bool barred(Point tile) const;
    /// The one-way door on a tile, or null.
    const Entity* oneWayAt(Point tile) const;
    void take(const Entity& entity);
    /// Learns of those of `noticed_` that it had not seen.
    void takeIn();

    const Dungeon& map_;
    Sight sight_;
    Point at_;
    Knowledge knowledge_;
    Progress progress_;
    BitGrid clear_;  ///< The tiles that light passes: all open ones but the shut doors.
    BitGrid trodden_;
    std::optional<Shadowcaster> lineOfSight_;  ///< Only with a sight of that shape.
    std::vector<Point> noticed_;               ///< The tiles that the last step may have brought into view.
    BitGrid occupied_;                         ///< The tiles that still hold their entity.
    std::map<std::pair<int, int>, const Entity*> entities_;

    // The whole view is worked out only when it is asked for, which the explorer never does.
    mutable bool viewIsCurrent_ = false;
    mutable std::vector<Point> view_;
    mutable BitGrid inView_;
};

}  // namespace wrn
