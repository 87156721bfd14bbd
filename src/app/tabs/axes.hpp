#pragma once

#include "app/render/paint.hpp"

namespace wrn {

/// A rectangle of the screen that stands for ranges of two values.
struct Axes {
    Box box;
    double left, right, bottom, top;

    float x(double value) const { return box.point(real((value - left) / (right - left)), 0).x; }
    float y(double value) const { return box.point(0, real((top - value) / (top - bottom))).y; }
};

/// Widens the ranges a little, makes room for labels, and draws them with a grid. `xTicks` false leaves the
/// horizontal axis to the caller.
Axes drawAxes(Box box, double left, double right, double bottom, double top, bool xTicks = true);

}  // namespace wrn
