#pragma once

#include <memory>

#include "app/render/display.hpp"
#include "app/render/gl.hpp"
#include "app/state/camera.hpp"
#include "looks/map_view.hpp"

namespace wrn {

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
    Point tileAt(ImVec2 p) const { return Projection{{}, fromImGui(origin), scale}.tileAt(fromImGui(p)); }
    /// The tiles in view, and a few round them.
    Rect visible() const { return Projection{boundsOf(box), fromImGui(origin), scale}.visible(); }

    /// The same for the looks, with the pixels and fonts of the current Gui.
    Projection projection() const;
};

/// Shows the ground of maps, each as a single quad. For the flat look, one shader colours a pixel for each
/// tile when the map changes, and another shows that picture. The other looks are painted for the part in
/// view.
class MapRenderer {
public:
    /// One for each pane, and again for a sheet.
    static constexpr size_t kSlots = 8;

    MapRenderer();

    /// Adds the map to the current ImGui window. A slot can be drawn once in a frame.
    void draw(size_t slot, const std::shared_ptr<const Texels>& texels, const Coloring& coloring,
              const Viewport& view, bool grid);

    /// A map in a look that shows its detail.
    struct Ground {
        size_t slot;
        std::shared_ptr<const Texels> texels;  ///< They are the map's, and tell whether it has changed.
        MapView map;
        Projection projection;
    };
    /// Paints those that have changed. Ink is slow to paint, so each of its grounds gets a thread.
    void paint(std::span<const Ground> grounds);
    /// Like `draw`. It paints the ground first, if that has not been done.
    void drawInLook(const Ground& ground);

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

    /// All that a painted ground depends on, besides its map.
    struct PaintedFor {
        Styling styling;
        Coloring coloring;
        Projection projection;

        bool operator==(const PaintedFor&) const = default;
    };

    struct PaintedSlot {
        const MapRenderer* owner = nullptr;
        Texture picture;
        std::weak_ptr<const Texels> texels;
        PaintedFor paintedFor;
        Box quad;
        ImVec2 pixels;  ///< The size of the picture, which is 0 if the map is out of view.
    };

    void recolor(const Slot& slot, const Texels& texels) const;
    void present(const Slot& slot, ImVec4 clip) const;
    void present(const PaintedSlot& slot, ImVec4 clip) const;
    /// Has ImGui call `present` in its turn.
    template <class AnySlot>
    static void presentLater(AnySlot& slot);

    QuadShader tiles_;
    QuadShader pane_;
    QuadShader picture_;
    std::array<Slot, kSlots> slots_;
    std::array<PaintedSlot, kSlots> paintedSlots_;
};

}  // namespace wrn
