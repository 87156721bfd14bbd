#pragma once

#include <cstdint>

namespace wrn {

struct PictureOptions {
    enum class Kind : uint8_t { Window, Pane, Sheet };

    Kind kind = Kind::Sheet;
    bool light = false;
    float scale = 2;  ///< Pixels for each point.
};

}  // namespace wrn
