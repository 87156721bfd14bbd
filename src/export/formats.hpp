#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/dungeon.hpp"
#include "looks/looks.hpp"
#include "system/files.hpp"

namespace wrn {

inline constexpr int kUsualTileSize = 16;
inline constexpr int kMaxTileSize = 256;

/// Who will see a picture. The players get neither its secrets nor the means to make it again.
enum class Audience : uint8_t { GameMaster, Players };
/// As flags spell them, in the order of `Audience`.
inline constexpr std::array<std::string_view, 2> kAudienceNames{"gm", "players"};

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

/// One file with pages for several maps. It keeps no map, so a caller can reuse one for the next.
class Book {
public:
    virtual ~Book() = default;

    /// Throws BadInput and Cancelled. After either, the book can still be finished.
    virtual void add(const Export& job) = 0;
    /// The file's contents. At least one map must have been added, and none may follow.
    virtual std::string finish() = 0;
};

/// Which of the `ExportOptions` mean something to a format.
struct FormatTraits {
    bool tileSize = false;
    bool look = false;
    bool picture = false;  ///< It takes every look, layers and an audience, and has a preview.
    bool title = false;
    bool page = false;
};

struct Format {
    std::string_view name;
    std::string_view extension;
    std::string_view help;
    /// Makes the files' contents, and saves nothing. The map's own comes last, after any that it refers to.
    /// Throws BadInput and Cancelled.
    std::vector<OutputFile> (*write)(const Export&);
    /// What stands between maps that follow each other in one stream. Null if they cannot.
    const char* separator = nullptr;
    FormatTraits takes{};
    /// Begins a file for several maps. Null if the format has no pages.
    std::unique_ptr<Book> (*openBook)() = nullptr;
    Look usualLook = Look::Flat;

    /// Whether it can be written in this look. Tiled's maps cannot be in ink.
    bool takesLook(Look look) const { return takes.picture || (takes.look && look != Look::Ink); }
    /// Whether it shows a title in this look. A picture that is exactly the map has no place for one.
    bool takesTitle(Look look) const { return takes.title && (takes.page || look == Look::Ink); }
};

std::span<const Format> formats();

/// The format that a file name implies, or null.
const Format* formatWithExtension(const std::filesystem::path& path);
/// The same, but throws BadInput.
const Format& formatOf(const std::filesystem::path& path);

/// The tile size for a user who has not chosen one.
int usualTileSize(const Format& format, const Styling& styling);

/// Why a map of this many tiles cannot be exported so: the picture is too large, the format lacks the look,
/// or this build lacks Cairo. It takes no time, and `write` throws the same words.
std::optional<std::string> whyNotExportable(const Format& format, const ExportOptions& options,
                                            Point mapSize);

/// Throws that as BadInput.
void requireExportable(const Format& format, const Export& job);

/// What a format that `takes.picture` will write, or its first page, scaled to fit into `most` pixels. The
/// time goes by that size, and by a few passes over the map's tiles. Throws BadInput and Cancelled.
Image exportPreview(const Format& format, const Export& job, Point most);

}  // namespace wrn
