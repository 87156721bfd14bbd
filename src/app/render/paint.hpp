#pragma once

#include <cmath>
#include <exception>
#include <string>
#include <string_view>

#include "app/platform/gui.hpp"
#include "looks/display_list.hpp"

/// Geometry, colours and text for drawing with ImDrawList. Lengths are in points.
namespace wrn {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
    return {a.x + b.x, a.y + b.y};
}
inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
    return {a.x - b.x, a.y - b.y};
}
inline ImVec2 operator*(ImVec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}

struct Box {
    ImVec2 min;
    ImVec2 max;

    static Box at(ImVec2 corner, ImVec2 size) { return {corner, corner + size}; }
    static Box around(ImVec2 center, float radius) { return Box{center, center}.inset(-radius); }

    float width() const { return max.x - min.x; }
    float height() const { return max.y - min.y; }
    ImVec2 size() const { return max - min; }
    ImVec2 center() const { return (min + max) * 0.5F; }
    /// The place at these shares of the width and height.
    ImVec2 point(float across, float down) const {
        return {min.x + width() * across, min.y + height() * down};
    }
    bool contains(ImVec2 p) const { return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y; }
    Box inset(float x, float y) const { return {min + ImVec2(x, y), max - ImVec2(x, y)}; }
    Box inset(float by) const { return inset(by, by); }

    /// Each of these four returns a strip along one side, and shrinks the box to the rest.
    Box cutLeft(float length) {
        min.x += length;
        return Box{{min.x - length, min.y}, {min.x, max.y}};
    }
    Box cutRight(float length) {
        max.x -= length;
        return Box{{max.x, min.y}, {max.x + length, max.y}};
    }
    Box cutTop(float length) {
        min.y += length;
        return Box{{min.x, min.y - length}, {max.x, min.y}};
    }
    Box cutBottom(float length) {
        max.y -= length;
        return Box{{min.x, max.y}, {max.x, max.y + length}};
    }

    /// One cell of an even grid, in reading order, on whole points.
    Box cell(size_t index, size_t columns, size_t rows, float gap) const {
        const ImVec2 pitch{std::floor((width() + gap) / real(columns)),
                           std::floor((height() + gap) / real(rows))};
        const size_t row = index / columns;
        return at(min + ImVec2(pitch.x * real(index % columns), pitch.y * real(row)),
                  pitch - ImVec2(gap, gap));
    }
};

constexpr ImU32 packed(Color color, float opacity = 1) {
    return IM_COL32(color.r, color.g, color.b, static_cast<int>(255 * opacity));
}
constexpr ImU32 faded(ImU32 color, float opacity) {
    return (color & ~IM_COL32_A_MASK) | static_cast<ImU32>(255 * opacity) << IM_COL32_A_SHIFT;
}

namespace ink {
inline constexpr ImU32 kBackdrop = packed(rgb(0x131419));
inline constexpr ImU32 kPanel = packed(rgb(0x1B1D24));
inline constexpr ImU32 kPopup = packed(rgb(0x22252E));
inline constexpr ImU32 kControl = packed(rgb(0x2A2D38));
inline constexpr ImU32 kHovered = packed(rgb(0x363A48));
inline constexpr ImU32 kBorder = packed(rgb(0x2C2F3A));
inline constexpr ImU32 kFill = packed(rgb(0x35507F));
inline constexpr ImU32 kAccent = packed(rgb(0x6EA8FE));
inline constexpr ImU32 kText = packed(kDarkPalette.text);
inline constexpr ImU32 kFaint = packed(kDarkPalette.faintText);
inline constexpr ImU32 kMuted = packed(rgb(0x4C515F));
inline constexpr ImU32 kGood = packed(rgb(0x5FD0A5));
inline constexpr ImU32 kWarning = packed(rgb(0xF2C14E));
inline constexpr ImU32 kError = packed(rgb(0xFF8A7A));
inline constexpr ImU32 kWhite = packed(rgb(0xFFFFFF));
inline constexpr ImU32 kBlack = packed(rgb(0x0F1013));
inline constexpr std::array kPanes{packed(rgb(0xF4A259)), packed(rgb(0x5BC8AF)), packed(rgb(0x6EA8FE)),
                                   packed(rgb(0xCF8BE0))};
}  // namespace ink

inline constexpr float kLeft = 0;
inline constexpr float kMiddle = 0.5F;
inline constexpr float kRight = 1;

struct TextStyle {
    ImU32 color = ink::kText;
    Font font = Font::Regular;
    float align = kLeft;
    float zoom = 1;
};

/// The current ImGui window's draw list.
inline ImDrawList& canvas() {
    return *ImGui::GetWindowDrawList();
}

float textWidth(std::string_view text, Font font = Font::Regular);

/// One line, centred from top to bottom and cut with an ellipsis if too long. Returns its width.
float drawText(Box box, std::string_view text, const TextStyle& style = {});

void fillBox(Box box, ImU32 color, float rounding = 0);
void frameBox(Box box, ImU32 color, float rounding = 0, float thickness = 1);
void drawDashes(ImVec2 from, ImVec2 to, ImU32 color, float thickness, float dash);

/// Sets ImGui's own widgets to match.
void applyTheme();

/// An undecorated ImGui window over `box`, for as long as it lives.
class Region {
public:
    Region(const char* name, Box box, ImU32 background, ImVec2 padding = {0, 0},
           ImGuiWindowFlags flags = kFixed);
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;
    /// An exception leaves it open, for `Gui::abandonWindows` to close after whatever was begun inside it.
    ~Region() {
        if (std::uncaught_exceptions() == 0) ImGui::End();
    }

    static constexpr ImGuiWindowFlags kFixed =
        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    static constexpr ImGuiWindowFlags kScrolling = 0;
};

/// Confines drawing to a box, for as long as it lives.
struct Clip {
    explicit Clip(Box box) { ImGui::PushClipRect(box.min, box.max, true); }
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    ~Clip() {
        if (std::uncaught_exceptions() == 0) ImGui::PopClipRect();
    }
};

}  // namespace wrn
