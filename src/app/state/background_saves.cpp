#include "app/state/background_saves.hpp"

namespace wrn {

void BackgroundSaves::start(std::function<std::string()> save) {
    std::packaged_task<std::string()> task(std::move(save));
    std::future<std::string> outcome = task.get_future();
    newest_ = std::jthread([task = std::move(task), before = std::move(newest_), wake = wake_]() mutable {
        if (before.joinable()) before.join();
        task();
        wake();
    });
    outcomes_.push_back(std::move(outcome));
}

std::optional<std::string> BackgroundSaves::collect() {
    if (!busy() || outcomes_.front().wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return std::nullopt;
    std::future<std::string> outcome = std::move(outcomes_.front());
    outcomes_.pop_front();
    return outcome.get();
}

void BackgroundSaves::finish() {
    if (newest_.joinable()) newest_.join();
    while (busy()) collect();
}

}  // namespace wrn
