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
      inView_(trodden_),
      occupied_(trodden_) {
    map.tiles.doors.forEach([&](Point door) { clear_.clear(door); });
    for (const Entity& entity : map.entities) {
        entities_[{entity.at.x, entity.at.y}] = &entity;
        occupied_.set(entity.at);
    }
    trodden_.set(at_);
    lookAround();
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
    clear_.set(tile);
    if (const Entity* entity = entityAt(tile)) take(*entity);
    if (sight_.shape == SightShape::Line)
        lookAround();
    else
        shiftView(from);
    return true;
}

void Walker::setSight(Sight sight) {
    sight_ = sight;
    inView_.erase(inView_.bounds());
    lookAround();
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

void Walker::lookAround() {
    for (const Point tile : view_) inView_.clear(tile);
    look(clear_, at_, sight_, view_);
    takeInView();
}

/// A square or a diamond changes only along the edges that leave and lead.
void Walker::shiftView(Point from) {
    lookAhead(clear_.bounds(), from, from - at_, sight_, view_);
    for (const Point tile : view_) inView_.clear(tile);
    lookAhead(clear_.bounds(), at_, at_ - from, sight_, view_);
    takeInView();
}

void Walker::takeInView() {
    for (const Point tile : view_) {
        inView_.set(tile);
        if (knowledge_.seen(tile)) continue;
        knowledge_.see(tile);
        if (hidden(tile)) continue;
        progress_.seenTiles += map_.tiles.open[tile] ? 1 : 0;
        if (const Entity* door = oneWayAt(tile))
            knowledge_.admitOneWay(tile, door->side);
        else if (!barred(tile))
            knowledge_.admit(tile);
        if (tile == map_.goal) knowledge_.goal = tile;
        if (const Entity* entity = entityAt(tile); entity != nullptr && entity->kind == EntityKind::Key)
            knowledge_.keys.push_back(tile);
    }
}

}  // namespace wrn
