#include "core/text.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "sources/file_list.hpp"
#include "sources/map_files.hpp"
#include "support/catch.hpp"
#include "support/outside.hpp"

namespace wrn::test {

TEST_CASE("files come in natural order, each once, from folders and patterns", "[sources]") {
    const Sandbox box;
    box.run(
        "mkdir -p a b/deeper tiled; touch a/10.txt a/2.TXT a/02b.csv a/.hidden.txt a/notes.md b/x9.txt "
        "b/x10.txt b/deeper/c.txt "
        "tiled/a.tmx tiled/art.png tiled/b.png; echo '<image source=\"./art.png\"/>' > tiled/art.tsx");
    const auto listed = [&](std::vector<std::string> paths) {
        for (std::string& path : paths) path = (box / path).string();
        std::vector<std::string> files = listMapFiles(paths);
        for (std::string& file : files) file.erase(0, (box / "").string().size());
        return join(files, " ");
    };
    CHECK(listed({"a"}) == "a/2.TXT a/02b.csv a/10.txt");
    CHECK(listed({"b", "a/notes.md", "b/x9.txt"}) == "a/notes.md b/x9.txt b/x10.txt");
    CHECK(listed({"?/*1*.txt"}) == "a/10.txt b/x10.txt");
    CHECK(listed({"tiled"}) == "tiled/a.tmx tiled/b.png");
    CHECK_THROWS_WITH(listed({"*.csv"}), mentions("no file matches"));
    CHECK_THROWS_WITH(listed({"c"}), mentions("there is no file or folder"));
}

TEST_CASE("a batch is read map by map, in whatever blocks its bytes come", "[sources]") {
    const Sandbox box;
    for (const char* name : {"batch.txt", "batch.csv", "batch.jsonl"}) {
        CAPTURE(name);
        box.cli(cat("generate --count 60 -o ", name));
        const std::string metrics = " --format csv --metrics floor_percent,loops,dead_ends | cut -d, -f5-7";
        CHECK(box.cli(cat("stats --maps ", name, metrics)).out == box.cli("stats --count 60" + metrics).out);
        CHECK(box.run(cat("cat ", name, " | warren-cli stats --maps /dev/stdin", metrics)).out ==
              box.cli("stats --count 60" + metrics).out);
    }
    CHECK(box.cli("generate --maps batch.txt --seed 3 --count 1").out == box.cli("generate --seed 5").out);
    CHECK(box.cli("search --maps batch.txt --rule 'connected = 1' --limit 2").out ==
          "batch.txt:1\nbatch.txt:32\n");
    CHECK_THAT(box.cli("stats --maps batch.txt --seed 61").err, mentions("from 1 to 60"));
}

TEST_CASE("any map of a long batch is found, in any order, with its line", "[sources]") {
    // Map n is one row of floor between walls. A few are far larger than the index's sections.
    const auto floorOf = [](uint32_t map) { return map % 9000 == 0 ? 4000 : 1 + static_cast<int>(map % 97); };
    const auto rowsOf = [](uint32_t map) { return map % 9000 == 0 ? 200 : 1; };
    constexpr uint32_t kMaps = 20'000;
    const Sandbox box;
    std::string batch;
    std::vector<long long> lines{0, 1};
    for (uint32_t map = 1; map <= kMaps; ++map) {
        for (int row = 0; row < rowsOf(map); ++row)
            batch += cat('#', std::string(floorOf(map), '.'), "#\r\n");
        batch += "###\r\n\r\n";
        lines.push_back(lines.back() + rowsOf(map) + 2);
    }
    box.write("batch.txt", batch.substr(0, batch.size() - 4));
    const MapFiles files(std::vector{(box / "batch.txt").string()});
    REQUIRE(files.count() == kMaps);
    const auto isRight = [&](uint32_t map) {
        const RawResult result = files.fetch(map, {}, {}, {});
        const RawMap* raw = std::get_if<RawMap>(&result);
        return raw != nullptr && raw->cells.width() == floorOf(map) + 2 &&
               raw->cells.height() == rowsOf(map) + 1 &&
               files.placeOf(map).ends_with(cat("batch.txt:", lines[map]));
    };
    std::vector<uint32_t> wrong;
    for (uint32_t map = 1; map <= kMaps; ++map) {
        if (!isRight(map)) wrong.push_back(map);
    }
    for (uint32_t jump = 0; jump < 40; ++jump) {
        if (const uint32_t map = 1 + jump * 7919 % kMaps; !isRight(map)) wrong.push_back(map);
    }
    CHECK(wrong.empty());

    const MapFiles stale(std::vector{(box / "batch.txt").string()});
    box.write("batch.txt", "#.#\n");
    CHECK_THAT(std::get<NoMap>(stale.fetch(kMaps / 2, {}, {}, {})).reason, mentions("has changed"));
}

TEST_CASE("a batch stays a batch if its maps are open at the edge, solid, or of several sizes", "[sources]") {
    const Sandbox box;
    for (const char* batch : {"###\n#.#\n#.#\n\n###\n#.#\n###\n", "###\n###\n\n###\n#.#\n###\n",
                              "###\n#.#\n\n####\n#..#\n####\n", "..\n.#\n\n..\n#.\n"}) {
        box.write("batch.txt", batch);
        CHECK(sourceOfFiles(box / "batch.txt").mapsLeft() == 2);
    }
}

TEST_CASE("one bad file in a folder is named and counted, and the rest are measured", "[sources]") {
    const Sandbox box;
    box.run(
        "mkdir maps; echo .. > maps/1.txt; printf '1,1\\n1\\n' > maps/2.csv; echo '.#...' > 'maps/=10, "
        "b.txt'");
    const Sandbox::Result result =
        box.run("cd maps; warren-cli stats --maps '*' --format csv --metrics regions");
    CHECK(result.status == 0);
    CHECK(result.out ==
          "variant,seed,failed,passed,regions,file\n*,1,0,1,1,1.txt\n*,2,1,0,,2.csv\n*,3,0,1,2,\"'=10, "
          "b.txt\"\n");
    CHECK_THAT(result.err, mentions("2.csv, line 2: "));

    const Json report = Json::parse(box.cli("stats --maps maps --format json").out);
    CHECK((report["count"] == 3 && report["variants"][0]["failed"] == 1));
    CHECK(report["variants"][0]["metrics"]["regions"]["max_file"] == "maps/=10, b.txt");
    CHECK(box.cli("stats --maps maps --rule 'connected = 1' --min-pass 50").status == 1);
}

TEST_CASE("no output replaces a file that the maps come from", "[sources]") {
    const Sandbox box;
    box.run("mkdir maps; echo .. > maps/1.txt; echo '[\"...\"]' > maps/2.json; ln -s maps/1.txt link.txt");
    const std::string program = writeGenerator(box);
    const auto contents = [&] { return box.run("cat maps/* generator.sh").out; };
    const std::string before = contents();
    for (const std::string& command :
         {cat("generate --maps maps -o link.txt"), cat("generate --maps maps -o 'maps/{seed}.txt'"),
          cat("tune --like maps --free gap -o maps/2.json"),
          cat("generate --format text -o generator.sh --program \"", program, '"')}) {
        CAPTURE(command);
        CHECK_THAT(box.cli(command).err, mentions("Warren never changes that"));
        CHECK(contents() == before);
    }
}

TEST_CASE("a recipe that is saved in a folder of maps is not one of them", "[sources]") {
    const Sandbox box;
    REQUIRE(box.cli("generate --count 2 -o 'maps/{seed}.json'").status == 0);
    box.write("maps/theirs.json", R"({"version": 1, "generator": "mine", "tiles": ["###", "#.#", "###"]})");
    const std::string before = box.cli("stats --maps maps").out;
    box.write("maps/recipe.json", documentJson(Document()));
    CHECK(box.cli("stats --maps maps").out == before);
    CHECK_THAT(before, mentions("3 maps"));
}

TEST_CASE("a dropped file opens as a recipe if it carries one, and otherwise as tiles", "[sources]") {
    const Sandbox box;
    box.run(
        "warren-cli generate -o map.json; warren-cli generate -o map.png; warren-cli generate -o map.tmj; "
        "warren-cli generate -o map.txt;"
        "warren-cli generate --count 2 -o batch.json; warren-cli generate --maps map.txt -o tiles.png;"
        "warren-cli generate --maps map.txt -o tiles.json; echo '{}' > recipe.txt; echo '{\"gap\": oops' > "
        "slip.json");
    for (const char* name : {"map.json", "map.png", "recipe.txt", "slip.json"})
        CHECK_FALSE(holdsOnlyTiles(box / name));
    for (const char* name : {"map.tmj", "map.txt", "batch.json", "tiles.png", "tiles.json", ""})
        CHECK(holdsOnlyTiles(box / name));
}

TEST_CASE("a recipe is tuned toward the middle nine tenths of other maps", "[tuning]") {
    const Sandbox box;
    box.cli("generate --attempts 15 --loop-links 2 --count 200 -o theirs.txt");
    const Json theirs =
        Json::parse(box.cli("stats --maps theirs.txt --format json").out)["variants"][0]["metrics"];
    const Sandbox::Result result = box.cli("tune --like theirs.txt --metrics rooms,loops -o ours.json");
    REQUIRE(result.status == 0);
    CHECK_THAT(result.out, mentions(cat("rule: rooms in ", theirs["rooms"]["p5"].dump(), "..",
                                        theirs["rooms"]["p95"].dump(), '\n')));
    CHECK(box.cli("stats --recipe ours.json --min-pass 80").status == 0);
    CHECK(box.cli("stats --recipe ours.json --attempts 80 --target-rooms 0 --loop-links 0 --loop-percent 0 "
                  "--min-pass 10")
              .status == 1);
}

TEST_CASE("the memory of the command line does not grow with the number of outside maps", "[memory]") {
    const Sandbox box;
    box.cli("generate --count 60000 -o batch.txt");  // It has 110 MB.
    const Sandbox::Result result = box.run("ulimit -v 120000; warren-cli stats --maps batch.txt --threads 1");
    CHECK_THAT(result.out, mentions("60000 maps\n"));

    box.run(R"sh(awk 'BEGIN { while (n++ < 3000000) print "###\n#.#\n###\n" }' > tiny.txt)sh");
    const Sandbox::Result last =
        box.run("ulimit -v 120000; warren-cli stats --maps tiny.txt --seed 2999001 --threads 1");
    CHECK_THAT(last.out, mentions("1000 maps\n"));
}

}  // namespace wrn::test
