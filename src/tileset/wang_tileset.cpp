#include "tileset/wang_tileset.hpp"

#include <map>
#include <set>

#include "core/text.hpp"
#include "tileset/tiled_xml.hpp"

namespace wrn {
namespace {

/// How the map's tiles give terrains to the points of a Wang tile.
enum class WangLayout : uint8_t {
    Corners,    ///< Each corner is the centre of one of the map's tiles.
    WallBlob,   ///< A point is wall if all tiles that touch it are. So the border is drawn on the walls.
    FloorBlob,  ///< A point is floor if all tiles that touch it are open. So the border is drawn on the
                ///< floor.
};

/// The points that are wall, for a tile of the map and the walls round it.
Pattern wantedPattern(WangLayout layout, Pattern marked, bool open, Pattern walls) {
    if (layout == WangLayout::WallBlob) return open ? 0 : blobOf(walls) & marked;
    if (layout == WangLayout::FloorBlob)
        return open ? ~blobOf(static_cast<Pattern>(~walls)) & marked : marked;
    return (walls & kTopLeft) | ((walls & kTop) != 0 ? kTopRight : 0) |
           ((walls & kLeft) != 0 ? kBottomLeft : 0) | (open ? 0 : kBottomRight);
}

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

class WangTileset final : public Tileset {
public:
    WangTileset(const TerrainPair& terrains, Json json, std::filesystem::path picture,
                const std::function<Image(uint32_t)>& pictureOf)
        : terrains_(terrains),
          layout_(layoutOf(terrains)),
          json_(std::move(json)),
          picture_(std::move(picture)) {
        std::vector<Image> pictures;
        for (int pattern = 0; pattern < kPatternCount; ++pattern) {
            const std::vector<WangTile>& tiles = terrains.tiles[pattern];
            // Tiled never takes a tile of probability 0. Here it is better than none.
            const bool allNever =
                std::ranges::all_of(tiles, [](const WangTile& t) { return t.probability == 0; });
            Choices& choices = choices_[pattern];
            choices.first = static_cast<TileIndex>(ids_.size());
            double total = 0;
            for (const WangTile& tile : tiles) {
                total += allNever ? 1 : tile.probability;
                choices.runningTotals.push_back(total);
                ids_.push_back(tile.id);
                pictures.push_back(pictureOf(tile.id));
            }
        }
        atlas_ = std::make_unique<Atlas>(std::move(pictures));
        for (int pattern = 0; pattern < kPatternCount; ++pattern)
            standIns_[pattern] = nearestPattern(static_cast<Pattern>(pattern));
        addCollision();
    }

    const Atlas& atlas() const override { return *atlas_; }
    bool onCorners() const override { return layout_ == WangLayout::Corners; }
    std::filesystem::path picture() const override { return picture_; }
    Json tiledJson(int /*side*/) const override { return json_; }
    uint32_t tiledId(TileIndex tile) const override { return ids_[tile]; }

    Grid<TileIndex> ground(const Tiles& tiles, Rect area) const override {
        Grid<TileIndex> chosen(area.width, area.height);
        forEachPattern(tiles, area, [&](Point p, bool open, Pattern walls) {
            const Pattern wanted = isLostPillar(open, walls) ? terrains_.marked : patternFor(open, walls);
            chosen[p - area.corner()] = choices_[standIns_[wanted]].at(p);
        });
        return chosen;
    }

    std::vector<std::string> warnings(const Tiles& tiles) const override {
        constexpr size_t kMostPatternsNamed = 4;
        std::map<Pattern, Places> lacking;
        Places pillars;
        const int extra = onCorners() ? 1 : 0;
        forEachPattern(tiles, {0, 0, tiles.width() + extra, tiles.height() + extra},
                       [&](Point p, bool open, Pattern walls) {
                           const Pattern wanted = patternFor(open, walls);
                           const Point inMap{std::min(p.x, tiles.width() - 1),
                                             std::min(p.y, tiles.height() - 1)};
                           if (isLostPillar(open, walls)) {
                               pillars.add(inMap);
                           } else if (!has(wanted)) {
                               lacking[wanted].add(inMap);
                           }
                       });
        std::vector<std::string> sentences;
        for (const auto& [pattern, places] : lacking) {
            if (sentences.size() == kMostPatternsNamed) {
                sentences.push_back(cat("the tileset lacks ",
                                        counted(std::ssize(lacking) - std::ssize(sentences), "more pattern"),
                                        " that the map needs"));
                break;
            }
            sentences.push_back(cat("the tileset has no tile with ", describe(pattern),
                                    ", which the map needs ", places.text(),
                                    "; the nearest tile stands in. Add such a tile to the Wang set in Tiled, "
                                    "or choose other terrains"));
        }
        if (pillars.count > 0) {
            sentences.push_back(
                cat("the Wang set cannot mark a tile for a wall that stands alone, as one does ",
                    pillars.text(), "; solid ", inQuotes(terrains_.wall),
                    " stands in. Stamp a pillar there in Tiled, or use a corner set"));
        }
        return sentences;
    }

private:
    /// The tiles of one pattern, which follow each other in the atlas.
    struct Choices {
        TileIndex first = 0;
        std::vector<double> runningTotals;  ///< Of their probabilities.

        TileIndex at(Point place) const {
            if (runningTotals.empty()) return kNoTile;
            const double roll = hashOfPlace(place) * 0x1p-32 * runningTotals.back();
            const auto found = std::upper_bound(runningTotals.begin(), runningTotals.end() - 1, roll);
            return first + static_cast<TileIndex>(found - runningTotals.begin());
        }
    };

    struct Places {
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

    Pattern patternFor(bool open, Pattern walls) const {
        return wantedPattern(layout_, terrains_.marked, open, walls);
    }

    /// A wall with floor on all its edges would get the pattern of plain floor.
    bool isLostPillar(bool open, Pattern walls) const {
        return layout_ == WangLayout::WallBlob && !open && (walls & kAllEdges) == 0;
    }

    /// What has only `kNoTerrain` needs no tile.
    bool has(Pattern pattern) const {
        return !terrains_.tiles[pattern].empty() || (pattern == 0 && terrains_.floor == kNoTerrain) ||
               (pattern == terrains_.marked && terrains_.wall == kNoTerrain);
    }

    /// The pattern of the set that differs at the fewest points, and then has the least wall, so that no way
    /// looks closed. In a blob set it comes first that a wall stays a wall, and floor stays floor.
    Pattern nearestPattern(Pattern wanted) const {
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

    /// Whether the whole tile is wall. No tile of a corner set counts as that.
    bool isWallTile(Pattern pattern) const {
        return layout_ == WangLayout::WallBlob
                   ? pattern != 0
                   : layout_ == WangLayout::FloorBlob && pattern == terrains_.marked;
    }

    std::string describe(Pattern walls) const {
        if (walls == 0 || walls == terrains_.marked)
            return cat("only ", inQuotes(walls == 0 ? terrains_.floor : terrains_.wall));
        return cat(inQuotes(terrains_.wall), " at its ", namesOfPoints(walls), ", and ",
                   inQuotes(terrains_.floor), " elsewhere");
    }

    std::vector<Rect> solidParts(Pattern walls) const {
        const int side = atlas_->side();
        if (isWallTile(walls) || walls == terrains_.marked) return {{0, 0, side, side}};
        std::vector<Rect> quarters;
        const int half = side / 2;
        for (size_t bit = 0; onCorners() && bit < kAround.size(); ++bit) {
            if ((walls >> bit & 1) == 0) continue;
            const auto [x, y] = kAround[bit];
            quarters.push_back(
                {x < 0 ? 0 : half, y < 0 ? 0 : half, x < 0 ? half : side - half, y < 0 ? half : side - half});
        }
        return quarters;
    }

    /// Makes the walls solid, unless the user has drawn collision shapes on any of these tiles.
    void addCollision() {
        const std::set<double> used(ids_.begin(), ids_.end());
        std::map<double, Json> tiles;
        for (const Json& tile : json_.value("tiles", Json::array())) {
            const double id = tile.value("id", -1.);
            if (tile.contains("objectgroup") && used.contains(id)) return;
            tiles[id] = tile;
        }
        for (int walls = 0; walls < kPatternCount; ++walls) {
            const std::vector<Rect> solid = solidParts(static_cast<Pattern>(walls));
            for (const WangTile& tile : terrains_.tiles[walls]) {
                if (!solid.empty() && (tile.id & kFlipFlags) == 0)
                    tiles[tile.id].update({{"id", tile.id}, {"objectgroup", collisionJson(solid)}});
            }
        }
        json_["tiles"] = listJson(tiles, [](const auto& entry) { return entry.second; });
    }

    TerrainPair terrains_;
    WangLayout layout_;
    Json json_;
    std::filesystem::path picture_;
    std::vector<uint32_t> ids_;  ///< By index in the atlas.
    std::unique_ptr<Atlas> atlas_;
    std::array<Choices, kPatternCount> choices_;
    std::array<Pattern, kPatternCount> standIns_{};
};

}  // namespace

std::shared_ptr<const Tileset> wangTileset(const TerrainPair& terrains, Json json,
                                           std::filesystem::path picture,
                                           const std::function<Image(uint32_t)>& pictureOf) {
    return std::make_shared<const WangTileset>(terrains, std::move(json), std::move(picture), pictureOf);
}

}  // namespace wrn
