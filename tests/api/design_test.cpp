#include "core/text.hpp"
#include "serial/json.hpp"
#include "support/catch.hpp"
#include "system/files.hpp"
#include "warren/warren.h"
#include "warren/warren.hpp"

namespace wrn::test {
namespace {

std::string mineText() {
    return readFile(WARREN_SOURCE "/tests/data/designs/mine.json");
}

/// Owns a map of the C interface.
using CMap = std::unique_ptr<warren_map, decltype(&warren_map_free)>;

CMap cMapOf(const warren::Recipe& recipe) {
    warren_recipe* parsed = warren_recipe_parse(recipe.json().c_str(), nullptr);
    CMap map(warren_generate(parsed, nullptr), warren_map_free);
    warren_recipe_free(parsed);
    REQUIRE(map != nullptr);
    return map;
}

template <class Tile>
std::string pairText(Tile tile) {
    return cat('[', tile.x, ',', tile.y, ']');
}

}  // namespace

// Programs written against the first release unpack and fill these by position, so none may gain a member.
static_assert(sizeof(warren::Room) == 24 && sizeof(warren::Entity) == 20 && sizeof(warren::Link) == 12);
static_assert(sizeof(warren::Warning) == 3 * sizeof(std::string) + 8);
static_assert(sizeof(warren_room) == 16 && sizeof(warren_entity) == 20 && sizeof(warren_error) == 512);
static_assert(WARREN_ENTITY_SECRET == static_cast<int>(warren::EntityKind::Secret));
static_assert(WARREN_ENTITY_ONE_WAY == static_cast<int>(warren::EntityKind::OneWay));

TEST_CASE("C++ and C tell of a design what the map JSON tells", "[api]") {
    for (const int floor : {1, 3}) {
        const warren::Recipe recipe = warren::Recipe::fromJson(mineText()).set("floor", floor);
        const warren::Map map = recipe.generate();
        const CMap c = cMapOf(recipe);
        const Json json = Json::parse(map.json());
        CHECK(map.generator() == (floor == 1 ? "rooms" : "caves"));
        CHECK(warren_map_generator(c.get()) == map.generator());
        CHECK(map.band().value_or("none") == (floor == 1 ? "none" : "Deep seams"));
        CHECK((floor == 1 ? warren_map_band(c.get()) == nullptr : warren_map_band(c.get()) == map.band()));

        REQUIRE(map.rooms().size() >= 4);
        for (size_t i = 0; i < map.rooms().size(); ++i) {
            const Json& room = json["rooms"][i];
            CHECK(map.roomTag(i) + '/' + map.roomShape(i) ==
                  room.value("tag", "") + '/' + room.value("shape", ""));
            CHECK(warren_map_room_tag(c.get(), i) == map.roomTag(i));
            CHECK(warren_map_room_shape(c.get(), i) == map.roomShape(i));
            CHECK(pairText(map.rooms()[i].center) == room["center"].dump());
            CHECK(pairText(warren_map_room_center(c.get(), i)) == room["center"].dump());
            size_t count = 0;
            const warren_opening* plain = warren_map_room_openings(c.get(), i, &count);
            REQUIRE(count == room["openings"].size());
            for (size_t k = 0; k < count; ++k) {
                const warren::Opening gap = map.roomOpenings(i).at(k);
                const Json expected{{"at", {gap.at.x, gap.at.y}},
                                    {"side", kSideNames[static_cast<size_t>(gap.side)]},
                                    {"width", gap.width}};
                CHECK(expected.dump() == room["openings"][k].dump());
                CHECK(cat(pairText(plain[k]), plain[k].side, plain[k].width) ==
                      cat(pairText(gap.at), static_cast<int>(gap.side), gap.width));
            }
        }
        for (size_t i = 0; i < map.entities().size(); ++i) {
            const Json& entity = json["entities"][i];
            CHECK(nameOf(static_cast<EntityKind>(map.entities()[i].kind)) == entity.value("kind", ""));
            CHECK(map.entityName(i) == entity.value("name", ""));
            CHECK(map.entityRoom(i) == entity.value("room", -1));
            CHECK(warren_map_entity_name(c.get(), i) == map.entityName(i));
            CHECK(warren_map_entity_room(c.get(), i) == map.entityRoom(i));
        }
    }
}

TEST_CASE("C++ and C tell of a flow's room ids and one-way doors what the map JSON tells", "[api]") {
    const auto recipe = warren::Recipe::fromJson(readFile(WARREN_SOURCE "/tests/data/designs/barrow.json"));
    const warren::Map map = recipe.generate();
    const CMap c = cMapOf(recipe);
    const Json json = Json::parse(map.json());
    CHECK(map.roomId(1) == "way");
    for (size_t i = 0; i < map.rooms().size(); ++i) {
        CHECK(map.roomId(i) == json["rooms"][i].value("id", ""));
        CHECK(warren_map_room_id(c.get(), i) == map.roomId(i));
    }
    int oneWays = 0;
    for (size_t i = 0; i < map.entities().size(); ++i) {
        const int side = warren_map_entity_side(c.get(), i);
        oneWays += int{map.entities()[i].kind == warren::EntityKind::OneWay};
        CHECK((side < 0 ? "" : kSideNames.at(side)) == json["entities"][i].value("side", ""));
        CHECK(map.entitySide(i) ==
              (side < 0 ? std::nullopt : std::optional(static_cast<warren::Direction>(side))));
    }
    CHECK(oneWays == 1);
    CHECK(map.metric("solve_length") == map.solvingRoute().size() - 1);
    CHECK(warren_map_room_id(c.get(), map.rooms().size()) == nullptr);
    CHECK(warren_map_entity_side(c.get(), map.entities().size()) == -1);
    CHECK_THROWS_AS(map.entitySide(map.entities().size()), warren::Error);
}

TEST_CASE("a warning's code and subject reach C++ and C", "[api]") {
    const auto recipe =
        warren::Recipe::fromJson(R"({"spawns": [{"kind": "prop", "name": "urn", "count": 1000}]})");
    CHECK(recipe.generate().warningSubject(0) == "urn");
    const CMap c = cMapOf(recipe);
    CHECK(cat(warren_map_warning_code(c.get(), 0), ' ', warren_map_warning_subject(c.get(), 0)) ==
          "too_few_spawns urn");
}

TEST_CASE("the buffers and walks of a map agree with its tiles, locks and metrics", "[api]") {
    const warren::Map map = warren::Recipe::preset("keep").generate();
    const auto index = [&](warren::Point p) { return static_cast<size_t>(p.y) * map.width() + p.x; };
    const std::vector<warren::Tile> tiles = map.tiles();
    const std::vector<int> rooms = map.roomsByTile();
    const std::vector<int> zones = map.zonesByTile();
    const std::vector<int> steps = map.distancesFrom(map.goal().x, map.goal().y);
    forEachTile({0, 0, map.width(), map.height()}, [&](Point p) {
        const size_t at = index({p.x, p.y});
        REQUIRE(tiles.at(at) == map.tile(p.x, p.y));
        REQUIRE((rooms.at(at) >= 0) == (tiles[at] == warren::Tile::Floor));
        REQUIRE((zones.at(at) < 0) == (tiles[at] == warren::Tile::Wall));
        REQUIRE((steps.at(at) < 0) == (tiles[at] == warren::Tile::Wall));
    });
    CHECK(rooms[index(map.rooms()[4].center)] == 4);
    for (const warren::Entity& entity : map.entities()) {
        if (entity.lock >= 0)
            CHECK(zones[index(entity.at)] == entity.lock + int{entity.kind == warren::EntityKind::Lock});
    }
    const std::vector<warren::Point> path = map.path();
    CHECK(map.metric("path_length") == path.size() - 1);
    for (size_t i = 0; i < path.size(); ++i)
        CHECK(steps[index(path[i])] == static_cast<int>(path.size() - 1 - i));
    CHECK(map.metric("solve_length") == map.solvingRoute().size() - 1);
    CHECK(pairText(map.solvingRoute().front()) == pairText(map.start()));

    const CMap c = cMapOf(map.recipe());
    std::vector<int32_t> buffer(tiles.size());
    CHECK(warren_map_rooms_by_tile(c.get(), buffer.data(), buffer.size(), nullptr) == tiles.size());
    CHECK(buffer == rooms);
    warren_map_zones_by_tile(c.get(), buffer.data(), buffer.size(), nullptr);
    CHECK(buffer == zones);
    warren_map_distances_from(c.get(), map.goal().x, map.goal().y, buffer.data(), buffer.size(), nullptr);
    CHECK(buffer == steps);
    CHECK(warren_map_solving_route(c.get(), nullptr, 0, nullptr) == map.solvingRoute().size());
    std::array<warren_point, 3> first{};
    CHECK(warren_map_path(c.get(), first.data(), 2, nullptr) == path.size());
    CHECK(pairText(first[1]) + pairText(first[2]) == pairText(path[1]) + "[0,0]");
}

TEST_CASE("an index or a tile that is not there is refused in C++ and in C", "[api]") {
    const warren::Map map = warren::Recipe().generate();
    CHECK_THROWS_AS(map.roomTag(map.rooms().size()), warren::Error);
    CHECK_THROWS_AS(map.entityRoom(0), warren::Error);
    CHECK_THROWS_AS(map.distancesFrom(0, 0), warren::Error);
    CHECK_THROWS_AS(map.distancesFrom(-1, 1 << 30), warren::Error);

    const CMap c = cMapOf(warren::Recipe());
    warren_error error{};
    size_t count = 1;
    CHECK(warren_map_room_tag(c.get(), SIZE_MAX) == nullptr);
    CHECK(warren_map_room_center(nullptr, 0).x == -1);
    CHECK(warren_map_room_openings(c.get(), 999, &count) == nullptr);
    CHECK(count == 0);
    CHECK(warren_map_entity_room(c.get(), 0) == -1);
    CHECK(warren_map_warning_code(c.get(), 0) == nullptr);
    CHECK(warren_map_path(c.get(), nullptr, 5, nullptr) == 0);
    CHECK(warren_map_distances_from(c.get(), 0, 0, nullptr, 0, &error) == 0);
    CHECK_THAT(error.message, mentions("wall"));
}

TEST_CASE("the library sets a value or adds a rule in every band, and enforces the band's rules", "[api]") {
    warren::Recipe recipe = warren::Recipe::fromJson(R"({"floor": 2, "rules": ["rooms < 3"],
        "bands": [{"from": 2, "recipe": {"width": 70, "rules": ["rooms >= 18"]}}]})");
    CHECK(recipe.get("width") == "70");
    const warren::Map map = recipe.set("width", 64).addRule("loops >= 2").generateEnforced();
    CHECK(map.width() == 64);
    CHECK(map.rooms().size() >= 18);
    CHECK(map.metric("loops") >= 2);
}

TEST_CASE("the library's seed of a text is its FNV-1a hash", "[api]") {
    CHECK(warren::seedOfText("foobar") == 0xBF9CF968);
    CHECK(warren_seed_of_text("foobar") == 0xBF9CF968);
    CHECK(warren_seed_of_text(nullptr) == 0x811C9DC5);
}

}  // namespace wrn::test
