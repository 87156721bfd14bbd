#include "tileset/wang_rules.hpp"

#include <map>
#include <tuple>

#include "core/text.hpp"
#include "tileset/tileset.hpp"

namespace wrn {
namespace {

/// A mixed set is drawn for one of the two blobs, so it takes the one for which it has more patterns. On a
/// tie, as with edge sets, the floor is the blob: only then does a lone pillar differ from the floor.
WangLayout layoutOf(const TerrainPair& terrains) {
    if (terrains.marked == kAllCorners) return WangLayout::Corners;
    if (terrains.floor == kNoTerrain) return WangLayout::WallBlob;
    int leadOfWalls = 0;
    for (int points = 0; points < kPatternCount; ++points) {
        const Pattern blob = blobOf(static_cast<Pattern>(points));
        if ((blob & terrains.marked) != points) continue;
        leadOfWalls +=
            int{!terrains.tiles[blob].empty()} - int{!terrains.tiles[~blob & terrains.marked].empty()};
    }
    return leadOfWalls > 0 && terrains.wall != kNoTerrain ? WangLayout::WallBlob : WangLayout::FloorBlob;
}

std::string namesOfPoints(Pattern points) {
    constexpr std::array<std::string_view, 8> kNames{"top",    "top right",   "right", "bottom right",
                                                     "bottom", "bottom left", "left",  "top left"};
    std::vector<std::string> names;
    for (size_t bit = 0; bit < kNames.size(); ++bit) {
        if ((points >> bit & 1) != 0) names.emplace_back(kNames[bit]);
    }
    const std::string last = names.back();
    names.pop_back();
    return names.empty() ? last : cat(join(names, ", "), " and ", last);
}

/// Where on a map something is wrong.
struct FaultPlaces {
    Point first;
    int count = 0;

    void add(Point place) {
        if (count++ == 0) first = place;
    }
    std::string text() const {
        return cat("at ", first.x, ',', first.y,
                   count > 1 ? " and " + counted(count - 1, "other place") : "");
    }
};

}  // namespace

WangRules::WangRules(const TerrainPair& terrains) : terrains_(terrains), layout_(layoutOf(terrains)) {
    for (int pattern = 0; pattern < kPatternCount; ++pattern)
        standIns_[pattern] = nearestPattern(static_cast<Pattern>(pattern));
}

Pattern WangRules::patternToDraw(bool open, Pattern walls) const {
    return standIns_[isLostPillar(open, walls) ? terrains_.marked : wantedPattern(open, walls)];
}

std::vector<Rect> WangRules::solidParts(Pattern pattern, int side) const {
    if (isWallTile(pattern) || pattern == terrains_.marked) return {{0, 0, side, side}};
    std::vector<Rect> quarters;
    const int half = side / 2;
    for (size_t bit = 0; onCorners() && bit < kAround.size(); ++bit) {
        if ((pattern >> bit & 1) == 0) continue;
        const auto [x, y] = kAround[bit];
        quarters.push_back(
            {x < 0 ? 0 : half, y < 0 ? 0 : half, x < 0 ? half : side - half, y < 0 ? half : side - half});
    }
    return quarters;
}

std::vector<std::string> WangRules::warnings(const Tiles& tiles) const {
    constexpr size_t kMostPatternsNamed = 4;
    std::map<Pattern, FaultPlaces> lacking;
    FaultPlaces allLacking;
    FaultPlaces pillars;
    const int extra = onCorners() ? 1 : 0;
    forEachPattern(tiles, {0, 0, tiles.width() + extra, tiles.height() + extra},
                   [&](Point p, bool open, Pattern walls) {
                       const Point inMap{std::min(p.x, tiles.width() - 1), std::min(p.y, tiles.height() - 1)};
                       if (isLostPillar(open, walls)) {
                           pillars.add(inMap);
                       } else if (const Pattern wanted = wantedPattern(open, walls); !has(wanted)) {
                           lacking[wanted].add(inMap);
                           allLacking.add(inMap);
                       }
                   });
    if (!lacking.empty() && !hasBorders()) {
        return {cat("the tileset has no tile on which ", inQuotes(terrains_.floor), " meets ",
                    inQuotes(terrains_.wall), ", which the map needs ", allLacking.text(),
                    "; plain tiles stand in. Choose two terrains that have borders with each other")};
    }
    std::vector<std::string> sentences;
    for (const auto& [pattern, places] : lacking) {
        if (sentences.size() == kMostPatternsNamed) {
            sentences.push_back(cat("the tileset lacks ",
                                    counted(std::ssize(lacking) - std::ssize(sentences), "more pattern"),
                                    " that the map needs"));
            break;
        }
        sentences.push_back(cat("the tileset has no tile with ", describe(pattern), ", which the map needs ",
                                places.text(),
                                "; the nearest tile stands in. Add such a tile to the Wang set in Tiled, or "
                                "choose other terrains"));
    }
    if (pillars.count > 0) {
        sentences.push_back(cat("the Wang set cannot mark a tile for a wall that stands alone, as one does ",
                                pillars.text(), "; solid ", inQuotes(terrains_.wall),
                                " stands in. Stamp a pillar there in Tiled, or use a corner set"));
    }
    return sentences;
}

Pattern WangRules::wantedPattern(bool open, Pattern walls) const {
    const Pattern marked = terrains_.marked;
    if (layout_ == WangLayout::WallBlob) return open ? 0 : blobOf(walls) & marked;
    if (layout_ == WangLayout::FloorBlob)
        return open ? ~blobOf(static_cast<Pattern>(~walls)) & marked : marked;
    return (walls & kTopLeft) | ((walls & kTop) != 0 ? kTopRight : 0) |
           ((walls & kLeft) != 0 ? kBottomLeft : 0) | (open ? 0 : kBottomRight);
}

/// A wall with floor on all its edges would get the pattern of plain floor.
bool WangRules::isLostPillar(bool open, Pattern walls) const {
    return layout_ == WangLayout::WallBlob && !open && (walls & kAllEdges) == 0;
}

/// What has only `kNoTerrain` needs no tile.
bool WangRules::has(Pattern pattern) const {
    return !terrains_.tiles[pattern].empty() || (pattern == 0 && terrains_.floor == kNoTerrain) ||
           (pattern == terrains_.marked && terrains_.wall == kNoTerrain);
}

/// Whether any tile has both terrains.
bool WangRules::hasBorders() const {
    for (Pattern pattern = 1; pattern < terrains_.marked; ++pattern) {
        if (has(pattern)) return true;
    }
    return false;
}

/// Whether the whole tile is wall. No tile of a corner set counts as that.
bool WangRules::isWallTile(Pattern pattern) const {
    if (layout_ == WangLayout::WallBlob) return pattern != 0;
    return layout_ == WangLayout::FloorBlob && pattern == terrains_.marked;
}

/// The pattern of the set that differs at the fewest points, and then has the least wall, so that no way
/// looks closed. In a blob set it comes first that a wall stays a wall, and floor stays floor.
Pattern WangRules::nearestPattern(Pattern wanted) const {
    if (has(wanted)) return wanted;
    const auto cost = [&](Pattern pattern) {
        return std::tuple(!has(pattern), isWallTile(pattern) != isWallTile(wanted),
                          std::popcount(static_cast<Pattern>(pattern ^ wanted)), std::popcount(pattern));
    };
    Pattern best = 0;
    for (int pattern = 1; pattern < kPatternCount; ++pattern) {
        if (cost(static_cast<Pattern>(pattern)) < cost(best)) best = static_cast<Pattern>(pattern);
    }
    return best;
}

std::string WangRules::describe(Pattern pattern) const {
    if (pattern == 0 || pattern == terrains_.marked)
        return cat("only ", inQuotes(pattern == 0 ? terrains_.floor : terrains_.wall));
    return cat(inQuotes(terrains_.wall), " at its ", namesOfPoints(pattern), ", and ",
               inQuotes(terrains_.floor), " elsewhere");
}

}  // namespace wrn
