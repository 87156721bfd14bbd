#pragma once

#include <SDL.h>

#include <string>

#include "app/platform/gui.hpp"

namespace wrn {

/// Keeps the system's text input on only while a text field is active, so that an input method (an IME)
/// cannot swallow shortcuts, and shows the text that such a method is composing.
class TextInput {
public:
    /// SDL must have started. `zoom` is SDL's units for each point.
    explicit TextInput(float zoom);

    /// Takes every event, in order.
    void take(const SDL_Event& event);
    /// Call last in a frame, before ImGui::Render.
    void drawComposition(Gui& gui) const;
    /// Call after ImGui::Render.
    void followCaret();

private:
    void stop();

    float zoom_;
    bool on_ = false;
    SDL_Rect caret_{};
    std::string composition_;
};

}  // namespace wrn
