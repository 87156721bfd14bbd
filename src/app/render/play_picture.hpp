#pragma once

#include "app/render/map_renderer.hpp"
#include "app/state/play.hpp"

namespace wrn {

/// Draws a walk in ink or stone. It paints only the tiles on the screen, and only when they change.
class PlayPicture {
public:
    /// What lies where nothing is known.
    static Color fogColorOf(Look look);

    /// Each can be called once in a frame.
    void draw(const Play& play, const Styling& styling, const Viewport& view);
    /// It lies in the top right corner of `box`, and shows the tiles round the player if the map is large.
    Box drawMinimap(const Play& play, Look look, Box box);

private:
    /// All that the ground depends on, besides its area.
    struct GroundFor {
        uint64_t revision = 0;
        Styling styling;
        float scale = 0;
        float pixelsPerPoint = 0;

        bool operator==(const GroundFor&) const = default;
    };

    void paintGround(const Play& play);
    void paintFog(const Play& play);
    void drawInStone(const Play& play, const Viewport& view) const;
    void drawInInk(const Play& play, const Viewport& view) const;

    GroundFor groundFor_;
    Rect area_;
    Bounds groundBounds_;  ///< Of the ink, in tiles.
    Vec fogPosition_;
    Texture ground_;
    Texture fog_;
    Texture player_;
    Texture minimap_;
};

}  // namespace wrn
