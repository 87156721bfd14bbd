#include "play/walker.hpp"

#include <utility>

#include "analysis/counts.hpp"

namespace wrn {

Walker::Walker(const Dungeon& map, Sight sight)
    : map_(map),
      sight_(sight),
      at_(map.start),
      knowledge_(map.tiles.bounds(), map.start),
      clear_(map.tiles.open),
      trodden_(map.tiles.width(), map.tiles.height()),
      occupied_(trodden_),
      inView_(trodden_) {
    map.tiles.doors.forEach([&](Point door) { clear_.clear(door); });
    for (const Entity& entity : map.entities) {
        entities_[{entity.at.x, entity.at.y}] = &entity;
        occupied_.set(entity.at);
    }
    trodden_.set(at_);
    setSight(sight);
}

bool Walker::inView(Point tile) const {
    if (!std::exchange(viewIsCurrent_, true)) {
        for (const Point before : view_) inView_.clear(before);
        look(clear_, at_, sight_, view_);
        for (const Point now : view_) inView_.set(now);
    }
    return inView_[tile];
}

const Entity* Walker::entityAt(Point tile) const {
    return occupied_.has(tile) ? entities_.at({tile.x, tile.y}) : nullptr;
}

double Walker::seenPercent() const {
    return 100.0 * progress_.seenTiles / countTiles(map_.tiles.open);
}

bool Walker::hidden(Point tile) const {
    const Entity* entity = entityAt(tile);
    return entity != nullptr && entity->kind == EntityKind::Secret;
}

bool Walker::barred(Point tile) const {
    const Entity* entity = entityAt(tile);
    return !map_.tiles.walkable(tile) ||
           (entity != nullptr && entity->kind == EntityKind::Lock && !progress_.holdsKey(entity->lock));
}

const Entity* Walker::oneWayAt(Point tile) const {
    const Entity* entity = entityAt(tile);
    return entity != nullptr && entity->kind == EntityKind::OneWay ? entity : nullptr;
}

bool Walker::stepTo(Point tile) {
    if (manhattan(tile, at_) != 1 || barred(tile)) return false;
    const Entity* left = oneWayAt(at_);
    const Entity* entered = oneWayAt(tile);
    const auto forbids = [&](const Entity* door) {
        return door != nullptr && kSteps[door->side] != tile - at_;
    };
    if (forbids(left) || forbids(entered)) return false;
    if (left != nullptr || entered != nullptr) knowledge_.restartFrom(tile);
    const Point from = std::exchange(at_, tile);
    ++progress_.steps;
    progress_.repeats += trodden_[tile] ? 1 : 0;
    trodden_.set(tile);
    if (lineOfSight_ && !clear_[tile]) lineOfSight_->makeClear(tile);
    clear_.set(tile);
    if (const Entity* entity = entityAt(tile)) take(*entity);
    if (lineOfSight_) {
        lineOfSight_->reveal(at_, noticed_);
    } else {
        lookAhead(clear_.bounds(), at_, at_ - from, sight_, noticed_);
    }
    takeIn();
    return true;
}

void Walker::setSight(Sight sight) {
    sight_ = sight;
    lineOfSight_.reset();
    if (sight.shape == SightShape::Line) {
        lineOfSight_.emplace(clear_, sight.radius).reveal(at_, noticed_);
    } else {
        look(clear_, at_, sight_, noticed_);
    }
    takeIn();
}

void Walker::take(const Entity& entity) {
    if (entity.kind != EntityKind::Prop && entity.kind != EntityKind::OneWay) occupied_.clear(entity.at);
    if (entity.kind == EntityKind::Secret) {
        knowledge_.see(entity.at);
        knowledge_.admit(entity.at);
        ++progress_.seenTiles;
    }
    if (entity.kind == EntityKind::Item) ++progress_.items;
    if (entity.kind == EntityKind::Enemy) ++progress_.enemies[entity.level];
    if (entity.kind != EntityKind::Key) return;
    progress_.keys |= 1U << entity.lock;
    std::erase(knowledge_.keys, entity.at);
    for (const Entity& lock : map_.entities) {
        if (lock.kind == EntityKind::Lock && lock.lock == entity.lock && knowledge_.seen(lock.at))
            knowledge_.admit(lock.at);
    }
}

void Walker::takeIn() {
    viewIsCurrent_ = false;
    for (const Point tile : noticed_) {
        if (knowledge_.seen(tile)) continue;
        knowledge_.see(tile);
        if (!map_.tiles.open[tile]) continue;
        const Entity* entity = entityAt(tile);
        const auto holds = [entity](EntityKind kind) { return entity != nullptr && entity->kind == kind; };
        if (holds(EntityKind::Secret)) continue;
        ++progress_.seenTiles;
        if (holds(EntityKind::OneWay)) {
            knowledge_.admitOneWay(tile, entity->side);
        } else if (!holds(EntityKind::Lock) || progress_.holdsKey(entity->lock)) {
            knowledge_.admit(tile);
        }
        if (tile == map_.goal) knowledge_.goal = tile;
        if (holds(EntityKind::Key)) knowledge_.keys.push_back(tile);
    }
}

}  // namespace wrn
