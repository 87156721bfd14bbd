#include "app/platform/keyboard.hpp"

#include "app/platform/compat.hpp"
#include "app/platform/x11.hpp"

namespace wrn {
namespace {

bool isDigitCharacter(char32_t character) {
    return character >= '0' && character <= '9';
}

/// The character of the text event that comes next, which is how SDL tells what a key has typed.
std::optional<char32_t> characterInQueue() {
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) != 1 ||
        next.type != SDL_TEXTINPUT || next.text.text[0] == 0) {
        return std::nullopt;
    }
    std::string_view text = next.text.text;
    return compat::takeCharacter(text);
}

/// Layouts put the signs of the shortcuts anywhere, and often behind Shift, so those go by what was typed.
std::optional<SDL_Keycode> signOf(char32_t typed) {
    if (typed == '+') return SDLK_EQUALS;
    if (typed == '=' || typed == '-' || typed == ',' || typed == '.' || isDigitCharacter(typed))
        return static_cast<SDL_Keycode>(typed);
    return std::nullopt;
}

/// SDL orders the keys of both the top row and the keypad from 1 to 9, and then 0.
SDL_Keycode digitAt(int index) {
    return SDLK_0 + (index + 1) % 10;
}

SDL_Keycode meaningOf(const SDL_Keysym& key, char32_t typed) {
    const SDL_Scancode place = key.scancode;
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
        const bool latinLayout = SDL_GetScancodeFromKey(SDLK_a) != SDL_SCANCODE_UNKNOWN;
        return latinLayout ? key.sym : SDLK_a + (place - SDL_SCANCODE_A);
    }
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) return digitAt(place - SDL_SCANCODE_1);
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_0) {
        constexpr std::array<SDL_Keycode, 10> kWithoutNumLock{
            SDLK_END,   SDLK_DOWN, SDLK_PAGEDOWN, SDLK_LEFT,   SDLK_CLEAR,
            SDLK_RIGHT, SDLK_HOME, SDLK_UP,       SDLK_PAGEUP, SDLK_INSERT};
        const int index = place - SDL_SCANCODE_KP_1;
        const bool numLock = (key.mod & KMOD_NUM) != 0 && (key.mod & KMOD_SHIFT) == 0;
        return numLock || isDigitCharacter(typed) ? digitAt(index) : kWithoutNumLock[index];
    }
    switch (place) {
        case SDL_SCANCODE_KP_ENTER: return SDLK_RETURN;
        case SDL_SCANCODE_KP_PLUS: return SDLK_EQUALS;
        case SDL_SCANCODE_KP_MINUS: return SDLK_MINUS;
        case SDL_SCANCODE_KP_PERIOD: return typed == 0 && (key.mod & KMOD_NUM) == 0 ? SDLK_DELETE : key.sym;
        default: return key.sym;
    }
}

/// Where a US keyboard has this key, if it is one that edits text.
SDL_Scancode usPlaceOf(SDL_Keycode key) {
    if (key >= SDLK_a && key <= SDLK_z) return static_cast<SDL_Scancode>(SDL_SCANCODE_A + (key - SDLK_a));
    if ((key & SDLK_SCANCODE_MASK) != 0) return static_cast<SDL_Scancode>(key & ~SDLK_SCANCODE_MASK);
    switch (key) {
        case SDLK_RETURN: return SDL_SCANCODE_RETURN;
        case SDLK_ESCAPE: return SDL_SCANCODE_ESCAPE;
        case SDLK_BACKSPACE: return SDL_SCANCODE_BACKSPACE;
        case SDLK_TAB: return SDL_SCANCODE_TAB;
        case SDLK_SPACE: return SDL_SCANCODE_SPACE;
        case SDLK_DELETE: return SDL_SCANCODE_DELETE;
        default: return SDL_SCANCODE_UNKNOWN;
    }
}

}  // namespace

Keyboard::Keyboard() {
    x11::reportKeyPresses();
}

std::optional<KeyPress> Keyboard::take(SDL_Event& event) {
    std::optional<KeyPress> shortcut;
    if (event.type == SDL_KEYDOWN) shortcut = press(event.key);
    announced_ = event.type == SDL_SYSWMEVENT ? x11::characterOf(event.syswm) : 0;
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        SDL_Keysym& key = event.key.keysym;
        key.sym = meanings_[key.scancode];
        key.scancode = usPlaceOf(key.sym);
    }
    return shortcut;
}

std::optional<KeyPress> Keyboard::press(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& key = event.keysym;
    const auto held = [&](int modifiers) { return (key.mod & modifiers) != 0; };
    const bool control = held(KMOD_CTRL | KMOD_GUI);
    const std::optional<char32_t> queued = characterInQueue();
    const char32_t typed = queued.value_or(announced_);
    if (event.repeat == 0) meanings_[key.scancode] = meaningOf(key, typed);

    // Alt chords belong to the desktop. AltGr is another modifier, which SDL calls Mode.
    if (held(KMOD_ALT)) return std::nullopt;
    // SDL reads ahead, so keys that closely follow a click on a field came in while text input was off.
    if (!queued && typed != 0 && !control) ImGui::GetIO().AddInputCharacter(typed);

    const bool repeat = event.repeat != 0;
    if (const auto sign = signOf(typed)) return KeyPress{*sign, control, false, repeat, key.scancode};
    if (held(KMOD_MODE)) return std::nullopt;
    return KeyPress{meanings_[key.scancode], control, held(KMOD_SHIFT), repeat, key.scancode};
}

}  // namespace wrn
