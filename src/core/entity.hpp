#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/geometry.hpp"

namespace wrn {

/// The numbers are those of the C interface.
enum class EntityKind : uint8_t {
    Enemy = 0,
    Item = 1,
    Key = 2,
    Lock = 3,
    Exit = 4,
    Prop = 5,
    Secret = 6,
    OneWay = 7
};

constexpr std::string_view nameOf(EntityKind kind) {
    return std::array{
        "enemy", "item", "key", "lock", "exit", "prop", "secret", "one_way"}[static_cast<size_t>(kind)];
}

/// The kinds that a mark or a spawn can have.
inline constexpr std::array kPlaceableKinds{EntityKind::Enemy, EntityKind::Item, EntityKind::Prop};

struct Entity {
    EntityKind kind = EntityKind::Item;
    Point at;
    int level = 0;  ///< Of an enemy, from 1.
    /// Of a key or a lock: the number that the two share. It counts from 0 nearest the start, or is the
    /// flow's.
    int lock = -1;
    std::string name{};  ///< The user's, from a mark or a spawn.
    int side =
        -1;  ///< Of a one-way door: the only step that leads onto it and off it, as an index into kSteps.

    bool operator==(const Entity&) const = default;
};

/// A key and its lock share a letter: `a` opens `A`. A one-way door points the way through it.
constexpr char symbolOf(const Entity& entity) {
    if (entity.kind == EntityKind::OneWay) return std::string_view("}v{^")[entity.side];
    return static_cast<char>(std::string_view("m!aA>&?")[static_cast<size_t>(entity.kind)] +
                             std::max(0, entity.lock));
}

}  // namespace wrn
