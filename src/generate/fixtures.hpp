#pragma once

#include <vector>

#include "generate/build.hpp"
#include "generate/generators.hpp"
#include "generate/site.hpp"

/// Fixtures are what a map is built round: pins, special rooms, and the rooms that hold aligned stairs.
namespace wrn {

inline bool hasPins(const Recipe& settings) {
    return !settings.design.empty() && !settings.design->pins.empty() &&
           generatorOf(settings).traits.scattered;
}

inline bool hasFixtures(const Recipe& settings) {
    if (settings.design.empty() && !settings.alignStairs) return false;
    return hasPins(settings) || (generatorOf(settings).traits.takesFixtures &&
                                 (settings.alignStairs || !settings.design->specialRooms.empty()));
}

struct Fixtures {
    Site site;                      ///< With all fixtures on it.
    std::vector<Room> rooms{};      ///< The special rooms and the rooms of the ends, pinned or not.
    std::vector<Room> otherPins{};  ///< The pins that are neither.
    std::vector<Warning> warnings{};
};

/// Finds a place for each fixture, and digs nothing. Pinning a room where it stands changes no other's place.
Fixtures planFixtures(const Build& build);

/// Digs `fixtures.rooms`, and gives the map the warnings.
void addFixtures(const Build& build, const Fixtures& fixtures);

/// The room that a pin makes. The pin must not be rock.
Room roomOfPin(const Design& design, int pin);

/// Gives a room one of the design's shapes. Its top left corner stays where it is.
void giveShape(Room& room, const Design& design, int shape, int orientation);

/// Whether the tile is floor of the room that no mark stands on. The room need not be dug yet.
bool isBareFloor(const Design& design, const Room& room, Point tile);

/// The first room with this place, or null.
const Room* roomWithPlace(std::span<const Room> rooms, RoomPlace place);

/// The cave that is hollowed out round stairs that no room holds.
Rect cavernRound(const Recipe& settings, Point stairs);

}  // namespace wrn
