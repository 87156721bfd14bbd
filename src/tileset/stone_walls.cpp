#include "core/random.hpp"
#include "tileset/pixel_art.hpp"
#include "tileset/stone_art.hpp"

namespace wrn {
namespace {

/// In pixels. A face begins below this rim, so all of a wall's picture stays within its own tile.
constexpr int kRimWidth = 5;
constexpr int kCrackedWall = kWallVariants - 2;
constexpr int kMossyWall = kWallVariants - 1;

constexpr Color kRimColor = rgb(0x9A94AC);
constexpr Color kBrickColor = rgb(0x554B6B);
constexpr Color kMortarColor = rgb(0x2B243D);
constexpr Color kWallMossColor = rgb(0x55794A);

/// What a pixel shows. It may lie in a neighbouring tile.
enum class WallSurface : uint8_t { Ground, Face, Top };

WallSurface surfaceAt(Pattern walls, Point pixel) {
    const auto isWall = [&](Point step) {
        const auto bit = std::ranges::find(kAround, step) - kAround.begin();
        return bit == std::ssize(kAround) || (walls >> bit & 1) != 0;
    };
    const auto tileOf = [](int coordinate) { return coordinate < 0 ? -1 : coordinate / kStoneTileSide; };
    const Point tile{tileOf(pixel.x), tileOf(pixel.y)};
    if (!isWall(tile)) return WallSurface::Ground;
    const bool face = tile.y == 0 && pixel.y >= kRimWidth && !isWall(tile + Point{0, 1});
    return face ? WallSurface::Face : WallSurface::Top;
}

/// The way from a pixel of the wall's top to the nearest that is not, if the rim reaches so far.
std::optional<Point> wayOffTheTop(Pattern walls, Point pixel) {
    for (int reach = 1; reach <= kRimWidth; ++reach) {
        for (const int bit : {4, 0, 2, 6, 1, 3, 5, 7}) {
            const Point way = kAround[bit] * reach;
            if (surfaceAt(walls, pixel + way) != WallSurface::Top) return way;
        }
        // Off the diagonals, the way leads to a corner.
        for (int across = 1 - reach; across < reach; ++across) {
            for (const Point way :
                 {Point{reach, across}, {-reach, across}, {across, reach}, {across, -reach}}) {
                if (surfaceAt(walls, pixel + way) != WallSurface::Top) return way;
            }
        }
    }
    return std::nullopt;
}

/// The rim is a row of coping stones, two to a tile, with a square one where it turns.
Color rimColorAt(Pattern walls, Point pixel, Point way, int variant) {
    constexpr int kCopingLength = 8;
    const int depth = std::max(std::abs(way.x), std::abs(way.y));
    const bool turns = way.x != 0 && way.y != 0;
    const int along = way.y != 0 ? pixel.x : pixel.y;
    const uint32_t stone = hashOfPlace({turns ? -1 : along / kCopingLength, way.y != 0}, variant);
    const Color color = litColor(kRimColor, Random::scale(stone, 13) - 9);
    if (depth == kRimWidth) return litColor(color, -58);
    if (depth == 1 && surfaceAt(walls, pixel + way) == WallSurface::Ground) return litColor(color, -76);
    if (!turns && along % kCopingLength == kCopingLength - 1) return litColor(color, -34);
    if (depth == 1) return litColor(color, 30);
    if (depth == 2 && surfaceAt(walls, pixel + way) == WallSurface::Ground) return litColor(color, 22);
    if (depth == kRimWidth - 1) return litColor(color, -14);
    return hashOfPlace(pixel, variant) % 11 == 0 ? litColor(color, -10) : color;
}

/// Three courses in running bond. The bricks that cross the tile's edge have one tone in every variant.
void drawFace(Image& tile, Pattern walls, int variant) {
    constexpr int kBrickLength = 8;
    constexpr int kCourseHeight = 4;
    const Rect face{0, kRimWidth, kStoneTileSide, kStoneTileSide - kRimWidth};
    fillPixels(tile, face, kMortarColor);
    Random random(variant + 1);
    for (int course = 0; course < 3; ++course) {
        for (int x = course == 1 ? 0 : -kBrickLength / 2; x < kStoneTileSide; x += kBrickLength) {
            const Rect brick{x, face.y + course * kCourseHeight, kBrickLength - 1, kCourseHeight - 1};
            const int tone = face.contains(brick) ? random.between(-16, 10) : 0;
            fillPixels(tile, brick, litColor(kBrickColor, tone));
            lightPixels(tile, {brick.x, brick.y, brick.width - 1, 1}, 10);
        }
    }
    if (variant == kCrackedWall)
        drawPixels(tile, {4, 8}, {"   a", "a###a", " aa#", "   #a", "    a", "   a"});
    if (variant == kMossyWall) {
        drawPixels(tile, {2, 4}, {"2332232 23", "1221212 12", " 21  21  1", " 1   2", " 2   1", " 1"},
                   kWallMossColor);
        drawPixels(tile, {8, 13}, {"  2", " 232 2", "1222121"}, kWallMossColor);
    }
    lightPixels(tile, edgeOf(face, 3), -42);
    lightPixels(tile, {0, face.bottom() - 2, face.width, 3}, -12);
    lightPixels(tile, edgeOf(face, 1), -22);
    if ((walls & kLeft) == 0) lightPixels(tile, edgeOf(face, 2), -62);
    if ((walls & kRight) == 0) lightPixels(tile, edgeOf(face, 0), -62);
}

}  // namespace

Image wallArt(Pattern walls, int variant) {
    Image tile(kStoneTileSide, kStoneTileSide, kRockColor);
    forEachTile(tile.bounds(), [&](Point pixel) {
        if (surfaceAt(walls, pixel) != WallSurface::Top) return;
        if (const auto way = wayOffTheTop(walls, pixel))
            tile[pixel] = rimColorAt(walls, pixel, *way, variant);
    });
    if ((walls & kBottom) == 0) drawFace(tile, walls, variant);
    return tile;
}

Image torchlightArt(Point part) {
    constexpr Color kGlowColor = rgb(0xFFA347);
    // Rings of light, by the square of their radius in half pixels, from the outermost.
    constexpr std::array kRings{46 * 46, 38 * 38, 29 * 29, 20 * 20, 11 * 11};
    constexpr int kAlphaPerRing = 15;
    constexpr Point kFlame{kTorchlightSpan * kStoneTileSide, 2 * 9};
    Image tile = clearTile();
    forEachTile(tile.bounds(), [&](Point pixel) {
        const Point at = (part * kStoneTileSide + pixel) * 2 + Point{1, 1};
        if (at.y < 2 * kRimWidth) return;
        // The light is thrown out over the floor, so its rings are longer that way.
        const int distance = squaredDistance({at.x, kFlame.y + (at.y - kFlame.y) * 3 / 4}, kFlame);
        const auto rings = std::ranges::count_if(kRings, [&](int ring) { return distance < ring; });
        tile[pixel] = kGlowColor;
        tile[pixel].a = static_cast<uint8_t>(rings * kAlphaPerRing);
    });
    if (part == Point{kTorchlightSpan / 2, 0}) {
        drawPixels(tile, {6, 3},
                   {"  o", " oy", " yYo", "oYWy", "oYWo", " yy", "#bb#", " ml", " ml", " #k", "  #"});
    }
    return tile;
}

Image bannerArt() {
    Image tile = clearTile();
    drawOutlined(tile, {3, 5},
                 {"nmmmmmmmml",  //
                  " qqqqqqqq ",  //
                  " rrryyrrq ",  //
                  " rryYyyrq ",  //
                  " rryyyyrq ",  //
                  " rrryyrrq ",  //
                  " rrrrrrrq ",  //
                  " rrr  rrq ",  //
                  " rq    rq "});
    return tile;
}

}  // namespace wrn
