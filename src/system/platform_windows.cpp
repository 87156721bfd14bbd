#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "system/platform.hpp"
#include "system/windows_api.hpp"

namespace wrn {
namespace {

namespace fs = std::filesystem;

/// The console belongs to the shell, which gets its code page back.
UINT shellsCodePage = 0;
bool consoleIsBorrowed = false;
/// Those of standard output and standard error that led nowhere at the start, in that order.
std::vector<std::FILE*> unconnectedStreams;

void restoreCodePage() {
    if (shellsCodePage != 0) SetConsoleOutputCP(shellsCodePage);
}

void useUtf8InConsole() {
    shellsCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

/// FILE_TYPE_UNKNOWN for a stream that leads nowhere.
DWORD kindOf(std::FILE* file) {
    if (_fileno(file) < 0) return FILE_TYPE_UNKNOWN;
    return GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))));
}

std::FILE* standardStreamNamed(const fs::path& path) {
    if (path == "/dev/stdin") return stdin;
    if (path == "/dev/stdout") return stdout;
    return path == "/dev/stderr" ? stderr : nullptr;
}

/// The runtime that MinGW uses does not know the `x` of a mode, so such a file is opened in two steps.
int createNewFile(const fs::path& path) {
    return _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT,
                  _S_IREAD | _S_IWRITE);
}

fs::path knownFolder(const KNOWNFOLDERID& id) {
    wchar_t* text = nullptr;
    SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &text);
    return takeShellPath(text);
}

}  // namespace

std::vector<std::string> argumentsOf(int /*argc*/, char** /*argv*/) {
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> words(CommandLineToArgvW(GetCommandLineW(), &count),
                                                                LocalFree);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(textOf(words.get()[i]));
    return arguments;
}

std::FILE* openFile(const fs::path& path, const char* mode) {
    std::FILE* const stream = standardStreamNamed(path);
    const bool mustBeNew = std::string_view(mode).ends_with('x');
    // With `N`, a program that Warren starts does not inherit the file, and so cannot keep it locked.
    if (stream == nullptr && !mustBeNew) return _wfopen(path.c_str(), (fs::path(mode) += "N").c_str());
    const int descriptor = stream != nullptr ? _dup(_fileno(stream)) : createNewFile(path);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, mustBeNew ? "wb" : mode);
}

bool seekFile(std::FILE* file, long long offset) {
    return _fseeki64(file, offset, SEEK_SET) == 0;
}

bool syncFile(std::FILE* file) {
    return std::fflush(file) == 0 && (kindOf(file) != FILE_TYPE_DISK || _commit(_fileno(file)) == 0);
}

// `moveOver` has written the name through already.
void syncFolder(const fs::path& /*folder*/) {}

// A new file takes the permissions of its folder.
void copyOwnership(const fs::path& /*model*/, std::FILE* /*file*/) {}

void moveOver(const fs::path& from, const fs::path& to, std::error_code& error) {
    // No file that is open can be replaced, and virus scanners and indexers open new files for a moment.
    constexpr int kTries = 20;
    constexpr DWORD kPauseMilliseconds = 25;
    for (int tried = 1;; ++tried) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0)
            return error.clear();
        const DWORD cause = GetLastError();
        error.assign(static_cast<int>(cause), std::system_category());
        if (tried == kTries || (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION)) return;
        Sleep(kPauseMilliseconds);
    }
}

bool lastWriteMetClosedPipe() {
    return errno == EPIPE || _doserrno == ERROR_NO_DATA || _doserrno == ERROR_PIPE_NOT_CONNECTED;
}

fs::file_time_type timeOfChange(const fs::path& path) {
    // MinGW's standard library keeps only whole seconds, so the fraction is asked of the system.
    using Ticks = std::chrono::duration<uint64_t, std::ratio<1, 10'000'000>>;
    std::error_code error;
    const fs::file_time_type time = last_write_time(path, error);
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (error || GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &facts) == 0) return time;
    const Ticks exact(uint64_t{facts.ftLastWriteTime.dwHighDateTime} << 32U |
                      facts.ftLastWriteTime.dwLowDateTime);
    return std::chrono::floor<std::chrono::seconds>(time) +
           std::chrono::duration_cast<fs::file_time_type::duration>(exact % std::chrono::seconds(1));
}

bool isTerminal(std::FILE* file) {
    DWORD mode = 0;  // `_isatty` would take NUL for a terminal too.
    return kindOf(file) == FILE_TYPE_CHAR &&
           GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))), &mode) != 0;
}

bool namesOpenStream(const fs::path& path) {
    return standardStreamNamed(path) != nullptr || _wcsicmp(path.c_str(), L"NUL") == 0 ||
           _wcsicmp(path.c_str(), L"CON") == 0;
}

void prepareStandardStreams() {
    for (std::FILE* stream : {stdin, stdout}) {
        if (kindOf(stream) != FILE_TYPE_UNKNOWN) _setmode(_fileno(stream), _O_BINARY);
    }
    for (std::FILE* stream : {stdout, stderr}) {
        if (kindOf(stream) == FILE_TYPE_UNKNOWN) unconnectedStreams.push_back(stream);
    }
    useUtf8InConsole();
    std::atexit(restoreCodePage);
}

bool borrowConsole() {
    if (unconnectedStreams.empty() || consoleIsBorrowed) return true;
    consoleIsBorrowed = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    if (!consoleIsBorrowed) return unconnectedStreams.back() != stderr;
    useUtf8InConsole();
    for (std::FILE* stream : unconnectedStreams) std::ignore = std::freopen("CONOUT$", "w", stream);
    return true;
}

void returnConsole() {
    if (!std::exchange(consoleIsBorrowed, false)) return;
    for (std::FILE* stream : unconnectedStreams) std::ignore = std::freopen("NUL", "w", stream);
    restoreCodePage();
    FreeConsole();
}

fs::path stateFolder() {
    return knownFolder(FOLDERID_LocalAppData) / "Warren";
}

fs::path programFolder() {
    constexpr DWORD kLongestPath = 32'768;
    std::wstring name(kLongestPath, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), kLongestPath));
    return fs::path(name).parent_path();
}

std::vector<fs::path> systemFontFolders() {
    return {knownFolder(FOLDERID_Fonts), knownFolder(FOLDERID_LocalAppData) / "Microsoft/Windows/Fonts"};
}

}  // namespace wrn

#endif
