#pragma once

#include <cstdio>
#include <filesystem>

#include "core/errors.hpp"

/// All that differs between POSIX and Windows.
namespace wrn {

/// Paths are UTF-8 everywhere in Warren.
std::filesystem::path pathOf(std::string_view utf8);
std::string textOf(const std::filesystem::path& path);

std::FILE* openFile(const std::filesystem::path& path, const char* mode);

/// Flushes a file all the way to its disk. Returns false, with errno set, on failure.
bool syncFile(std::FILE* file);

bool isTerminal(std::FILE* file);

/// Whether this is a name like /dev/stdout, which may lead to a file that the shell has opened.
bool namesOpenStream(const std::filesystem::path& path);

/// From now on the first Ctrl-C sets the returned flag instead of ending the process.
Cancel cancelOnInterrupt();

/// Makes a closed pipe or a file size limit an error of the write, instead of the end of the process.
void reportWriteFaults();

/// Where this user's Warren keeps its window state.
std::filesystem::path stateFolder();

}  // namespace wrn
