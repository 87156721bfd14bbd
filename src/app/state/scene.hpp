#pragma once

#include <memory>

#include "analysis/replay.hpp"
#include "app/state/map_feed.hpp"
#include "core/trace.hpp"
#include "looks/annotations.hpp"
#include "measure/findings.hpp"
#include "serial/document.hpp"

namespace wrn {

/// All that the panes' pictures depend on.
struct SceneRequest {
    std::vector<Recipe> recipes;
    Layers layers{};
    std::optional<Point> origin{};
    std::optional<int> replayPosition{};
    std::vector<Rule> rules{};                  ///< The base's, which a band may replace.
    bool enforce = false;                       ///< Each pane rerolls until the rules hold.
    std::vector<const Metric*> extraMetrics{};  ///< Wanted besides the usual ones.
    /// The maps of the panes after those of the recipes. Null for one that has none yet.
    std::vector<std::shared_ptr<const FetchedMap>> outside{};

    size_t paneCount() const { return recipes.size() + outside.size(); }

    bool operator==(const SceneRequest&) const = default;
};

/// One map, with all that is drawn from it.
struct ShownMap : Annotations {
    Dungeon map;
    double seconds = 0;  ///< That the generator took.
    std::vector<Measurement> metrics;
    std::optional<ReplayFrame> replay;  ///< While it is not yet finished.
    std::shared_ptr<const Texels> texels;

    std::optional<double> metric(std::string_view name) const;
};

/// Why a pane has no map, in the words on the controls.
struct Obstacle {
    std::string parameter;  ///< The name of the one to change, or empty.
    std::string text;
    bool ofFlow = false;  ///< It is a fault of a flow, which the flow's diagram shows.
};

struct PaneScene {
    std::shared_ptr<const ShownMap> shown;  ///< With an obstacle: the last map that worked, if any.
    std::optional<Obstacle> obstacle;
    std::shared_ptr<const std::vector<Finding>> findings;  ///< Null until they have been looked for.
};

struct Scene {
    std::vector<PaneScene> panes;
    Layers layers;                           ///< That the texels were made for.
    Timeline timeline;                       ///< If a replay was asked for.
    double seconds = 0;                      ///< That `buildScene` took.
    std::optional<double> findingSeconds{};  ///< That `addFindings` took, once it has run.

    /// The top of the heatmap's scale, which all panes share.
    int heatRange() const;
    /// Covers every map.
    Rect bounds() const;
    /// The pane is drawn as the board's cells rather than as tiles.
    bool showsCells(size_t pane) const;
    bool hasBoard() const;
};

/// Runs the generator for each recipe, and analyses every map. Throws Cancelled.
Scene buildScene(const SceneRequest& request, Cancel cancel = {});

/// The slower, second half of making a scene. Throws Cancelled.
void addFindings(Scene& scene, std::span<const Rule> rules, Cancel cancel = {});

}  // namespace wrn
