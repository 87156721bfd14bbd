#pragma once

#include <deque>
#include <functional>
#include <future>
#include <optional>
#include <string>
#include <thread>

namespace wrn {

/// Slow writing, done off the window's thread and in the order asked. Unlike a Job's work, none is ever
/// dropped: the destructor waits for all of it.
class Errands {
public:
    /// `wake` is called on the worker when an errand has ended.
    explicit Errands(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// `work` returns what to tell the user.
    void start(std::function<std::string()> work);
    /// Some outcome has not been collected.
    bool busy() const { return !outcomes_.empty(); }
    /// What the oldest errand has to tell, if it has ended. Throws what it threw.
    std::optional<std::string> collect();
    /// Waits for all, and throws the first failure.
    void finish();

private:
    std::function<void()> wake_;
    std::deque<std::future<std::string>> outcomes_;
    std::jthread newest_;  ///< Each thread owns the one before it, and waits for it.
};

}  // namespace wrn
