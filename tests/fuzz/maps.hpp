#pragma once

#include <string_view>

namespace wrn::test {

/// A file of outside maps, in any format. Throws if it finds a fault.
void fuzzMaps(std::string_view bytes);
/// A program's first line.
void fuzzGreeting(std::string_view bytes);

}  // namespace wrn::test
