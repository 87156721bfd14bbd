#ifndef _WIN32

#include <fcntl.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>

#include <array>
#include <climits>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <tuple>

#include "system/platform.hpp"

namespace wrn {
namespace {

/// Empty unless the variable holds an absolute path: a relative one would lead elsewhere from each folder.
std::filesystem::path environmentPath(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && std::filesystem::path(value).is_absolute() ? value : "";
}

}  // namespace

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

void moveOver(const std::filesystem::path& from, const std::filesystem::path& to, std::error_code& error) {
    std::filesystem::rename(from, to, error);
}

bool lastWriteMetClosedPipe() {
    return errno == EPIPE;
}

std::filesystem::file_time_type timeOfChange(const std::filesystem::path& path) {
    std::error_code ignored;
    return last_write_time(path, ignored);
}

std::vector<std::string> argumentsOf(int argc, char** argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

bool borrowConsole() {
    return true;
}

void returnConsole() {}

void prepareStandardStreams() {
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

std::filesystem::path programFolder() {
    std::error_code ignored;
#ifdef __APPLE__
    std::array<char, PATH_MAX> name{};
    uint32_t size = name.size();
    _NSGetExecutablePath(name.data(), &size);
    return std::filesystem::canonical(name.data(), ignored).parent_path();
#else
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
#endif
}

std::vector<std::filesystem::path> systemFontFolders() {
    const std::filesystem::path home = environmentPath("HOME");
    std::vector<std::filesystem::path> folders{"/usr/share/fonts", "/usr/local/share/fonts",
                                               "/Library/Fonts"};
    if (!home.empty()) folders.insert(folders.end(), {home / ".local/share/fonts", home / "Library/Fonts"});
    return folders;
}

}  // namespace wrn

#endif
