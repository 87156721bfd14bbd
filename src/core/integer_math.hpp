#pragma once

#include <cstdint>

namespace wrn {

/// The square root, rounded down, by Newton's method. `value` must not be negative.
constexpr int64_t integerRoot(int64_t value) {
    int64_t root = value;
    for (int64_t next = (root + 1) / 2; next < root; next = (root + value / root) / 2) {
        root = next;
        if (root == 0) break;
    }
    return root;
}

}  // namespace wrn
