#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

#include "core/errors.hpp"

/// All that differs between POSIX and Windows, but for `Process` and the system's file dialog.
namespace wrn {

#ifdef _WIN32
inline constexpr bool kOnWindows = true;
#else
inline constexpr bool kOnWindows = false;
#endif

/// Paths are UTF-8 everywhere in Warren.
std::filesystem::path pathOf(std::string_view utf8);
std::string textOf(const std::filesystem::path& path);

/// The words that follow the program's name, in UTF-8.
std::vector<std::string> argumentsOf(int argc, char** argv);

/// Like `fopen`. The names /dev/stdin and /dev/stdout work on every system.
std::FILE* openFile(const std::filesystem::path& path, const char* mode);

/// Goes to any place in a file, however large. Returns false, with errno set, on failure.
bool seekFile(std::FILE* file, long long offset);

/// Flushes a file all the way to its disk. Returns false, with errno set, on failure.
bool syncFile(std::FILE* file);

/// Gets a folder's list of names onto its disk, where the system allows it, so that a rename outlives a
/// power cut.
void syncFolder(const std::filesystem::path& folder);

/// Gives `file` the owner, group and permissions of `model`, as far as this user may.
void copyOwnership(const std::filesystem::path& model, std::FILE* file);

/// Renames a file. Whoever opens `to` meanwhile finds either its old contents or the new.
void moveOver(const std::filesystem::path& from, const std::filesystem::path& to, std::error_code& error);

/// Whether the write that has just failed went to a pipe whose reader has gone.
bool lastWriteMetClosedPipe();

/// As exact as the file system keeps it. A missing file has the earliest time that there is.
std::filesystem::file_time_type timeOfChange(const std::filesystem::path& path);

bool isTerminal(std::FILE* file);

/// Whether this is a name like /dev/stdout, which may lead to a file that the shell has opened.
bool namesOpenStream(const std::filesystem::path& path);

/// From now on the first Ctrl-C sets the returned flag instead of ending the process.
Cancel cancelOnInterrupt();

/// Makes the standard streams carry bytes unchanged, and a write that cannot succeed fail as an error.
/// Without this, Windows changes line ends, a closed pipe or a file size limit ends the process, and what is
/// written to a closed standard stream lands in the next file that is opened. Call it first in `main`.
void prepareStandardStreams();

/// On Windows the window has no console. Until `returnConsole`, this sends its streams to the console that it
/// was started from, unless they are redirected. Returns whether standard error now leads anywhere.
bool borrowConsole();
/// From now on, closing that console leaves the window open.
void returnConsole();

/// Where this user's Warren keeps its window state. It may not exist yet.
std::filesystem::path stateFolder();

/// Where the running program lies, or empty if the system does not tell.
std::filesystem::path programFolder();

/// Fonts are installed in these folders, or below them.
std::vector<std::filesystem::path> systemFontFolders();

}  // namespace wrn
