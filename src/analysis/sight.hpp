#pragma once

#include <vector>

#include "core/grid.hpp"
#include "core/recipe.hpp"

namespace wrn {

struct Sight {
    SightShape shape = SightShape::Line;
    int radius = 8;

    static Sight of(const Recipe& recipe) { return {recipe.sight, recipe.sightRadius}; }
    bool operator==(const Sight&) const = default;
};

/// Of a line from the eye: sideways tiles for each tile ahead, as an exact fraction.
struct Slope {
    int across;
    int ahead;
};

/// Replaces `seen` with the tiles in view from `eye`, some of them twice. A line of sight passes only `clear`
/// tiles, and is symmetric: if one clear tile sees another, that sees it too.
void look(const BitGrid& clear, Point eye, Sight sight, std::vector<Point>& seen);

/// Replaces `seen` with the tiles that came into a square or diamond view when the eye moved by `step` to
/// `eye`.
void lookAhead(Rect bounds, Point eye, Point step, Sight sight, std::vector<Point>& seen);

}  // namespace wrn
