#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/errors.hpp"

namespace wrn {

/// Whether one name comes before another when the digits in them count as numbers: `2` before `10`.
bool naturallyBefore(std::string_view a, std::string_view b);

/// The extension of a path, with its dot and in lower case, or empty.
std::string extensionOf(std::string_view path);

/// The files that paths stand for, each once and in natural order. A path is a file, a pattern with `*` and
/// `?`, or a folder, whose files count if they have the extension of a map. Throws BadInput for a path that
/// leads to none, and Cancelled.
std::vector<std::string> listMapFiles(std::span<const std::string> paths, Cancel cancel = {});

}  // namespace wrn
