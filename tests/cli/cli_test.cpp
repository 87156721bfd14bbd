#include "core/text.hpp"
#include "serial/json.hpp"
#include "serial/map_json.hpp"
#include "serial/map_text.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"
#include "system/files.hpp"

namespace wrn::test {

TEST_CASE("stats gives the published figures", "[cli]") {
    const Sandbox box;
    const auto means = [&](const std::string& compare, const char* metric) {
        const Json report = Json::parse(box.cli("stats --chained --format json --compare " + compare).out);
        std::vector<double> values;
        for (const Json& variant : report["variants"]) values.push_back(variant["metrics"][metric]["mean"]);
        return values;
    };
    const auto about = [](const std::vector<double>& values, double margin) {
        return Catch::Matchers::Approx(values).margin(margin);
    };
    const std::string pairings = "pairing=order,nearest,mst";
    CHECK_THAT(means("attempts=10,20,40,80,160", "rooms"), about({6.3, 9.1, 11.8, 14.2, 16.3}, 0.05));
    CHECK_THAT(means(pairings, "corridor_tiles"), about({217.3, 91.0, 66.6}, 0.05));
    CHECK_THAT(means(pairings, "floor_percent"), about({33.3, 26.3, 25.0}, 0.05));
    CHECK_THAT(means(pairings, "farthest"), about({58.5, 108.7, 79.1}, 0.05));
    CHECK_THAT(means(pairings, "connected"), about({1, 1, 1}, 0));
    CHECK_THAT(means(pairings, "loops"), about({14.101, 1.480, 0.079}, 0));
    CHECK_THAT(means(pairings, "breaches"), about({10.715, 3.127, 2.195}, 0));
    CHECK_THAT(means(pairings, "path_length"), about({53.740, 104.193, 74.571}, 0));
}

TEST_CASE("flags win over the file, and the file over the preset", "[cli]") {
    const Sandbox box;
    box.write("r.json", R"({"seed": 7, "gap": 1})");
    CHECK(box.cli("generate --gap 3 --recipe r.json --preset looped --height 025.0").out ==
          mapText(mapOf("seed=7 gap=3 height=25", "looped")));
}

TEST_CASE("flags win over the file's panes and rules, and lists of names add up", "[cli]") {
    const Sandbox box;
    box.write("r.json", R"({"rules": ["rooms > 99"], "compare": [{"gap": 1}, {"gap": 3}]})");
    const auto stats = [&](const char* flags) {
        return box.cli(cat("stats --count 1 --format csv --metrics rooms --metrics loops ", flags)).out;
    };
    CHECK_THAT(stats("--recipe r.json"), mentions("rooms,loops") && mentions("gap=3"));
    CHECK(stats("--recipe r.json --gap 4 --rule none") == stats("--gap 4"));
    CHECK(stats("--recipe r.json --compare none") == stats("--rule 'rooms > 99'"));
}

TEST_CASE("no output takes the place of another kind of input, or of what the shell has written", "[cli]") {
    const Sandbox box;
    box.write("r.json", "{}");
    box.cli("generate -o m.png");
    CHECK(box.cli("generate --recipe r.json -o ./r.json").status == 2);
    CHECK(box.cli("tune --recipe m.png --rule 'rooms = 9' --free target_rooms -o m.png").status == 2);
    CHECK(box.read("r.json") + box.read("m.png").substr(1, 3) == "{}PNG");
    CHECK(box.cli("tune --recipe r.json --rule 'rooms = 9' --free target_rooms -o r.json").status == 0);
    box.run("echo old > log; warren-cli generate --format text -o /dev/stdout >> log");
    CHECK(box.read("log") == "old\n" + mapText(mapOf("")));
}

TEST_CASE("warnings have the codes that the manual lists", "[cli]") {
    const Sandbox box;
    const std::string maps = box.cli(
                                    "generate --format json --width 14 --height 12 --target-rooms 9 "
                                    "--corridor routed --loop-links 9 "
                                    "--chokepoints 9 --locks 8 --items 999 --enemies 999")
                                 .out +
                             box.cli("generate --format json --preset board --side-rooms 61").out;
    const std::string manual = readFile(WARREN_SOURCE "/docs/formats.md");
    for (const std::string& things :
         split("rooms loop_links chokepoints side_rooms locks items enemies", ' ')) {
        CHECK_THAT(maps, mentions(cat(R"("code":"too_few_)", things, '"')));
        CHECK_THAT(manual, mentions(cat("`too_few_", things, '`')));
    }
}

TEST_CASE("generate writes a batch over wrapping seeds, in the format of the file's name", "[cli]") {
    const Sandbox box;
    REQUIRE(box.cli("generate --seed 4294967295 --count 2 -o maps.json").status == 0);
    CHECK(box.read("maps.json") ==
          cat(mapJson(mapOf("seed=4294967295")), '\n', mapJson(mapOf("seed=0")), '\n'));
    REQUIRE(box.cli("generate --count 2 -o 'out/map-{seed}.txt'").status == 0);
    CHECK(box.read("out/map-4.txt") == mapText(mapOf("seed=4")));
}

TEST_CASE("bad input exits with 2, names the cause and leaves the output file alone", "[cli]") {
    const Sandbox box;
    box.write("kept.txt", "old");
    box.write("broken.json", "{");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"--width 4", "5 to 4096"},
        {"--seed -1", "seed"},
        {"--room-width-min 10", "above room_width_max"},
        {"--height 5 --room-height-min 4", "cannot fit"},
        {"--atempts 3", "'--attempts'"},
        {"--pairing best", "mst"},
        {"--recipe broken.json", "broken JSON"},
        {"--recipe none.json", "none.json"},
        {"--format gif", "format"},
        {"--seed 1 2", "'2'"},
        {"--count 0", "--count"},
        {"-o none/map.txt", "cannot write"},
        {"--seed", "--seed"}};
    for (const auto& [flags, cause] : cases) {
        CAPTURE(flags);
        const auto result = box.cli("generate -o kept.txt " + flags);
        CHECK(result.status == 2);
        CHECK_THAT(result.err, mentions(cause));
    }
    CHECK(box.read("kept.txt") == "old");
    CHECK(box.listing() == "broken.json kept.txt");
    CHECK_THAT(box.cli("stat").err, mentions("stats"));
    CHECK_THAT(box.cli("stats --compare gap").err, mentions("needs values"));
}

TEST_CASE("no map exits with 1, and a shortfall only warns", "[cli]") {
    const Sandbox box;
    const auto none = box.cli("generate --attempts 1 --room-width-max 4000 --room-height-max 4000");
    CHECK(none.status == 1);
    CHECK_THAT(none.err, mentions("attempts"));
    const auto few = box.cli("generate --target-rooms 99");
    CHECK(few.status == 0);
    CHECK_THAT(few.err, mentions("15 of 99"));
}

TEST_CASE("help, version and params describe the program", "[cli]") {
    const Sandbox box;
    CHECK_THAT(box.cli("--version").out, mentions("warren-cli 1."));
    const std::string help = box.cli("generate --help").out;
    for (const Parameter& parameter : parameters()) CHECK_THAT(help, mentions(parameter.flag()));
    CHECK(Json::parse(box.cli("params --format json").out)["parameters"].size() == parameters().size());
    INFO("refresh it with: warren-cli params --format markdown > docs/reference.md");
    CHECK(box.cli("params --format markdown").out == readFile(WARREN_SOURCE "/docs/reference.md"));
}

}  // namespace wrn::test
