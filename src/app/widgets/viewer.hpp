#pragma once

#include <set>

#include "app/render/flow_picture.hpp"
#include "app/render/map_renderer.hpp"
#include "app/render/play_picture.hpp"
#include "app/render/thumbnails.hpp"
#include "app/state/band_edits.hpp"

namespace wrn {

/// A tile under the cursor.
struct Hover {
    size_t pane;
    Point tile;
};

/// What a drag on the large map does.
enum class MapTool : uint8_t { Select, Room, Rock };

/// How the user is looking at the workbench. Nothing is derived from it and none of it is saved, so panels
/// change it directly.
struct Viewer {
    explicit Viewer(const std::function<void()>& wake) : thumbnails(wake) {}

    /// Brings all of the maps and of the flow into view.
    void fit() {
        camera.fit();
        diagramCamera.fit();
    }
    /// The one that the keys zoom.
    Camera& pointedCamera() { return pointsAtDiagram ? diagramCamera : camera; }

    ImVec2 windowSize;
    float windowScale = 1;  ///< Pixels for each point.

    Camera camera;
    Camera diagramCamera{kDiagramScale, 2 * kDiagramScale};
    bool pointsAtDiagram = false;
    std::array<float, kLookNames.size()> playTileSizes{28, 36, 48};  ///< In points, by Look.
    std::optional<Hover> hover;
    Scope scope = Scope::Band;
    MapTool tool = MapTool::Select;
    std::string brush = "#";  ///< The symbol that the paint grid paints.
    std::set<std::string_view> foldedStages{"Route scoring", "Growth", "Sight"};

    MapRenderer maps;
    PlayPicture play;
    Thumbnails thumbnails;
};

}  // namespace wrn
