#include "cli/console.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "system/platform.hpp"

namespace wrn {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

void say(std::string_view message) {
    std::fputs(cat("warren-cli: ", message, '\n').c_str(), stderr);
}

std::string tableText(const std::vector<std::vector<std::string>>& rows, size_t leftColumns) {
    std::vector<size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    std::string text;
    for (const auto& row : rows) {
        for (size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - row[i].size(), ' ');
            text += i < leftColumns ? cat(row[i], padding, "  ") : cat(padding, row[i], "  ");
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

ProgressBar::ProgressBar() : enabled_(isTerminal(stderr)), due_(Clock::now() + 300ms) {}

void ProgressBar::show(long long done, long long total) {
    constexpr long long kWidth = 30;
    if (!enabled_ || Clock::now() < due_) return;
    due_ = Clock::now() + 100ms;
    visible_ = true;
    const std::string bar(done * kWidth / total, '#');
    std::fputs(
        fmt::format("\r[{:.<{}}] {:3}%  {} of {}", bar, kWidth, done * 100 / total, done, total).c_str(),
        stderr);
}

void ProgressBar::clear() {
    if (visible_) std::fputs("\r\x1b[K", stderr);
    visible_ = false;
}

}  // namespace wrn
