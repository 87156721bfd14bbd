#include "tileset/rock_facets.hpp"

#include <limits>

#include "core/random.hpp"
#include "tileset/pattern.hpp"

namespace wrn {

RockFacets::RockFacets(Point lattice, int variant) {
    const Point reach{kStoneTileSide / lattice.x * 2 / 5, kStoneTileSide / lattice.y * 2 / 5};
    std::vector<Point> sites;
    forEachTile({0, 0, lattice.x + 1, lattice.y + 1}, [&](Point node) {
        const Point wrapped{node.x % lattice.x, node.y % lattice.y};
        const bool shared = wrapped.x == 0 || wrapped.y == 0;
        Random random(hashOfPlace(wrapped, shared ? 0 : variant + 1));
        const Point jitter{random.between(-reach.x, reach.x), random.between(-reach.y, reach.y)};
        const Point place{node.x * kStoneTileSide / lattice.x, node.y * kStoneTileSide / lattice.y};
        sites.push_back(place + jitter);
        // A facet across the tile's edge is centred on it, so that both tiles see the same rock there.
        const Point center = place + Point{wrapped.x == 0 ? 0 : jitter.x, wrapped.y == 0 ? 0 : jitter.y};
        facets_.push_back({center, random.next(), shared});
    });
    forEachTile(nearest_.bounds(), [&](Point p) {
        int least = std::numeric_limits<int>::max();
        for (int index = 0; index < std::ssize(facets_); ++index) {
            const int x = (sites[index].x + 1 - p.x) * lattice.x;
            const int y = (sites[index].y + 1 - p.y) * lattice.y;
            if (x * x + y * y >= least) continue;
            least = x * x + y * y;
            nearest_[p] = index;
        }
    });
}

}  // namespace wrn
