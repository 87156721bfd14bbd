#pragma once

#include <functional>
#include <map>
#include <memory>

#include "system/file_watch.hpp"

namespace wrn {

/// Tells when a program should be started again, because a file that its command names has changed.
///
/// A program that rewrites such a file, as a log or as its output, would be restarted without end. That file
/// gives itself away by changing before the first answer, start after start, and is then left alone.
class ProgramWatch {
public:
    using OutputListener = std::function<void(const std::filesystem::path& file)>;

    /// Call it before each start. The function that it returns is to be called whenever the program has
    /// answered or failed, on any thread and for as long as the program lasts.
    std::function<void()> beginRun(std::vector<std::filesystem::path> files);

    /// Returns once a file has changed that is not the program's own output. Throws Cancelled.
    void awaitEdit(Cancel cancel, const OutputListener& onOutput);

private:
    struct Run;

    std::shared_ptr<Run> run_;
    /// For each file, the starts in a row at which it changed before the first answer.
    std::map<std::filesystem::path, int> earlyChanges_;
};

}  // namespace wrn
