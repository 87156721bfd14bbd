#pragma once

#include "explore/job.hpp"
#include "sources/raw_source.hpp"

namespace wrn {

/// What a program has said besides its maps.
struct ProgramRemarks {
    std::string errorOutput;           ///< The last lines of its standard error.
    std::string inconsistency;         ///< Empty unless a seed has given two maps.
    std::vector<std::string> outputs;  ///< The files in its command that it has turned out to write itself.
};

/// Files or a program, opened off the window's thread, and opened again whenever one of their files changes.
/// Making one for a program runs it.
class LiveSource {
public:
    /// `wake` is called from worker threads.
    LiveSource(const SourceChoice& choice, const std::function<void()>& wake);

    /// Whether a choice names the same files or program, whatever it says of their values.
    bool serves(const SourceChoice& choice) const;
    void restart();
    /// Takes what the worker has finished. Call for each frame.
    void refresh();

    /// Null while it is being opened, and if that has failed. The same reading gives the same pointer until
    /// the source is opened anew, so that what has been measured of it stays valid.
    std::shared_ptr<const ReadSource> readAs(const MapReading& reading);
    const std::string& error() const { return error_; }
    ProgramRemarks remarks() const;

private:
    class Log;
    struct Opening {
        std::shared_ptr<const RawSource> raw{};
        std::string error{};
    };

    using Publish = std::function<void(Opening)>;

    // Each opens the source, and does so again after every change, until it is cancelled.
    void followFiles(Cancel cancel, const Publish& publish) const;
    void followProgram(Cancel cancel, const Publish& publish) const;

    const SourceChoice choice_;
    const std::shared_ptr<Log> log_;
    std::shared_ptr<const RawSource> raw_;
    std::string error_;
    std::vector<std::shared_ptr<const ReadSource>> readings_;  ///< Of `raw_`.
    int restarts_ = 0;
    Job<int, Opening> opener_;
};

}  // namespace wrn
