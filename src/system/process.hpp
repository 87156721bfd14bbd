#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <string>

namespace wrn {

/// A command that the system's shell runs, with pipes for its three streams. It is ended, with all that it
/// has started, when this object goes or Warren does, in whatever way. One thread at a time may use it.
class Process {
public:
    /// An empty `folder` is the current one. Throws BadInput.
    Process(const std::string& command, const std::filesystem::path& folder);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Never waits. Returns false if the pipe is full, because the command does not read it.
    bool write(std::string_view bytes);
    void closeInput();

    /// Waits up to `limit` for the command to print, and appends what has come to the two texts. Returns
    /// false once it has ended and left nothing more to read, even if its children live on.
    bool read(std::string& output, std::string& errors, std::chrono::milliseconds limit);

    /// Once `read` has returned false: the exit status, or minus the number of the signal that ended it.
    long long status() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace wrn
