#pragma once

#include <cstdint>
#include <string_view>

namespace wrn {

/// The tabs under the panes. `None` is all of them folded away.
enum class Tab : uint8_t { None, Population, Scatter, Sweep, Gallery, Search, Tune, Replay, Rooms };

/// The window's two workspaces, which edit one document.
enum class Mode : uint8_t { Tune, Design };

/// Whether a workspace has this tab.
bool hasTab(Mode mode, Tab tab);

/// As `--tab` and the stored state spell it.
std::string_view nameOf(Tab tab);
/// Throws BadInput.
Tab tabNamed(std::string_view name);

/// As `--workspace` and the stored state spell it.
std::string_view nameOf(Mode mode);
/// Throws BadInput.
Mode modeNamed(std::string_view name);

}  // namespace wrn
