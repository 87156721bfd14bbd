#include "looks/annotations.hpp"

#include <algorithm>

#include "analysis/zones.hpp"
#include "looks/number_places.hpp"
#include "looks/room_numbers.hpp"
#include "parameters/conditions.hpp"

namespace wrn {

Annotations annotate(const Dungeon& map, Subject& subject, const Layers& layers, std::optional<Point> origin,
                     Cancel cancel) {
    Annotations notes;
    notes.origin = origin && map.tiles.walkable(*origin) ? *origin : map.start;
    if (!map.hasEnds()) {
        notes.distances.reset(map.tiles.width(), map.tiles.height(), kUnreached);
        return notes;
    }
    notes.distances = distancesFrom(map.tiles.open, notes.origin, cancel);
    notes.farthest = *std::max_element(notes.distances.cells().begin(), notes.distances.cells().end());

    if (layers.shows(Layer::Path))
        notes.path = pathTo(distancesFrom(map.tiles.open, map.start, cancel), map.goal);
    if (layers.shows(Layer::Numbers)) {
        notes.numbers = roomNumbers(map, cancel);
        notes.numberPlaces = placesForNumbers(map);
    }
    if (layers.shows(Layer::Zones)) notes.solution = solvingRoute(map, cancel);
    if (layers.shows(Layer::Trail) && when::kExplorable.holds(map)) notes.trail = subject.exploration().trail;
    return notes;
}

Texels texelsFor(const Dungeon& map, const Annotations& annotations, const Layers& layers) {
    Texels texels = texelsOf(map.tiles);
    if (layers.shows(Layer::Rooms)) addRooms(texels, map);
    if (layers.shows(Layer::Zones)) addZones(texels, zonesOf(map));
    if (layers.shows(Layer::Heatmap)) addDistances(texels, annotations.distances);
    return texels;
}

}  // namespace wrn
