#include "generate/stairs.hpp"

#include "generate/fixtures.hpp"
#include "generate/floors.hpp"

namespace wrn {
namespace {

/// Stairs stay this far from the map's edge where they can, so that a room can be centred on them.
constexpr int kEdgeMargin = 5;
/// They lie in this outer part of the map, on each side in turn.
constexpr int kOuterPart = 5;
constexpr int kDraws = 64;

bool aligns(const Recipe& settings) {
    return settings.alignStairs && generatorOf(settings).traits.takesFixtures;
}

FloorRecipe settingsOn(Recipe recipe, int floor) {
    recipe.floor = std::clamp(floor, 1, kMaxFloor);
    return resolved(recipe);
}

bool isInRock(const Recipe& settings, Point tile) {
    const std::vector<Pin>& pins = settings.design->pins;
    return hasPins(settings) && std::any_of(pins.begin(), pins.end(), [&](const Pin& pin) {
               return pin.rock && pin.area.contains(tile);
           });
}

/// Whether a room can be built round the tile. A pin that holds the tile near its centre is taken to be that
/// room, pinned where it stood, so that pinning does not move the stairs.
bool leavesSpace(const Recipe& settings, Point tile, RoomPlace end) {
    const Design& design = *settings.design;
    const bool endIsPlain = std::none_of(design.specialRooms.begin(), design.specialRooms.end(),
                                         [end](const SpecialRoom& room) { return room.role.place == end; });
    for (int pin = 0; hasPins(settings) && pin < std::ssize(design.pins); ++pin) {
        if (design.pins[pin].rock) {
            if (design.pins[pin].area.grown(2).contains(tile)) return false;
            continue;
        }
        const Room room = roomOfPin(design, pin);
        const bool holdsEnd = room.role.place == RoomPlace::Start || room.role.place == RoomPlace::Goal ||
                              (endIsPlain && room.special < 0 && room.role.place == RoomPlace::Anywhere &&
                               squaredDistance(room.anchor, tile) <= 2);
        if (room.grown(settings.gap).contains(tile) && !(holdsEnd && isBareFloor(design, room, tile)))
            return false;
    }
    return true;
}

int drawInOuterPart(Random& random, int first, int length, bool far) {
    const int offset = random.below(length / kOuterPart + 1);
    return far ? first + length - 1 - offset : first + offset;
}

/// The stairs that lead down from `floor`. Those of floor 0 are the dungeon's entrance. They depend on no
/// other stairs, and lie far from the next because the side of the map alternates.
Point stairsBelow(uint32_t seed, int floor, const Recipe& above, const Recipe& below) {
    const Rect shared = insideOf(above).clipped(insideOf(below));
    const Rect area = shared.grown(-std::min(kEdgeMargin, (std::min(shared.width, shared.height) - 1) / 4));
    const uint32_t sides = deriveSeed(seed, Stream::Stairs, kMaxFloor + 1);
    const bool right = (sides + floor) % 2 == 1;
    const bool down = (sides / 2 + floor) % 2 == 1;
    Random random(deriveSeed(seed, Stream::Stairs, floor));
    std::optional<Point> offRock;
    for (int draw = 0; draw < 2 * kDraws; ++draw) {
        Point tile{random.between(area.x, area.right()), random.between(area.y, area.bottom())};
        if (draw < kDraws) tile.x = drawInOuterPart(random, area.x, area.width, right);
        if (draw < kDraws && area.height >= area.width)
            tile.y = drawInOuterPart(random, area.y, area.height, down);
        if (leavesSpace(above, tile, RoomPlace::Goal) && leavesSpace(below, tile, RoomPlace::Start))
            return tile;
        if (!offRock && !isInRock(above, tile) && !isInRock(below, tile)) offRock = tile;
    }
    return offRock.value_or(area.center());
}

}  // namespace

Stairs stairsOf(const Recipe& recipe) {
    if (!recipe.alignStairs && !recipe.design.hasBands()) return {};
    const FloorRecipe here = resolved(recipe);
    if (!aligns(here)) return {};
    const auto neighbor = [&](int floor) {
        const FloorRecipe settings = settingsOn(recipe, floor);
        return aligns(settings) ? settings : here;
    };
    Stairs stairs = recipe.stairs;
    if (!stairs.start)
        stairs.start = stairsBelow(recipe.seed, recipe.floor - 1, neighbor(recipe.floor - 1), here);
    if (!stairs.goal) stairs.goal = stairsBelow(recipe.seed, recipe.floor, here, neighbor(recipe.floor + 1));
    return stairs;
}

void warnOfUnalignedStairs(const Build& build) {
    const Dungeon& map = build.map;
    if (!aligns(build.recipe)) return;
    const int floor = build.recipe.floor;
    const bool above = aligns(settingsOn(map.recipe, floor - 1));
    const bool below = aligns(settingsOn(map.recipe, floor + 1));
    const int met = int{above && build.recipe.stairs.start == map.start} +
                    int{below && build.recipe.stairs.goal == map.goal};
    build.warnIfShort({WarningKind::Stairs, "align_stairs", 2, met,
                       above && below ? Advice::StairsNeedSpace : Advice::StairsNeedAlignedNeighbor});
}

}  // namespace wrn
