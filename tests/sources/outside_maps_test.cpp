#include <cmath>

#include "core/random.hpp"
#include "core/text.hpp"
#include "export/formats.hpp"
#include "measure/findings.hpp"
#include "parameters/presets.hpp"
#include "serial/json.hpp"
#include "serial/map_json.hpp"
#include "serial/map_text.hpp"
#include "sources/outside_map.hpp"
#include "support/catch.hpp"
#include "support/outside.hpp"
#include "support/recipes.hpp"

namespace wrn::test {
namespace {

Dungeon mapOfRows(const TextRows& rows) {
    Dungeon map;
    Workspace work;
    buildOutsideMap(readRawMap(join(rows, "\n"), MapFormat::Text, {}), {}, map, work);
    return map;
}

double metricOfMap(const Dungeon& map, std::string_view name) {
    Subject subject(map);
    return metricNamed(name).measure(subject);
}

/// Some are as wide as a word of bits, or a tile more or less, where a shift may go astray.
TextRows scatteredRows(Random& random) {
    const int width =
        random.below(6) == 0 ? random.between(61, 66) + 64 * random.below(2) : random.between(1, 14);
    const int openPercent = std::array{0, 10, 55, 70, 90, 100}[random.below(6)];
    TextRows rows(random.between(1, 9), std::string(width, '#'));
    for (std::string& row : rows) {
        for (char& tile : row) tile = random.below(100) < openPercent ? '.' : '#';
    }
    return rows;
}

const std::vector<TextRows>& awkwardMaps() {
    static const std::vector<TextRows> maps{{"."},
                                            {"#"},
                                            {"###", "###"},
                                            {"###", "#.#", "###"},
                                            {"....", "....", "...."},
                                            {".#.", "#.#", ".#."},
                                            {"...#a.A..", "...###.#m", "?#}.,+.#!", "...#&#..."},
                                            {"A", "a", "?", "v"}};
    return maps;
}

}  // namespace

TEST_CASE("maps with floor on the edge, in pieces, with one tile or with none measure as a plain search says",
          "[sources]") {
    Random random(5);
    for (int trial = 0; trial < trials(1500); ++trial) {
        const TextRows rows = trial < 6 ? awkwardMaps()[trial] : scatteredRows(random);
        CAPTURE(join(rows, "\n"));
        const Dungeon map = mapOfRows(rows);
        const PlainSurvey plain = plainSurveyOf(rows);
        REQUIRE(openRowsOf(map) == rows);
        REQUIRE(map.hasEnds() == (plain.metrics.at("regions") > 0));
        REQUIRE((map.start == plain.start && map.goal == plain.goal));
        for (const auto& [name, value] : plain.metrics) {
            CAPTURE(name);
            const double measured = metricOfMap(map, name);
            REQUIRE((std::isnan(value) ? std::isnan(measured) : measured == Approx(value)));
        }
        std::map<FindingKind, double> found;
        for (const Finding& finding : findingsOf(map, {}))
            found[finding.kind] = static_cast<double>(finding.count);
        REQUIRE(found[FindingKind::Unreachable] == plain.metrics.at("unreachable_tiles"));
        REQUIRE(found[FindingKind::DiagonalGaps] == plain.metrics.at("diagonal_gaps"));
        if (map.hasEnds()) REQUIRE(explore(map).trail.back() == map.goal);
    }
}

TEST_CASE("any outside map can be measured in every way, and written in every format and look", "[sources]") {
    std::vector<TextRows> maps = awkwardMaps();
    Random random(6);
    for (int trial = 0; trial < 6; ++trial) maps.push_back(scatteredRows(random));
    Layers everything;
    for (size_t layer = 0; layer < kLayerNames.size(); ++layer) everything.show(static_cast<Layer>(layer));
    for (const TextRows& rows : maps) {
        CAPTURE(join(rows, "\n"));
        const Dungeon map = mapOfRows(rows);
        Subject subject(map);
        for (const Metric& metric : metrics()) {
            if (metric.applies.holds(map)) CHECK_FALSE(metric.measure(subject) < 0);
        }
        for (const Format& format : formats()) {
            for (const Look look : {Look::Flat, Look::Ink, Look::Stone}) {
                if (format.name == "board" || (look != Look::Flat && !format.takesLook(look))) continue;
                CAPTURE(format.name, nameOf(look));
                ExportOptions options;
                options.tileSize = format.takes.picture ? 4 : kUsualTileSize;
                options.layersChosen = format.takes.picture && (look != Look::Flat || format.name != "svg");
                options.styling = {look, everything};
                if (format.name == "dd2vtt") options.audience = Audience::Players;
                const std::string bytes =
                    format.write({map, cat("map", format.extension), options}).back().bytes;
                CHECK_FALSE(bytes.empty());
                CHECK(bytes.find("room_width_min") == std::string::npos);  // No recipe would make this map.
            }
        }
    }
}

TEST_CASE("rooms that are not given are found as the generators made them", "[sources]") {
    for (const char* preset : {"classic", "bsp", "keep"}) {
        Recipe recipe = presetNamed(preset).recipe;
        for (recipe.seed = 3; recipe.seed < 3 + static_cast<uint32_t>(trials(100)); ++recipe.seed) {
            const Dungeon made = mapOf(recipe);
            CAPTURE(preset, recipe.seed);
            REQUIRE(mapOfRows(openRowsOf(made)).rooms.size() == made.rooms.size());
        }
    }
}

TEST_CASE("Warren's signs mean in text what they do in its output", "[sources]") {
    const Dungeon made = mapOf(presetNamed("keep").recipe);
    const Dungeon read = mapInFile("keep.txt", mapText(made));
    CHECK(mapText(read) == mapText(made));
    for (const char* name : {"doors", "locks", "items", "enemies", "loops", "key_steps"})
        CHECK(metricOfMap(read, name) == metricOfMap(made, name));

    const Dungeon foreign = mapOfRows({"#######", "#.^.D.#", "#.?.@.#", "###E###"});
    CHECK(foreign.entities.empty());
    CHECK(metricOfMap(foreign, "doors") == 0);
}

TEST_CASE("a map's JSON keeps its start, goal, rooms and entities, and its edits", "[sources]") {
    const Dungeon made = mapOf(presetNamed("crypt").recipe);
    Json json = Json::parse(mapJson(made));
    const Dungeon read = mapInFile("map.json", json.dump(2));
    CHECK(read.tiles == made.tiles);
    CHECK((read.start == made.start && read.goal == made.goal && read.entities == made.entities));
    for (const auto& [metric, value] : measureAll(made)) {
        CAPTURE(metric->name);
        if (metric->applies.holds(read) && metric->name != "loops")
            CHECK(metricOfMap(read, metric->name) == value);
    }
    REQUIRE(read.rooms.size() == made.rooms.size());
    for (size_t id = 0; id < made.rooms.size(); ++id)
        CHECK(read.tagOf(read.rooms[id]) == made.tagOf(made.rooms[id]));

    json["tiles"][made.start.y].get_ref<std::string&>()[made.start.x] = '#';
    json["tiles"][0].get_ref<std::string&>()[0] = '.';
    const Dungeon edited = mapInFile("map.json", json.dump());
    CHECK(edited.tiles.open[{0, 0}]);
    CHECK(edited.tiles.open[edited.start]);
    CHECK(metricOfMap(edited, "unreachable_tiles") == 1);
    CHECK(findingsOf(edited, {}).back().places == std::vector{Rect::of(made.start)});
}

TEST_CASE("a goal that cannot be reached has no path, which fails every rule about it", "[sources]") {
    const Dungeon cut = mapInFile("map.json", R"({"tiles": ["..#...."], "start": [0, 0], "goal": [6, 0]})");
    CHECK(metricOfMap(cut, "unreachable_tiles") == 4);
    CHECK_FALSE(Rule("path_length < 100").holds(metricOfMap(cut, "path_length")));

    const Dungeon keyless = mapInFile("map.json", R"({"tiles": ["....."], "start": [0, 0], "entities":
        [{"kind": "lock", "at": [2, 0], "lock": 0}, {"kind": "key", "at": [3, 0], "lock": 0}]})");
    CHECK(metricOfMap(keyless, "path_length") == 4);
    CHECK(std::isnan(metricOfMap(keyless, "solve_length")));
}

}  // namespace wrn::test
