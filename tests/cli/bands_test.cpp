#include "core/random.hpp"
#include "core/text.hpp"
#include "import/recipe_file.hpp"
#include "serial/json.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"

namespace wrn::test {
namespace {

/// Rooms on floors 1 and 2, and caves from 3. Each has a rule that cannot hold or apply in the other.
constexpr const char* kTwoBands = R"({"rules": ["rooms >= 16"],
    "bands": [{"name": "Caves", "from": 3, "recipe": {"preset": "caves", "rules": ["floor_percent >= 47"]}}]})";

Json mapsPrintedBy(const Sandbox& box, const std::string& arguments) {
    const Sandbox::Result result = box.cli(cat("generate --format json ", arguments));
    CAPTURE(result.err);
    REQUIRE(result.status == 0);
    return listJson(split(result.out, '\n'), [](const std::string& line) { return Json::parse(line); });
}

}  // namespace

TEST_CASE("a seed given as text is its FNV-1a hash", "[cli]") {
    const Sandbox box;
    // The first is one of the hash's published test values.
    CHECK(mapsPrintedBy(box, "--seed-text foobar")[0]["recipe"]["seed"].get<uint32_t>() == 0xBF9CF968);
    CHECK(mapsPrintedBy(box, "--seed-text '迷宮 7'")[0]["recipe"]["seed"].get<uint32_t>() ==
          seedOfText("迷宮 7"));
    CHECK_THAT(box.cli("stats --seed-text a --seed 1").err, mentions("--seed-text"));
}

TEST_CASE("a range of floors gives the maps that each floor gives alone", "[cli]") {
    const Sandbox box;
    box.write("r.json", kTwoBands);
    REQUIRE(box.cli("generate --recipe r.json --floors 2..3 -o 'f{floor}.tmx'").status == 0);
    CHECK(box.listing() == "f2-tiles.png f2.tmx f3-tiles.png f3.tmx r.json");
    const std::string third = box.read("f3.tmx");
    box.cli("generate --recipe r.json --floor 3 -o f3.tmx");
    CHECK(box.read("f3.tmx") == third);

    const auto alone = [&](int floor) {
        return box.cli(cat("generate --recipe r.json --count 2 --floor ", floor)).out;
    };
    CHECK(box.cli("generate --recipe r.json --count 2 --floors 2-3").out == alone(2) + '\n' + alone(3));
    box.cli("generate --recipe r.json --count 2 --floors 2..3 -o '{floor}/maps.txt'");
    CHECK(box.read("2/maps.txt") + box.read("3/maps.txt") == alone(2) + alone(3));

    const Json maps = mapsPrintedBy(box, "--recipe r.json --floors 2..3");
    CHECK_FALSE(maps[0].contains("band"));
    CHECK(cat(maps[0]["generator"].dump(), maps[1]["generator"].dump(), maps[1]["band"].dump()) ==
          R"("rooms""caves""Caves")");
}

TEST_CASE("a range of floors that cannot be written is refused before any file is", "[cli]") {
    const Sandbox box;
    box.write("r.json", R"({"rules": ["rooms > 1"], "bands": [{"from": 3, "recipe": {"preset": "caves"}}]})");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"--floors 1..2 -o f.png", "map-{floor}.png"},
        {"--floors 1..2 -o '{seed}.txt'", "map-{floor}.txt"},
        {"--floors 1..2 --count 2 -o '{floor}.png'", "map-{seed}-{floor}.png"},
        {"--floors 3..1", "write 1..3"},
        {"--floors 0..3", "from 1 to 100"},
        {"--floors 1,3", "as in 1..10"},
        {"--floors 1..2 --floor 2", "not both"},
        {"--floors 1..4 --enforce -o '{floor}.txt'", "give the band from floor 3 rules of its own"}};
    for (const auto& [flags, cause] : cases) {
        const Sandbox::Result result = box.cli("generate --recipe r.json " + flags);
        CHECK(result.status == 2);
        CHECK_THAT(result.err, mentions(cause));
    }
    box.write("r.json", R"({"bands": [{"name": "Deep", "from": 5, "recipe": {"room_width_min": 30}}]})");
    CHECK_THAT(box.cli("generate --recipe r.json --floors 1..5 -o '{floor}.txt'").err,
               mentions("warren-cli: in the band 'Deep' from floor 5: room_width_min"));
    CHECK(box.listing() == "r.json");
}

TEST_CASE("each floor is enforced, counted and searched by the rules of its band", "[cli]") {
    const Sandbox box;
    box.write("r.json", kTwoBands);
    const auto passes = [](const Json& map) {
        const Json& metrics = map["metrics"];
        return map.contains("band") ? metrics["floor_percent"].get<double>() >= 47
                                    : metrics["rooms"].get<int>() >= 16;
    };
    for (const Json& map : mapsPrintedBy(box, "--recipe r.json --floors 2..3 --count 10 --enforce"))
        CHECK(passes(map));

    std::array<std::string, 2> seeds;
    for (const Json& map : mapsPrintedBy(box, "--recipe r.json --floors 2..3 --count 60")) {
        if (passes(map)) seeds[map.contains("band") ? 1 : 0] += map["recipe"]["seed"].dump() + '\n';
    }
    const Json report =
        Json::parse(box.cli("stats --recipe r.json --compare floor=2,3 --count 60 --format json").out);
    for (size_t i = 0; i < seeds.size(); ++i) {
        const size_t passing = split(seeds[i], '\n').size();
        CHECK((passing > 0 && passing < 60));
        CHECK(report["variants"][i]["passed"].get<size_t>() == passing);
        CHECK(box.cli(cat("search --recipe r.json --count 60 --limit 60 --floor ", 2 + i)).out == seeds[i]);
    }
}

TEST_CASE("a flag's value or rule counts in every band", "[cli]") {
    const Sandbox box;
    box.write("r.json", kTwoBands);
    for (const Json& map : mapsPrintedBy(box, "--recipe r.json --floors 2..3 --width 50"))
        CHECK(map["width"].get<int>() == 50);
    CHECK(box.cli("search --recipe r.json --floor 3 --rule 'floor_percent > 1' --limit 3").out ==
          "3\n4\n5\n");
}

TEST_CASE("tuning aims at the band's rules, from the band's values", "[cli]") {
    const Sandbox box;
    box.write("r.json", R"({"floor": 2, "target_rooms": 6, "rules": ["rooms = 99"],
        "bands": [{"from": 2, "recipe": {"target_rooms": 9, "rules": ["rooms = 6"]}}]})");
    CHECK_THAT(box.cli("tune --recipe r.json --free target_rooms -o tuned.json").out,
               mentions("target_rooms: 9 -> 6"));
    CHECK(mapOf(loadDocument(box / "tuned.json").recipe).rooms.size() == 6);
    CHECK_THAT(box.cli("tune --recipe r.json --free floor -o tuned.json").err, mentions("bands"));
}

TEST_CASE("recorded stairs hold for their own seed and floor alone", "[cli]") {
    const Sandbox box;
    const std::string flags = "--preset keep --align-stairs --floor 2 ";
    REQUIRE(box.cli(cat("generate ", flags, "-o map.json")).status == 0);
    REQUIRE(loadDocument(box / "map.json").recipe.stairs.start.has_value());
    for (const char* command : {"generate --count 3 ", "stats --count 9 --format csv "})
        CHECK(box.cli(cat(command, "--recipe map.json")).out == box.cli(command + flags).out);
    CHECK(box.cli("generate --recipe map.json --floors 1..3").out ==
          box.cli("generate --preset keep --align-stairs --floors 1..3").out);
}

TEST_CASE("the list of presets gives each one's design", "[cli]") {
    const Sandbox box;
    const Json listed = Json::parse(box.cli("params --format json").out);
    const std::string table = box.cli("params").out;
    for (const Json& preset : listed["presets"]) {
        Json recipe = preset["overrides"];
        recipe.update(preset["design"]);
        const Recipe named = recipeOf("", preset["name"].get<std::string>());
        CHECK(parseDocument(recipe.dump()).recipe == named);
        for (const SpecialRoom& room : named.design->specialRooms) CHECK_THAT(table, mentions(room.tag));
        for (const Band& band : named.design->bands) CHECK_THAT(table, mentions(band.name));
    }
}

}  // namespace wrn::test
