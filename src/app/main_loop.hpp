#pragma once

#include "app/panels/ui.hpp"
#include "app/platform/window.hpp"
#include "app/state/last_state.hpp"

namespace wrn {

/// Draws frames until the user quits: only when there is input, or work that has news.
void runWindow(Window& window, Ui& ui, LastState& lastState);

/// Waits for all work, and saves a picture of the window.
void takeScreenshot(Ui& ui, const std::filesystem::path& path);

}  // namespace wrn
