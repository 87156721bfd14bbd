#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace wrn {

// The names of font files, without an extension.
inline constexpr std::string_view kRegularFontName = "Inter-Regular";
inline constexpr std::string_view kBoldFontName = "Inter-SemiBold";
inline constexpr std::string_view kJapaneseFontName = "VL-PGothic-Regular";

/// Where the fonts that came with the program are. Nothing if the build left them to the system.
std::optional<std::filesystem::path> ownFontFolder();

/// The OpenType or TrueType file of this name that came with the program, or else one that is installed.
std::optional<std::filesystem::path> findFont(std::string_view name);

}  // namespace wrn
