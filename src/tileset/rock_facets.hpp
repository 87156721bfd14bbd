#pragma once

#include <vector>

#include "tileset/tileset.hpp"

namespace wrn {

struct RockFacet {
    Point center;
    uint32_t bits = 0;    ///< Random.
    bool shared = false;  ///< It lies across the tile's edge, and is the same in every variant.
};

/// A tile cut into the Voronoi cells of a jittered lattice, which goes on into the tiles round it.
class RockFacets {
public:
    /// `lattice` has the number of facets across and down.
    RockFacets(Point lattice, int variant);

    const RockFacet& at(Point pixel) const { return facets_[indexAt(pixel)]; }
    /// Whether another facet begins one step from a pixel.
    bool endsToward(Point pixel, Point step) const { return indexAt(pixel) != indexAt(pixel + step); }

    /// Halfway to the facet's centre. An outline that is tested there bulges with the facets.
    Point pulled(Point pixel) const {
        const Point way = at(pixel).center - pixel;
        return pixel + Point{way.x / 2, way.y / 2};
    }

private:
    int indexAt(Point pixel) const { return nearest_[pixel + Point{1, 1}]; }

    std::vector<RockFacet> facets_;
    Grid<int> nearest_{kStoneTileSide + 2, kStoneTileSide + 2};  ///< With a margin of one pixel.
};

}  // namespace wrn
