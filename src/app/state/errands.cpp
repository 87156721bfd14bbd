#include "app/state/errands.hpp"

namespace wrn {

void Errands::start(std::function<std::string()> work) {
    std::packaged_task<std::string()> task(std::move(work));
    std::future<std::string> outcome = task.get_future();
    newest_ = std::jthread([task = std::move(task), before = std::move(newest_), wake = wake_]() mutable {
        if (before.joinable()) before.join();
        task();
        wake();
    });
    outcomes_.push_back(std::move(outcome));
}

std::optional<std::string> Errands::collect() {
    if (!busy() || outcomes_.front().wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return std::nullopt;
    std::future<std::string> outcome = std::move(outcomes_.front());
    outcomes_.pop_front();
    return outcome.get();
}

void Errands::finish() {
    if (newest_.joinable()) newest_.join();
    while (busy()) collect();
}

}  // namespace wrn
