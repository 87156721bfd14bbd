#include <set>

#include "core/text.hpp"
#include "import/recipe_file.hpp"
#include "serial/json.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"
#include "system/files.hpp"

namespace wrn::test {

TEST_CASE("search prints the first matching seeds, or the obstacle", "[cli]") {
    const Sandbox box;
    std::string expected;
    for (int seed = 3, found = 0; found < 4; ++seed) {
        if (mapOf(cat("seed=", seed)).rooms.size() < 18) continue;
        expected += cat(seed, '\n');
        ++found;
    }
    for (const char* threads : {"1", "5"})
        CHECK(box.cli(cat("search --rule 'rooms >= 18' --limit 4 --threads ", threads)).out == expected);
    const auto none = box.cli("search --rule 'rooms > 1' --rule 'farthest > 900' --count 500");
    CHECK(none.status == 1);
    CHECK_THAT(none.err, mentions("'farthest > 900'"));
    CHECK(box.cli("search --preset caves --rule 'rooms > 1'").status == 2);
}

TEST_CASE("stats checks a pass rate, and its output does not depend on the threads", "[cli]") {
    const Sandbox box;
    CHECK(box.cli("stats --rule 'rooms >= 12' --min-pass 90").status == 0);
    CHECK(box.cli("stats --rule 'rooms >= 15' --min-pass 90%").status == 1);
    CHECK_THAT(box.cli("stats --count 4000 --rule 'rooms > 9' --min-pass 100").err, mentions(">99.9% pass"));
    for (const char* format : {"table", "json", "csv"}) {
        const std::string command =
            cat("stats --compare generator --count 200 --rule 'loops > 1' --format ", format, " --threads ");
        CHECK(box.cli(command + "1").out == box.cli(command + "6").out);
    }
    CHECK(box.cli("stats --count 1 --metrics rooms,farthest --format csv").out ==
          "variant,seed,failed,passed,rooms,farthest\nbase,3,0,1,15,57\n");
}

TEST_CASE("the pass check is of the recipe that ships, unless a comparison is typed", "[cli]") {
    const Sandbox box;
    box.write("r.json", R"({"rules": ["loops <= 1"], "compare": [{"pairing": "order"}]})");
    box.write("bad.json",
              R"({"pairing": "order", "rules": ["loops <= 1"], "compare": [{"pairing": "mst"}]})");
    CHECK(box.cli("stats --count 100 --min-pass 90 --recipe r.json").status == 0);
    CHECK(box.cli("stats --count 100 --min-pass 90 --recipe bad.json").status == 1);
    CHECK(box.cli("stats --count 100 --min-pass 90 --recipe r.json --compare pairing=mst,order").status == 1);
}

TEST_CASE("enforced maps meet the rules, differ between neighbouring seeds and carry their own recipe",
          "[cli]") {
    const Sandbox box;
    std::set<std::string> distinct;
    for (const std::string& line :
         split(box.cli("generate --count 50 --format json --rule 'rooms >= 18' --enforce").out, '\n')) {
        const Json map = Json::parse(line);
        CHECK(map["rooms"].size() >= 18);
        CHECK(mapOf(parseDocument(line).recipe).rooms.size() == map["rooms"].size());
        distinct.insert(map["tiles"].dump());
    }
    CHECK(distinct.size() == 50);
    CHECK(box.cli("generate --rule 'rooms >= 99'").out == box.cli("generate").out);
    CHECK_THAT(box.cli("generate --rule 'rooms >= 99'").err, mentions("without --enforce"));
    CHECK(box.cli("generate --rule 'rooms >= 1' --enforce").out == box.cli("generate").out);
    const auto impossible = box.cli("generate --rule 'rooms >= 99' --enforce");
    CHECK(impossible.status == 1);
    CHECK_THAT(impossible.err, mentions("'rooms >= 99'"));
}

TEST_CASE("tune saves the recipe with its rules, unless nothing passes", "[cli]") {
    const Sandbox box;
    CHECK_THAT(box.cli("tune --rule 'rooms = 9' --free target_rooms -o t.json").out,
               mentions("target_rooms: 0 -> 9"));
    CHECK(box.cli("stats --recipe t.json --min-pass 99").status == 0);
    CHECK(box.cli("tune --rule 'rooms = 900' --free gap -o t.json").status == 1);
    CHECK(loadDocument(box / "t.json").recipe.targetRooms == 9);
}

TEST_CASE("Ctrl-C leaves an old file alone when there is nothing to put in its place", "[cli]") {
    const Sandbox box;
    box.write("old", "old");
    for (const char* command :
         {"generate --width 700 --height 700 --attempts 30000 --format png",
          "tune --width 2000 --height 2000 --attempts 300000 --rule 'rooms > 1' --free gap"}) {
        CAPTURE(command);
        // The temporary file shows that the work has begun.
        CHECK(box.run(cat("warren-cli ", command,
                          " -o old & until [ -e .warren-* ]; do sleep 0.01; done; "
                          "kill -INT $!; wait $!"))
                  .status == 130);
        CHECK(box.read("old") + box.listing() == "oldold");
    }
}

TEST_CASE("Ctrl-C stops a long run with what it has, and a terminal gets a progress bar", "[cli]") {
    const Sandbox box;
    const std::string interrupted =
        "timeout --foreground --preserve-status -s INT 1.5 warren-cli stats --count 4000000000 --format json";
    const auto result = box.run(interrupted);
    CHECK(result.status == 130);
    const Json report = Json::parse(result.out);
    CHECK(report["complete"].dump() == "false");
    CHECK(report["count"].get<long long>() == report["variants"][0]["passed"].get<long long>());
    CHECK_THAT(result.err, !mentions("%"));
    CHECK_THAT(box.run(cat("script -qc '", interrupted, "' /dev/null")).out, mentions("0%"));
}

TEST_CASE("stats warns exactly when chained seeds come round again", "[cli]") {
    const Sandbox box;
    // With one room asked for, the attempts cost no time.
    const std::string stats = "stats --chained --target-rooms 1 --metrics rooms ";
    CHECK(box.cli(stats + "--attempts 1048576 --count 1024").err.empty());
    CHECK_THAT(box.cli(stats + "--attempts 1048576 --count 1025").err, mentions("repeat after 1024 maps"));
    CHECK_THAT(box.cli(stats + "--compare attempts=9,1048576 --count 1025").err, mentions("after 1024"));
}

TEST_CASE("tune names a rule that is out of reach, and saves nothing", "[cli]") {
    const Sandbox box;
    const Sandbox::Result result = box.cli("tune --rule 'rooms > 9999' --free attempts -o t.json");
    CHECK(result.status == 1);
    CHECK_THAT(result.err, mentions("'rooms > 9999'"));
    CHECK(box.listing().empty());
}

}  // namespace wrn::test
