#include "tileset/atlas.hpp"

#include <cstring>

namespace wrn {
namespace {

constexpr int kOpaque = 255;

/// `value * share / 255`, rounded.
constexpr uint8_t timesShare(int value, int share) {
    return static_cast<uint8_t>((value * share + kOpaque / 2) / kOpaque);
}

constexpr Color premultiplied(Color c) {
    return {timesShare(c.r, c.a), timesShare(c.g, c.a), timesShare(c.b, c.a), c.a};
}

/// Porter and Duff's "over", for a premultiplied colour on one with straight alpha.
void layOver(Color& under, Color over) {
    const int showing = timesShare(under.a, kOpaque - over.a);
    const int alpha = over.a + showing;
    const auto channel = [&](int above, int below) {
        const int sum = above + timesShare(below, showing);
        return static_cast<uint8_t>(alpha == kOpaque ? sum : sum * kOpaque / alpha);
    };
    under = {channel(over.r, under.r), channel(over.g, under.g), channel(over.b, under.b),
             static_cast<uint8_t>(alpha)};
}

/// A box filter. Lengths are in units of which a pixel of the tile has `side` and one of the result has the
/// tile's width, so that each pixel's share is a whole number.
Color averagedPixel(const Image& tile, int side, Point pixel) {
    const int unit = tile.width();
    const Rect box{pixel.x * unit, pixel.y * unit, unit, unit};
    std::array<int64_t, 3> sum{};
    int64_t coverage = 0;
    forEachTile(Rect::spanning({box.x / side, box.y / side}, {box.right() / side, box.bottom() / side}),
                [&](Point p) {
                    const Color c = tile[p];
                    const int64_t weight =
                        int64_t{c.a} * box.clipped({p.x * side, p.y * side, side, side}).area();
                    sum = {sum[0] + c.r * weight, sum[1] + c.g * weight, sum[2] + c.b * weight};
                    coverage += weight;
                });
    if (coverage == 0) return {0, 0, 0, 0};
    const auto ratio = [](int64_t a, int64_t b) { return static_cast<uint8_t>((a + b / 2) / b); };
    return {ratio(sum[0], coverage), ratio(sum[1], coverage), ratio(sum[2], coverage),
            ratio(coverage, box.area())};
}

}  // namespace

Image resizedTile(const Image& tile, int side) {
    const int own = tile.width();
    if (side == own) return tile;
    Image resized(side, side);
    forEachTile(resized.bounds(), [&](Point p) {
        resized[p] = side < own ? averagedPixel(tile, side, p) : tile[{p.x * own / side, p.y * own / side}];
    });
    return resized;
}

Stamps::Stamps(const std::vector<Image>& tiles, int side) : side_(side) {
    pixels_.reserve(tiles.size() * side * side);
    for (const Image& tile : tiles) {
        const Image resized = resizedTile(tile, side);
        for (const Color color : resized.cells()) pixels_.push_back(premultiplied(color));
        opaque_.push_back(std::ranges::all_of(resized.cells(), [](Color c) { return c.a == kOpaque; }));
    }
}

void Stamps::draw(Image& picture, TileIndex tile, Rect square) const {
    const Rect shown = square.clipped(picture.bounds());
    if (shown.empty()) return;
    const Point cut = shown.corner() - square.corner();
    const Color* const source = &pixels_[static_cast<size_t>(tile) * side_ * side_];
    Color* to = &picture[shown.corner()];
    const int stride = picture.width();
    const size_t rowBytes = shown.width * sizeof(Color);
    const bool opaque = opaque_[tile];
    if (square.width == side_ && opaque) {
        const Color* from = source + cut.y * side_ + cut.x;
        for (int y = 0; y < shown.height; ++y) std::memcpy(to + y * stride, from + y * side_, rowBytes);
        return;
    }
    // The source's column is x * side_ / square.width. Carrying the remainder spares a division for each
    // pixel.
    const std::div_t first = std::div(cut.x * side_, square.width);
    const auto sourceRow = [&](int y) { return (cut.y + y) * side_ / square.width; };
    for (int y = 0; y < shown.height; ++y, to += stride) {
        if (opaque && y > 0 && sourceRow(y) == sourceRow(y - 1)) {
            std::memcpy(to, to - stride, rowBytes);
            continue;
        }
        const Color* from = source + sourceRow(y) * side_ + first.quot;
        for (int x = 0, remainder = first.rem; x < shown.width; ++x) {
            if (from->a == kOpaque) {
                to[x] = *from;
            } else if (from->a != 0) {
                layOver(to[x], *from);
            }
            remainder += side_;
            if (remainder >= square.width) {
                remainder -= square.width;
                ++from;
            }
        }
    }
}

std::shared_ptr<const Stamps> Atlas::stamps(int side) const {
    // Enough for the panes, the minimap and the thumbnails at once, while a zoom passes through every side.
    constexpr size_t kMostSidesKept = 8;
    const int keptSide = std::min(side, this->side());
    const std::scoped_lock lock(mutex_);
    for (const auto& kept : recent_) {
        if (kept->side() == keptSide) return kept;
    }
    if (recent_.size() == kMostSidesKept) recent_.pop_front();
    return recent_.emplace_back(std::make_shared<const Stamps>(tiles_, keptSide));
}

Image Atlas::sheet(int columns, int side) const {
    Image sheet(columns * side, (count() + columns - 1) / columns * side, {0, 0, 0, 0});
    for (TileIndex index = 0; index < count(); ++index) {
        const Image tile = resizedTile(tiles_[index], side);
        const Point corner = Point{index % columns, index / columns} * side;
        forEachTile(tile.bounds(), [&](Point p) { sheet[corner + p] = tile[p]; });
    }
    return sheet;
}

}  // namespace wrn
