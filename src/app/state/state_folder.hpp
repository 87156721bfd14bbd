#pragma once

#include "app/state/notice.hpp"
#include "app/state/window_state.hpp"

/// The folder in which windows keep their states. Each opening of a document has a file of its own there, so
/// neither a second window nor the next document can overwrite work that was never saved.
namespace wrn {

/// A start keeps this many states. Those with no unsaved work of their own go first, and then the oldest.
inline constexpr size_t kMaxStoredStates = 50;

std::filesystem::path statePath(const std::filesystem::path& folder, uint64_t openingId);

/// The states with unsaved work that differs from `current`, each once, the newest first.
std::vector<StoredState> earlierStates(const std::filesystem::path& folder, const Document& current);

/// What a window opens with.
struct Start {
    WindowState state;
    Notice notice{};
    std::vector<SourceChoice> typedSources{};  ///< Those of the command line. No other command runs unasked.
};

/// What a first start shows: the pairings side by side.
Document welcomeDocument();

/// The newest state, or else the welcome. It also tidies the folder: a state that cannot be read is renamed,
/// and the notice says so.
Start resume(const std::filesystem::path& folder);

/// A document from the command line, with the recent files and the tabs' height of the newest state. It
/// tidies the folder as `resume` does.
Start startWith(WindowState given, const std::filesystem::path& folder);

}  // namespace wrn
