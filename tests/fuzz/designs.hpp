#pragma once

#include <string>
#include <string_view>

namespace wrn::test {

/// The JSON of a small design, in which each byte makes one choice. It always reads, though its entries may
/// conflict. Changed bytes of JSON seldom get past the parser, so this is how fuzzing reaches the generators.
std::string designFrom(std::string_view bytes);

}  // namespace wrn::test
