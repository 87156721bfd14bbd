#include "app/state/state_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "app/state/pane_edits.hpp"
#include "core/text.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

namespace fs = std::filesystem;

/// Version 1 kept two states, under fixed names.
bool namesState(const fs::path& path) {
    const std::string name = textOf(path.filename());
    return (name.starts_with("state") && name.ends_with(".json")) || name == "previous.json";
}

/// The newest first. `unreadable` hears of each file that is left out, and why.
std::vector<StoredState> readStates(const fs::path& folder,
                                    const std::function<void(const fs::path&, const BadInput&)>& unreadable) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        if (namesState(at->path())) paths.push_back(at->path());
    }
    std::vector<StoredState> states;
    for (const fs::path& path : paths) {
        try {
            states.push_back(readState(path));
        } catch (const BadInput& cause) {
            if (fs::exists(path, error)) unreadable(path, cause);  // Else another window has just tidied it.
        }
    }
    // Version 1's previous state is older than its state, whichever file was written last.
    std::ranges::sort(states, std::greater(), [](const StoredState& stored) {
        return std::pair(stored.path.filename() != "previous.json", stored.time);
    });
    return states;
}

/// Whether the state at `index` has unsaved work that no newer one has too.
bool isOnlyCopy(std::span<const StoredState> states, size_t index) {
    const WindowState& state = states[index].state;
    const Source itself{.saved = state.document};
    return state.source.lacks(state.document) &&
           std::ranges::all_of(states.first(index),
                               [&](const StoredState& newer) { return itself.lacks(newer.state.document); });
}

void removeSurplus(std::span<const StoredState> states) {
    std::vector<size_t> dearestFirst(states.size());
    std::iota(dearestFirst.begin(), dearestFirst.end(), 0);
    std::stable_partition(dearestFirst.begin(), dearestFirst.end(),
                          [&](size_t index) { return index == 0 || isOnlyCopy(states, index); });
    std::error_code ignored;
    for (size_t rank = kMaxStoredStates; rank < states.size(); ++rank)
        fs::remove(states[dearestFirst[rank]].path, ignored);
}

std::optional<WindowState> tidyAndReadNewest(const fs::path& folder, Notice& notice) {
    const auto setAside = [&](const fs::path& path, const BadInput& cause) {
        const fs::path aside = unusedPath(folder, "damaged", "json");
        std::error_code ignored;
        fs::rename(path, aside, ignored);
        notice = {
            cat("A stored state could not be opened, and is kept as ", textOf(aside), ": ", cause.what()),
            true};
    };
    const std::vector<StoredState> states = readStates(folder, setAside);
    removeSurplus(states);
    if (states.empty()) return std::nullopt;
    return states.front().state;
}

/// The file may have changed or gone while no window was open. Unsaved work is kept whatever happened.
void catchUpWithFile(Start& start) {
    auto& [document, source, preferences] = start.state;
    if (source.file.empty()) return;
    try {
        const Document onDisk = loadWorkable(source.file);
        if (source.lacks(document) || !source.lacks(onDisk)) return;
        source = Source::of(source.file, onDisk);
        document = onDisk;
    } catch (const BadInput& error) {
        start.notice = {cat("This is the recipe as you left it, but without its file: ", error.what()), true};
        source = {};
    }
}

}  // namespace

fs::path statePath(const fs::path& folder, uint64_t openingId) {
    return folder / fmt::format("state-{:016x}.json", openingId);
}

std::vector<StoredState> earlierStates(const fs::path& folder, const Document& current) {
    const std::vector<StoredState> states = readStates(folder, [](const fs::path&, const BadInput&) {});
    const Source onShow{.saved = current};
    std::vector<StoredState> earlier;
    for (size_t index = 0; index < states.size(); ++index) {
        if (isOnlyCopy(states, index) && onShow.lacks(states[index].state.document))
            earlier.push_back(states[index]);
    }
    return earlier;
}

Document welcomeDocument() {
    Document document;
    document.recipe.seed = 42;
    compareBy(document, parameterNamed("pairing"));
    return document;
}

Start resume(const fs::path& folder) {
    Start start{{welcomeDocument(), {.saved = welcomeDocument()}}};
    if (std::optional<WindowState> newest = tidyAndReadNewest(folder, start.notice)) {
        start.state = std::move(*newest);
        catchUpWithFile(start);
    }
    return start;
}

Start startWith(WindowState given, const fs::path& folder) {
    Start start{std::move(given)};
    if (const std::optional<WindowState> newest = tidyAndReadNewest(folder, start.notice)) {
        start.state.preferences.tabsHeight = newest->preferences.tabsHeight;
        start.state.preferences.recentFiles = newest->preferences.recentFiles;
    }
    return start;
}

}  // namespace wrn
