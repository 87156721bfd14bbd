#include "app/tabs/axes.hpp"

#include <fmt/core.h>

namespace wrn {
namespace {

/// Multiples of 1, 2 or 5 times a power of ten, at most about `most` of them.
std::vector<double> ticksOf(double low, double high, float most) {
    const double rough = (high - low) / std::max(2.F, most);
    double step = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {2., 2.5, 2.}) step *= step < rough ? factor : 1;
    std::vector<double> ticks;
    for (auto i = static_cast<long long>(std::ceil(low / step)); static_cast<double>(i) * step <= high; ++i)
        ticks.push_back(static_cast<double>(i) * step);
    return ticks;
}

}  // namespace

Axes drawAxes(Box box, double left, double right, double bottom, double top, bool xTicks) {
    const double across = right > left ? (right - left) * 0.02 : 1;
    const double up = top > bottom ? (top - bottom) * 0.05 : 1;
    box.cutLeft(46);
    box.cutBottom(17);
    box.cutTop(4);
    const Axes axes{box, left - across, right + across, bottom - up, top + up};
    for (const double tick : ticksOf(axes.bottom, axes.top, box.height() / 26)) {
        const float y = std::round(axes.y(tick));
        fillBox({{box.min.x, y}, {box.max.x, y + 1}}, ink::kBorder);
        drawText({{box.min.x - 60, y - 8}, {box.min.x - 6, y + 8}}, fmt::format("{:g}", tick),
                 {ink::kFaint, Font::Small, kRight});
    }
    for (const double tick :
         xTicks ? ticksOf(axes.left, axes.right, box.width() / 80) : std::vector<double>()) {
        const float x = std::round(axes.x(tick));
        fillBox({{x, box.min.y}, {x + 1, box.max.y}}, ink::kBorder);
        drawText({{x - 40, box.max.y}, {x + 40, box.max.y + 18}}, fmt::format("{:g}", tick),
                 {ink::kFaint, Font::Small, kMiddle});
    }
    return axes;
}

}  // namespace wrn
