#include "core/text.hpp"
#include "generate/generate.hpp"
#include "support/catch.hpp"
#include "support/designs.hpp"
#include "support/survey.hpp"

namespace wrn::test {
namespace {

/// A room's floor as a drawing.
std::vector<std::string> outlineOf(const Dungeon& map, Rect room) {
    std::vector<std::string> rows(room.height);
    forEachTile(room, [&](Point p) { rows[p.y - room.y] += map.tiles[p] == Tile::Floor ? '.' : '#'; });
    return rows;
}

/// Each room's place and outline, in an order that does not depend on the map's.
std::vector<std::string> outlinesOf(const Dungeon& map) {
    std::vector<std::string> outlines;
    outlines.reserve(map.rooms.size());
    for (const Room& room : map.rooms)
        outlines.push_back(cat(room.x, ',', room.y, ' ', join(outlineOf(map, room), "/")));
    std::sort(outlines.begin(), outlines.end());
    return outlines;
}

/// Whether one room's outline is the other's, but for a corner that a corridor has squared off to get in.
bool differsBySquaring(const Dungeon& a, const Dungeon& b, const Room& room) {
    std::optional<Rect> changed;
    forEachTile(room, [&](Point p) {
        if (a.tiles.floor[p] != b.tiles.floor[p]) changed = changed.value_or(Rect::of(p)).joined(Rect::of(p));
    });
    if (!changed) return true;
    const auto isFull = [&](const Dungeon& map) {
        return join(outlineOf(map, *changed), "").find('#') == std::string::npos;
    };
    return !room.keepsOutline && (isFull(a) || isFull(b));
}

/// The map's recipe with one more pin, as the window makes it.
Recipe withRoomPinned(const Dungeon& map, const Room& room) {
    return edited(map.recipe, [&](Design& design) {
        Pin pin{room.bounds(), false, cat(map.tagOf(room))};
        const std::vector<std::string> outline = outlineOf(map, room);
        if (room.drawn()) {
            pin.shape = map.shapeOf(room)->name();
            pin.orientation = room.orientation;
        } else if (join(outline, "").find('#') != std::string::npos) {
            pin.shape = cat("outline ", design.pins.size());
            design.shapes.emplace_back(Drawing{pin.shape, outline});
        }
        design.pins.push_back(pin);
    });
}

}  // namespace

TEST_CASE("pinning rooms where they stand leaves all rooms their rectangles and outlines", "[generate]") {
    Random random(21);
    std::map<std::string, int> compared;
    int pinnings = 0;
    int retried = 0;
    int squared = 0;
    for (int trial = 0; trial < trials(500); ++trial) {
        const Recipe recipe = edited(randomDesign(random, Overrides("generator=rooms corridor=routed")),
                                     [](Design& design) { design.bands.clear(); });
        std::optional<Dungeon> map = firstTry(recipe);
        for (int pins = 0; map && pins < 4; ++pins) {
            const Room room = map->rooms[random.below(static_cast<int>(map->rooms.size()))];
            if (room.pin >= 0) continue;
            const Recipe pinned = withRoomPinned(*map, room);
            const std::optional<Dungeon> after = firstTry(pinned);
            ++pinnings;
            retried += int{!after};
            if (!after) break;
            squared += int{outlinesOf(*after) != outlinesOf(*map)};
            const auto stays = [&](const Room& old) {
                return std::count_if(after->rooms.begin(), after->rooms.end(),
                                     [&](Rect now) { return now == old.bounds(); }) == 1 &&
                       differsBySquaring(*map, *after, old);
            };
            if (after->rooms.size() != map->rooms.size() ||
                !std::all_of(map->rooms.begin(), map->rooms.end(), stays))
                FAIL(reportOf(*map) << reportOf(*after));
            const bool cut = !room.drawn() && !pinned.design->pins.back().shape.empty();
            ++compared[room.special >= 0 ? "special" : room.drawn() ? "drawn" : cut ? "cut" : "plain"];
            map = after;
        }
    }
    for (const char* kind : {"special", "drawn", "cut", "plain"}) CHECK(compared[kind] > trials(50));
    CHECK(squared < pinnings / 20);
    CHECK(retried < pinnings / 10);
}

TEST_CASE("pins are the same for every seed, and the rest is not", "[generate]") {
    Recipe recipe = edited(cryptDesign(), [](Design& design) {
        design.pins.push_back({{52, 24, 0, 0}, false, "shrine", {}, "ossuary", 5});
    });
    const Dungeon first = mapOf(recipe);
    for (recipe.seed = 100; recipe.seed < 100U + trials(200); ++recipe.seed) {
        const Dungeon map = mapOf(recipe);
        CAPTURE(recipe.seed);
        for (const Rect pin : {Rect{5, 3, 7, 6}, Rect{32, 15, 9, 9}, Rect{52, 24, 5, 9}})
            REQUIRE(outlineOf(map, pin) == outlineOf(first, pin));
        REQUIRE(outlinesOf(map) != outlinesOf(first));
    }
}

}  // namespace wrn::test
