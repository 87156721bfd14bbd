#pragma once

#include <cstdio>
#include <filesystem>

#include "core/errors.hpp"

/// All that differs between POSIX and Windows, but for running commands: see `Process`.
namespace wrn {

/// Paths are UTF-8 everywhere in Warren.
std::filesystem::path pathOf(std::string_view utf8);
std::string textOf(const std::filesystem::path& path);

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

bool isTerminal(std::FILE* file);

/// Whether this is a name like /dev/stdout, which may lead to a file that the shell has opened.
bool namesOpenStream(const std::filesystem::path& path);

/// From now on the first Ctrl-C sets the returned flag instead of ending the process.
Cancel cancelOnInterrupt();

/// Makes a write that cannot succeed fail as an error. Without this, a closed pipe or a file size limit ends
/// the process, and what is written to a closed standard stream lands in the next file that is opened.
/// Call it first in `main`.
void reportWriteFaults();

/// Where this user's Warren keeps its window state. It may not exist yet.
std::filesystem::path stateFolder();

}  // namespace wrn
