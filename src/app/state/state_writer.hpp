#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "app/state/window_state.hpp"

namespace wrn {

/// Writes a window's state to the state folder half a second after it changes, on a thread of its own, so
/// that neither a busy window nor a slow disk holds up the other. The destructor writes what is still
/// waiting.
class StateWriter {
public:
    /// `wake` is called on the thread when a write has failed.
    StateWriter(std::filesystem::path folder, std::function<void()> wake);
    StateWriter(const StateWriter&) = delete;
    StateWriter& operator=(const StateWriter&) = delete;
    ~StateWriter();

    const std::filesystem::path& folder() const { return folder_; }

    /// Queues the state of one opening, in place of any of that opening that is still waiting.
    void store(uint64_t openingId, WindowState state);
    /// Writes what is waiting before it returns.
    void flush();
    /// Why a write has failed, once for each run of failures.
    std::optional<std::string> takeFailure();

private:
    void serve(const std::stop_token& stop);

    std::filesystem::path folder_;
    std::function<void()> wake_;
    std::mutex writing_;  ///< Keeps writes in their order. It is taken before `mutex_`.
    std::mutex mutex_;    ///< Guards the members below.
    std::condition_variable_any stored_;
    std::map<uint64_t, StoredState> waiting_;
    std::chrono::system_clock::time_point newest_;
    bool failing_ = false;
    std::optional<std::string> failure_;
    std::jthread thread_;
};

}  // namespace wrn
