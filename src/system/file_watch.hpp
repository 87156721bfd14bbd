#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "core/errors.hpp"

namespace wrn {

/// A file's size and the time of its last change. A missing file has values of its own.
using FileStamp = std::pair<uintmax_t, std::filesystem::file_time_type>;

std::vector<FileStamp> stampsOf(std::span<const std::filesystem::path> files);

/// Returns once the files differ from `known` and have come to rest, so that none is read half written.
/// Throws Cancelled.
void awaitChange(std::span<const std::filesystem::path> files, const std::vector<FileStamp>& known,
                 Cancel cancel);

}  // namespace wrn
