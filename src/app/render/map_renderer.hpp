#pragma once

#include <memory>

#include "app/render/gl.hpp"
#include "app/render/paint.hpp"
#include "app/state/camera.hpp"
#include "app/state/texels.hpp"
#include "serial/view.hpp"

namespace wrn {

/// In the heatmap, corridors are this much darker than rooms.
inline constexpr float kCorridorShade = 0.78F;

/// Where a map lies on the screen.
struct Viewport {
    Box box;
    ImVec2 origin;  ///< Of tile 0, 0.
    float scale = 1;
    float signZoom = 1;  ///< Shrinks the least size of signs, so that a preview shows them in proportion.

    static Viewport of(Box box, Vec center, float scale) {
        const ImVec2 origin = box.center() - ImVec2(center.x, center.y) * scale;
        return {box, {std::round(origin.x), std::round(origin.y)}, scale};
    }

    Box boxOf(Rect area) const {
        return Box::at(origin + ImVec2(real(area.x), real(area.y)) * scale,
                       ImVec2(real(area.width), real(area.height)) * scale);
    }
    ImVec2 centerOf(Point tile) const { return boxOf(Rect::of(tile)).center(); }
    /// Takes any position. ImGui puts a cursor that has left the window at -FLT_MAX, which no int can hold.
    Point tileAt(ImVec2 p) const {
        constexpr float kFarOff = 1 << 24;
        const auto tile = [&](float pixels) {
            return static_cast<int>(std::floor(std::clamp(pixels / scale, -kFarOff, kFarOff)));
        };
        return {tile(p.x - origin.x), tile(p.y - origin.y)};
    }
    /// The tiles in view, and a few round them.
    Rect visible() const { return Rect::spanning(tileAt(box.min), tileAt(box.max)).grown(2); }
};

/// What decides a tile's colour.
struct Coloring {
    const Palette* palette = &kDarkPalette;
    Layer mode = Layer::Tiles;
    int heatRange = 1;
    bool changes = false;

    bool operator==(const Coloring&) const = default;
};

/// Draws tiles with two shaders: one colours a pixel for each tile when the map changes, and one shows that
/// picture as a single quad.
class MapRenderer {
public:
    /// One for each pane, and again for a sheet.
    static constexpr size_t kSlots = 8;

    MapRenderer();

    /// Adds the map to the current ImGui window. A slot can be drawn once in a frame.
    void draw(size_t slot, const std::shared_ptr<const Texels>& texels, const Coloring& coloring,
              const Viewport& view, bool grid);

private:
    struct Slot {
        const MapRenderer* owner = nullptr;
        Texture data;
        Texture colors;
        std::weak_ptr<const Texels> texels;
        Coloring coloring;
        Viewport view;
        Box quad;
        bool grid = false;
    };

    void recolor(const Slot& slot, const Texels& texels) const;
    void present(const Slot& slot, ImVec4 clip) const;

    QuadShader tiles_;
    QuadShader pane_;
    std::array<Slot, kSlots> slots_;
};

}  // namespace wrn
