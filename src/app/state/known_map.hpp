#pragma once

#include <map>

#include "play/walker.hpp"

namespace wrn {

/// A map as its player believes it to be. Autotiles and smooth outlines depend on their neighbours, so a
/// picture of the true map would tell of what is unseen. One drawn from this cannot.
///
/// An open door is corridor, and a secret one is wall until it is found. An unseen tile is taken to be like
/// an open one beside it, so that no wall is drawn where sight merely ends. All else that is unseen is wall.
class KnownMap {
public:
    KnownMap() = default;
    /// `truth` must outlive it.
    explicit KnownMap(const Dungeon& truth);

    /// Call after each step and each change of sight. The time goes by the radius of sight.
    void learn(const Walker& walker);

    /// It has the rooms whose anchors were seen, the enemies in view, and the other things that were seen and
    /// are still there. Its goal means nothing: `Knowledge` has that.
    const Dungeon& map() const { return known_; }
    /// Covers all that was seen.
    Rect extent() const { return extent_; }
    /// Changes whenever it learns, and is never that of another.
    uint64_t revision() const { return revision_; }

private:
    void learnTiles(const Walker& walker, Rect area);
    void learnThings(const Walker& walker, Rect area);

    const Dungeon* truth_ = nullptr;
    Dungeon known_;
    std::map<std::pair<int, int>, const Room*> unseenRooms_;  ///< By their anchors.
    Rect extent_;
    int lastRadius_ = 0;
    uint64_t revision_ = 0;
};

}  // namespace wrn
