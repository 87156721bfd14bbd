#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/dungeon.hpp"
#include "support/shell.hpp"

/// Tilesets of a user's, and maps that need all their tiles. None of this shares code with the autotiler.
namespace wrn::test {

/// The step to each point of a Wang id, in Tiled's order.
inline constexpr std::array<Point, 8> kWangSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// 0 for a point that is not marked, 1 for Sand and 2 for Brick.
using WangId = std::array<int, 8>;

/// A sample tile is 3 x 3 blocks. Each outer one has the colour of its terrain, and the middle tells the
/// tile's id.
inline constexpr int kSampleSide = 6;
inline constexpr std::array kSampleColors{rgb(0x808080), rgb(0xF0D080), rgb(0xA03020)};

struct SampleTileset {
    std::string type;
    std::vector<WangId> tiles;
    std::string extra{};  ///< More elements of the tileset.

    /// The text of a .tsx with margin and spacing, whose picture is `art.png`.
    std::string text() const;
    Image picture() const;
    /// As `art.tsx` and `art.png`, in a folder that exists.
    void write(const Sandbox& box, const std::string& folder = ".") const;
};

/// All 16 tiles. Tile 0 is all Sand.
SampleTileset cornerSample();
SampleTileset edgeSample();
/// The 47 tiles for the borders of one terrain, which is 1 or 2.
SampleTileset blobSample(int terrain);

/// Has each of the 256 patterns of neighbours round a wall and round a floor. Some floor is on the map's
/// edge.
Dungeon mapOfEveryPattern();

/// Whether the tiles that touch a point of a tile, itself among them, are all open or all wall.
bool allTouchingAre(bool open, const Tiles& tiles, Point tile, Point step);

Image partOf(const Image& image, Rect area);
/// Throws if the sizes differ.
int differingPixels(const Image& a, const Image& b);

}  // namespace wrn::test
