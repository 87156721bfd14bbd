#pragma once

#include "app/platform/window.hpp"
#include "app/state/workbench.hpp"

namespace wrn {

/// Draws frames until the user quits: only when there is input, or work that has news.
void runWindow(Window& window, Workbench& bench);

/// Waits for all work, and saves a picture of the window at this size in points and this scale.
void takeScreenshot(Workbench& bench, Point size, float scale, const std::filesystem::path& path);

}  // namespace wrn
