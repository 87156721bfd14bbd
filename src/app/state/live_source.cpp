#include "app/state/live_source.hpp"

#include <algorithm>

#include "app/state/program_watch.hpp"
#include "core/text.hpp"
#include "sources/map_files.hpp"
#include "sources/program.hpp"
#include "system/file_watch.hpp"
#include "system/platform.hpp"

namespace wrn {
namespace {

/// A folder's time changes when a file comes or goes. That of a pattern is the nearest one above it.
std::vector<std::filesystem::path> placesOfPaths(std::span<const std::string> paths) {
    std::vector<std::filesystem::path> places;
    for (const std::string& path : paths) {
        const size_t wildcard = path.find_first_of("*?");
        places.push_back(wildcard == std::string::npos ? pathOf(path)
                                                       : pathOf(path.substr(0, wildcard)).parent_path());
    }
    return places;
}

/// Others may keep the program for long after it has been replaced, but its processes must not last.
struct EndsProgram {
    EndsProgram() = default;
    EndsProgram(const EndsProgram&) = delete;
    EndsProgram& operator=(const EndsProgram&) = delete;
    ~EndsProgram() { replaceBy(nullptr); }

    void replaceBy(std::shared_ptr<const Program> next) {
        if (program) program->end();
        program = std::move(next);
    }

    std::shared_ptr<const Program> program;
};

}  // namespace

/// The threads that talk to a program write here, and the window's thread reads.
class LiveSource::Log {
public:
    explicit Log(std::function<void()> wake) : wake_(std::move(wake)) {}

    void addErrorOutput(std::string_view text) {
        constexpr size_t kKeptBytes = 2000;
        change([&](ProgramRemarks& remarks) {
            std::string& kept = remarks.errorOutput += text;
            if (kept.size() > kKeptBytes)
                kept.erase(
                    0, std::min(kept.find('\n', kept.size() - kKeptBytes), kept.size() - kKeptBytes / 2) + 1);
        });
    }

    void change(const std::function<void(ProgramRemarks&)>& edit) {
        {
            const std::lock_guard lock(mutex_);
            edit(remarks_);
        }
        // A program that talks in every map would otherwise ask for thousands of frames.
        if (!unread_.exchange(true)) wake_();
    }

    ProgramRemarks read() {
        unread_ = false;
        const std::lock_guard lock(mutex_);
        return remarks_;
    }

private:
    std::function<void()> wake_;
    std::mutex mutex_;
    ProgramRemarks remarks_;
    std::atomic<bool> unread_ = false;
};

LiveSource::LiveSource(const SourceChoice& choice, const std::function<void()>& wake)
    : choice_(choice),
      log_(std::make_shared<Log>(wake)),
      opener_(
          [this](int /*restarts*/, Cancel cancel, const Publish& publish) {
              choice_.isProgram() ? followProgram(cancel, publish) : followFiles(cancel, publish);
          },
          wake) {
    opener_.request(restarts_);
}

bool LiveSource::serves(const SourceChoice& choice) const {
    return choice.paths == choice_.paths && choice.command == choice_.command &&
           choice.folder == choice_.folder && choice.timeoutSeconds == choice_.timeoutSeconds;
}

void LiveSource::followFiles(Cancel cancel, const Publish& publish) const {
    while (true) {
        // A stamp is taken before its file is read, so that a change meanwhile is not missed.
        std::vector<std::filesystem::path> files = placesOfPaths(choice_.paths);
        std::vector<FileStamp> stamps = stampsOf(files);
        Opening opening;
        try {
            opening.raw = std::make_shared<const MapFiles>(choice_.paths, cancel, MapFiles::Pipes::Refuse);
            const std::vector<std::filesystem::path> found = opening.raw->files();
            files.insert(files.end(), found.begin(), found.end());
            std::ranges::copy(stampsOf(found), std::back_inserter(stamps));
        } catch (const BadInput& error) {
            opening.error = error.what();
        }
        publish(opening);
        awaitChange(files, stamps, cancel);
    }
}

void LiveSource::followProgram(Cancel cancel, const Publish& publish) const {
    ProgramListener listener{
        [log = log_](std::string_view text) { log->addErrorOutput(text); },
        [log = log_](const std::string& warning) {
            log->change([&](ProgramRemarks& remarks) { remarks.inconsistency = warning; });
        }};
    const auto noteOutput = [this](const std::filesystem::path& file) {
        log_->change([&](ProgramRemarks& remarks) { remarks.outputs.push_back(textOf(file.filename())); });
    };
    ProgramWatch watch;
    for (EndsProgram running;;) {
        listener.onOutcome = watch.beginRun(Program::filesNamedIn(choice_));
        log_->change([](ProgramRemarks& remarks) { remarks = {}; });
        std::shared_ptr<const Program> started;
        std::string failure;
        try {
            started = std::make_shared<const Program>(choice_, listener, cancel);
        } catch (const BadInput& error) {
            failure = error.what();
            listener.onOutcome();
        }
        publish({started, failure});
        running.replaceBy(std::move(started));
        watch.awaitEdit(cancel, noteOutput);
    }
}

void LiveSource::restart() {
    opener_.request(++restarts_);
}

void LiveSource::refresh() {
    const auto status = opener_.status();
    const Opening opening =
        status.current && status.error.empty() ? *status.result : Opening{nullptr, status.error};
    if (opening.raw != raw_) readings_.clear();
    raw_ = opening.raw;
    error_ = opening.error;
}

std::shared_ptr<const ReadSource> LiveSource::readAs(const MapReading& reading) {
    if (!raw_) return nullptr;
    for (const std::shared_ptr<const ReadSource>& known : readings_) {
        if (static_cast<const MapReading&>(known->options()) == reading) return known;
    }
    return readings_.emplace_back(
        std::make_shared<const ReadSource>(raw_, ReadingOptions{reading, Voice::Labels}));
}

ProgramRemarks LiveSource::remarks() const {
    return log_->read();
}

}  // namespace wrn
