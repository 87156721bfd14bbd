#pragma once

#include <chrono>

#include "app/state/editor.hpp"
#include "app/state/tab.hpp"

namespace wrn {

inline constexpr size_t kMaxRecentFiles = 8;

/// What the window remembers besides its document.
struct Preferences {
    Tab tab = Tab::Population;
    int tabsHeight = 0;                                ///< In points, or 0 until the user drags it.
    std::vector<std::filesystem::path> recentFiles{};  ///< The newest first.

    bool operator==(const Preferences&) const = default;
};

/// All that a restart brings back.
struct WindowState {
    Document document;
    Source source{};
    Preferences preferences{};

    bool operator==(const WindowState&) const = default;
};

/// A window's state as it lies in the state folder.
struct StoredState {
    WindowState state;
    std::chrono::system_clock::time_point time;
    std::filesystem::path path{};
};

/// The JSON has the document under `recipe`, as a map's has, so Warren can also open it as a file.
std::string stateJson(const StoredState& stored);

/// Reads what `stateJson` wrote, or a bare recipe, which is how version 1 stored its state. Throws BadInput.
StoredState readState(const std::filesystem::path& path);

}  // namespace wrn
