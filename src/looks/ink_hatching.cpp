#include "looks/ink_hatching.hpp"

#include <numbers>

#include "core/random.hpp"

namespace wrn {
namespace {

/// The pattern repeats after this many tiles.
constexpr int kHatchPeriod = 24;

int wrapped(int value, int period) {
    return (value % period + period) % period;
}

/// Parallel strokes that fill one cell of a Voronoi diagram. Places are from the corner of the site's tile.
struct HatchPatch {
    Vec site;
    float reach = 0;  ///< It is drawn if floor lies within this many tiles of its site.
    std::vector<std::pair<Vec, Vec>> strokes;
};

/// The sites lie on a square lattice, each moved at random.
class HatchPattern {
public:
    HatchPattern(int sitesPerPeriod, float strokesPerCell)
        : sites_(sitesPerPeriod),
          pitch_(real(kHatchPeriod) / real(sitesPerPeriod)),
          spacing_(pitch_ / strokesPerCell),
          patches_(kHatchPeriod, kHatchPeriod) {
        forEachTile({0, 0, sites_, sites_}, [&](Point cell) { addPatch(cell); });
    }

    const std::vector<HatchPatch>& patchesIn(Point tile) const {
        return patches_[Point{wrapped(tile.x, kHatchPeriod), wrapped(tile.y, kHatchPeriod)}];
    }

private:
    enum class Use : uint8_t { Across, Down, Angle, Reach, Strokes };

    /// From 0 to 1.
    float chance(Point cell, Use use, int index = 0) const {
        const int site = wrapped(cell.y, sites_) * sites_ + wrapped(cell.x, sites_);
        const auto counter = static_cast<uint32_t>(site * 64 + static_cast<int>(use) + index);
        return real(Random::scale(Random::output(counter * Random::kIncrement), 1000)) / 1000;
    }

    Vec siteOf(Point cell) const {
        constexpr float kJitter = 0.62F;  // As a share of the pitch.
        const Vec jitter{chance(cell, Use::Across) - 0.5F, chance(cell, Use::Down) - 0.5F};
        return (vecOf(cell) + Vec{0.5F, 0.5F} + jitter * kJitter) * pitch_;
    }

    /// Cells that share a side differ by about a sixth of a turn or more, so that no two patches run
    /// together.
    float angleOf(Point cell) const {
        constexpr int kDirections = 3;
        const float direction =
            real(wrapped(cell.x - cell.y, kDirections)) + 0.75F * chance(cell, Use::Angle);
        return direction * std::numbers::pi_v<float> / kDirections;
    }

    /// The part of a line that lies in a cell, as distances along it from `through`.
    std::pair<float, float> chordOf(Point cell, Vec through, Vec along) const {
        const Vec site = siteOf(cell);
        float from = -pitch_;
        float to = pitch_;
        forEachTile(Rect::of(cell).grown(1), [&](Point other) {
            if (other == cell) return;
            const Vec toward = siteOf(other) - site;
            const float meets = dot(site + toward * 0.5F - through, toward) / dot(along, toward);
            if (dot(along, toward) > 0) to = std::min(to, meets);
            if (dot(along, toward) < 0) from = std::max(from, meets);
        });
        return {from, to};
    }

    void addPatch(Point cell) {
        constexpr float kLeastReach = 0.62F;
        constexpr float kMostReach = 0.84F;
        constexpr int kStrokesEachSide = 4;
        const Vec site = siteOf(cell);
        const Point tile{static_cast<int>(site.x), static_cast<int>(site.y)};
        const Vec along{std::cos(angleOf(cell)), std::sin(angleOf(cell))};
        const Vec across{-along.y, along.x};
        HatchPatch patch{
            site - vecOf(tile), std::lerp(kLeastReach, kMostReach, chance(cell, Use::Reach)), {}};
        for (int i = -kStrokesEachSide; i <= kStrokesEachSide; ++i) {
            const float unsteady = chance(cell, Use::Strokes, i + kStrokesEachSide) - 0.5F;
            const Vec through = site + across * (spacing_ * (real(i) + 0.2F * unsteady));
            const auto [from, to] = chordOf(cell, through, along);
            const float gap = spacing_ * (0.22F + 0.3F * unsteady);
            if (to - from < 1.6F * spacing_) continue;
            const Vec local = through - vecOf(tile);
            patch.strokes.emplace_back(local + along * (from + gap), local + along * (to - gap));
        }
        patches_[tile].push_back(std::move(patch));
    }

    int sites_;
    float pitch_;
    float spacing_;
    Grid<std::vector<HatchPatch>> patches_;
};

const HatchPattern& hatchPattern(HatchGrain grain) {
    // The numbers of sites are multiples of three, so that the directions repeat with the pattern.
    if (grain == HatchGrain::Fine) {
        static const HatchPattern fine(39, 3.9F);
        return fine;
    }
    static const HatchPattern coarse(27, 2.9F);
    return coarse;
}

/// A bit for each open tile of the three by three round a tile, in reading order.
using OpenAround = unsigned;
constexpr OpenAround kAllOpen = 0x1FF;

/// The square of the distance from a place in the middle tile to the nearest tile whose bit is set.
float squareToNearest(Vec place, OpenAround tiles) {
    const std::array<float, 3> across{place.x, 0, 1 - place.x};
    const std::array<float, 3> down{place.y, 0, 1 - place.y};
    float least = 2;
    for (; tiles != 0; tiles &= tiles - 1) {
        const int bit = std::countr_zero(tiles);
        const Vec apart{across[bit % 3], down[bit / 3]};
        least = std::min(least, dot(apart, apart));
    }
    return least;
}

}  // namespace

Path inkHatching(const Tiles& tiles, Rect area, HatchGrain grain) {
    // A patch whose site is on the floor may still reach the rock, where the wall is within this many tiles.
    constexpr float kReachFromFloor = 0.45F;
    constexpr OpenAround kLeftColumns = 0b011'011'011;
    const HatchPattern& pattern = hatchPattern(grain);
    area = area.clipped(tiles.bounds().grown(1));
    Path path;
    for (int y = area.y; y <= area.bottom(); ++y) {
        OpenAround open = 0;
        for (int x = area.x - 2; x <= area.right(); ++x) {
            open = open >> 1 & kLeftColumns;
            for (int row = 0; row < 3; ++row)
                open |= OpenAround{tiles.walkable({x + 1, y + row - 1})} << (3 * row + 2);
            if (x < area.x || open == 0 || open == kAllOpen) continue;
            for (const HatchPatch& patch : pattern.patchesIn({x, y})) {
                if (squareToNearest(patch.site, open) > patch.reach * patch.reach ||
                    squareToNearest(patch.site, open ^ kAllOpen) > kReachFromFloor * kReachFromFloor)
                    continue;
                for (const auto& [from, to] : patch.strokes)
                    path.addLine(vecOf({x, y}) + from, vecOf({x, y}) + to);
            }
        }
    }
    return path;
}

}  // namespace wrn
