#pragma once

#include <any>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <typeindex>
#include <vector>

#include "app/platform/compat.hpp"
#include "core/geometry.hpp"

namespace wrn {

enum class Font : uint8_t { Regular, Bold, Small, SmallBold, Title };

/// Line heights in points, by Font.
inline constexpr std::array kFontSizes{16.F, 16.F, 14.F, 13.F, 26.F};

/// A named place in the window. The window tests find controls by them.
struct Landmark {
    std::string name;
    ImVec4 box;   ///< Left, top, right and bottom.
    ImVec4 clip;  ///< The part of its panel that is in view.
    int popups;   ///< How many menus, lists or dialogs it lies within.
    bool takesMouse;
};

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

    /// What a kind of widget keeps from one frame to the next. A screenshot's Gui starts with none of it.
    template <class Memory>
    Memory& memory() {
        std::any& slot = memories_[typeid(Memory)];
        return slot.has_value() ? std::any_cast<Memory&>(slot) : slot.emplace<Memory>();
    }

    /// How many menus, lists or dialogs are open.
    static int openPopups();

    /// The last press came quickly after another. ImGui goes by frames, and misses that when they are slow.
    bool repeatedClick = false;

    /// This frame's landmarks. They are gathered only once this has been given a value.
    std::optional<std::vector<Landmark>> landmarks;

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
    std::map<std::type_index, std::any> memories_;
};

}  // namespace wrn
