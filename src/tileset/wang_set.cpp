#include "tileset/wang_set.hpp"

#include <map>
#include <set>

#include "core/text.hpp"
#include "tileset/tileset.hpp"

namespace wrn {
namespace {

const Json& listOf(const Json& owner, const char* key) {
    static const Json none = Json::array();
    return owner.contains(key) ? owner[key] : none;
}

/// By their numbers in a Wang id, less 1.
std::vector<std::string> terrainsInSet(const Json& set) {
    std::vector<std::string> names;
    for (const Json& color : listOf(set, "colors")) {
        const std::string name = color.value("name", "");
        names.push_back(trimmed(name).empty() ? cat(names.size() + 1) : name);
    }
    return names;
}

/// A terrain's number in the set's Wang ids, which is 0 for `kNoTerrain`.
std::optional<int> terrainNumber(const Json& set, const std::string& name) {
    const std::vector<std::string> names = terrainsInSet(set);
    auto found = std::ranges::find(names, name);
    if (found == names.end()) found = std::ranges::find(names, canonical(name), canonical);
    if (found != names.end()) return static_cast<int>(found - names.begin()) + 1;
    return canonical(name) == kNoTerrain ? std::optional(0) : std::nullopt;
}

/// Such as "'Ground' has 'Sand', 'Brick'; 'Roads' has 'Path'".
std::string listingOfSets(const Json& tileset) {
    std::vector<std::string> sets;
    for (const Json& set : listOf(tileset, "wangsets")) {
        std::vector<std::string> names = terrainsInSet(set);
        std::ranges::transform(names, names.begin(), inQuotes);
        sets.push_back(cat("the set ", inQuotes(set.value("name", "")), " has ",
                           names.empty() ? "no terrains" : join(names, ", "),
                           names.size() == 1 ? cat(" (give '", kNoTerrain, "' for the other terrain)") : ""));
    }
    return join(sets, "; ");
}

/// The points at which a Wang id has this terrain.
Pattern pointsWith(const Json& wangTile, int terrain) {
    const Json& id = listOf(wangTile, "wangid");
    if (id.size() != kAround.size()) throw BadInput("has a Wang id that is not eight numbers");
    Pattern points = 0;
    for (size_t bit = 0; bit < kAround.size(); ++bit) points |= (id[bit] == terrain ? 1 : 0) << bit;
    return points;
}

/// A set that is called mixed may well mark only corners or only edges.
Pattern markedPoints(const Json& set) {
    const std::string type = set.value("type", "");
    if (type == "corner") return kAllCorners;
    if (type == "edge") return kAllEdges;
    Pattern used = 0;
    for (const Json& tile : listOf(set, "wangtiles")) used |= static_cast<Pattern>(~pointsWith(tile, 0));
    return (used & kAllEdges) == 0 ? kAllCorners : (used & kAllCorners) == 0 ? kAllEdges : kAllRound;
}

/// The flips that the tileset allows, other than none. Turning is made of flips too.
std::vector<uint32_t> allowedFlips(const Json& tileset) {
    const Json allowed = tileset.value("transformations", Json::object());
    const bool horizontally = allowed.value("hflip", false);
    const bool vertically = allowed.value("vflip", false);
    const bool rotate = allowed.value("rotate", false);
    const bool every = rotate && (horizontally || vertically);
    std::vector<uint32_t> flips;
    for (const auto& [flip, isAllowed] :
         {std::pair(kFlipHorizontally, horizontally || every),
          std::pair(kFlipVertically, vertically || every),
          std::pair(kFlipHorizontally | kFlipVertically, rotate || (horizontally && vertically)),
          std::pair(kFlipDiagonally | kFlipHorizontally, rotate),
          std::pair(kFlipDiagonally | kFlipVertically, rotate), std::pair(kFlipDiagonally, every),
          std::pair(kFlipFlags, every)}) {
        if (isAllowed) flips.push_back(flip);
    }
    return flips;
}

Pattern flippedPattern(Pattern pattern, uint32_t flip) {
    Pattern flipped = 0;
    for (size_t bit = 0; bit < kAround.size(); ++bit) {
        const auto to = std::ranges::find(kAround, flippedPoint(kAround[bit], flip)) - kAround.begin();
        flipped |= (pattern >> bit & 1) << to;
    }
    return flipped;
}

void addFlippedTiles(TerrainPair& pair, const Json& tileset) {
    const auto unflipped = pair.tiles;
    for (const uint32_t flip : allowedFlips(tileset)) {
        for (int pattern = 0; pattern < kPatternCount; ++pattern) {
            std::vector<WangTile>& gap = pair.tiles[flippedPattern(static_cast<Pattern>(pattern), flip)];
            if (!gap.empty()) continue;
            for (const WangTile& tile : unflipped[pattern]) gap.push_back({tile.id | flip, tile.probability});
        }
    }
}

TerrainPair pairInSet(const Json& tileset, const Json& set, int floor, int wall) {
    const std::vector<std::string> names = terrainsInSet(set);
    const auto nameOfNumber = [&](int number) {
        return number == 0 ? std::string(kNoTerrain) : names[number - 1];
    };
    TerrainPair pair{nameOfNumber(floor), nameOfNumber(wall), markedPoints(set), {}};
    if (floor == wall) {
        throw BadInput(
            cat("cannot draw both floor and wall as ", inQuotes(pair.floor), "; ", listingOfSets(tileset)));
    }
    std::map<double, double> probabilities;
    for (const Json& tile : listOf(tileset, "tiles"))
        probabilities[tile.value("id", -1.)] = std::max(0., tile.value("probability", 1.));
    std::set<double> taken;
    for (const Json& tile : listOf(set, "wangtiles")) {
        const double id = tile.value("tileid", -1.);
        if (id < 0 || id >= kFlipDiagonally) throw BadInput("has a Wang tile without a valid id");
        const Pattern walls = pointsWith(tile, wall) & pair.marked;
        if (((walls | pointsWith(tile, floor)) & pair.marked) != pair.marked || !taken.insert(id).second)
            continue;
        pair.tiles[walls].push_back({static_cast<uint32_t>(id), probabilities.emplace(id, 1).first->second});
    }
    if (taken.empty()) {
        throw BadInput(cat("has no tile that is marked with only ", inQuotes(pair.floor), " and ",
                           inQuotes(pair.wall), "; ", listingOfSets(tileset)));
    }
    addFlippedTiles(pair, tileset);
    return pair;
}

}  // namespace

std::vector<std::string> terrainNames(const Json& tileset) {
    std::vector<std::string> names;
    std::set<std::string> seen;
    for (const Json& set : listOf(tileset, "wangsets")) {
        std::vector<std::string> inSet = terrainsInSet(set);
        if (inSet.size() == 1) inSet.emplace_back(kNoTerrain);
        for (const std::string& name : inSet) {
            if (seen.insert(name).second) names.push_back(name);
        }
    }
    if (names.empty()) {
        const std::string sets = listingOfSets(tileset);
        throw BadInput(cat(
            "has no Wang set with terrains, only the tileset ", inQuotes(tileset.value("name", "")),
            tileset.contains("image") ? cat(" with the picture ", inQuotes(tileset.value("image", ""))) : "",
            sets.empty() ? "" : ", in which ", sets,
            "; in Tiled, add one under Terrain Sets and mark its floor and wall tiles"));
    }
    return names;
}

TerrainPair terrainPairOf(const Json& tileset, const std::string& floor, const std::string& wall) {
    terrainNames(tileset);
    bool floorIsKnown = false;
    bool wallIsKnown = false;
    for (const Json& set : listOf(tileset, "wangsets")) {
        const std::optional<int> floorNumber = terrainNumber(set, floor);
        const std::optional<int> wallNumber = terrainNumber(set, wall);
        if (floorNumber && wallNumber) return pairInSet(tileset, set, *floorNumber, *wallNumber);
        floorIsKnown |= floorNumber.has_value();
        wallIsKnown |= wallNumber.has_value();
    }
    const std::string lack = floorIsKnown && wallIsKnown
                                 ? cat("Wang set with both ", inQuotes(floor), " and ", inQuotes(wall))
                                 : cat("terrain ", inQuotes(floorIsKnown ? wall : floor));
    throw BadInput(cat("has no ", lack, "; ", listingOfSets(tileset)));
}

}  // namespace wrn
