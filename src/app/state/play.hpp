#pragma once

#include "app/state/known_map.hpp"
#include "app/state/scene.hpp"
#include "explore/job.hpp"
#include "looks/display_list.hpp"
#include "play/walker.hpp"

namespace wrn {

/// A test walk down the floors of one pane. It changes nothing in the document.
class Play {
public:
    /// Starts on `first`, the map of `request`'s one recipe. `wake` asks for a frame.
    Play(std::shared_ptr<const ShownMap> first, SceneRequest request, const std::function<void()>& wake);

    const Dungeon& map() const { return shown_->map; }
    const Walker& walker() const { return *walker_; }
    const KnownMap& known() const { return known_; }
    void setSight(Sight sight);
    /// The share of the open tiles that has been seen.
    int seenPercent() const;
    /// Where to draw the player, in tiles. It glides after the walker.
    Vec position() const { return position_; }
    bool gliding() const { return position_ != vecOf(walker_->at()); }
    /// What stopped the last move, or why there is no next floor.
    const std::string& remark() const { return remark_; }

    void move(Point step);
    /// Sets out for a tile, if a way there is known.
    void walkTo(Point tile);
    bool walking() const { return !way_.empty(); }

    bool atGoal() const { return walker_->at() == map().goal; }
    bool onLastFloor() const { return map().outside || map().recipe.floor == kMaxFloor; }
    /// From the goal, asks for the next floor.
    void descend();
    bool descending() const { return nextFloor_.newest().has_value(); }

    /// Call for each frame: walks and glides on, and arrives on the next floor once it is made.
    void advance(double seconds);

    /// The tiles of `area` with their fog. An open door is drawn as corridor, and a secret one as wall until
    /// it is found.
    Texels texels(Rect area) const;

private:
    /// Starts on the map of `shown_`.
    void arrive(Sight sight);
    void stepTo(Point tile);
    void glide(double seconds);

    std::shared_ptr<const ShownMap> shown_;
    SceneRequest request_;
    std::unique_ptr<Walker> walker_;
    KnownMap known_;
    long long openTiles_ = 1;
    Vec position_;
    std::vector<Point> way_;
    double stepsDue_ = 0;  ///< The part of a step that the time so far has paid for.
    std::string remark_;
    Job<SceneRequest, Scene> nextFloor_;
};

}  // namespace wrn
