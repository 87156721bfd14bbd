#include "system/platform.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <tuple>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace wrn {
namespace {

std::atomic<bool> interrupted = false;

extern "C" void onInterrupt(int signal) {
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

/// Empty unless the variable holds an absolute path: a relative one would lead elsewhere from each folder.
std::filesystem::path environmentPath(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && std::filesystem::path(value).is_absolute() ? value : "";
}

}  // namespace

std::filesystem::path pathOf(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string textOf(const std::filesystem::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

Cancel cancelOnInterrupt() {
    std::signal(SIGINT, onInterrupt);
    return Cancel(interrupted);
}

#ifdef _WIN32

std::FILE* openFile(const std::filesystem::path& path, const char* mode) {
    return _wfopen(path.c_str(), std::filesystem::path(mode).c_str());
}

bool seekFile(std::FILE* file, long long offset) {
    return _fseeki64(file, offset, SEEK_SET) == 0;
}

bool syncFile(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

void syncFolder(const std::filesystem::path& /*folder*/) {}

void copyOwnership(const std::filesystem::path& /*model*/, std::FILE* /*file*/) {}

bool isTerminal(std::FILE* file) {
    return _isatty(_fileno(file)) != 0;
}

bool namesOpenStream(const std::filesystem::path& /*path*/) {
    return false;
}

void reportWriteFaults() {}

std::filesystem::path stateFolder() {
    return environmentPath("LOCALAPPDATA") / "Warren";
}

#else

std::FILE* openFile(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

bool seekFile(std::FILE* file, long long offset) {
    return fseeko(file, offset, SEEK_SET) == 0;
}

bool syncFile(std::FILE* file) {
    return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);  // Pipes have no disk.
}

void syncFolder(const std::filesystem::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

void copyOwnership(const std::filesystem::path& model, std::FILE* file) {
    struct stat status{};
    if (stat(model.c_str(), &status) != 0) return;
    // Only root may give a file away, but any member of a group may give it to the group.
    if (fchown(fileno(file), status.st_uid, status.st_gid) != 0)
        std::ignore = fchown(fileno(file), geteuid(), status.st_gid);
    fchmod(fileno(file), status.st_mode & ~S_IFMT);
}

bool isTerminal(std::FILE* file) {
    return isatty(fileno(file)) != 0;
}

bool namesOpenStream(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::path folder =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored).parent_path(), ignored);
    if (folder == "/dev") return path.filename().native().starts_with("std");
    return folder == "/dev/fd" || (folder.native().starts_with("/proc/") && folder.filename() == "fd");
}

void reportWriteFaults() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // `open` takes the lowest free number, so this fills each closed stream with a folder, on which reads and
    // writes still fail.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/", O_RDONLY);
    }
}

std::filesystem::path stateFolder() {
    if (const std::filesystem::path chosen = environmentPath("XDG_STATE_HOME"); !chosen.empty())
        return chosen / "warren";
    std::filesystem::path home = environmentPath("HOME");
    if (const passwd* user = home.empty() ? getpwuid(getuid()) : nullptr) home = user->pw_dir;
    return home / ".local" / "state" / "warren";
}

#endif

}  // namespace wrn
