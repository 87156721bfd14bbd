#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "sources/readers.hpp"

namespace wrn {
namespace {

using nlohmann::json;

/// Of a value, in a message.
std::string shown(const json& value) {
    if (value.is_structured()) return value.is_array() ? "a list" : "an object";
    return inQuotes(value.is_string() ? value.get<std::string>() : value.dump());
}

/// Null if the key is missing or null.
const json* memberOf(const json& object, const char* key) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

int wholeNumber(const json* value, std::string_view what, int least, int most) {
    double number = least - 1;
    if (value != nullptr && value->is_number()) number = value->get<double>();
    if (value != nullptr && value->is_string())
        number = parseNumber(value->get<std::string>()).value_or(number);
    if (number < least || number > most || number != std::floor(number)) {
        throw MapFault(cat(what, " must be a whole number from ", least, " to ", most,
                           value != nullptr ? ", not " + shown(*value) : ", and is missing"));
    }
    return static_cast<int>(number);
}

Point placeOnMap(const json* value, const std::string& what, Rect bounds) {
    if (value == nullptr || !value->is_array() || value->size() != 2)
        throw MapFault(cat(what, " needs [x, y]"));
    return {wholeNumber(&value->front(), "the x of " + what, 0, bounds.right()),
            wholeNumber(&value->back(), "the y of " + what, 0, bounds.bottom())};
}

std::string textOfMember(const json& object, const char* key) {
    const json* value = memberOf(object, key);
    if (value == nullptr) return "";
    if (!value->is_string() || value->get_ref<const std::string&>().size() > kMaxNameBytes)
        throw MapFault(cat(key, " must be text of up to ", kMaxNameBytes, " bytes, not ", shown(*value)));
    return value->get<std::string>();
}

const json::array_t& listOf(const json& value, std::string_view what) {
    if (!value.is_array()) throw MapFault(cat(what, " needs a list in [ ], not ", shown(value)));
    return value.get_ref<const json::array_t&>();
}

RawMap readRowsOfText(const json& rows) {
    std::vector<std::string_view> texts;
    texts.reserve(rows.size());
    for (const json& row : rows) {
        if (!row.is_string())
            throw MapFault(cat("row ", texts.size() + 1, " is ", shown(row), ", where the first is text"));
        texts.emplace_back(row.get_ref<const std::string&>());
    }
    try {
        return readCharacterRows(texts);
    } catch (const MapFault& fault) {
        throw MapFault(cat("row ", fault.line, ": ", fault.what()));
    }
}

RawMap readRowsOfValues(const json& rows) {
    RawMap map;
    map.resize(std::ssize(rows[0]), std::ssize(rows));
    ValueNumbering numbering(map);
    int index = 0;
    for (const json& row : rows) {
        const int number = index / map.cells.width() + 1;
        if (!row.is_array())
            throw MapFault(cat("row ", number, " is ", shown(row), ", where the first is a list"));
        if (row.size() != rows[0].size())
            throw MapFault(cat("row ", number, " has ", counted(std::ssize(row), "tile"),
                               ", where the first has ", rows[0].size()));
        for (const json& cell : row) {
            if (cell.is_structured() || cell.is_null())
                throw MapFault(cat("row ", number, " has ", cell.is_null() ? "null" : shown(cell),
                                   " where a number or a word belongs"));
            map.cells[index++] = cell.is_string() ? numbering.idOf(cell.get_ref<const std::string&>())
                                 : cell.is_number_integer()
                                     ? numbering.idOf(std::to_string(cell.get<long long>()))
                                     : numbering.idOf(cell.dump());
        }
    }
    return map;
}

RawMap readRows(const json& rows) {
    if (listOf(rows, "tiles").empty()) throw MapFault("there are no tiles");
    if (rows[0].is_string()) return readRowsOfText(rows);
    if (rows[0].is_array()) return readRowsOfValues(rows);
    throw MapFault(cat("each row must be text or a list of tiles, not ", shown(rows[0])));
}

void readRooms(RawMap& map, const json& rooms) {
    constexpr long long kMostCoverings = 16;  // It bounds the work of those who go over each room's tiles.
    const Rect bounds = map.cells.bounds();
    long long area = 0;
    for (const json& room : listOf(rooms, "rooms")) {
        Rect given;
        given.x = wholeNumber(memberOf(room, "x"), "a room's x", 0, bounds.right());
        given.y = wholeNumber(memberOf(room, "y"), "a room's y", 0, bounds.bottom());
        given.width = wholeNumber(memberOf(room, "width"), "a room's width", 1, bounds.width - given.x);
        given.height = wholeNumber(memberOf(room, "height"), "a room's height", 1, bounds.height - given.y);
        const json* center = memberOf(room, "center");
        map.rooms.push_back(
            {given, center != nullptr ? std::optional(placeOnMap(center, "center", bounds)) : std::nullopt,
             textOfMember(room, "tag")});
        area += given.area();
        if (area > kMostCoverings * bounds.area())
            throw MapFault(
                cat("the rooms together are limited to ", kMostCoverings, " times the map's area"));
    }
}

EntityKind entityKindNamed(const std::string& name) {
    std::vector<std::string> known;
    for (int kind = 0; kind <= static_cast<int>(EntityKind::OneWay); ++kind) {
        if (known.emplace_back(nameOf(static_cast<EntityKind>(kind))) == name)
            return static_cast<EntityKind>(kind);
    }
    throw MapFault(unknownName("kind of entity", name, known));
}

Entity readEntity(const json& item, Rect bounds) {
    constexpr int kHighestLevel = 1'000'000;
    Entity entity{entityKindNamed(textOfMember(item, "kind")),
                  placeOnMap(memberOf(item, "at"), "at", bounds)};
    entity.name = textOfMember(item, "name");
    if (entity.kind == EntityKind::Enemy) {
        const json* level = memberOf(item, "level");
        entity.level = level != nullptr ? wholeNumber(level, "an enemy's level", 0, kHighestLevel) : 1;
    } else if (entity.kind == EntityKind::Key || entity.kind == EntityKind::Lock) {
        entity.lock = wholeNumber(memberOf(item, "lock"), "the lock of a key or a lock", 0, kMaxLocks - 1);
    } else if (entity.kind == EntityKind::OneWay) {
        entity.side =
            static_cast<int>(std::ranges::find(kSideNames, textOfMember(item, "side")) - kSideNames.begin());
        if (entity.side == std::ssize(kSideNames))
            throw MapFault("a one_way needs a side: right, down, left or up");
    }
    return entity;
}

}  // namespace

nlohmann::json parseMapJson(std::string_view text) {
    // The largest map has a comma for each tile. Any other value takes far more memory than a tile.
    constexpr long long kMostCommas = 1LL * kMaxMapSide * kMaxMapSide + 4'000'000;
    constexpr long long kMostBrackets = 2'000'000;
    if (std::ssize(text) > kMostBrackets &&
        (std::ranges::count(text, ',') > kMostCommas ||
         std::ranges::count(text, '[') + std::ranges::count(text, '{') > kMostBrackets))
        throw MapFault(cat("there are more values than in a map at the limit of ", kMaxMapSide, " x ",
                           kMaxMapSide, " tiles"));
    try {
        return json::parse(text, nullptr, true, true);
    } catch (const json::parse_error& error) {
        // The parser's message starts with a place within this map, and may quote a very long token.
        constexpr size_t kMaxCauseBytes = 160;
        const std::string_view what = error.what();
        throw MapFault(cat("broken JSON: ", what.substr(what.find(": ") + 2, kMaxCauseBytes)),
                       lineAt(text, error.byte - 1));
    } catch (const json::exception&) {
        throw MapFault("broken JSON: a number is too large");
    }
}

RawMap readJsonMap(const nlohmann::json& value, const ReadingOptions& options) {
    if (value.is_array()) {
        const auto isCharacter = [](const json& row) {
            return row.is_string() && isCharacterValue(row.get_ref<const std::string&>());
        };
        if (value.size() > 1 && std::all_of(value.begin(), value.end(), isCharacter))
            throw MapFault("this is a list of single tiles; put all the rows of a map into one list");
        return readRows(value);
    }
    if (value.contains("layers") && value.contains("tilewidth")) return readTmjMap(value, options);
    const json* tiles = memberOf(value, "tiles");
    if (tiles == nullptr) {
        throw MapFault(value.contains("generator") || value.contains("preset")
                           ? "this is a recipe, which has no tiles"
                           : "a map in JSON is a list of rows, or an object that has them as \"tiles\"");
    }
    RawMap map = readRows(*tiles);
    const Rect bounds = map.cells.bounds();
    const json* format = memberOf(value, "format");
    map.byWarren = format != nullptr && *format == "warren-map";
    if (const json* start = memberOf(value, "start")) map.start = placeOnMap(start, "start", bounds);
    if (const json* goal = memberOf(value, "goal")) map.goal = placeOnMap(goal, "goal", bounds);
    if (const json* rooms = memberOf(value, "rooms")) readRooms(map, *rooms);
    if (const json* entities = memberOf(value, "entities")) {
        std::vector<Entity>& read = map.entities.emplace();
        for (const json& item : listOf(*entities, "entities")) read.push_back(readEntity(item, bounds));
    }
    return map;
}

}  // namespace wrn
