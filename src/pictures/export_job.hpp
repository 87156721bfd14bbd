#pragma once

#include <filesystem>

#include "core/dungeon.hpp"
#include "looks/looks.hpp"

namespace wrn {

inline constexpr int kUsualTileSize = 16;
inline constexpr int kMaxTileSize = 256;

/// Who will see a picture. The players get neither its secrets nor the means to make it again.
enum class Audience : uint8_t { GameMaster, Players };
/// As flags spell them, in the order of `Audience`.
inline constexpr std::array<std::string_view, 2> kAudienceNames{"gm", "players"};

/// Where a picture is going, which decides what it shows unless the user chooses the layers.
enum class Medium : uint8_t { Screen, Paper, Tabletop };

enum class PageSize : uint8_t { A4, Letter };
/// As flags spell them, in the order of `PageSize`.
inline constexpr std::array<std::string_view, 2> kPageSizeNames{"a4", "letter"};

/// What the user chooses about an export. A format passes over those that its `FormatTraits` do not name.
struct ExportOptions {
    int tileSize = kUsualTileSize;  ///< In pixels.
    Styling styling{};
    /// Whether the user asked for `styling.layers`. If not, the format shows what is usual for it.
    bool layersChosen = false;
    Audience audience = Audience::GameMaster;
    std::string title{};
    PageSize page = PageSize::A4;

    bool operator==(const ExportOptions&) const = default;
};

/// One map on its way into a file.
struct Export : ExportOptions {
    Export(const Dungeon& exported, std::filesystem::path file, ExportOptions options = {}, Cancel flag = {})
        : ExportOptions(std::move(options)), map(exported), path(std::move(file)), cancel(flag) {}

    const Dungeon& map;
    std::filesystem::path path;  ///< Empty for standard output.
    Cancel cancel;
};

}  // namespace wrn
