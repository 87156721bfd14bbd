#pragma once

#include <optional>
#include <span>

#include "app/panels/ui.hpp"

/// Warren's controls. Each is drawn in a given box, under an id that is unique in the window.
namespace wrn {

inline constexpr float kRowHeight = 24;
inline constexpr float kRounding = 4;

enum class Icon : uint8_t { Close, More, Previous, Next, Dice, Compare, Plus, Play, Pause, Star, StarFilled };

struct Touch {
    bool hovered = false;
    bool held = false;
    bool pressed = false;   ///< The button went down in this frame.
    bool released = false;  ///< It came up in this frame, wherever the cursor is.
    bool dragged = false;   ///< It has moved since it went down.
    bool clicked = false;   ///< It came up over the box.
};

/// Makes a box take the mouse.
Touch touch(const std::string& id, Box box);
void landmark(const std::string& id, Box box);

/// Takes the next strip of the current window, and moves on by `gap` more.
Box nextRow(float height = kRowHeight, float gap = 6);
/// "ROOMS", with room above it.
Box heading(std::string_view text);
/// Wrapped text that takes the rows it needs.
void paragraph(const std::string& text, ImU32 color = ink::kFaint, Font font = Font::Small);
void drawWrapped(Box box, const std::string& text, ImU32 color, Font font = Font::Small);
/// Shows `text` once the cursor has rested in `box`.
void tooltip(Ui& ui, Box box, const std::string& text);

void drawIcon(Box box, Icon icon, ImU32 color);
bool button(const std::string& id, Box box, std::string_view label, bool primary = false);
bool iconButton(Ui& ui, const std::string& id, Box box, Icon icon, const std::string& tip);
bool linkButton(const std::string& id, Box box, std::string_view label, Font font = Font::Regular);
/// A checkbox, or with `radio` a round one. Returns whether it was clicked.
bool option(const std::string& id, Box box, std::string_view label, bool on, bool radio = false);

/// Returns the index of the item picked in this frame. `current` may be past the end, for none.
std::optional<size_t> dropdown(const std::string& id, Box box, std::string_view shown,
                               std::span<const std::string> items, size_t current, ImU32 color = ink::kText);
/// Buttons side by side, one of them chosen.
bool segments(const std::string& id, Box box, std::span<const std::string> items, size_t& current);

/// An always open text box. Returns whether Enter was pressed in it.
bool textBox(const std::string& id, Box box, std::string& text, const char* hint, bool takeFocus = false);

/// Turns a control into a text box until Enter, Esc or a click elsewhere.
void startTyping(Ui& ui, const std::string& id, std::string text);
/// If `id` is being typed in: draws the box, passes the finished text to `take`, keeps any BadInput that it
/// throws for `showTypingError`, and returns true.
bool typeInto(Ui& ui, const std::string& id, Box box, const std::function<void(const std::string&)>& take);
void showTypingError(const Ui& ui, const std::string& id);

/// A number that is changed by typing only.
void numberBox(Ui& ui, const std::string& id, Box box, std::string_view shown, Value& value, Range range);

/// Names the focused pane, where a panel is about that one alone.
void drawFocusName(Ui& ui, Box row);

}  // namespace wrn
