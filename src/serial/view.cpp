#include "serial/view.hpp"

#include "core/text.hpp"
#include "parameters/conditions.hpp"

namespace wrn {

std::span<const LayerInfo> layers() {
    static const std::vector<LayerInfo> table{
        {Layer::Tiles, "tiles", "Tile kind", "Floor, corridors and doors, each in its own colour."},
        {Layer::Rooms, "rooms", "Room", "A colour for each room."},
        {Layer::Heatmap, "heatmap", "Distance", "Steps from the start, or from a tile that you click."},
        {Layer::Zones, "zones", "Zones and solution",
         "A colour for each zone between locks, and the route that fetches every key.", when::kLocks},
        {Layer::Centers, "centers", "Room centres", "The tiles that pairing measures between.",
         when::kHasRooms},
        {Layer::Ends, "ends", "Start and goal", "S is the start and G the goal."},
        {Layer::Contents, "contents", "Contents",
         "Enemies with their levels, items, and keys with the letters of their locks.", when::kFurnished},
        {Layer::Links, "links", "Planned links", "Which rooms were paired. Loop links are dashed.",
         when::kHasRooms},
        {Layer::Path, "path", "Shortest path", "From the start to the goal, locks ignored."},
        {Layer::Trail, "trail", "Explorer's trail", "The walk of someone who knows only what they have seen.",
         when::kExplorable},
        {Layer::Findings, "findings", "Findings", "Where the dug map is not the plan.", when::kPaired},
        {Layer::Partition, "partition", "Partition", "The cuts of the bsp generator, the first ones boldest.",
         when::kBsp},
        {Layer::Board, "board", "Board cells", "The board itself, in place of the tiles derived from it.",
         when::kBoard},
        {Layer::Difference, "difference", "Difference",
         "Tiles that a pane has and the first lacks, and the reverse."},
        {Layer::Grid, "grid", "Grid", "Tile borders, once tiles are large enough."},
    };
    return table;
}

Layers::Layers(std::span<const std::string> names) : coloring_(Layer::Tiles), overlays_(0) {
    for (const std::string& name : names) show(rowNamed(layers(), "layer", name).layer);
}

void Layers::show(Layer layer, bool shown) {
    if (!isColoring(layer)) {
        overlays_ = shown ? overlays_ | bit(layer) : overlays_ & ~bit(layer);
    } else if (shown) {
        coloring_ = layer;
    }
}

std::vector<std::string> Layers::names() const {
    std::vector<std::string> names;
    for (const LayerInfo& info : layers()) {
        if (shows(info.layer)) names.emplace_back(info.name);
    }
    return names;
}

}  // namespace wrn
