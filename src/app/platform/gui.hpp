#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "app/platform/compat.hpp"
#include "core/geometry.hpp"

namespace wrn {

enum class Font : uint8_t { Regular, Bold, Small, SmallBold, Title };

/// Line heights in points, by Font.
inline constexpr std::array kFontSizes{16.F, 16.F, 14.F, 13.F, 26.F};

/// A Dear ImGui context with Warren's fonts, drawing through OpenGL. It is current for as long as it lives.
/// The window has one, and a screenshot makes another at its own scale.
class Gui {
public:
    Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    static Gui& current();

    /// `size` is in points, of `scale` pixels each.
    void beginFrame(ImVec2 size, float scale);
    /// Draws what ImGui::Render made into the bound framebuffer.
    static void draw();

    ImFont* font(Font which) const { return fonts_[static_cast<size_t>(which)]; }
    /// Sees that the fonts have these characters, from the next frame on.
    void needGlyphs(std::string_view text);

    /// Asks for a frame within this time even if there is no input.
    void redrawIn(double seconds) { redrawIn_ = redrawIn_ < 0 ? seconds : std::min(redrawIn_, seconds); }
    /// Negative if nothing has asked.
    double nextRedraw() const { return redrawIn_; }

    /// Keeps input waiting while a text field takes the focus, which ImGui spreads over frames.
    void holdInput() { heldFrames_ = 3; }
    bool inputHeld() const { return heldFrames_ > 0; }

    /// Where this frame's controls are, by name, as left, top, right and bottom. The window tests read it.
    std::map<std::string, ImVec4> landmarks;

private:
    void loadFonts(float scale);

    ImGuiContext* previous_;
    ImGuiContext* context_;
    std::array<ImFont*, kFontSizes.size()> fonts_{};
    float fontScale_ = 0;
    std::set<ImWchar> extraGlyphs_;
    std::vector<ImWchar> glyphRanges_;
    std::string fallbackFont_;
    double redrawIn_ = -1;
    int heldFrames_ = 0;
};

}  // namespace wrn
