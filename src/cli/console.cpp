#include "cli/console.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "system/platform.hpp"

namespace wrn {
namespace {

using Clock = std::chrono::steady_clock;

/// Work that ends sooner than this shows no bar.
constexpr std::chrono::milliseconds kDelayBeforeBar{300};
constexpr std::chrono::milliseconds kRedrawInterval{100};
constexpr long long kBarColumns = 30;
/// The bar with its figures. It is erased with spaces, since a console on Windows may know no escape codes.
constexpr size_t kLineColumns = 64;

}  // namespace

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

ProgressBar::ProgressBar() : enabled_(isTerminal(stderr)), due_(Clock::now() + kDelayBeforeBar) {}

void ProgressBar::show(long long done, long long total) {
    if (!enabled_ || Clock::now() < due_) return;
    due_ = Clock::now() + kRedrawInterval;
    visible_ = true;
    const std::string bar(done * kBarColumns / total, '#');
    std::fputs(
        fmt::format("\r[{:.<{}}] {:3}%  {} of {}", bar, kBarColumns, done * 100 / total, done, total).c_str(),
        stderr);
}

void ProgressBar::clear() {
    if (visible_) std::fputs(cat('\r', std::string(kLineColumns, ' '), '\r').c_str(), stderr);
    visible_ = false;
}

}  // namespace wrn
