#include <sys/resource.h>

#include "core/text.hpp"
#include "generate/generate.hpp"
#include "image/png.hpp"
#include "import/recipe_file.hpp"
#include "serial/json.hpp"
#include "serial/map_json.hpp"
#include "serial/map_text.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"
#include "system/files.hpp"

namespace wrn::test {

TEST_CASE("a recipe that would fail for minutes is refused up front, with the cure", "[cli]") {
    const std::string crush =
        "generate --corridor routed --gap 1 --room-width-min 2 --room-height-min 2 --width 2000 --height "
        "2000 --attempts 9000000";
    const Sandbox::Result result = Sandbox().cli(crush);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, mentions("lower attempts to 250000"));
    for (const char* preset : {"keep", "bsp", "caves"})
        CHECK_FALSE(findConflict(recipeOf("width=2000 height=2000 attempts=10000000", preset)));
    CHECK_THAT(
        Sandbox().cli("generate --attempts 10000000 --target-rooms 1 --rule 'rooms > 1' --enforce").err,
        mentions("in 19 tries"));
    const std::string tangled = Sandbox()
                                    .cli(
                                        "generate --preset keep --loop-links 999 --start-goal farthest_pair "
                                        "--rule 'rooms > 99' --enforce")
                                    .err;
    CHECK_THAT(tangled, Catch::Matchers::Matches(".* in [0-9]{1,3} tries.*\n"));
}

TEST_CASE("a full disk and a kill lose nothing that was saved", "[cli]") {
    const Sandbox box;
    box.write("maps.json", "old");
    CHECK_THAT(box.cli("generate -o /dev/full --format text").err, mentions("No space"));
    CHECK(box.cli("generate >/dev/full").status == 2);
    CHECK(box.run("ulimit -f 8; warren-cli generate --count 100 -o maps.json").status == 2);
    CHECK(box.listing() == "maps.json");
    box.run(
        "warren-cli generate --count 4000000000 -o maps.json & until [ -s .warren-* ]; do sleep 0.01; done; "
        "kill -9 $!");
    CHECK(box.read("maps.json") == "old");
}

TEST_CASE("a read-only folder is named, and paths with spaces and Japanese work", "[cli]") {
    const Sandbox box;
    REQUIRE(
        box.run("mkdir '迷宮 の 地図' && warren-cli generate --seed 8 -o '迷宮 の 地図/一 階.png'").status ==
        0);
    CHECK(box.cli("generate --recipe '迷宮 の 地図/一 階.png'").out == mapText(mapOf("seed=8")));
    // Root ignores permissions until it gives up that power.
    const Sandbox::Result refused = box.run(
        "chmod a-w .; $([ $(id -u) != 0 ] || echo setpriv --bounding-set -dac_override) warren-cli generate "
        "-o map.txt; chmod u+w .");
    CHECK_THAT(refused.err, mentions("'map.txt': Permission denied in the folder '/"));
}

TEST_CASE("past a limit comes a refusal, within little memory", "[memory]") {
    const Sandbox box;
    std::string stars = R"({"stars": [0)";
    for (int i = 0; i < 3'000'000; ++i) stars += ",1";
    box.write("stars.json", stars + "]}");
    box.write("deep.json", std::string(5'000'000, '['));
    box.write("rule.json", cat(R"({"rules": [")", std::string(1'000'000, 'x'), R"("]})"));
    box.write("new.json", R"({"version": 2, "portals": 3})");
    box.run("truncate -s 3G huge.json");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"--recipe stars.json", "50000 values"}, {"--recipe deep.json", "32 deep"},
        {"--recipe rule.json", "200 bytes"},     {"--recipe huge.json", "256 MB"},
        {"--recipe new.json", "newer Warren"},   {"--width 4096 --tile-size 256 -o a.png", "32768"},
        {"--count 4294967297", "4294967296"}};
    for (const auto& [flags, limit] : cases) {
        const Sandbox::Result result = box.run("ulimit -v 100000; warren-cli generate " + flags);
        CHECK(result.status == 2);
        CHECK_THAT(result.err, mentions(limit));
    }
}

TEST_CASE("a PNG chunk that claims 2 GB is not given them", "[memory]") {
    CHECK_THROWS_WITH(loadDocument(WARREN_SOURCE "/tests/data/fuzz/png/huge-chunk"), mentions("damaged"));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    CHECK(usage.ru_maxrss < 200'000);
}

TEST_CASE("the largest map is measured within 400 MB", "[memory]") {
    for (const char* preset : {"classic", "keep", "bsp", "caves"})
        CHECK(Sandbox()
                  .run(cat("ulimit -v 390000; warren-cli stats --count 1 --width 4096 --height 4096 "
                           "--attempts 1000000 --preset ",
                           preset))
                  .status == 0);
}

}  // namespace wrn::test
