#pragma once

#include <string>
#include <vector>

#include "support/shell.hpp"

namespace wrn::test {

/// Stored recipes must give these maps for good. Lines may be added to the file, and never changed.
inline constexpr const char* kPinned = WARREN_SOURCE "/tests/data/pinned.jsonl";

/// A line without a `release` is from the first.
int releaseOf(const std::string& pin);

/// Checks the JSON of each pinned recipe's map against its hash.
void checkHashes(const std::vector<std::string>& maps);

/// The same for a shell command that reads a recipe from each line, and prints its map's JSON on a line.
void checkPinnedMaps(const Sandbox& box, const std::string& printer);

}  // namespace wrn::test
