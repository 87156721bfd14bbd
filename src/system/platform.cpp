#include "system/platform.hpp"

#include <csignal>
#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace wrn {
namespace {

std::atomic<bool> interrupted = false;

extern "C" void onInterrupt(int signal) {
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

std::filesystem::path environmentPath(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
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

bool syncFile(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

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

bool syncFile(std::FILE* file) {
    return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);  // Pipes have no disk.
}

bool isTerminal(std::FILE* file) {
    return isatty(fileno(file)) != 0;
}

bool namesOpenStream(const std::filesystem::path& path) {
    const std::string name = path.lexically_normal();
    return name.starts_with("/dev/std") || name.starts_with("/dev/fd/") || name.starts_with("/proc/self/fd/");
}

void reportWriteFaults() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

std::filesystem::path stateFolder() {
    const std::filesystem::path chosen = environmentPath("XDG_STATE_HOME");
    return (chosen.empty() ? environmentPath("HOME") / ".local" / "state" : chosen) / "warren";
}

#endif

}  // namespace wrn
