#include "app/platform/display_scale.hpp"

#include <algorithm>
#include <cmath>

#include "app/platform/x11.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

constexpr float kUsualDpi = 96;

/// The scale that the user or the desktop has asked for.
std::optional<double> statedScale() {
    for (const char* name : {"GDK_SCALE", "QT_SCALE_FACTOR"}) {
        const char* value = SDL_getenv(name);
        if (const auto scale = parseNumber(value == nullptr ? "" : value)) return scale;
    }
    if (const auto dpi = x11::fontDpi()) return *dpi / kUsualDpi;
    return std::nullopt;
}

/// The scale that suits the screen's density, in halves. Screens misreport their size, so it always leaves
/// room for the window.
float measuredScale() {
    constexpr float kLeastHeight = 720;  // Points.
    constexpr float kTolerance = 0.1F;   // A screen that is nearly dense enough for a step gets that step.
    float dpi = kUsualDpi;
    SDL_Rect screen{};
    if (SDL_GetDisplayDPI(0, nullptr, &dpi, nullptr) != 0 || SDL_GetDisplayBounds(0, &screen) != 0) return 1;
    const float scale = std::min(dpi / kUsualDpi + kTolerance, static_cast<float>(screen.h) / kLeastHeight);
    return std::floor(2 * scale) / 2;
}

}  // namespace

float displayScale() {
    // On Wayland, macOS and Windows, SDL's units are points already, and the drawable is larger.
    if (!x11::inUse()) return 1;
    return std::clamp(static_cast<float>(statedScale().value_or(measuredScale())), 1.F, 4.F);
}

}  // namespace wrn
