#pragma once

#include <set>

#include "app/render/map_renderer.hpp"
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

    ImVec2 windowSize;
    float windowScale = 1;  ///< Pixels for each point.

    Camera camera;
    float playTileSize = 28;  ///< In points.
    std::optional<Hover> hover;
    Scope scope = Scope::Band;
    MapTool tool = MapTool::Select;
    std::string brush = "#";  ///< The symbol that the paint grid paints.
    std::set<std::string_view> foldedStages{"Route scoring", "Growth", "Sight"};

    MapRenderer maps;
    Thumbnails thumbnails;
};

}  // namespace wrn
