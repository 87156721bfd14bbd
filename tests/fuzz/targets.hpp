#pragma once

#include <span>
#include <string_view>

namespace wrn::test {

/// A reader of untrusted bytes. It may refuse them; it throws only if it finds a fault.
struct FuzzTarget {
    std::string_view name;  ///< Also its folder of kept inputs, under tests/data/fuzz.
    void (*run)(std::string_view bytes);
};

std::span<const FuzzTarget> fuzzTargets();

}  // namespace wrn::test
