#include "app/render/capture.hpp"

#include <algorithm>

#include "app/render/gl.hpp"
#include "image/png.hpp"

namespace wrn {
namespace {

/// In pixels. Every OpenGL 3.3 driver can draw this much at once.
constexpr int kPieceSide = 960;

void readPiece(Image& image, Point corner, int side) {
    Image piece(side, side);
    glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, &piece[0]);
    const Rect area = Rect{corner.x, corner.y, side, side}.clipped(image.bounds());
    for (int y = 0; y < area.height; ++y)
        std::copy_n(&piece[Point{0, side - 1 - y}], area.width, &image[corner + Point{0, y}]);
}

}  // namespace

Image capture(ImVec2 size, float scale, const std::function<void(Box)>& draw) {
    const auto pixels = [scale](float points) { return std::llround(points * scale); };
    requireImageFits(pixels(size.x), pixels(size.y), "scale");
    Image image(static_cast<int>(pixels(size.x)), static_cast<int>(pixels(size.y)));

    Gui gui;
    applyTheme();
    // ImGui needs a frame to learn sizes, and the fonts need one to learn characters.
    for (int frame = 0; frame < 3; ++frame) {
        gui.beginFrame(size, scale);
        draw(Box::at({0, 0}, size));
        ImGui::Render();
    }

    const int side = kPieceSide;
    const Texture texture;
    texture.setColors(side, side, nullptr);
    const RenderTarget target(texture, side, side);
    ImDrawData& frame = *ImGui::GetDrawData();
    // The backend rounds the size down to pixels.
    frame.DisplaySize = ImVec2(real(side) + 0.01F, real(side) + 0.01F) * (1 / scale);
    for (int y = 0; y < image.height(); y += side) {
        for (int x = 0; x < image.width(); x += side) {
            frame.DisplayPos = ImVec2(real(x), real(y)) * (1 / scale);
            Gui::draw();
            readPiece(image, {x, y}, side);
        }
    }
    return image;
}

}  // namespace wrn
