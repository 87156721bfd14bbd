#pragma once

#include <atomic>
#include <stdexcept>
#include <string>

namespace wrn {

/// Input that cannot be used, or a file that cannot be read or written.
struct BadInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Thrown out of long work once its Cancel is set.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// A view of a flag that another thread, or a signal handler, sets to stop work. The default is never set.
class Cancel {
public:
    Cancel() = default;
    explicit Cancel(const std::atomic<bool>& flag) : flag_(&flag) {}

    bool requested() const { return flag_ != nullptr && flag_->load(std::memory_order_relaxed); }
    void check() const {
        if (requested()) throw Cancelled();
    }

private:
    const std::atomic<bool>* flag_ = nullptr;
};

}  // namespace wrn
