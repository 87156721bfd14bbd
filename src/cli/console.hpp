#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace wrn {

/// One line on standard error.
void say(std::string_view message);

/// Rows in aligned columns: the first `leftColumns` to the left, the others to the right.
std::string tableText(const std::vector<std::vector<std::string>>& rows, size_t leftColumns = 1);

/// A bar on standard error, if that is a terminal and the work takes a while.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { clear(); }

    void show(long long done, long long total);
    /// Makes way for other output.
    void clear();

private:
    bool enabled_;
    bool visible_ = false;
    std::chrono::steady_clock::time_point due_;
};

}  // namespace wrn
