#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "pictures/export_job.hpp"
#include "system/files.hpp"

namespace wrn {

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

Medium mediumOf(const Format& format);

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
