#include <fmt/format.h>

#include <set>

#include "core/text.hpp"
#include "parameters/presets.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"
#include "system/files.hpp"
#include "warren/warren.h"
#include "warren/warren.hpp"

namespace wrn::test {
namespace {

/// Stored recipes must give these maps for good. Lines may be added to the file, and never changed.
constexpr const char* kPinned = WARREN_SOURCE "/tests/data/pinned.jsonl";

/// FNV-1a over the parts of a map's JSON that are the map.
std::string hashOf(const std::string& mapJson) {
    Json map = Json::parse(mapJson);
    uint64_t hash = 0xCBF29CE484222325;
    for (const char* key : {"tiles", "rooms", "links", "start", "goal", "entities", "board"}) {
        for (const unsigned char byte : map[key].dump()) hash = (hash ^ byte) * 0x100000001B3;
    }
    return fmt::format("{:016x}", hash);
}

void checkHashes(const std::vector<std::string>& maps) {
    const std::vector<std::string> pins = split(readFile(kPinned), '\n');
    REQUIRE(maps.size() == pins.size());
    for (size_t i = 0; i < pins.size(); ++i) {
        CAPTURE(i);
        CHECK(hashOf(maps[i]) == Json::parse(pins[i])["hash"].get<std::string>());
    }
}

}  // namespace

TEST_CASE("pinned recipes give their maps, through C++ and through C", "[api]") {
    std::vector<std::string> maps;
    for (const std::string& pin : split(readFile(kPinned), '\n'))
        maps.push_back(warren::Recipe::fromJson(pin).generateEnforced().json());
    checkHashes(maps);
    checkHashes(split(Sandbox().run(cat("'" WARREN_PRINT_MAPS "' <'", kPinned, '\'')).out, '\n'));
}

TEST_CASE("pinned recipes give their maps in the build that WARREN_MAP_PRINTER runs", "[.printer]") {
    const Sandbox::Result result = Sandbox().run(cat("eval \"$WARREN_MAP_PRINTER\" <'", kPinned, '\''));
    CAPTURE(result.err);
    checkHashes(split(result.out, '\n'));
}

TEST_CASE("the pinned recipes cover every preset, parameter and choice", "[api]") {
    std::set<std::string> covered;
    for (const std::string& pin : split(readFile(kPinned), '\n')) {
        const Document document = parseDocument(pin);
        covered.insert(document.preset);
        for (const Parameter& p : parameters()) {
            if (!p.applies.holds(document.recipe)) continue;
            covered.insert(cat(p.name, '=', p.text(p.get(document.recipe))));
            if (p.get(document.recipe) != p.defaultValue()) covered.emplace(p.name);
        }
    }
    std::vector<std::string> wanted = namesOf(presets());
    for (const Parameter& p : parameters()) {
        wanted.emplace_back(p.name);
        for (const Choice& choice : p.choices) wanted.push_back(cat(p.name, '=', choice.name));
    }
    std::erase_if(wanted, [&](const std::string& name) { return covered.contains(name); });
    CHECK(join(wanted, " ").empty());
}

}  // namespace wrn::test
