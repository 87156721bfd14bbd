// The files in tests/data/version-1 and release-2 were written by those releases, and never change.
#include "core/text.hpp"
#include "generate/floors.hpp"
#include "import/recipe_file.hpp"
#include "serial/design_json.hpp"
#include "serial/json.hpp"
#include "serial/map_json.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"
#include "system/files.hpp"

namespace wrn::test {
namespace {

std::string secondRelease(const std::string& name) {
    return WARREN_SOURCE "/tests/data/release-2/" + name;
}

/// What differs in `now`, apart from the members that its objects have gained.
std::vector<std::string> lossesFrom(const std::string& storedName, const std::string& now) {
    std::vector<std::string> losses;
    const Json stored = Json::parse(readFile(secondRelease(storedName)));
    for (const Json& change : Json::diff(stored, Json::parse(now))) {
        const Json::json_pointer place(change["path"].get<std::string>());
        if (change["op"] != "add" || !stored[place.parent_pointer()].is_object())
            losses.push_back(change.dump());
    }
    return losses;
}

}  // namespace

TEST_CASE("files stored by version 1 open whole, to the same map", "[cli]") {
    const std::string folder = WARREN_SOURCE "/tests/data/version-1/";
    const Json stored = Json::parse(readFile(folder + "map.json"));
    for (const char* name : {"recipe.json", "map.json", "map.png", "screenshot.png", "state.json"}) {
        CAPTURE(name);
        Json made = Json::parse(mapJson(mapOf(loadDocument(folder + name).recipe)));
        // Version 1 did not write these two fields.
        for (Json& room : made["rooms"]) room.erase("openings");
        for (Json& entity : made["entities"]) entity.erase("room");
        for (const char* key : {"tiles", "rooms", "links", "start", "goal", "entities"})
            CHECK(made[key].dump() == stored[key].dump());
    }
    for (const char* name : {"recipe.json", "state.json"}) {
        const Json before = Json::parse(readFile(folder + name));
        for (const Json& change : Json::diff(before, Json::parse(documentJson(loadDocument(folder + name)))))
            CHECK(change["op"].dump() == R"("add")");
        CHECK(before["compare"].size() == 2);
    }
}

TEST_CASE("files stored by the second release open whole, to the same maps", "[cli]") {
    const std::vector<std::string> none;
    for (const char* name : {"recipe.json", "map.json", "map.png", "screenshot.png", "state.json"}) {
        CAPTURE(name);
        Recipe recipe = loadDocument(secondRelease(name)).recipe;
        CHECK(lossesFrom("map.json", mapJson(mapOf(recipe))) == none);
        parameterNamed("floor").set(recipe, 3);
        CHECK(lossesFrom("cave-map.json", mapJson(mapOf(recipe))) == none);
        parameterNamed("floor").set(recipe, 5);
        CHECK(lossesFrom("flow-map.json", mapJson(mapOf(recipe))) == none);
    }
    for (const char* name : {"cave-map.json", "flow-map.json"})
        CHECK(lossesFrom(name, mapJson(mapOf(loadDocument(secondRelease(name)).recipe))) == none);
    CHECK(lossesFrom("recipe.json", documentJson(loadDocument(secondRelease("recipe.json")))) == none);

    const Sandbox box;
    box.write("outside.json", readFile(secondRelease("outside-map.json")));
    CHECK(lossesFrom("outside-map.json", box.cli("generate --maps outside.json --format json").out) == none);
}

TEST_CASE("the second release's stored map uses every parameter and key that it added", "[cli]") {
    const std::string stored = readFile(secondRelease("map.json"));
    std::vector<std::string> keys = designKeys();
    for (const Parameter& parameter : parameters()) {
        if (parameter.since == 2) keys.emplace_back(parameter.name);
    }
    for (const std::string& key : keys) CHECK_THAT(stored, mentions(cat('"', key, "\":")));
}

}  // namespace wrn::test
