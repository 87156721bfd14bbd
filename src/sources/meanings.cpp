#include "sources/meanings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "image/palette.hpp"

namespace wrn {
namespace {

/// By ValueId.
using Walls = std::vector<bool>;

bool hasValue(const RawMap& map, std::string_view value) {
    return std::ranges::find(map.values, value) != map.values.end();
}

template <class IsWall>
Walls wallsWhere(const RawMap& map, IsWall isWall) {
    Walls walls(map.values.size(), true);
    for (size_t id = RawMap::kPadding + 1; id < walls.size(); ++id) walls[id] = isWall(map.values[id]);
    return walls;
}

std::optional<Entity> entityOfSign(std::string_view value) {
    static const std::vector<Entity> all = [] {
        std::vector<Entity> entities{{EntityKind::Enemy, {}, 1},
                                     {EntityKind::Item, {}},
                                     {EntityKind::Prop, {}},
                                     {EntityKind::Secret, {}}};
        for (int side = 0; side < 4; ++side)
            entities.push_back({.kind = EntityKind::OneWay, .at = {}, .side = side});
        for (int lock = 0; lock < kMaxLocks; ++lock) {
            for (const EntityKind kind : {EntityKind::Key, EntityKind::Lock})
                entities.push_back({.kind = kind, .at = {}, .lock = lock});
        }
        return entities;
    }();
    if (value.size() != 1) return std::nullopt;
    const auto found =
        std::ranges::find(all, value[0], [](const Entity& entity) { return symbolOf(entity); });
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

bool isPlainSign(std::string_view value) {
    return value == "." || value == "comma" || value == "+" || value == "space";
}

Tile tileOfColor(std::string_view value) {
    const auto isIt = [&](Color color) {
        return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b) == value;
    };
    return static_cast<Tile>(std::ranges::find_if(kDarkPalette.tiles, isIt) - kDarkPalette.tiles.begin());
}

/// The first tile of the outer ring that is no padding, and the first that differs from it.
std::vector<Point> ringSamplesOf(const RawMap& map) {
    std::vector<Point> samples;
    for (const int side : {3, 2, 0, 1}) {  // The top comes first, where a header would be.
        forEachTile(edgeOf(map.cells.bounds(), side), [&](Point tile) {
            const ValueId id = map.cells[tile];
            if (id != RawMap::kPadding &&
                (samples.empty() || (samples.size() == 1 && id != map.cells[samples[0]])))
                samples.push_back(tile);
        });
    }
    return samples;
}

/// The one value that fills the outer ring.
std::optional<std::string> ringValueOf(const RawMap& map) {
    const std::vector<Point> samples = ringSamplesOf(map);
    return samples.size() == 1 ? std::optional(map.values[map.cells[samples[0]]]) : std::nullopt;
}

/// Among characters, several may be listed without commas between them.
bool isListed(const std::string& value, const std::vector<std::string>& list, bool ofCharacters) {
    return std::ranges::any_of(list, [&](const std::string& item) {
        const std::string normal = normalValue(item);
        if (normal == value) return true;
        const bool isName = normal == "space" || normal == "comma";
        return ofCharacters && !isName && item.find(value == "space" ? " " : value) != std::string::npos;
    });
}

std::optional<Walls> listedWalls(const RawMap& map, const MapReading& reading) {
    const bool ofCharacters = map.dialect == Dialect::Characters || map.dialect == Dialect::MovingAi;
    bool anyListed = false;
    Walls walls = wallsWhere(map, [&](const std::string& value) {
        const bool listed = isListed(value, reading.values, ofCharacters);
        anyListed = anyListed || listed;
        return listed == (reading.listed == MapReading::Listed::Wall);
    });
    // A map of one value may well be all wall or all floor. On any other, the list must be a slip.
    if (!anyListed && !reading.values.empty() && map.values.size() > 2) return std::nullopt;
    return walls;
}

std::string doubtOf(const RawMap& map) {
    if (map.dialect != Dialect::Characters || !hasValue(map, "#")) return map.doubt;
    if (map.values.size() == 3 && hasValue(map, "space")) return "it may be a maze with spaces for floor";
    if (hasValue(map, "|") && hasValue(map, "-")) return "it may be drawn like Rogue, with # for corridors";
    return "";
}

std::optional<Walls> usualWalls(const RawMap& map) {
    if (!doubtOf(map).empty()) return std::nullopt;
    if (map.dialect == Dialect::MovingAi)
        return wallsWhere(
            map, [](const std::string& value) { return value != "." && value != "G" && value != "S"; });
    if (map.dialect == Dialect::WarrenPicture)
        return wallsWhere(map, [](const std::string& value) { return tileOfColor(value) == Tile::Wall; });

    const auto bySigns = [&] {
        return wallsWhere(map, [](const std::string& value) { return value == "#" || value == "space"; });
    };
    if (hasValue(map, "#")) return bySigns();
    const std::optional<std::string> ring = ringValueOf(map);
    if (ring && (map.dialect != Dialect::Characters || !isPlainSign(*ring)))
        return wallsWhere(map, [&](const std::string& value) { return value == *ring; });
    const auto isSign = [](const std::string& value) { return isPlainSign(value) || entityOfSign(value); };
    const bool onlySigns = std::all_of(map.values.begin() + 1, map.values.end(), isSign);
    if (map.dialect == Dialect::Characters && (onlySigns || ring == "space")) return bySigns();
    return std::nullopt;
}

std::optional<Walls> wallsOf(const RawMap& map, const MapReading& reading) {
    return reading.listed == MapReading::Listed::Nothing ? usualWalls(map) : listedWalls(map, reading);
}

MapFault unsettled(const RawMap& map, const ReadingOptions& options) {
    std::string doubt = options.listed == MapReading::Listed::Nothing ? doubtOf(map) : "";
    if (options.voice == Voice::Labels)
        return MapFault(cat("Warren cannot tell which values are wall", doubt.empty() ? "" : ", since ",
                            doubt, "; tick them on the left"));
    constexpr size_t kMostNamed = 16;
    const std::vector<ValueCount> counts = valueCountsOf(map, options);
    std::vector<std::string> parts;
    for (const ValueCount& one : std::span(counts).first(std::min(counts.size(), kMostNamed)))
        parts.push_back(cat(inQuotes(one.value), " (", counted(one.count, "tile"), ')'));
    if (counts.size() > kMostNamed) parts.push_back(cat("and ", counts.size() - kMostNamed, " more"));
    if (options.listed == MapReading::Listed::Nothing) {
        std::vector<std::string> ring;
        for (const Point tile : ringSamplesOf(map))
            ring.push_back(cat(inQuotes(map.values[map.cells[tile]]), " at [", tile.x, ", ", tile.y, ']'));
        if (doubt.empty() && ring.size() > 1) doubt = "the outer ring has " + join(ring, " and ");
        return MapFault(cat("cannot tell which values are wall, among ", join(parts, ", "),
                            doubt.empty() ? "" : ", since ", doubt,
                            "; list them with --wall, or the others with --open"));
    }
    return MapFault(cat("none of the values of ",
                        options.listed == MapReading::Listed::Wall ? "--wall" : "--open",
                        " is on this map, which has ", join(parts, ", ")));
}

Meaning meaningOfOpen(const RawMap& map, const std::string& value) {
    if (map.dialect == Dialect::WarrenPicture) return {std::max(Tile::Floor, tileOfColor(value))};
    if (map.dialect == Dialect::MovingAi || value == ".") return {Tile::Floor};
    if (value == "+" || value == "door") return {Tile::Door};
    if (value == "comma" || value == "corridor") return {Tile::Corridor};
    if (map.dialect != Dialect::Characters || map.entities) return {Tile::Floor};
    std::optional<Entity> entity = entityOfSign(value);
    if (entity && entity->lock >= 0) {
        // Warren's maps have each key once. In others these letters are monsters, stairs or floor.
        const auto key = std::ranges::find(map.values, canonical(value)) - map.values.begin();
        if (std::ranges::count(map.cells.cells(), key) != 1) entity.reset();
    }
    return {Tile::Floor, entity};
}

}  // namespace

std::vector<Meaning> meaningsOf(const RawMap& map, const ReadingOptions& options) {
    const std::optional<Walls> walls = wallsOf(map, options);
    if (!walls) throw unsettled(map, options);
    std::vector<Meaning> meanings(map.values.size());
    for (size_t id = 0; id < meanings.size(); ++id) {
        if (!(*walls)[id]) meanings[id] = meaningOfOpen(map, map.values[id]);
    }
    return meanings;
}

std::vector<ValueCount> valueCountsOf(const RawMap& map, const ReadingOptions& options) {
    const Walls walls = wallsOf(map, options).value_or(Walls(map.values.size()));
    std::vector<ValueCount> counts;
    counts.reserve(map.values.size());
    for (size_t id = 0; id < map.values.size(); ++id) counts.push_back({map.values[id], 0, walls[id]});
    for (const ValueId id : map.cells.cells()) ++counts[id].count;
    counts.erase(counts.begin() + RawMap::kPadding);
    std::ranges::stable_sort(counts, std::greater(), &ValueCount::count);
    return counts;
}

std::vector<std::string> parseValueList(std::string_view text) {
    std::vector<std::string> values;
    for (size_t from = 0; from <= text.size();) {
        const size_t to = std::min(text.find(',', from), text.size());
        const std::string_view item = text.substr(from, to - from);
        // The space of "1, 2" only parts the values, and that of "# " is one of them.
        values.emplace_back(item.empty()            ? "comma"
                            : trimmed(item).empty() ? "space"
                                                    : item.substr(from > 0 && item[0] == ' ' ? 1 : 0));
        from = to + 1;
    }
    return values;
}

}  // namespace wrn
