#ifdef _WIN32

#include <array>
#include <atomic>
#include <mutex>
#include <optional>
#include <system_error>
#include <vector>

#include "core/text.hpp"
#include "system/platform.hpp"
#include "system/process.hpp"
#include "system/windows_api.hpp"

namespace wrn {
// It has a name because `Process::State`, which other files know of, is made of its types.
namespace windows_process {

constexpr DWORD kPipeBytes = 1 << 16;

struct CloseSystemHandle {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseSystemHandle>;

void requireSuccess(bool succeeded) {
    if (!succeeded)
        throw BadInput(cat("cannot start the command: ",
                           std::system_category().message(static_cast<int>(GetLastError()))));
}

Handle owned(HANDLE handle) {
    requireSuccess(handle != nullptr && handle != INVALID_HANDLE_VALUE);
    return Handle(handle);
}

/// A stream from the command. Only a named pipe can be waited for with a time limit.
class Inflow {
public:
    Inflow() : ready_(owned(CreateEventW(nullptr, TRUE, FALSE, nullptr))) {
        static std::atomic<unsigned> made = 0;
        const std::filesystem::path name = cat(R"(\\.\pipe\warren-)", GetCurrentProcessId(), '-', made++);
        pipe_ = owned(CreateNamedPipeW(
            name.c_str(), PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
            PIPE_REJECT_REMOTE_CLIENTS, 1, 0, kPipeBytes, 0, nullptr));
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        farEnd = owned(CreateFileW(name.c_str(), GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, &inherited,
                                   OPEN_EXISTING, 0, nullptr));
        request_.hEvent = ready_.get();
        ask();
    }
    Inflow(const Inflow&) = delete;
    Inflow& operator=(const Inflow&) = delete;
    ~Inflow() {
        // The system writes into `block_` until the read has really stopped.
        DWORD got = 0;
        if (open_ && CancelIoEx(pipe_.get(), &request_) != 0)
            GetOverlappedResult(pipe_.get(), &request_, &got, TRUE);
    }

    /// Is signalled when there is something to take. Null at the end of the stream.
    HANDLE event() const { return open_ ? ready_.get() : nullptr; }

    /// Returns whether a read had finished.
    bool take(std::string& text) {
        DWORD got = 0;
        if (!open_) return false;
        if (GetOverlappedResult(pipe_.get(), &request_, &got, FALSE) == 0) {
            open_ = GetLastError() == ERROR_IO_INCOMPLETE;
            return false;
        }
        text.append(block_.data(), got);
        ask();
        return true;
    }

    Handle farEnd;

private:
    void ask() {
        open_ = ReadFile(pipe_.get(), block_.data(), kPipeBytes, nullptr, &request_) != 0 ||
                GetLastError() == ERROR_IO_PENDING;
    }

    Handle ready_;
    Handle pipe_;
    OVERLAPPED request_{};
    std::array<char, kPipeBytes> block_{};
    bool open_ = false;
};

/// The system ends all processes of this job when its handle is closed, which it is even if Warren is killed.
Handle jobThatDiesWithWarren() {
    Handle job = owned(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    requireSuccess(
        SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) != 0);
    return job;
}

/// By its whole path, since a bare name is looked for in the current folder too.
std::wstring systemShell() {
    std::array<wchar_t, MAX_PATH> folder{};
    requireSuccess(GetSystemDirectoryW(folder.data(), MAX_PATH) != 0);
    return std::wstring(folder.data()) + L"\\cmd.exe";
}

}  // namespace windows_process

using namespace windows_process;

struct Process::State {
    Inflow output, errors;
    /// Warren keeps both ends, so that writing to a command that has ended is no error.
    Handle inputReading, inputWriting;
    Handle command;
    Handle job = jobThatDiesWithWarren();
    std::optional<DWORD> status;
};

Process::Process(const std::string& command, const std::filesystem::path& folder) {
    // A command inherits every handle that allows it, so no other may start while these three do.
    static std::mutex starting;
    const std::lock_guard lock(starting);
    // Warren reads UTF-8, and on Windows Python would write to a pipe in the system's code page.
    if (GetEnvironmentVariableW(L"PYTHONIOENCODING", nullptr, 0) == 0)
        SetEnvironmentVariableW(L"PYTHONIOENCODING", L"utf-8");
    auto state = std::make_unique<State>();
    State& s = *state;
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    requireSuccess(CreatePipe(&reading, &writing, nullptr, kPipeBytes) != 0);
    s.inputReading.reset(reading);
    s.inputWriting.reset(writing);
    DWORD neverWaits = PIPE_NOWAIT;
    SetNamedPipeHandleState(writing, &neverWaits, nullptr, nullptr);
    SetHandleInformation(reading, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = reading;
    startup.hStdOutput = s.output.farEnd.get();
    startup.hStdError = s.errors.farEnd.get();
    // With /s, the shell takes off the outer quotes and leaves the rest as it was typed.
    std::wstring line = L"cmd /d /s /c \"" + pathOf(command).native() + L'"';
    PROCESS_INFORMATION started{};
    requireSuccess(CreateProcessW(systemShell().c_str(), line.data(), nullptr, nullptr, TRUE,
                                  CREATE_SUSPENDED | CREATE_NO_WINDOW, nullptr,
                                  folder.empty() ? nullptr : folder.c_str(), &startup, &started) != 0);
    s.command.reset(started.hProcess);
    const Handle thread(started.hThread);
    const bool inJob = AssignProcessToJobObject(s.job.get(), started.hProcess) != 0;
    if (!inJob) TerminateProcess(started.hProcess, 1);
    requireSuccess(inJob);
    ResumeThread(started.hThread);

    SetHandleInformation(reading, HANDLE_FLAG_INHERIT, 0);
    s.output.farEnd.reset();
    s.errors.farEnd.reset();
    state_ = std::move(state);
}

Process::~Process() = default;

bool Process::write(std::string_view bytes) {
    DWORD written = 0;
    WriteFile(state_->inputWriting.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr);
    return written == bytes.size();
}

void Process::closeInput() {
    state_->inputWriting.reset();
}

bool Process::read(std::string& output, std::string& errors, std::chrono::milliseconds limit) {
    State& s = *state_;
    std::vector<HANDLE> awaited{s.output.event(), s.errors.event(), s.command.get()};
    std::erase(awaited, nullptr);
    WaitForMultipleObjects(static_cast<DWORD>(awaited.size()), awaited.data(), FALSE,
                           static_cast<DWORD>(limit.count()));
    const bool gotOutput = s.output.take(output);
    const bool gotErrors = s.errors.take(errors);
    if (gotOutput || gotErrors) return true;
    if (s.status) return false;
    // What it printed just before it ended is read by the next call.
    if (WaitForSingleObject(s.command.get(), 0) == WAIT_OBJECT_0)
        GetExitCodeProcess(s.command.get(), &s.status.emplace());
    return true;
}

long long Process::status() const {
    return state_->status.value_or(0);
}

}  // namespace wrn

#endif
