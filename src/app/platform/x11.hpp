#pragma once

#include <SDL.h>

#include <optional>

/// What SDL 2 does not tell about X11. Where SDL uses another driver, these find nothing.
namespace wrn::x11 {

bool inUse();

/// From now on an SDL_SYSWMEVENT comes before each SDL_KEYDOWN, whether text input is on or off.
void reportKeyPresses();
/// The printable character that the key of such an event types, or 0.
char32_t characterOf(const SDL_SysWMEvent& event);

/// The `Xft.dpi` resource, through which desktops tell programs how large to draw.
std::optional<double> fontDpi();

}  // namespace wrn::x11
