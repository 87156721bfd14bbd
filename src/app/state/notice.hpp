#pragma once

#include <string>

namespace wrn {

/// What the window last had to say: news in the status bar, or an error above the panes.
struct Notice {
    std::string text;
    bool isError = false;
};

}  // namespace wrn
