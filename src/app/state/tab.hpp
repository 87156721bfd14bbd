#pragma once

#include <cstdint>
#include <string_view>

namespace wrn {

/// The tabs under the panes. `None` is all of them folded away.
enum class Tab : uint8_t { None, Population, Scatter, Sweep, Gallery, Search, Tune, Replay };

/// As `--tab` and the stored state spell it.
std::string_view nameOf(Tab tab);
/// Throws BadInput.
Tab tabNamed(std::string_view name);

}  // namespace wrn
