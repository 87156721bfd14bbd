#include "core/random.hpp"
#include "tileset/pixel_art.hpp"
#include "tileset/stone_art.hpp"

namespace wrn {
namespace {

/// In pixels. A face begins below this rim, so all of a wall's picture stays within its own tile.
constexpr int kRimWidth = 5;

constexpr Color kRimColor = rgb(0x9A94AC);
constexpr Color kBrickColor = rgb(0x554B6B);
constexpr Color kMortarColor = rgb(0x2B243D);
constexpr Color kWallMossColor = rgb(0x55794A);

/// The open ground and the faces round a wall, in the pixels of its tile.
using WallOpenings = std::vector<Rect>;

WallOpenings openingsRound(Pattern walls) {
    WallOpenings openings;
    // The faces come first, so that they win ties.
    for (const size_t bit : {4, 3, 5, 0, 2, 6, 1, 7}) {
        if ((walls >> bit & 1) != 0) continue;
        const Point corner = kAround[bit] * kStoneTileSide;
        // Ground below a wall reaches up its face.
        const int face = corner.y > 0 ? kStoneTileSide - kRimWidth : 0;
        openings.push_back({corner.x, corner.y - face, kStoneTileSide, kStoneTileSide + face});
    }
    return openings;
}

int stepsAlong(Point way) {
    return std::max(std::abs(way.x), std::abs(way.y));
}

/// The way from a pixel of the wall's top to the nearest that is not, where a diagonal step counts as one and
/// a straight way wins a tie.
std::optional<Point> wayOffTheTop(const WallOpenings& openings, Point pixel) {
    const auto rank = [](Point way) { return std::pair(stepsAlong(way), manhattan(way, {})); };
    std::optional<Point> best;
    for (const Rect opening : openings) {
        const Point way = Point{std::clamp(pixel.x, opening.x, opening.right()),
                                std::clamp(pixel.y, opening.y, opening.bottom())} -
                          pixel;
        if (!best || rank(way) < rank(*best)) best = way;
    }
    return best;
}

/// The rim is a row of coping stones, two to a tile, with a square one where it turns.
Color rimColorAt(Point pixel, Point way, int variant) {
    constexpr int kCopingLength = 8;
    const int depth = stepsAlong(way);
    const bool aboveFace = way.y > 0 && std::abs(way.x) <= way.y;
    const bool turns = way.x != 0 && way.y != 0;
    const int along = way.y != 0 ? pixel.x : pixel.y;
    const uint32_t stone = hashOfPlace({turns ? -1 : along / kCopingLength, way.y != 0}, variant);
    const Color color = litColor(kRimColor, Random::scale(stone, 13) - 9);
    if (depth == kRimWidth) return litColor(color, -58);
    if (depth == 1 && !aboveFace) return litColor(color, -76);
    if (!turns && along % kCopingLength == kCopingLength - 1) return litColor(color, -34);
    if (depth == 1) return litColor(color, 30);
    if (depth == 2 && !aboveFace) return litColor(color, 22);
    if (depth == kRimWidth - 1) return litColor(color, -14);
    return hashOfPlace(pixel, variant) % 11 == 0 ? litColor(color, -10) : color;
}

// clang-format off
void drawWeathering(Image& face, int variant) {
    if (variant == kPlainWalls) {
        drawPixels(face, {8, 6}, {"    a",
                                  "   a",
                                  "   #",
                                  "a###bb",
                                  "#aab",
                                  "a",
                                  "a",
                                  " a"});
    } else if (variant == kPlainWalls + 1) {
        drawPixels(face, {2, 4}, {"2322222 22",
                                  "1221212 12",
                                  " 21  21  1",
                                  " 1   2",
                                  " 2   1",
                                  " 1"}, kWallMossColor);
    } else if (variant == kPlainWalls + 2) {
        drawPixels(face, {3, 9}, {"      22",
                                  "     221",
                                  "",
                                  "   2",
                                  "  2222  2",
                                  " 222322222",
                                  "12212212211"}, kWallMossColor);
    }
}

/// A wall that stands alone is a column.
Image columnArt() {
    Image tile = floorArt(0, kTop | kLeft);
    drawOutlined(tile, {1, 1}, {"eeeeeeeeeeeeee",
                                "eddddddddddddd",
                                "cccccccccccccb",
                                " aaaaaaaaaaaa ",
                                "  cdcdcccbcb  ",
                                "  dedeccdbcb  ",
                                "  dedeccdbcb  ",
                                "  dedeccdbcb  ",
                                "  dedeccdbcb  ",
                                "  dedeccdbcb  ",
                                " eeeeeddddccb ",
                                "ecccccccbbbbbd",
                                "eeeeeeeeeeeddd",
                                "cccccccccccccb"});
    return tile;
}
// clang-format on

/// Rough stones that fade into the rock behind a rim. The tile is cut into 3 x 3 cells, of which the outer
/// are as wide as a rim. `rowsBehind` tells for a cell's centre how many cells it lies behind one, from 1.
template <class RowsBehind>
void drawRubble(Image& tile, int variant, RowsBehind rowsBehind) {
    constexpr std::array kCuts{0, kRimWidth, kStoneTileSide - kRimWidth, kStoneTileSide};
    forEachTile({0, 0, 3, 3}, [&](Point cell) {
        const Rect room{kCuts[cell.x], kCuts[cell.y], kCuts[cell.x + 1] - kCuts[cell.x],
                        kCuts[cell.y + 1] - kCuts[cell.y]};
        const int row = rowsBehind(room.center());
        Random random(hashOfPlace(cell, variant));
        if (row < 1 || row > 2 || (row == 2 && random.below(5) < 2)) return;
        const Point shrink{random.between(row - 1, row + 1), random.between(1, row + 1)};
        Rect stone{0, 0, room.width - shrink.x, room.height - shrink.y};
        stone.x = room.x + random.between(0, room.width - stone.width);
        stone.y = room.y + random.between(0, room.height - stone.height);
        fillPixels(tile, stone,
                   mixedColor(kRockColor, kBrickColor, (row == 1 ? 34 : 17) + random.between(-5, 5)));
        lightPixels(tile, edgeOf(stone, 3), row == 1 ? 4 : 1);
        for (const int x : {stone.x, stone.right()}) {
            for (const int y : {stone.y, stone.bottom()})
                tile[{x, y}] = mixedColor(tile[{x, y}], kRockColor, 70);
        }
    });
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
    drawWeathering(tile, variant);
    lightPixels(tile, edgeOf(face, 3), -42);
    lightPixels(tile, {0, face.bottom() - 2, face.width, 3}, -12);
    lightPixels(tile, edgeOf(face, 1), -22);
    if ((walls & kLeft) == 0) lightPixels(tile, edgeOf(face, 2), -62);
    if ((walls & kRight) == 0) lightPixels(tile, edgeOf(face, 0), -62);
}

}  // namespace

Image wallArt(Pattern walls, int variant) {
    if (walls == 0) return columnArt();
    Image tile(kStoneTileSide, kStoneTileSide, kRockColor);
    const WallOpenings openings = openingsRound(walls);
    drawRubble(tile, variant, [&](Point pixel) {
        const std::optional<Point> way = wayOffTheTop(openings, pixel);
        return way ? stepsAlong(*way) / (kRimWidth + 1) : 0;
    });
    forEachTile(tile.bounds(), [&](Point pixel) {
        const std::optional<Point> way = wayOffTheTop(openings, pixel);
        if (way && stepsAlong(*way) <= kRimWidth) tile[pixel] = rimColorAt(pixel, *way, variant);
    });
    if ((walls & kBottom) == 0) drawFace(tile, walls, variant);
    return tile;
}

Image backingArt(int variant) {
    Image tile(kStoneTileSide, kStoneTileSide, kRockColor);
    drawRubble(tile, variant,
               [](Point pixel) { return (kStoneTileSide + kRimWidth - pixel.y) / (kRimWidth + 1); });
    return tile;
}

Image torchlightArt(Point part) {
    constexpr Color kGlowColor = rgb(0xFFAE3D);
    // Rings of light, by the square of their radius in half pixels, from the outermost.
    constexpr std::array kRings{46 * 46, 38 * 38, 29 * 29, 20 * 20, 11 * 11};
    constexpr int kAlphaPerRing = 17;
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

/// Its colours are dull, so that from afar it is not taken for an enemy or a lock.
Image bannerArt() {
    Image tile = clearTile();
    // clang-format off
    drawOutlined(tile, {3, 5}, {"mllllllllk",
                                " 11111111 ",
                                " 222ii221 ",
                                " 22iIii21 ",
                                " 22iiii21 ",
                                " 222ii221 ",
                                " 22222221 ",
                                " 222  221 ",
                                " 21    21 "}, rgb(0x7A3148));
    // clang-format on
    return tile;
}

}  // namespace wrn
