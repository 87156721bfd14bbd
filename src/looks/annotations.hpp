#pragma once

#include <optional>

#include "analysis/distances.hpp"
#include "looks/display_list.hpp"
#include "looks/texels.hpp"
#include "measure/metrics.hpp"
#include "serial/view.hpp"

namespace wrn {

/// What the layers show of a map beyond the map itself. It does not depend on the look or the zoom.
struct Annotations {
    Point origin;         ///< The one asked for if that is walkable here, else the start.
    Distances distances;  ///< From `origin`.
    int farthest = 0;     ///< From `origin`.

    // The rest is filled only while its layer is shown.
    std::vector<Point> path;
    std::vector<Point> solution;
    std::vector<Point> trail;
    std::vector<int> numbers;       ///< By room.
    std::vector<Vec> numberPlaces;  ///< By room, in tiles.
};

/// `subject` is that of the map, which may have been explored already. Throws Cancelled.
Annotations annotate(const Dungeon& map, Subject& subject, const Layers& layers, std::optional<Point> origin,
                     Cancel cancel);

/// The map's tiles, with the values that the layers' colouring needs.
Texels texelsFor(const Dungeon& map, const Annotations& annotations, const Layers& layers);

}  // namespace wrn
