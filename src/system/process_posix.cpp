#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <mutex>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "system/process.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system's headers declare it.

namespace wrn {
namespace {

/// The first process of each group waits for a pipe from Warren to close, and then ends the group. So nothing
/// is left running even if Warren is killed.
constexpr const char* kGuardScript = "read line; kill -s KILL -- -$$";

BadInput startFailure(int error) {
    return BadInput(cat("cannot start the command: ", std::strerror(error)));
}

/// `streams` become the shell's standard ones, with -1 for none. A `group` of 0 makes a new one.
pid_t startShell(std::string script, const std::filesystem::path& folder, std::array<int, 3> streams,
                 pid_t group) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream) {
        if (streams[stream] >= 0) {
            posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
        } else {
            posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
        }
    }
    if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setpgroup(&attributes, group);
    sigset_t ignoredByWarren;
    sigemptyset(&ignoredByWarren);
    for (const int signal : {SIGPIPE, SIGXFSZ}) sigaddset(&ignoredByWarren, signal);
    posix_spawnattr_setsigdefault(&attributes, &ignoredByWarren);

    std::string shell = "sh";
    std::string flag = "-c";
    const std::array<char*, 4> words{shell.data(), flag.data(), script.data(), nullptr};
    pid_t child = 0;
    const int error = posix_spawn(&child, "/bin/sh", &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw startFailure(error);
    return child;
}

}  // namespace

struct Pipe {
    Pipe() {
        if (pipe(ends.data()) != 0) throw startFailure(errno);
        for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        closeEnd(kReading);
        closeEnd(kWriting);
    }

    void closeEnd(size_t end) {
        if (ends[end] >= 0) close(std::exchange(ends[end], -1));
    }

    /// Returns whether there was anything. At the end of the stream it closes the pipe.
    bool readInto(std::string& text) {
        std::array<char, 1 << 16> block;
        const ssize_t got = ::read(ends[kReading], block.data(), block.size());
        if (got > 0) text.append(block.data(), got);
        if (got == 0) closeEnd(kReading);
        return got > 0;
    }

    static constexpr size_t kReading = 0;
    static constexpr size_t kWriting = 1;
    std::array<int, 2> ends{-1, -1};
};

struct Process::State {
    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        // Until the guard is waited for, no other group can have its number.
        if (guard > 0) kill(-guard, SIGKILL);
        if (command > 0 && !status) kill(command, SIGKILL);  // It may have left the group.
        for (const pid_t child : {guard, status ? 0 : command}) {
            while (child > 0 && waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
            }
        }
    }

    /// Warren keeps both ends of `input`, so that writing to a command that has ended raises no signal.
    Pipe input, output, errors, lifeline;
    pid_t guard = 0;
    pid_t command = 0;
    std::optional<int> status;
};

Process::Process(const std::string& command, const std::filesystem::path& folder) {
    // A pipe is marked close-on-exec only after it is made, and no other command may start in between.
    static std::mutex starting;
    const std::lock_guard lock(starting);
    state_ = std::make_unique<State>();
    State& s = *state_;
    s.guard = startShell(kGuardScript, {}, {s.lifeline.ends[Pipe::kReading], -1, -1}, 0);
    s.command = startShell(
        command, folder,
        {s.input.ends[Pipe::kReading], s.output.ends[Pipe::kWriting], s.errors.ends[Pipe::kWriting]},
        s.guard);
    s.lifeline.closeEnd(Pipe::kReading);
    s.output.closeEnd(Pipe::kWriting);
    s.errors.closeEnd(Pipe::kWriting);
    fcntl(s.input.ends[Pipe::kWriting], F_SETFL, O_NONBLOCK);
}

Process::~Process() = default;

bool Process::write(std::string_view bytes) {
    return ::write(state_->input.ends[Pipe::kWriting], bytes.data(), bytes.size()) == std::ssize(bytes);
}

void Process::closeInput() {
    state_->input.closeEnd(Pipe::kWriting);
}

bool Process::read(std::string& output, std::string& errors, std::chrono::milliseconds limit) {
    State& s = *state_;
    std::array<pollfd, 2> pipes{
        {{s.output.ends[Pipe::kReading], POLLIN, 0}, {s.errors.ends[Pipe::kReading], POLLIN, 0}}};
    // A command that has closed both pipes is about to end.
    if (pipes[0].fd < 0 && pipes[1].fd < 0) limit = std::min(limit, std::chrono::milliseconds(1));
    poll(pipes.data(), pipes.size(), s.status ? 0 : static_cast<int>(limit.count()));
    const bool gotOutput = pipes[0].revents != 0 && s.output.readInto(output);
    const bool gotErrors = pipes[1].revents != 0 && s.errors.readInto(errors);
    if (gotOutput || gotErrors) return true;
    if (s.status) return false;
    // What it printed just before it ended is read by the next call.
    if (int status = 0; waitpid(s.command, &status, WNOHANG) != 0) s.status = status;
    return true;
}

long long Process::status() const {
    const int status = state_->status.value_or(0);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace wrn

#endif
