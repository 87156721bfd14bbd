#include "app/state/state_writer.hpp"

#include <utility>

#include "app/state/state_folder.hpp"
#include "core/text.hpp"
#include "system/files.hpp"

namespace wrn {

StateWriter::StateWriter(std::filesystem::path folder, std::function<void()> wake)
    : folder_(std::move(folder)),
      wake_(std::move(wake)),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

StateWriter::~StateWriter() {
    thread_.request_stop();
    thread_.join();
    flush();
}

void StateWriter::store(uint64_t openingId, WindowState state) {
    const std::lock_guard lock(mutex_);
    // The times order the states, so two of one window must never be equal.
    newest_ = std::max(std::chrono::system_clock::now(), newest_ + std::chrono::microseconds(1));
    waiting_.insert_or_assign(openingId, StoredState{std::move(state), newest_});
    stored_.notify_one();
}

void StateWriter::flush() {
    const std::lock_guard inOrder(writing_);
    std::unique_lock lock(mutex_);
    std::map<uint64_t, StoredState> states = std::exchange(waiting_, {});
    if (states.empty()) return;
    lock.unlock();
    try {
        makePrivateFolder(folder_);
        for (const auto& [openingId, stored] : states)
            writeFile(statePath(folder_, openingId), stateJson(stored));
        lock.lock();
        failing_ = false;
    } catch (const std::exception& error) {
        lock.lock();
        waiting_.merge(states);  // They are tried again, unless newer ones have come meanwhile.
        if (std::exchange(failing_, true)) return;
        failure_ = cat("The window's state cannot be stored, so save your recipe: ", error.what());
        wake_();
    }
}

std::optional<std::string> StateWriter::takeFailure() {
    const std::lock_guard lock(mutex_);
    return std::exchange(failure_, std::nullopt);
}

void StateWriter::serve(const std::stop_token& stop) {
    // A drag changes the state in every frame. This delay gathers those changes into two writes a second.
    constexpr std::chrono::milliseconds kDelay{500};
    std::unique_lock lock(mutex_);
    while (stored_.wait(lock, stop, [&] { return !waiting_.empty(); }) && !stop.stop_requested()) {
        stored_.wait_for(lock, stop, kDelay, [] { return false; });
        lock.unlock();
        flush();
        lock.lock();
    }
}

}  // namespace wrn
