#include "fuzz/targets.hpp"

#include <zlib.h>
#include <pugixml.hpp>

#include "analysis/zones.hpp"
#include "core/text.hpp"
#include "fuzz/designs.hpp"
#include "fuzz/maps.hpp"
#include "generate/generate.hpp"
#include "image/png.hpp"
#include "pictures/svg.hpp"
#include "serial/document.hpp"
#include "serial/map_json.hpp"
#include "tileset/tiled_xml.hpp"
#include "tileset/wang_tileset.hpp"
#include "warren/warren.h"
#include "wording/wording.hpp"

namespace wrn::test {
namespace {

void ensure(bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
}

template <class Read>
auto accepted(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

void fuzzRule(std::string_view bytes) {
    const auto rule = accepted([&] { return Rule(bytes); });
    if (!rule) return;
    for (const Voice voice : {Voice::Names, Voice::Labels})
        ensure(Rule(rule->text(voice)) == *rule, "a rule reads back from its text");
}

/// Whether the map is quick to make, even under the sanitizers.
bool isSmall(const Recipe& recipe) {
    constexpr int kMostTiles = 30'000;
    constexpr int kMostAttempts = 5000;
    const Point size = mapSize(recipe);
    return size.x * size.y <= kMostTiles && resolved(recipe).attempts <= kMostAttempts;
}

/// A design either gives a sound map that can be measured and written, or a problem that can be worded.
void makeDesigned(const Recipe& recipe) {
    Dungeon map;
    Workspace work;
    const bool isFlow = generatorOf(resolved(recipe)).traits.flow;
    if (const auto problem = generate(recipe, map, work)) {
        ensure(!isFlow || findConflict(recipe), "every flow that is not refused gets a map");
        return ensure(!describe(*problem, Voice::Labels).empty(), "a problem has words");
    }
    ensure(map.connected && map.tiles.walkable(map.start) && map.tiles.walkable(map.goal),
           "a map can be walked");
    for (const Room& room : map.rooms) ensure(map.tiles.floor[room.anchor], "a room's centre is floor");
    for (const Entity& entity : map.entities)
        ensure(map.tiles.walkable(entity.at) != (entity.kind == EntityKind::Exit),
               "only the exit stands in a wall");
    if (isFlow)
        ensure(std::ssize(solvingRoute(map)) == map.pathLength + map.detours + 1,
               "a flow's map can be solved");
    Subject subject(map);
    for (const Metric& metric : metrics()) {
        if (!metric.cost.explores && metric.applies.holds(map.settings))
            ensure(metric.measure(subject) >= 0, "no metric is negative");
    }
    for (const Finding& finding : findingsOf(map, {}))
        ensure(!summaryOf(finding, Voice::Labels).empty(), "a finding has words");

    Dungeon again;
    ensure(!generate(parseDocument(mapJson(map)).recipe, again, work) && again == map,
           "a map's JSON makes it again");
    ensure(pugi::xml_document().load_string(mapSvg(map, 1).c_str()), "an SVG is XML");
}

void fuzzRecipe(std::string_view bytes) {
    const auto document = accepted([&] { return parseDocument(bytes); });
    if (!document) return;
    findConflict(document->recipe);
    ensure(parseDocument(documentJson(*document)) == *document, "a saved recipe opens whole");
    const Recipe& recipe = document->recipe;
    if ((!recipe.design.empty() || recipe.alignStairs) && isSmall(recipe)) makeDesigned(recipe);
}

void fuzzDesign(std::string_view bytes) {
    fuzzRecipe(designFrom(bytes));
}

/// Checksums are mended first, or no changed chunk would get past them.
void fuzzPng(std::string_view bytes) {
    std::string png(bytes);
    for (size_t at = 8; at + 12 <= png.size();) {
        size_t length = 0;
        for (size_t i = 0; i < 4; ++i) length = length << 8 | static_cast<unsigned char>(png[at + i]);
        if (length > png.size() - at - 12) break;
        const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(&png[at + 4]), length + 4);
        for (size_t i = 0; i < 4; ++i) png[at + 8 + length + i] = static_cast<char>(sum >> (24 - 8 * i));
        at += length + 12;
    }
    constexpr int kMostPixels = 1 << 20;
    accepted([&] { return decodePng(png, kMostPixels); });
    fuzzMaps(png);
    if (const auto recipe = accepted([&] { return recipeInPng(png); })) fuzzRecipe(*recipe);
}

/// A tileset's text. Its picture is not read.
void fuzzTileset(std::string_view bytes) {
    const auto tileset = accepted([&] { return parseTileset(bytes); });
    if (!tileset) return;
    accepted([&] {
        const std::vector<std::string> names = terrainNames(*tileset);
        return wangTileset(terrainPairOf(*tileset, names.front(), names.back()), *tileset, {},
                           [](uint32_t /*id*/) { return Image(2, 2); });
    });
}

/// A recipe on the first line, and then a parameter and its value on each.
void fuzzCalls(std::string_view bytes) {
    const std::vector<std::string> lines = split(bytes, '\n');
    warren_error error{};
    warren_recipe* recipe = warren_recipe_parse(lines.empty() ? nullptr : lines[0].c_str(), &error);
    Document mirror = accepted([&] {
                          return parseDocument(lines.empty() ? "" : lines[0].substr(0, lines[0].find('\0')));
                      }).value_or(Document());
    for (const std::string& line : lines) {
        const std::string name = line.substr(0, line.find_first_of(std::string_view("=\0", 2)));
        const char* value = line.c_str() + std::min(line.size(), name.size() + 1);
        if (warren_recipe_set(recipe, name.c_str(), value, &error) == 1)
            parameterNamed(name).set(mirror.recipe, parameterNamed(name).parse(value));
        warren_recipe_add_rule(recipe, line.c_str(), &error);
    }
    if (isSmall(mirror.recipe)) {
        warren_map* map = warren_generate(recipe, &error);
        ensure((map == nullptr) == (error.code != 0), "a failure has its code");
        double value = 0;
        if (map != nullptr) warren_map_metric(map, lines.back().c_str(), &value, &error);
        std::array<warren_point, 4> steps{};
        const size_t length = warren_map_solving_route(map, steps.data(), steps.size(), &error);
        ensure((length >= 2) == (map != nullptr), "every map has a solving route");
        warren_map_room_tag(map, lines.size());
        warren_map_room_id(map, lines.size());
        warren_map_entity_name(map, lines.size());
        warren_map_entity_side(map, lines.size());
        warren_string_free(warren_map_json(map, &error));
        warren_map_free(map);
    }
    warren_recipe_free(recipe);
}

}  // namespace

std::span<const FuzzTarget> fuzzTargets() {
    static constexpr std::array kTargets{
        FuzzTarget{"rule", fuzzRule}, FuzzTarget{"recipe", fuzzRecipe},    FuzzTarget{"design", fuzzDesign},
        FuzzTarget{"png", fuzzPng},   FuzzTarget{"c", fuzzCalls},          FuzzTarget{"tileset", fuzzTileset},
        FuzzTarget{"maps", fuzzMaps}, FuzzTarget{"greeting", fuzzGreeting}};
    return kTargets;
}

}  // namespace wrn::test
