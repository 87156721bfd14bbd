#include <set>

#include "core/text.hpp"
#include "parameters/presets.hpp"
#include "serial/design_json.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "support/catch.hpp"
#include "support/pins.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"
#include "system/files.hpp"
#include "warren/warren.h"
#include "warren/warren.hpp"

namespace wrn::test {
namespace {

/// Adds "list.key" for each key of each entry, and "list.key=value" where the value is a word.
void addKeysOf(const Json& entries, const std::string& list, std::set<std::string>& covered) {
    for (const Json& entry : entries) {
        covered.insert(list);
        if (!entry.is_object()) continue;
        for (const auto& member : entry.items()) {
            const std::string key = cat(list, '.', member.key());
            covered.insert(key);
            if (member.value().is_string()) covered.insert(cat(key, '=', member.value().get<std::string>()));
            if (member.key() == "marks") addKeysOf(member.value(), key, covered);
        }
    }
}

/// The keys and values of the design that is in force on the recipe's floor, and of that floor's band.
void addDesignOf(const Recipe& recipe, std::set<std::string>& covered) {
    const Json inForce = designJson(inBand(recipe));
    for (const auto& list : inForce.items()) addKeysOf(list.value(), list.key(), covered);
    if (inForce.contains("flow")) {
        for (const char* list : {"rooms", "links"})
            addKeysOf(inForce["flow"][list], cat("flow.", list), covered);
    }
    if (const int band = bandIndexOf(recipe); band >= 0)
        addKeysOf(Json::array({designJson(recipe)["bands"][band]["recipe"]}), "bands", covered);
}

/// Every key of a design, and every value of a choice but the default, which is not written.
std::vector<std::string> designWords() {
    std::vector<std::string> words = designKeys();
    const auto add = [&](std::string_view prefix, std::string_view names) {
        for (const std::string& name : split(names, ' ')) words.push_back(cat(prefix, name));
    };
    add("shapes.", "marks turn marks.name marks.level");
    add("special_rooms.", "count shape width height random_contents");
    add("pins.", "rock tag shape orientation place door random_contents");
    add("spawns.", "name count tag floors level");
    add("bands.", "preset rules shapes drawn_shapes special_rooms pins spawns flow");
    add("flow.rooms.", "tag count key shape width height random_contents");
    add("flow.links.", "lock secret one_way");
    for (const EntityKind kind : kPlaceableKinds) {
        add("shapes.marks.kind=", nameOf(kind));
        add("spawns.kind=", nameOf(kind));
    }
    for (const std::string_view place : std::span(kRoomPlaceNames).subspan(1))
        add("special_rooms.place=", place);
    for (const std::string_view door : std::span(kDoorKindNames).subspan(1)) add("special_rooms.door=", door);
    for (const std::string_view place : std::span(kSpawnPlaceNames).subspan(1)) add("spawns.place=", place);
    return words;
}

}  // namespace

TEST_CASE("pinned recipes give their maps, through C++ and through C", "[api]") {
    std::vector<std::string> maps;
    for (const std::string& pin : split(readFile(kPinned), '\n'))
        maps.push_back(warren::Recipe::fromJson(pin).generateEnforced().json());
    checkHashes(maps);
    checkPinnedMaps(Sandbox(), "'" WARREN_PRINT_MAPS "'");
}

TEST_CASE("pinned recipes give their maps in the build that WARREN_MAP_PRINTER runs", "[.printer]") {
    checkPinnedMaps(Sandbox(), R"(eval "$WARREN_MAP_PRINTER")");
}

TEST_CASE("the pinned recipes cover every preset, parameter and choice, and every key of a design", "[api]") {
    std::set<std::string> covered;
    for (const std::string& pin : split(readFile(kPinned), '\n')) {
        const Document document = parseDocument(pin);
        covered.insert(document.preset);
        if (releaseOf(pin) >= 2) addDesignOf(document.recipe, covered);
        const Recipe recipe = inBand(document.recipe);
        for (const Parameter& p : parameters()) {
            if (!p.applies.holds(recipe)) continue;
            covered.insert(cat(p.name, '=', p.text(p.get(recipe))));
            if (p.get(recipe) != p.defaultValue()) covered.emplace(p.name);
        }
    }
    std::vector<std::string> wanted = designWords();
    for (const Preset& preset : presets()) wanted.emplace_back(preset.name);
    for (const Parameter& p : parameters()) {
        wanted.emplace_back(p.name);
        for (const Choice& choice : p.choices) wanted.push_back(cat(p.name, '=', choice.name));
    }
    std::erase_if(wanted, [&](const std::string& name) { return covered.contains(name); });
    CAPTURE(join(wanted, " "));
    CHECK(wanted.empty());
}

}  // namespace wrn::test
