#include "options/layer_table.hpp"

#include "parameters/conditions.hpp"

namespace wrn {

std::span<const LayerInfo> layers() {
    const auto row = [](Layer layer, std::string_view label, std::string_view help,
                        Condition applies = when::kAnyMap) {
        return LayerInfo{layer, nameOf(layer), label, help, applies};
    };
    static const std::array<LayerInfo, kLayerNames.size()> table{
        row(Layer::Tiles, "Tile kind", "Floor, corridors and doors, each in its own colour."),
        row(Layer::Rooms, "Room", "A colour for each room."),
        row(Layer::Heatmap, "Distance", "Steps from the start, or from a tile that you click."),
        row(Layer::Zones, "Zones and solution",
            "A colour for each zone between locks, and the route that fetches every key.", when::kLocks),
        row(Layer::Centers, "Room centres", "The tiles that pairing measures between.",
            when::kHasRooms.orOutside()),
        row(Layer::Ends, "Start and goal", "S is the start and G the goal."),
        row(Layer::Contents, "Contents",
            "Enemies with their levels, items, and keys with the letters of their locks.", when::kFurnished),
        row(Layer::Links, "Planned links", "Which rooms were paired. Loop links are dashed.",
            when::kHasRooms),
        row(Layer::Path, "Shortest path", "From the start to the goal, locks ignored."),
        row(Layer::Trail, "Explorer's trail", "The walk of someone who knows only what they have seen.",
            when::kExplorable),
        row(Layer::Findings, "Findings",
            "Where the dug map is not the plan, and an outside map's cut-off floor and diagonal gaps.",
            when::kPaired.orOutside()),
        row(Layer::Partition, "Partition",
            "The cuts that divided the map into cells, the first ones boldest.", when::kBsp),
        row(Layer::Board, "Board cells", "The board itself, in place of the tiles derived from it.",
            when::kBoard),
        row(Layer::Difference, "Difference", "Tiles that a pane has and the first lacks, and the reverse."),
        row(Layer::Grid, "Grid", "Tile borders, once tiles are large enough."),
        row(Layer::Numbers, "Room numbers", "The rooms in walking order, from 1 at the start.",
            when::kAnyRooms.orOutside()),
        row(Layer::Tags, "Room tags", "The tags of special rooms, pins and the rooms of a flow.",
            when::kDesignedRooms.orOutside(
                [](const Dungeon& map) { return !map.outside->roomTags.empty(); })),
    };
    return table;
}

}  // namespace wrn
