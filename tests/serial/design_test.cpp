#include "core/text.hpp"
#include "parameters/bands.hpp"
#include "parameters/presets.hpp"
#include "serial/design_json.hpp"
#include "serial/document.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "system/files.hpp"

namespace wrn::test {
namespace {

Document mineDocument() {
    return parseDocument(readFile(WARREN_SOURCE "/tests/data/designs/mine.json"));
}

/// A shape of the largest size, with the most marks.
Json largestShapeJson() {
    Json shape{{"rows", std::vector<std::string>(kMaxShapeSide, std::string(kMaxShapeSide, '.'))},
               {"turn", false}};
    for (size_t i = 0; i < kMaxMarks; ++i)
        shape["marks"][cat(static_cast<char>('0' + i))] = {{"kind", "enemy"}, {"name", "n"}, {"level", 2}};
    return shape;
}

/// Every list but `shapes` and `bands` at its limit, with every key of each entry.
Json longestListsJson() {
    const std::vector<std::string> names(kMaxShapes, "s0");
    const Json role{{"tag", "t"}, {"place", "dead_end"}, {"door", "secret"}, {"random_contents", false}};
    Json room = role;
    room.update({{"count", {0, 2}}, {"shape", names}, {"width", {3, 4}}, {"height", {3, 4}}});
    Json pin = role;
    pin.update({{"x", 1},
                {"y", 1},
                {"width", 3},
                {"height", 3},
                {"shape", "s0"},
                {"orientation", 7},
                {"rock", false}});
    const Json spawn{{"kind", "enemy"}, {"name", "n"},      {"count", {1, 2}}, {"place", "tag"},
                     {"tag", "t"},      {"floors", {1, 2}}, {"level", 2}};
    return {{"drawn_shapes", names},
            {"special_rooms", Json::array_t(kMaxSpecialRooms, room)},
            {"pins", Json::array_t(kMaxPins, pin)},
            {"spawns", Json::array_t(kMaxSpawns, spawn)}};
}

}  // namespace

TEST_CASE("each key of a design reaches its field", "[serial]") {
    const Recipe recipe = mineDocument().recipe;
    const Design& design = *recipe.design;
    REQUIRE(design.shapes.size() == 2);
    CHECK(design.shapes[0].drawing().marks ==
          std::vector<Mark>{{"F", EntityKind::Enemy, "foreman", 7}, {"f", EntityKind::Prop, "lamp"}});
    CHECK(design.shapes[1].drawing() == Drawing{"lift", {"#...#", ".....", "#...#"}, {}, false});
    CHECK(design.specialRooms ==
          std::vector<SpecialRoom>{
              {"camp", {RoomPlace::Start, DoorKind::Plain, false}},
              {"lift", {RoomPlace::BeforeGoal}, {}, {"Lift"}},
              {"store", {RoomPlace::DeadEnd, DoorKind::Locked}, {}, {}, Interval{5, 6}, Interval{4, 4}},
              {"cache", {RoomPlace::DeadEnd, DoorKind::Secret}, {}, {"lift"}}});
    CHECK(design.pins == std::vector<Pin>{{{60, 6, 7, 5}, false, "well"}, {{38, 20, 6, 5}, true}});
    CHECK(design.spawns ==
          std::vector<Spawn>{{EntityKind::Item, "ore", {2, 3}, SpawnPlace::Tag, "store"},
                             {EntityKind::Enemy, "bat", {}, SpawnPlace::Keys, "", Interval{1, 5}}});
    Band band{"Deep seams", 3};
    usePreset(band, "caves");
    setInBand(band, parameterNamed("width"), 90);
    band.pins.emplace();
    band.rules = {"floor_percent >= 30"};
    CHECK(design.bands == std::vector{band});
    CHECK(recipe.width == 84);
}

TEST_CASE("a saved design opens whole", "[serial]") {
    Document document = mineDocument();
    document.recipe.stairs = {Point{3, 4}, Point{70, 40}};
    document.recipe.design.edit([](Design& design) {
        design.mergeShape(Shape({"marks", {"竜.", ".."}, {{"竜", EntityKind::Item, "a \"b\" \\"}}}));
        design.drawnShapes = {"marks", "lift"};
        design.specialRooms[1].shapes.emplace_back("lift");
        design.specialRooms[1].count = {0, 3};
        design.pins.push_back(
            {{5, 5, 0, 0}, false, "", {RoomPlace::Goal, DoorKind::Plain, false}, "Lift", 5});
        design.spawns[1].level = 3;
        design.bands.push_back({"", 9});
        design.bands[0].shapes = {design.shapes[1]};
    });
    CHECK(parseDocument(documentJson(document)) == document);
    CHECK(parseDocument(jsonText(recipeJson(document.recipe))).recipe == document.recipe);
}

TEST_CASE("a key of the design is written only when it is used", "[serial]") {
    CHECK(designJson(recipeOf("", "keep")).empty());
    const Recipe recipe =
        parseDocument(R"({"pins": [], "spawns": [{"kind": "item", "count": [1, 1]}]})").recipe;
    CHECK(jsonText(designJson(recipe)) == R"({"spawns":[{"kind":"item"}]})");
}

TEST_CASE("a design's own keys and words may be spelt freely, and the user's are kept as typed", "[serial]") {
    const Recipe recipe =
        parseDocument(R"({"Special-Rooms": [{"TAG": " Big-Hall", "Place": "Dead End", "count": "2"}],
        "Bands": [{"From": 8}, {"from": 2.0, "Recipe": {"Room-Width-Max": 12}}]})")
            .recipe;
    CHECK(recipe.design->specialRooms ==
          std::vector<SpecialRoom>{{" Big-Hall", {RoomPlace::DeadEnd}, {2, 2}}});
    CHECK(recipe.design->bands.at(0).from == 2);
    CHECK(settingsOf(recipe.design->bands[0]).label() == "room_width_max=12");
}

TEST_CASE("a file's list replaces the one beneath it, and its shapes merge by name", "[serial]") {
    const Document before = mineDocument();
    const Recipe recipe =
        parseDocument(R"({"pins": [], "shapes": {"new": {"rows": ["."]}, "lift": {"rows": [".."]}}})", before)
            .recipe;
    CHECK(recipe.design->pins.empty());
    CHECK(recipe.design->spawns == before.recipe.design->spawns);
    REQUIRE(recipe.design->shapes.size() == 3);
    CHECK(recipe.design->shapes[0] == before.recipe.design->shapes[0]);
    CHECK(recipe.design->shapes[1].size() == Point{2, 1});
}

TEST_CASE("a map's recipe takes nothing from the preset that it is opened over", "[serial]") {
    const Recipe plain = recipeOf("seed=9", "keep");
    CHECK(parseDocument(jsonText(recipeJson(plain)), mineDocument()).recipe == plain);
    for (const Preset& preset : presets()) {
        Document base;
        base.usePreset(preset.name);
        CHECK(parseDocument(jsonText(recipeJson(plain)), base).recipe == plain);
    }
}

TEST_CASE("recorded stairs are dropped by a file that changes the seed or the floor", "[serial]") {
    const Document base = parseDocument(R"({"start_at": [3, 4], "seed": 8})");
    CHECK(base.recipe.stairs.start == Point{3, 4});
    CHECK(parseDocument(R"({"seed": 8, "gap": 3})", base).recipe.stairs == base.recipe.stairs);
    CHECK(parseDocument(R"({"seed": 9})", base).recipe.stairs == Stairs());
    CHECK(parseDocument(R"({"floor": 2})", base).recipe.stairs == Stairs());
}

TEST_CASE("a preset that this release lacks stays in the view until another is chosen", "[serial]") {
    Document document = parseDocument(R"({"preset": "classic", "view": {"preset": "sewers"}})");
    CHECK(document.preset == "classic");
    CHECK_THAT(documentJson(document), mentions("sewers"));
    document.usePreset("classic");
    CHECK_THAT(documentJson(document), !mentions("sewers"));
}

TEST_CASE("a design with every list at its limit is read", "[serial]") {
    Json json = longestListsJson();
    const int bands = trials(static_cast<int>(kMaxBands));
    for (int from = 1; from <= bands; ++from)
        json["bands"].push_back({{"from", from}, {"recipe", longestListsJson()}});
    for (size_t i = 0; i < kMaxShapes; ++i) json["shapes"][cat('s', i)] = largestShapeJson();
    const Recipe recipe = parseDocument(json.dump()).recipe;
    CHECK(recipe.design->shapes.size() == kMaxShapes);
    CHECK(recipe.design->bands.back().from == bands);
}

TEST_CASE("a design one past a limit is refused", "[serial]") {
    const Json longest = longestListsJson();
    for (const auto& list : longest.items()) {
        Json json{{list.key(), list.value()}};
        json[list.key()].push_back(list.value()[0]);
        CHECK_THROWS_WITH(parseDocument(json.dump()),
                          mentions(cat(list.key(), " is limited to ", list.value().size())));
    }
    Json json;
    for (size_t i = 0; i < kMaxShapes; ++i) json["shapes"][cat('s', i)]["rows"] = {"."};
    json["bands"] = Json::parse(R"([{"from": 2, "recipe": {"shapes": {"more": {"rows": ["."]}}}}])");
    CHECK_THROWS_WITH(parseDocument(json.dump()), mentions("256 shapes"));
    CHECK_THROWS_WITH(parseDocument(Json{{"pins", Json::array_t(200'000, Json::object())}}.dump()),
                      mentions("pins has a list"));
}

TEST_CASE("a design that cannot be read names the entry, the cause and the cure", "[serial]") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("shapes": {"a": {"rows": ["..", "."]}})", "shape 'a': row 2 has 1 tiles"},
        {R"("shapes": {"a": {"rows": [".B"], "marks": {"b": {"kind": "prop"}}}})",
         "'B' at row 1, column 2 is an unknown mark"},
        {R"("shapes": {"a": {"rows": ["."], "marks": {"b": {"kind": "key"}}}})",
         "shape 'a': mark 'b': unknown kind 'key'; choose from enemy, item, prop"},
        {R"("shapes": {"a": {"rows": ["."], "marks": {"\t": {"kind": "prop"}}}})", "control character"},
        {R"("shapes": {"a": {"rows": ["."], "Rows": ["."]}})", "twice"},
        {R"("shapes": {"marks": {"rows": ["."], "Rows": ["."]}})", "twice"},
        {R"("shapes": {"a": {"rows": ["."]}, "a": {"rows": ["."]}})", "twice"},
        {R"("shapes": {"a": {}})", "shape 'a': rows is missing; add it"},
        {R"("shapes": {"": {"rows": ["."]}})", "name is empty"},
        {R"("special_rooms": [{"tag": "a"}, {"place": "goal"}])",
         "special_rooms entry 2: a special room needs a tag"},
        {R"("special_rooms": [{"tag": "inn", "plase": 1}])",
         "entry 1 ('inn'): unknown key 'plase'; choose from tag, place"},
        {R"("special_rooms": [{"tag": "inn", "count": [3, 1]}])", "write [1, 3]"},
        {R"("special_rooms": [{"tag": "inn", "count": 65}])", "from 0 to 64"},
        {R"("special_rooms": [{"tag": "inn", "width": [1, 2, 3]}])", "width needs one number, or two"},
        {R"("special_rooms": [{"tag": "a\nb"}])", "tag has a control character"},
        {R"("special_rooms": [{"tag": "a\u0085"}])", "tag has a control character"},
        {R"("special_rooms": [{"tag": "a\uffff"}])", "tag has a control character"},
        {cat(R"("special_rooms": [{"tag": ")", std::string(101, 'a'), R"("}])"), "100 bytes"},
        {R"("special_rooms": ["inn"])", "entry 1: it needs an object"},
        {R"("special_room": [])", "did you mean 'special_rooms'"},
        {R"("pins": [{"x": 1, "y": 1, "width": 3}])", "pins entry 1: height is missing"},
        {R"("pins": [{"x": 1, "y": 1, "width": [3, 4], "height": 3}])", "width needs a single value"},
        {R"("pins": [{"x": 1, "y": 1, "shape": ["a", "b"]}])", "shape needs a single value"},
        {R"("pins": [{"x": 1, "y": 1, "shape": "a", "count": 2}])", "takes no count"},
        {R"("pins": [{"x": 1, "y": 1, "shape": "a", "orientation": 8}])", "from 0 to 7"},
        {R"("pins": [{"x": 1, "y": 1, "shape": "a", "rock": true}])", "rock takes only"},
        {R"("spawns": [{"name": "ore"}])", "spawns entry 1 ('ore'): kind is missing"},
        {R"("spawns": [{"kind": "item", "place": "tag"}])", "names none; add one"},
        {R"("spawns": [{"kind": "item", "count": 1.000}])", "thousands"},
        {R"("bands": [{"from": 4}, {"name": "B", "from": 4}])",
         "entry 2 ('B'): it starts on floor 4, as entry 1 does"},
        {R"("bands": [{"name": "B"}])", "from is missing"},
        {R"("bands": [{"from": 2, "recipe": {"bands": []}}])", "do not nest"},
        {R"("bands": [{"from": 2, "recipe": {"seed": 1}}])", "seed belongs to the whole dungeon"},
        {R"("bands": [{"from": 2, "recipe": {"floor": 1}}])", "floor belongs to the whole dungeon"},
        {R"("bands": [{"from": 2, "recipe": {"goal_at": [1, 1]}}])", "outside the bands"},
        {R"("bands": [{"from": 2, "recipe": {"widht": 1}}])", "did you mean 'width'"},
        {R"("bands": [{"from": 2, "recipe": {"pins": [{"y": 1}]}}])",
         "bands entry 1: pins entry 1: x is missing"},
        {R"("start_at": [1])", "start_at needs [x, y]"}};
    for (const auto& [text, cause] : cases)
        CHECK_THROWS_WITH(parseDocument(cat('{', text, '}')), mentions(cause));
}

}  // namespace wrn::test
