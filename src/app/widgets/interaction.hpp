#pragma once

#include "app/render/paint.hpp"

/// How boxes take the mouse. Each control has an id that is unique in the window.
namespace wrn {

/// What the mouse did with a box in this frame.
struct Interaction {
    bool hovered = false;
    bool held = false;
    bool pressed = false;   ///< The button went down.
    bool released = false;  ///< It came up, wherever the cursor is.
    bool dragged = false;   ///< The cursor has moved since the button went down.
    bool clicked = false;   ///< The button came up over the box.
};

/// Makes a box take the mouse. Where two overlap, the first to ask gets it.
Interaction interact(const std::string& id, Box box);

/// Names a box for the window tests. It does nothing unless they have asked for the report.
void landmark(std::string_view id, Box box, bool takesMouse = false);

/// Shows `text`, unless it is empty, once the cursor has rested in `box`. Where two overlap, the first wins.
void tooltip(Box box, std::string_view text);

}  // namespace wrn
