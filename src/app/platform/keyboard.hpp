#pragma once

#include <SDL.h>

#include <array>
#include <optional>

namespace wrn {

/// A key as the table of shortcuts names it, on any layout.
///
/// | pressed                               | `key`                                      |
/// |---------------------------------------|--------------------------------------------|
/// | a letter of a Latin layout            | that letter                                |
/// | a letter of another layout            | the letter at that place on a US keyboard  |
/// | the row of digits                     | the digit, whatever the key types          |
/// | whatever types a digit or `= + - , .` | that sign, with `=` for `+`, and no `shift` |
/// | the keypad                            | the same key of the main block             |
struct KeyPress {
    SDL_Keycode key = 0;
    bool control = false;  ///< Or Command.
    bool shift = false;
    bool repeat = false;                        ///< The key is being held, and the system has repeated it.
    SDL_Scancode place = SDL_SCANCODE_UNKNOWN;  ///< Where the key lies, whatever the layout prints on it.

    /// Whether this is the same shortcut, held or not.
    bool operator==(const KeyPress& other) const {
        return key == other.key && control == other.control && shift == other.shift;
    }
};

/// Turns SDL's key events into shortcuts, and into keys and characters that Dear ImGui understands.
class Keyboard {
public:
    /// SDL must have started.
    Keyboard();

    /// Takes every event, in order, straight from SDL's queue. Returns the shortcut that it stands for, if
    /// any. A key event is changed to name the key as a US keyboard does, which is what ImGui expects.
    std::optional<KeyPress> take(SDL_Event& event);

private:
    std::optional<KeyPress> press(const SDL_KeyboardEvent& event);

    /// What X11 says that the next key types.
    char32_t announced_ = 0;
    /// What each key meant when it went down, so that it means the same when it comes up.
    std::array<SDL_Keycode, SDL_NUM_SCANCODES> meanings_{};
};

}  // namespace wrn
