#pragma once

#include <set>

#include "app/render/map_renderer.hpp"
#include "app/render/thumbnails.hpp"

namespace wrn {

/// A tile under the cursor.
struct Hover {
    size_t pane;
    Point tile;
};

/// How the user is looking at the workbench. Nothing is derived from it and none of it is saved, so panels
/// change it directly.
struct Viewer {
    explicit Viewer(const std::function<void()>& wake) : thumbnails(wake) {}

    ImVec2 windowSize;
    float windowScale = 1;  ///< Pixels for each point.

    Camera camera;
    float playTileSize = 28;  ///< In points.
    std::optional<Hover> hover;
    std::set<std::string_view> foldedStages{"Route scoring", "Growth", "Sight"};

    MapRenderer maps;
    Thumbnails thumbnails;
};

}  // namespace wrn
