#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "measure/metrics.hpp"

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
    Grid
};

struct LayerInfo {
    Layer layer;
    std::string_view name;
    std::string_view label;
    std::string_view help;
    Condition applies{};
};

std::span<const LayerInfo> layers();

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
    unsigned overlays_ = bit(Layer::Centers) | bit(Layer::Ends) | bit(Layer::Contents) | bit(Layer::Board);
};

inline constexpr int kMaxPopulation = 20'000;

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

/// How a document is looked at. No recipe's map depends on it.
struct View {
    Layers layers;
    std::optional<Point> origin;        ///< Where the heatmap is measured from, if not the start.
    std::string title;                  ///< Of a comparison sheet.
    std::vector<std::string> captions;  ///< By pane; an empty or missing one means the pane's own title.
    bool enforce = false;               ///< Panes reroll until the rules hold.
    PopulationView population;

    bool operator==(const View&) const = default;
};

}  // namespace wrn
