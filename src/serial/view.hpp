#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "measure/metrics.hpp"
#include "serial/source_choice.hpp"

namespace wrn {

/// The first four are the colourings, of which one is shown; the rest are overlays.
enum class Layer : uint8_t {
    Tiles,
    Rooms,
    Heatmap,
    Zones,
    Centers,
    Ends,
    Contents,
    Links,
    Path,
    Trail,
    Findings,
    Partition,
    Board,
    Difference,
    Grid,
    Numbers,
    Tags
};

/// As files and flags spell them, in the order of `Layer`.
inline constexpr std::array<std::string_view, 17> kLayerNames{
    "tiles", "rooms",    "heatmap",   "zones", "centers",    "ends", "contents", "links", "path",
    "trail", "findings", "partition", "board", "difference", "grid", "numbers",  "tags"};

constexpr std::string_view nameOf(Layer layer) {
    return kLayerNames[static_cast<size_t>(layer)];
}

/// The layer that has this name, however it is spelt.
std::optional<Layer> findLayer(std::string_view name);

constexpr bool isColoring(Layer layer) {
    return layer <= Layer::Zones;
}

class Layers {
public:
    Layers() = default;
    /// Exactly these overlays, over the last colouring named or else tile kinds. Throws BadInput.
    explicit Layers(std::span<const std::string> names);

    Layer coloring() const { return coloring_; }
    bool shows(Layer layer) const { return layer == coloring_ || (overlays_ & bit(layer)) != 0; }
    void show(Layer layer, bool shown = true);
    std::vector<std::string> names() const;

    bool operator==(const Layers&) const = default;

private:
    static constexpr unsigned bit(Layer layer) { return 1U << static_cast<unsigned>(layer); }

    Layer coloring_ = Layer::Heatmap;
    unsigned overlays_ =
        bit(Layer::Centers) | bit(Layer::Ends) | bit(Layer::Contents) | bit(Layer::Board) | bit(Layer::Tags);
};

/// How a map is drawn. It never changes the map.
enum class Look : uint8_t { Flat, Ink, Stone };

/// As files and flags spell them, in the order of `Look`.
inline constexpr std::array<std::string_view, 3> kLookNames{"flat", "ink", "stone"};

constexpr std::string_view nameOf(Look look) {
    return kLookNames[static_cast<size_t>(look)];
}

/// The look that has this name, however it is spelt.
std::optional<Look> findLook(std::string_view name);

/// What a look shows unless the user chooses otherwise.
Layers usualLayers(Look look);

/// The layers after a change of look. What the user turned on or off stays so, and the rest becomes what is
/// usual in the new look.
Layers layersAfterChange(const Layers& layers, Look from, Look to);

/// The same, for those who have other ideas of what is usual before and after.
Layers layersAfterChange(const Layers& layers, const Layers& usualBefore, Layers usualAfter);

/// The user's own art, which takes the place of Warren's in the stone look.
struct TilesetChoice {
    std::string file;   ///< A Tiled tileset. A relative path starts from the recipe's folder.
    std::string floor;  ///< The names of two of its terrains.
    std::string wall;

    bool operator==(const TilesetChoice&) const = default;
};

inline constexpr int kMaxPopulation = 20'000;
inline constexpr size_t kMaxPopulationMetrics = 6;

/// The seeds that the window measures. They are apart from the seed on show, so that opening a map moves no
/// plot.
struct PopulationView {
    int count = 1000;
    uint32_t seed = 0;
    bool chained = false;
    std::vector<const Metric*> metrics{&metricNamed("corridor_tiles"), &metricNamed("farthest"),
                                       &metricNamed("loops")};

    bool operator==(const PopulationView&) const = default;
};

inline constexpr int kMinSheetTextPercent = 50;
inline constexpr int kMaxSheetTextPercent = 300;

/// How a comparison sheet is lettered.
struct SheetView {
    int textPercent = 100;
    /// The metrics under each pane, or nothing for the usual ones.
    std::optional<std::vector<const Metric*>> figures{};

    bool operator==(const SheetView&) const = default;
};

/// What a later window stored in a view and this one does not know. It is kept only to be written back.
struct UnknownParts {
    /// Each key with its value as JSON text, in the order of the file.
    using Members = std::vector<std::pair<std::string, std::string>>;

    Members ofView;
    Members ofPopulation;
    Members ofSheet;
    std::string look;  ///< Flat stands in for it.
    std::vector<std::string> layers;
    std::vector<std::string> populationMetrics;
    std::vector<std::string> sheetFigures;

    bool operator==(const UnknownParts&) const = default;
};

/// Where the rooms of a flow stand in its diagram, by their ids, in steps of the diagram's grid.
using RoomPlaces = std::map<std::string, Point>;

inline constexpr int kMaxDiagramPlace = 10'000;  ///< Either way from 0.
inline constexpr int kWholeDungeon = 0;          ///< In place of a band's first floor.

/// How a document is looked at. No recipe's map depends on it.
struct View {
    Look look = Look::Flat;
    std::optional<TilesetChoice> tileset;
    Layers layers;
    std::optional<Point> origin;        ///< Where the heatmap is measured from, if not the start.
    std::string title;                  ///< Of a comparison sheet.
    std::vector<std::string> captions;  ///< By pane; an empty or missing one means the pane's own title.
    bool enforce = false;               ///< Panes reroll until the rules hold.
    PopulationView population;
    SheetView sheet;
    /// By the first floor of the band whose flow it is, or `kWholeDungeon`.
    std::map<int, RoomPlaces> diagrams;
    std::vector<SourceChoice> sources;  ///< Each is a pane, after those of the recipe.
    bool sourcesOnly = false;           ///< The recipe has no pane while there is a source.
    UnknownParts unknown;

    bool operator==(const View&) const = default;
};

}  // namespace wrn
