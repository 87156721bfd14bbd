#pragma once

#include <deque>
#include <functional>
#include <future>
#include <optional>
#include <string>
#include <thread>

namespace wrn {

/// Writes exports and pictures off the window's thread, in the order asked. Unlike a Job's work, a save is
/// never dropped: the destructor waits for all of them.
class BackgroundSaves {
public:
    /// `wake` is called on the worker when a save has ended.
    explicit BackgroundSaves(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// `save` returns what to tell the user.
    void start(std::function<std::string()> save);
    /// Whether some save's outcome has not been collected yet.
    bool busy() const { return !outcomes_.empty(); }
    /// What the oldest save has to tell, if it has ended. Throws what it threw.
    std::optional<std::string> collect();
    /// Waits for all saves, and throws the first failure.
    void finish();

private:
    std::function<void()> wake_;
    std::deque<std::future<std::string>> outcomes_;
    std::jthread newest_;  ///< Each thread owns the one before it, and waits for it.
};

}  // namespace wrn
