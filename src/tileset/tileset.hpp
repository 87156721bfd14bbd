#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/dungeon.hpp"
#include "image/palette.hpp"

/// Maps as pictures made of tiles: in Warren's own stone art, or in the art of a Tiled tileset.
namespace wrn {

/// Pictures of tiles, and the rule that chooses among them. It never changes, so threads can share it.
class Tileset;

inline constexpr int kStoneTileSide = 16;  ///< In pixels.
/// The colour of solid rock. It also shows through what is transparent in a user's tiles.
inline constexpr Color kRockColor = rgb(0x14121D);

/// The two kinds of stone art. Their tiles have the same ids and Wang set, and other pixels.
enum class StoneKind : uint8_t { Masonry, Cave };

StoneKind stoneKindOf(const Dungeon& map);
const Tileset& stoneTileset(StoneKind kind);

/// The art for a map's ground: the user's if there is any, or else the stone art that suits the map.
const Tileset& tilesetFor(const Dungeon& map, const std::shared_ptr<const Tileset>& usersOwn = {});

/// Stands for the parts of tiles that a Wang set leaves unmarked, as sets with one terrain do.
inline constexpr std::string_view kNoTerrain = "none";

/// Reads a Tiled tileset (.tsx or .tsj), to draw open tiles and walls with two terrains of one of its Wang
/// sets. Throws BadInput, with a list of what the file does have.
std::shared_ptr<const Tileset> readTileset(const std::filesystem::path& file, const std::string& floorTerrain,
                                           const std::string& wallTerrain);

/// The names that `readTileset` takes for this file, in the file's order. Throws BadInput if it has none.
std::vector<std::string> terrainsOf(const std::filesystem::path& file);

/// The pictures that this file needs, whether or not they exist. Throws BadInput.
std::vector<std::filesystem::path> picturesOf(const std::filesystem::path& file);

/// A sentence for each pattern that the map needs and the tileset lacks, with a place and a cure. The tile
/// that is most like it stands in. The time goes by the size of the map.
std::vector<std::string> tilesetWarnings(const Tileset& tileset, const Tiles& tiles);

/// The width of one of its tiles, in pixels.
int tileSideOf(const Tileset& tileset);

/// The floor and walls of an area of the map, as an opaque picture with `side` pixels for each tile. The
/// choice of a tile depends only on its place and the tiles up to three away. At the tileset's own side the
/// picture is exact, and at a smaller one it is averaged down. The time goes by the area, whatever the size
/// of the map.
Image paintTerrain(const Tileset& tileset, const Tiles& tiles, Rect area, int side);

/// What stands on the terrain. It is always drawn in the stone art.
struct Things {
    const Tiles& tiles;  ///< For its doors, and the way that each faces.
    std::span<const Entity> entities{};
    std::optional<Point> start{};  ///< Stairs up.
    std::optional<Point> goal{};   ///< Stairs down.
    std::optional<Point> player{};
    StoneKind stone = StoneKind::Masonry;  ///< A secret door looks like the walls.
};

/// All that stands on a map.
Things thingsOn(const Dungeon& map);

/// Adds doors, stairs and sprites to a picture that `paintTerrain` made of the same area, or to a clear one.
void paintThings(Image& picture, const Things& things, Rect area, int side);

}  // namespace wrn
