#include "core/random.hpp"
#include "tileset/autotiler.hpp"
#include "tileset/cave_layout.hpp"
#include "tileset/stone_sheet.hpp"
#include "tileset/tiled_xml.hpp"

namespace wrn {
namespace {

/// The purposes of `hashOfPlace`.
enum StoneChoice : uint8_t { kVariantChoice, kRarityChoice, kDampChoice, kHangingChoice, kToneChoice };

int chooseBelow(int count, Point place, StoneChoice choice) {
    return Random::scale(hashOfPlace(place, choice), count);
}

/// Moss grows in patches. They are blocks of 4 x 3 tiles, with each row shifted so that no grid shows.
bool isDamp(Point tile) {
    constexpr int kBlocksPerPatch = 7;
    constexpr int kFarOff = 3 << 26;  // Keeps the division from rounding toward 0 above the map.
    const Point block{(tile.x + chooseBelow(3, {0, tile.y}, kDampChoice)) >> 2, (tile.y + kFarOff) / 3};
    return chooseBelow(kBlocksPerPatch, block, kDampChoice) == 0;
}

/// Value noise, from 0 up to kPlainFloors: random at every fourth tile, and linear between them.
int toneAt(Point tile) {
    constexpr int kShift = 2;
    constexpr int kSpan = 1 << kShift;
    const Point cell{tile.x >> kShift, tile.y >> kShift};
    const Point share = tile - cell * kSpan;
    const auto along = [&](int row) {
        return chooseBelow(kPlainFloors, cell + Point{0, row}, kToneChoice) * (kSpan - share.x) +
               chooseBelow(kPlainFloors, cell + Point{1, row}, kToneChoice) * share.x;
    };
    return (along(0) * (kSpan - share.y) + along(1) * share.y) / (kSpan * kSpan);
}

int floorVariantAt(Point tile) {
    // In percent of the tiles. Cracks are the first two of the worn floors, and the others have debris.
    constexpr int kCracked = 6;
    constexpr int kWithDebris = 2;
    constexpr int kMossyWhereDamp = 70;
    constexpr int kCrackedFloors = 2;
    constexpr int kFirstWorn = kPlainFloors + kMossyFloors;
    const auto variant = [&](int count) { return chooseBelow(count, tile, kVariantChoice); };
    const int roll = chooseBelow(100, tile, kRarityChoice);
    if (roll < kCracked) return kFirstWorn + variant(kCrackedFloors);
    if (roll < kCracked + kWithDebris)
        return kFirstWorn + kCrackedFloors + variant(kWornFloors - kCrackedFloors);
    if (roll >= 100 - kMossyWhereDamp && isDamp(tile)) return kPlainFloors + variant(kMossyFloors);
    return (2 * toneAt(tile) + variant(kPlainFloors)) / 3;
}

int wallVariantAt(Point tile) {
    constexpr int kWallsPerCrack = 9;
    const int roll = chooseBelow(kWallsPerCrack, tile, kRarityChoice);
    if (roll == 0) return kPlainWalls;
    if (roll % 3 != 0 && isDamp(tile))
        return kPlainWalls + 1 + chooseBelow(kMossyWalls, tile, kVariantChoice);
    return chooseBelow(kPlainWalls, tile, kVariantChoice);
}

/// An index into kShadows.
int shadowUnder(Pattern walls) {
    const int beside = walls & (kTop | kLeft);
    return static_cast<int>(std::ranges::find(kShadows, beside != 0 ? beside : walls & kTopLeft) -
                            kShadows.begin());
}

/// Whether a wall is the middle of three that face a room.
bool facesRoom(const Tiles& tiles, Point wall) {
    for (int x = wall.x - 1; x <= wall.x + 1; ++x) {
        const Point below{x, wall.y + 1};
        if (!tiles.walkable(below) || !tiles.floor[below] || tiles.walkable({x, wall.y})) return false;
    }
    return true;
}

class StoneTileset final : public Tileset {
public:
    explicit StoneTileset(StoneKind kind) : cave_(kind == StoneKind::Cave), sheet_(stoneSheet(kind)) {}

    const Atlas& atlas() const override { return atlas_; }
    TileIndex blankTile() const override { return sheet_.rock; }

    Grid<TileIndex> ground(const Tiles& tiles, Rect area) const override {
        Grid<TileIndex> chosen(area.width, area.height, sheet_.rock);
        const Grid<int> caveFloors = cave_ ? caveFloorsIn(tiles, area) : Grid<int>();
        forEachPattern(tiles, area.clipped(tiles.bounds().grown(2)), [&](Point p, bool open, Pattern walls) {
            TileIndex& tile = chosen[p - area.corner()];
            if (!open && walls == kAllRound) {
                if (tiles.walkable(p + Point{0, 2}))
                    tile = sheet_.backings + chooseBelow(kWallVariants, p, kVariantChoice);
            } else if (!open) {
                const int usual = wallVariantAt(p);
                tile =
                    sheet_.walls[blobOf(walls)] + (cave_ ? caveWallVariant(tiles, p, walls, usual) : usual);
            } else if (tiles.floor[p] && cave_) {
                tile = sheet_.floors + caveFloors[p - area.corner()];
            } else if (tiles.floor[p]) {
                tile = sheet_.floors + shadowUnder(walls) * kFloorVariants + floorVariantAt(p);
            } else {
                tile = sheet_.corridors + shadowUnder(walls) * kCorridorVariants +
                       chooseBelow(kCorridorVariants, p, kVariantChoice);
            }
        });
        return chosen;
    }

    std::vector<PlacedTile> decoration(const Tiles& tiles, Rect area) const override {
        const Rect near = area.grown(kTorchlightSpan - 1).clipped(tiles.bounds());
        std::vector<PlacedTile> placed = cave_ ? caveGrowthsIn(tiles, near) : hangingsIn(tiles, near);
        std::erase_if(placed, [&](const PlacedTile& tile) { return !area.contains(tile.at); });
        return placed;
    }

    Json tiledJson(int side) const override {
        constexpr int kFloorColor = 1;
        constexpr int kWallColor = 2;
        Json tiles = Json::array();
        Json wangTiles = Json::array();
        for (TileIndex id = 0; id < atlas_.count(); ++id) {
            const StoneTile& tile = sheet_.tiles[id];
            tiles.push_back({{"id", id}, {"type", tile.type}});
            if (tile.probability != 1) tiles.back()["probability"] = numberJson(tile.probability);
            if (tile.type == "wall") tiles.back()["objectgroup"] = collisionJson({{{0, 0, side, side}}});
            if (!tile.walls) continue;
            Json wangId = Json::array();
            for (size_t bit = 0; bit < kAround.size(); ++bit)
                wangId.push_back((*tile.walls >> bit & 1) != 0 ? kWallColor : kFloorColor);
            wangTiles.push_back({{"tileid", id}, {"wangid", wangId}});
        }
        const auto terrain = [](const char* name, const char* color, TileIndex icon) {
            return Json{{"name", name}, {"color", color}, {"tile", icon}, {"probability", 1}};
        };
        const TileIndex face = sheet_.walls[kAllRound & ~(kBottomLeft | kBottom | kBottomRight)];
        const Json wangSet{
            {"name", "Stone"},
            {"type", "mixed"},
            {"tile", face},
            {"colors", {terrain("Floor", "#6c93cf", sheet_.floors), terrain("Wall", "#d9a55b", face)}},
            {"wangtiles", wangTiles}};
        const int rows = sheet_.rows();
        return {{"name", "warren-stone"},
                {"tilewidth", side},
                {"tileheight", side},
                {"tilecount", rows * kStoneSheetColumns},
                {"columns", kStoneSheetColumns},
                {"margin", 0},
                {"spacing", 0},
                {"imagewidth", kStoneSheetColumns * side},
                {"imageheight", rows * side},
                {"tiles", tiles},
                {"wangsets", Json::array({wangSet})}};
    }

private:
    /// Torches and banners hang at even distances along each row, so the light of two never meets.
    std::vector<PlacedTile> hangingsIn(const Tiles& tiles, Rect area) const {
        constexpr int kSpacing = 4;
        constexpr int kHangingsPerBanner = 4;
        std::vector<PlacedTile> placed;
        for (int y = area.y; y <= area.bottom(); ++y) {
            const int phase = chooseBelow(kSpacing, {0, y}, kHangingChoice);
            for (int x = area.x / kSpacing * kSpacing + phase; x <= area.right(); x += kSpacing) {
                const Point wall{x, y};
                if (!facesRoom(tiles, wall)) continue;
                if (chooseBelow(kHangingsPerBanner, wall, kHangingChoice) != 0) {
                    addTorch(placed, tiles, wall);
                } else {
                    placed.push_back({wall, sheet_.banner});
                }
            }
        }
        return placed;
    }

    /// The light falls on the faces beside the torch and on open ground, never on the top of a wall.
    void addTorch(std::vector<PlacedTile>& placed, const Tiles& tiles, Point wall) const {
        forEachTile({0, 0, kTorchlightSpan, kTorchlightSpan}, [&](Point part) {
            const Point at = wall + part - Point{kTorchlightSpan / 2, 0};
            if (part.y == 0 || tiles.walkable(at))
                placed.push_back({at, sheet_.torchlights + part.y * kTorchlightSpan + part.x});
        });
    }

    bool cave_;
    const StoneSheet& sheet_;
    Atlas atlas_{sheet_.pictures};
};

}  // namespace

const Tileset& stoneTileset(StoneKind kind) {
    if (kind == StoneKind::Cave) {
        static const StoneTileset cave(kind);
        return cave;
    }
    static const StoneTileset masonry(kind);
    return masonry;
}

}  // namespace wrn
