#include "app/state/play.hpp"

#include "analysis/counts.hpp"
#include "app/state/band_edits.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"

namespace wrn {

Play::Play(std::shared_ptr<const ShownMap> first, SceneRequest request, const std::function<void()>& wake)
    : shown_(std::move(first)),
      request_(std::move(request)),
      nextFloor_([](const SceneRequest& next, Cancel cancel,
                    const auto& publish) { publish(buildScene(next, cancel)); },
                 wake) {
    arrive(Sight::of(map().settings));
}

void Play::arrive(Sight sight) {
    walker_ = std::make_unique<Walker>(map(), sight);
    known_ = KnownMap(map());
    known_.learn(*walker_);
    openTiles_ = countTiles(map().tiles.open);
    position_ = vecOf(map().start);
}

void Play::setSight(Sight sight) {
    walker_->setSight(sight);
    known_.learn(*walker_);
}

int Play::seenPercent() const {
    return static_cast<int>(100LL * walker_->progress().seenTiles / openTiles_);
}

void Play::glide(double seconds) {
    constexpr double kRate = 24;               // Per second: a step is nine tenths done in a tenth of one.
    constexpr double kLongestFrame = 1. / 30;  // The first frame after a pause must not swallow the step.
    constexpr float kNearEnough = 0.03F;       // In tiles.
    const Vec target = vecOf(walker_->at());
    const Vec behind = (position_ - target) * real(std::exp(-kRate * std::min(seconds, kLongestFrame)));
    position_ = lengthOf(behind) < kNearEnough ? target : target + behind;
}

void Play::stepTo(Point tile) {
    remark_.clear();
    if (atGoal()) return;
    if (walker_->stepTo(tile)) return known_.learn(*walker_);
    const Entity* entity = walker_->entityAt(tile);
    if (entity != nullptr && entity->kind == EntityKind::Lock)
        remark_ = cat("Locked: find key ", lockLetter(entity->lock));
    if (entity != nullptr && entity->kind == EntityKind::OneWay)
        remark_ = "One way: this door opens only from the other side";
    const Entity* underfoot = walker_->entityAt(walker_->at());
    if (underfoot != nullptr && underfoot->kind == EntityKind::OneWay && map().tiles.walkable(tile))
        remark_ = "One way: the door has shut behind you";
}

void Play::move(Point step) {
    way_.clear();
    stepTo(walker_->at() + step);
}

void Play::walkTo(Point tile) {
    if (atGoal() || tile == walker_->at() || !map().tiles.bounds().contains(tile)) return;
    const Knowledge& known = walker_->knowledge();
    way_.clear();
    if (known.reachable(tile)) way_ = known.wayTo(walker_->at(), {&tile, 1});
    remark_ = walking() ? "" : "No way there is known";
}

void Play::descend() {
    if (!atGoal() || onLastFloor()) return;
    request_.recipes[0] = onFloor(request_.recipes[0], map().recipe.floor + 1);
    nextFloor_.request(request_);
}

void Play::advance(double seconds) {
    // A long way is walked faster, so that none takes much over a second or two.
    constexpr size_t kLeastStepsPerSecond = 30;
    stepsDue_ = walking() ? stepsDue_ + seconds * static_cast<double>(kLeastStepsPerSecond + way_.size()) : 0;
    for (; stepsDue_ >= 1 && walking(); --stepsDue_) {
        stepTo(way_.back());
        way_.pop_back();
        if (atGoal()) way_.clear();
    }
    glide(seconds);

    const auto status = nextFloor_.status();
    if (!descending() || status.busy) return;
    nextFloor_.reset();
    const PaneScene next = status.current ? status.result->panes[0] : PaneScene();
    remark_ =
        next.shown ? "" : cat("There is no next floor: ", next.obstacle ? next.obstacle->text : status.error);
    if (!next.shown) return;
    // The sight that the player has chosen lasts until a band brings another.
    const Sight below = Sight::of(next.shown->map.settings);
    const Sight sight = below == Sight::of(map().settings) ? walker_->sight() : below;
    shown_ = next.shown;
    arrive(sight);
}

Texels Play::texels(Rect area) const {
    Texels texels(area.width, area.height);
    forEachTile(area, [&](Point p) {
        Tile tile = map().tiles[p] == Tile::Door && !walker_->shut(p) ? Tile::Corridor : map().tiles[p];
        if (walker_->hidden(p)) tile = Tile::Wall;
        const Fog fog = walker_->inView(p)             ? Fog::InView
                        : walker_->knowledge().seen(p) ? Fog::Remembered
                                                       : Fog::Unseen;
        texels[p - area.corner()] = static_cast<uint32_t>(tile) | static_cast<uint32_t>(fog) << kFogShift;
    });
    return texels;
}

}  // namespace wrn
