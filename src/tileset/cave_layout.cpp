#include "tileset/cave_layout.hpp"

#include <bit>

#include "core/random.hpp"
#include "tileset/cave_art.hpp"
#include "tileset/stone_sheet.hpp"

namespace wrn {
namespace {

/// The purposes of `hashOfPlace`.
enum CaveChoice : uint8_t { kBedrockNoise = 8, kMossNoise, kCaveVariant, kCaveRarity, kGrowthChoice };

int percentAt(Point place, CaveChoice choice) {
    return Random::scale(hashOfPlace(place, choice), 100);
}

/// Value noise in percent. Its lattice is sheared, so that patches do not line up with the tiles.
int caveNoiseAt(Point corner, CaveChoice choice) {
    constexpr int kRoughPercent = 16;  // This much of it is white noise, which frays the edges of patches.
    constexpr int kShift = 4;
    constexpr int kSpan = 1 << kShift;
    const Point at{4 * corner.x + 2 * corner.y, 5 * corner.y - 2 * corner.x};
    const Point cell{at.x >> kShift, at.y >> kShift};
    const Point share = at - cell * kSpan;
    const auto along = [&](int row) {
        return percentAt(cell + Point{0, row}, choice) * (kSpan - share.x) +
               percentAt(cell + Point{1, row}, choice) * share.x;
    };
    const int smooth = (along(0) * (kSpan - share.y) + along(1) * share.y) / (kSpan * kSpan);
    return (smooth * (100 - kRoughPercent) + percentAt(corner, choice) * kRoughPercent) / 100;
}

/// What covers the top left corner of a tile. Walls and tunnels have bare earth at their corners.
std::optional<CavePatch> patchAt(const Tiles& tiles, Point corner) {
    constexpr int kLeastForBedrock = 59;
    constexpr int kLeastForMoss = 58;
    for (const Point tile : {corner, corner - Point{1, 0}, corner - Point{0, 1}, corner - Point{1, 1}}) {
        if (!tiles.walkable(tile) || !tiles.floor[tile]) return std::nullopt;
    }
    const auto isBedrock = [](Point p) { return caveNoiseAt(p, kBedrockNoise) >= kLeastForBedrock; };
    if (isBedrock(corner)) return CavePatch::Bedrock;
    // No tile has both kinds of patch.
    if (caveNoiseAt(corner, kMossNoise) >= kLeastForMoss &&
        std::ranges::none_of(kAround, [&](Point step) { return isBedrock(corner + step); }))
        return CavePatch::Moss;
    return std::nullopt;
}

int earthVariantAt(Point tile) {
    constexpr int kWornPercent = 8;
    constexpr int kMossyPercent = 4;
    const auto variant = [&](int count) { return Random::scale(hashOfPlace(tile, kCaveVariant), count); };
    const int roll = percentAt(tile, kCaveRarity);
    if (roll < kWornPercent) return kPlainFloors + kMossyFloors + variant(kWornFloors);
    if (roll < kWornPercent + kMossyPercent) return kPlainFloors + variant(kMossyFloors);
    return variant(kPlainFloors);
}

/// Whether a wall has a face with no rounded corner, and open ground for the length of a light.
bool bearsGrowth(const Tiles& tiles, Point wall) {
    return tiles.walkable(wall + Point{0, 1}) && tiles.walkable(wall + Point{0, 2}) &&
           !tiles.walkable(wall) && !tiles.walkable(wall - Point{1, 0}) &&
           !tiles.walkable(wall + Point{1, 0});
}

}  // namespace

Grid<int> caveFloorsIn(const Tiles& tiles, Rect area) {
    Grid<std::optional<CavePatch>> patches(area.width + 1, area.height + 1);
    forEachTile(patches.bounds(), [&](Point p) { patches[p] = patchAt(tiles, area.corner() + p); });
    Grid<int> floors(area.width, area.height);
    forEachTile(floors.bounds(), [&](Point p) {
        PatchTile tile;
        for (int corner = 0; corner < 4; ++corner) {
            if (const std::optional<CavePatch> patch = patches[p + Point{corner % 2, corner / 2}]) {
                tile.patch = *patch;
                tile.corners |= 1 << corner;
            }
        }
        const Point place = area.corner() + p;
        floors[p] =
            tile.corners == 0 ? earthVariantAt(place) : caveFloorOf(tile, hashOfPlace(place, kCaveVariant));
    });
    return floors;
}

int caveWallVariant(const Tiles& tiles, Point wall, Pattern walls, int usual) {
    // Round corners would show a gap where there is no way through.
    const bool touchesAtCorner = (walls & kAllCorners & ~std::rotl(walls, 1) & ~std::rotr(walls, 1)) != 0;
    const bool holdsDoor = std::ranges::any_of(
        kSteps, [&](Point step) { return tiles.walkable(wall + step) && tiles.doors[wall + step]; });
    if (touchesAtCorner || holdsDoor) return kBluntWall;
    return usual == kBluntWall ? 0 : usual;
}

std::vector<PlacedTile> caveGrowthsIn(const Tiles& tiles, Rect area) {
    constexpr int kCrystalPercent = 55;
    constexpr int kMushroomPercent = 30;
    const StoneSheet& sheet = stoneSheet(StoneKind::Cave);
    std::vector<PlacedTile> placed;
    // Growths keep to columns a light's width apart, so the light of two never meets.
    const int first = area.x / kTorchlightSpan * kTorchlightSpan;
    for (int y = area.y; y <= area.bottom(); ++y) {
        for (int x = first; x <= area.right(); x += kTorchlightSpan) {
            const Point wall{x, y};
            if (!bearsGrowth(tiles, wall)) continue;
            const int roll = percentAt(wall, kGrowthChoice);
            if (roll < kMushroomPercent) {
                placed.push_back({wall, sheet.banner});
            } else if (roll < kMushroomPercent + kCrystalPercent) {
                // The floor reaches into the tiles of walls, so the light falls on those too.
                forEachTile({0, 0, kTorchlightSpan, kTorchlightSpan}, [&](Point part) {
                    placed.push_back({wall + part - Point{kTorchlightSpan / 2, 0},
                                      sheet.torchlights + part.y * kTorchlightSpan + part.x});
                });
            }
        }
    }
    return placed;
}

}  // namespace wrn
