#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <vector>

#include "image/palette.hpp"

namespace wrn {

/// A tile's place in an atlas.
using TileIndex = int;
inline constexpr TileIndex kNoTile = -1;

/// A square picture at another side: averaged down, or enlarged with square pixels.
Image resizedTile(const Image& tile, int side);

/// The tiles of an atlas at one side, ready to be drawn.
class Stamps {
public:
    Stamps(const std::vector<Image>& tiles, int side);

    int side() const { return side_; }

    /// Lays a tile over a picture, as a square that is `side()` pixels wide or more. What falls
    /// outside the picture is cut off.
    void draw(Image& picture, TileIndex tile, Rect square) const;

private:
    int side_;
    std::vector<Color> pixels_;  ///< Tile after tile, with premultiplied alpha.
    std::vector<bool> opaque_;   ///< By tile.
};

/// Square pictures of one size, with straight alpha. Threads can share it.
class Atlas {
public:
    /// There must be at least one tile.
    explicit Atlas(std::vector<Image> tiles) : tiles_(std::move(tiles)) {}

    int side() const { return tiles_.front().width(); }
    int count() const { return static_cast<int>(tiles_.size()); }

    /// For drawing at `side`. Those of the latest few sides are kept.
    std::shared_ptr<const Stamps> stamps(int side) const;

    /// All tiles in one picture, in reading order, each as `stamps(side)` draws it.
    Image sheet(int columns, int side) const;

private:
    std::vector<Image> tiles_;
    mutable std::mutex mutex_;
    mutable std::deque<std::shared_ptr<const Stamps>> recent_;
};

}  // namespace wrn
