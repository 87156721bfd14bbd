#pragma once

#include <chrono>

#include "app/state/editor.hpp"
#include "app/state/tab.hpp"

namespace wrn {

inline constexpr size_t kMaxRecentFiles = 8;

/// The layers of a workspace after a change of look. What the user turned on or off stays so.
Layers layersAfterChange(const Layers& layers, Mode mode, Look from, Look to);
/// Sets the look, and the layers to go with it.
void setLook(View& view, Mode mode, Look look);

/// What the window remembers besides its document.
struct Preferences {
    Tab tab = Tab::Population;
    int tabsHeight = 0;                                ///< In points, or 0 until the user drags it.
    std::vector<std::filesystem::path> recentFiles{};  ///< The newest first.
    Mode mode = Mode::Tune;
    Tab designTab = Tab::Rooms;  ///< The Design workspace has a tab and a height of its own.
    int designTabsHeight = 0;
    /// The layers of the workspace that is not on show, once it has been. The document has the others.
    std::optional<Layers> otherLayers{};

    /// Goes to a workspace, and gives `shown` the layers that it was left with. Design first opens with plain
    /// tiles, on which tags and things stand out, unless the user has chosen layers already.
    void switchTo(Mode next, Layers& shown, Look look);
    /// Keeps the layers of the other workspace in step with a change of look.
    void followLook(Look from, Look to);

    /// Those of the workspace on show.
    Tab openTab() const { return mode == Mode::Design ? designTab : tab; }
    int openTabsHeight() const { return mode == Mode::Design ? designTabsHeight : tabsHeight; }
    void showTab(Tab shown) { (mode == Mode::Design ? designTab : tab) = shown; }
    void setTabsHeight(int height) { (mode == Mode::Design ? designTabsHeight : tabsHeight) = height; }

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
