#pragma once

#include <vector>

#include "core/dungeon.hpp"
#include "system/files.hpp"

namespace wrn {

inline constexpr int kUsualTileSize = 16;
inline constexpr int kMaxTileSize = 256;

/// One map on its way into a file.
struct Export {
    const Dungeon& map;
    std::filesystem::path path;     ///< Empty for standard output.
    int tileSize = kUsualTileSize;  ///< In pixels.
    Cancel cancel = {};
};

struct Format {
    std::string_view name;
    std::string_view extension;
    std::string_view help;
    /// Makes the files' contents, and saves nothing. The map's own comes last, after any that it refers to.
    /// Throws BadInput and Cancelled.
    std::vector<OutputFile> (*write)(const Export&);
    /// What stands between maps that follow each other in one stream. Null if each needs a file of its own.
    const char* separator = nullptr;

    /// The formats that measure in pixels are also those that need a file for each map.
    bool hasTileSize() const { return separator == nullptr; }
};

std::span<const Format> formats();

/// The format that a file name implies, or null.
const Format* formatWithExtension(const std::filesystem::path& path);
/// The same, but throws BadInput.
const Format& formatOf(const std::filesystem::path& path);

}  // namespace wrn
