#include "serial/design_json.hpp"

#include <algorithm>

#include "measure/rules.hpp"
#include "parameters/bands.hpp"
#include "serial/entry_json.hpp"
#include "serial/entry_reader.hpp"
#include "serial/flow_json.hpp"

namespace wrn {
namespace {

/// A list that the base recipe and a band both may have. A Band can tell a list that is left out from one
/// that is empty, so the base's lists pass through one too.
struct DesignList {
    std::string_view name;
    void (*read)(Band& to, std::string_view key, const Json& json);
    Json (*write)(const Band& from);  ///< Null if it is left out.
    void (*layOver)(Design& base, const Band& from);
    void (*takeFrom)(const Design& base, Band& to);
};

template <auto InBand, auto InBase, size_t Limit, auto Read, auto Write>
constexpr DesignList replacedList(std::string_view name) {
    return {name,
            [](Band& to, std::string_view key, const Json& json) {
                to.*InBand = readEntries(key, json, Limit, Read);
            },
            [](const Band& from) {
                const auto& entries = from.*InBand;
                return entries ? listJson(*entries, Write) : Json();
            },
            [](Design& base, const Band& from) {
                if (const auto& entries = from.*InBand) base.*InBase = *entries;
            },
            [](const Design& base, Band& to) {
                if (!(base.*InBase).empty()) to.*InBand = base.*InBase;
            }};
}

constexpr DesignList kShapesList{"shapes",
                                 [](Band& to, std::string_view key, const Json& json) {
                                     for (const auto& [name, shape] : objectIn(key, json))
                                         to.shapes.push_back(readShape(name, shape));
                                 },
                                 [](const Band& from) {
                                     Json json;
                                     for (const Shape& shape : from.shapes)
                                         json[shape.name()] = shapeJson(shape);
                                     return json;
                                 },
                                 [](Design& base, const Band& from) {
                                     for (const Shape& shape : from.shapes) base.mergeShape(shape);
                                 },
                                 [](const Design& base, Band& to) { to.shapes = base.shapes; }};

constexpr DesignList kFlowList{
    "flow", [](Band& to, std::string_view /*key*/, const Json& json) { to.flow = readFlow(json); },
    [](const Band& from) { return from.flow ? flowJson(*from.flow) : Json(); },
    [](Design& base, const Band& from) {
        if (from.flow) base.flow = *from.flow;
    },
    [](const Design& base, Band& to) {
        if (!base.flow.empty()) to.flow = base.flow;
    }};

Json shapeNameJson(const std::string& name) {
    return name;
}

constexpr std::array kDesignLists{
    kShapesList,
    replacedList<&Band::drawnShapes, &Design::drawnShapes, kMaxShapes, readShapeName, shapeNameJson>(
        "drawn_shapes"),
    replacedList<&Band::specialRooms, &Design::specialRooms, kMaxSpecialRooms, readSpecialRoom,
                 specialRoomJson>("special_rooms"),
    replacedList<&Band::pins, &Design::pins, kMaxPins, readPin, pinJson>("pins"),
    replacedList<&Band::spawns, &Design::spawns, kMaxSpawns, readSpawn, spawnJson>("spawns"),
    kFlowList};

void readLists(Band& to, const Json::object_t& members) {
    for (const DesignList& list : kDesignLists) {
        if (const Json* value = findMember(members, list.name)) list.read(to, list.name, *value);
    }
}

void writeLists(Json& json, const Band& from) {
    for (const DesignList& list : kDesignLists) {
        if (Json value = list.write(from); !value.is_null()) json[std::string(list.name)] = std::move(value);
    }
}

void readBandRecipe(Band& band, const Json::object_t& members) {
    for (const auto& [name, value] : members) {
        const std::string key = canonical(name);
        if (key == "preset") {
            usePreset(band, scalarIn(key, value));
        } else if (key == "rules") {
            std::vector<std::string> texts;
            for (const Rule& rule : parseRules(stringsIn(key, value, kMaxRules)))
                texts.push_back(rule.text());
            band.rules = std::move(texts);
        } else if (key == "bands") {
            throw BadInput("bands do not nest; list them all at the top of the recipe");
        } else if (key == "start_at" || key == "goal_at") {
            throw BadInput(cat(key, " belongs to one map; set it outside the bands"));
        } else if (!isDesignKey(key)) {
            std::vector<std::string> otherKeys = namesOf(kDesignLists);
            otherKeys.insert(otherKeys.end(), {"preset", "rules"});
            const Setting setting = readSetting(name, value, std::move(otherKeys));
            setInBand(band, *setting.parameter, setting.value);
        }
    }
    readLists(band, members);
}

Band readBand(const Json& json) {
    const EntryReader entry(json, {"name", "from", "recipe"});
    Band band{entry.name("name"), required(entry.integer("from", 1, kMaxFloor), "from", "4")};
    if (const Json* recipe = entry.find("recipe")) readBandRecipe(band, objectIn("recipe", *recipe));
    return band;
}

std::vector<Band> readBands(const Json& json) {
    std::vector<Band> bands = readEntries("bands", json, kMaxBands, readBand);
    for (size_t later = 0; later < bands.size(); ++later) {
        for (size_t earlier = 0; earlier < later; ++earlier) {
            if (bands[earlier].from != bands[later].from) continue;
            throw BadInput(cat(entryLabel("bands", later, json[later]), ": it starts on floor ",
                               bands[later].from, ", as entry ", earlier + 1,
                               " does; give each band a floor of its own"));
        }
    }
    std::sort(bands.begin(), bands.end(), [](const Band& a, const Band& b) { return a.from < b.from; });
    return bands;
}

Json bandJson(const Band& band) {
    Json recipe = Json::object();
    if (!band.preset.empty()) recipe["preset"] = band.preset;
    recipe.update(overridesJson(settingsOf(band)));
    writeLists(recipe, band);
    if (band.rules) recipe["rules"] = *band.rules;

    Json json = Json::object();
    if (!band.name.empty()) json["name"] = band.name;
    json["from"] = band.from;
    json["recipe"] = std::move(recipe);
    return json;
}

void checkShapeCount(const Design& design) {
    size_t count = design.shapes.size();
    for (const Band& band : design.bands) count += band.shapes.size();
    if (count > kMaxShapes) {
        throw BadInput(cat("a recipe is limited to ", kMaxShapes,
                           " shapes, with those of its preset and its bands, "
                           "and this has ",
                           count, "; remove some"));
    }
}

}  // namespace

const std::vector<std::string>& designKeys() {
    static const std::vector<std::string> keys = [] {
        std::vector<std::string> names = namesOf(kDesignLists);
        names.insert(names.end(), {"bands", "start_at", "goal_at"});
        return names;
    }();
    return keys;
}

bool isDesignKey(std::string_view canonicalKey) {
    return std::find(designKeys().begin(), designKeys().end(), canonicalKey) != designKeys().end();
}

void readDesign(Recipe& recipe, const Json::object_t& members) {
    Band lists;
    readLists(lists, members);
    recipe.design.edit([&](Design& design) {
        for (const DesignList& list : kDesignLists) list.layOver(design, lists);
        if (const Json* bands = findMember(members, "bands")) design.bands = readBands(*bands);
        checkShapeCount(design);
    });
    if (const Json* start = findMember(members, "start_at"))
        recipe.stairs.start = pointIn("start_at", *start);
    if (const Json* goal = findMember(members, "goal_at")) recipe.stairs.goal = pointIn("goal_at", *goal);
}

Json designJson(const Recipe& recipe) {
    Json json = Json::object();
    Band lists;
    for (const DesignList& list : kDesignLists) list.takeFrom(*recipe.design, lists);
    writeLists(json, lists);
    if (recipe.design.hasBands()) json["bands"] = listJson(recipe.design->bands, bandJson);
    if (recipe.stairs.start) json["start_at"] = pointJson(*recipe.stairs.start);
    if (recipe.stairs.goal) json["goal_at"] = pointJson(*recipe.stairs.goal);
    return json;
}

Setting readSetting(const std::string& key, const Json& value, std::vector<std::string> otherKeys) {
    const std::string wanted = canonical(key);
    for (const Parameter& parameter : parameters()) {
        if (parameter.name == wanted) return {&parameter, parameter.parse(scalarIn(parameter.name, value))};
    }
    const std::vector<std::string> names = namesOf(parameters());
    otherKeys.insert(otherKeys.begin(), names.begin(), names.end());
    throw BadInput(unknownName("key", key, otherKeys));
}

}  // namespace wrn
