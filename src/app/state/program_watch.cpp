#include "app/state/program_watch.hpp"

#include <mutex>

namespace wrn {
namespace {

/// A user may well save again while a slow program is starting, but hardly this often in a row.
constexpr int kEarlyChangesOfOutput = 3;

}  // namespace

struct ProgramWatch::Run {
    std::vector<std::filesystem::path> files;
    std::vector<FileStamp> atStart;
    std::vector<FileStamp> atFirstAnswer;
    std::once_flag answered;

    void noteAnswer() {
        std::call_once(answered, [this] { atFirstAnswer = stampsOf(files); });
    }
};

std::function<void()> ProgramWatch::beginRun(std::vector<std::filesystem::path> files) {
    run_ = std::make_shared<Run>();
    run_->atStart = stampsOf(files);
    run_->files = std::move(files);
    return [run = run_] { run->noteAnswer(); };
}

void ProgramWatch::awaitEdit(Cancel cancel, const OutputListener& onOutput) {
    awaitChange(run_->files, run_->atStart, cancel);
    run_->noteAnswer();  // If none has come yet, every change so far was early.

    const std::vector<FileStamp> now = stampsOf(run_->files);
    std::vector<std::filesystem::path> inputs;
    std::vector<FileStamp> stamps;
    for (size_t i = 0; i < run_->files.size(); ++i) {
        const std::filesystem::path& file = run_->files[i];
        int& changes = earlyChanges_[file];
        const bool changedEarly = run_->atFirstAnswer[i] != run_->atStart[i];
        // A file that has not changed at all keeps its count: the program may have failed before writing it.
        if (now[i] != run_->atStart[i]) changes = changedEarly ? changes + 1 : 0;
        if (changedEarly && changes >= kEarlyChangesOfOutput) {
            onOutput(file);
        } else {
            inputs.push_back(file);
            stamps.push_back(run_->atStart[i]);
        }
    }
    if (stampsOf(inputs) == stamps) awaitChange(inputs, stamps, cancel);
}

}  // namespace wrn
