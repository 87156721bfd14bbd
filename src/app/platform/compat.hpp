#pragma once

#include <SDL.h>
#include <imgui.h>

#include <array>
#include <cfloat>
#include <optional>
#include <string_view>

namespace wrn {

/// The mouse and the modifier keys, as of the last event taken rather than the last that has arrived.
struct Pointer {
    ImVec2 position{-FLT_MAX, -FLT_MAX};
    std::array<bool, 3> buttons{};
    Uint16 modifiers = 0;
    int clicks = 0;  ///< How many presses of a button have followed each other quickly.
};

/// All that differs between versions of Dear ImGui, from 1.86 to 1.92.
namespace compat {

void startSdl(SDL_Window* window, SDL_GLContext context);
void stopSdl();

/// Passes an event on, with its position divided by `zoom`. Returns whether a frame must see it before the
/// next.
bool feed(SDL_Event event, float zoom, Pointer& pointer);
void beginSdlFrame(const Pointer& pointer);

/// The top of the caret, in points, if a text field has been active in this frame.
std::optional<ImVec2> textCaret();

/// Call when the active text field has been given a text that was not typed into it. Older versions keep its
/// undo history, and undoing edits to another text writes outside the field's buffer.
void fieldTextReplaced();

/// Whether fonts are drawn on demand at any scale, or must be baked for each scale and each new character.
inline constexpr bool kDynamicFonts = IMGUI_VERSION_NUM >= 19200;
/// Call after fonts of `size * scale` pixels were added, to show them at `size` points.
void fontsChanged(float scale);

ImTextureID textureId(unsigned glTexture);

/// Makes the current window's soft edges one pixel wide, not one point.
void sharpen(ImDrawList* list);

void closePopups();
/// After an exception, ends whatever windows were begun, so that the frame can go on.
void abandonWindows();

/// A held key does not repeat, so that one press answers one question.
bool enterPressed();
bool tabPressed();
bool escapePressed();

/// The code point at the front of `text`, which is moved past it.
unsigned takeCharacter(std::string_view& text);

}  // namespace compat
}  // namespace wrn
