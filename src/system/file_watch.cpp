#include "system/file_watch.hpp"

#include <thread>

#include "system/platform.hpp"

namespace wrn {

std::vector<FileStamp> stampsOf(std::span<const std::filesystem::path> files) {
    std::vector<FileStamp> stamps;
    std::error_code ignored;
    for (const std::filesystem::path& file : files)
        stamps.emplace_back(file_size(file, ignored), timeOfChange(file));
    return stamps;
}

void awaitChange(std::span<const std::filesystem::path> files, const std::vector<FileStamp>& known,
                 Cancel cancel) {
    constexpr std::chrono::milliseconds kNap{10};  // It also delays the answer to `cancel`.
    // Many files are looked at less often, so that watching them stays a small share of one core.
    constexpr size_t kFewestNaps = 15;
    constexpr size_t kFilesPerNap = 40;
    for (std::vector<FileStamp> last = known;;) {
        for (size_t nap = 0; nap < kFewestNaps + files.size() / kFilesPerNap; ++nap) {
            cancel.check();
            std::this_thread::sleep_for(kNap);
        }
        std::vector<FileStamp> now = stampsOf(files);
        if (now != known && now == last) return;
        last = std::move(now);
    }
}

}  // namespace wrn
