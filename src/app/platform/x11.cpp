#include "app/platform/x11.hpp"

#include <memory>
#include <string_view>

#include "core/text.hpp"

// These come last, and this file stays out of unity builds, because Xlib's macros take common names.
#ifdef WARREN_X11
#include <SDL_syswm.h>
#include <X11/Xutil.h>
#include <xkbcommon/xkbcommon.h>
#endif

namespace wrn::x11 {

bool inUse() {
    return std::string_view(SDL_GetCurrentVideoDriver()) == "x11";
}

#if defined(WARREN_X11) && defined(SDL_VIDEO_DRIVER_X11)

void reportKeyPresses() {
    if (!inUse()) return;
    // Every other X event would wake an idle window for nothing.
    const auto wanted = [](void* /*unused*/, SDL_Event* event) {
        return int{event->type != SDL_SYSWMEVENT || event->syswm.msg->msg.x11.event.type == KeyPress};
    };
    SDL_SetEventFilter(wanted, nullptr);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

char32_t characterOf(const SDL_SysWMEvent& event) {
    KeySym symbol = NoSymbol;
    XLookupString(&event.msg->msg.x11.event.xkey, nullptr, 0, &symbol, nullptr);
    const char32_t character = xkb_keysym_to_utf32(static_cast<xkb_keysym_t>(symbol));
    return character < ' ' || character == SDLK_DELETE ? 0 : character;
}

std::optional<double> fontDpi() {
    if (!inUse()) return std::nullopt;
    const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(nullptr), XCloseDisplay);
    const char* value = display ? XGetDefault(display.get(), "Xft", "dpi") : nullptr;
    return value == nullptr ? std::nullopt : parseNumber(value);
}

#else

void reportKeyPresses() {}

char32_t characterOf(const SDL_SysWMEvent& /*event*/) {
    return 0;
}

std::optional<double> fontDpi() {
    return std::nullopt;
}

#endif

}  // namespace wrn::x11
