#include "export/formats.hpp"

#include "core/text.hpp"
#include "export/csv.hpp"
#include "export/tiled.hpp"
#include "export/universal_vtt.hpp"
#include "image/png.hpp"
#include "pictures/picture.hpp"
#include "print/print_pages.hpp"
#include "serial/map_json.hpp"
#include "serial/map_text.hpp"

namespace wrn {
namespace {

using Files = std::vector<OutputFile>;

constexpr FormatTraits kImageTraits{.tileSize = true, .look = true, .picture = true, .title = true};
constexpr FormatTraits kPrintTraits{.look = true, .picture = true, .title = true, .page = true};
constexpr FormatTraits kTabletopTraits{.tileSize = true, .look = true, .picture = true};
constexpr FormatTraits kTiledTraits{.tileSize = true, .look = true};

Files singleFile(const Export& job, std::string bytes) {
    Files files;
    files.push_back({job.path, std::move(bytes)});
    return files;
}

Files writeText(const Export& job) {
    return singleFile(job, mapText(job.map));
}

Files writeBoard(const Export& job) {
    if (!job.map.board) throw BadInput("the board format is for the board generator; add --generator board");
    return singleFile(job, boardText(*job.map.board));
}

Files writeCsv(const Export& job) {
    return singleFile(job, tileNumbers(job.map.tiles, 0, "\n") + '\n');
}

/// Refuses what cannot be made before any of it is drawn.
Files pictureFile(std::string_view format, const Export& job, std::string (*draw)(const Export&)) {
    requireExportable(rowNamed(formats(), "format", format), job);
    return singleFile(job, draw(job));
}

Files writePng(const Export& job) {
    return pictureFile("png", job, picturePng);
}

Files writeSvg(const Export& job) {
    return pictureFile("svg", job, pictureSvg);
}

Files writeUniversalVtt(const Export& job) {
    return pictureFile("dd2vtt", job, universalVtt);
}

class PdfBook : public Book {
public:
    void add(const Export& job) override {
        requireExportable(rowNamed(formats(), "format", "pdf"), job);
        if (!pdf_) pdf_ = openPdf(job.title);
        printFloor(job, *pdf_);
    }

    std::string finish() override { return pdf_->finish(); }

private:
    std::unique_ptr<PdfWriter> pdf_;
};

std::unique_ptr<Book> openPdfBook() {
    return std::make_unique<PdfBook>();
}

Files writePdf(const Export& job) {
    const std::unique_ptr<Book> book = openPdfBook();
    book->add(job);
    return singleFile(job, book->finish());
}

std::optional<std::string> whyNotPrintable(Point mapSize) {
    if (!hasCairo()) return std::string(kLacksCairo);
    if (mapSize.x * mapSize.y <= kMaxPrintedSide * kMaxPrintedSide) return std::nullopt;
    return cat("a map of ", mapSize.x, " x ", mapSize.y,
               " tiles is past the limit for a PDF, which is the area of ", kMaxPrintedSide, " x ",
               kMaxPrintedSide, "; export a png with a small tile size");
}

/// Names the largest tile size that fits, too.
std::optional<std::string> whyPictureIsTooLarge(Point tiles, int tileSize) {
    const auto whyAt = [&](long long size) { return whyImageIsTooLarge(tiles.x * size, tiles.y * size); };
    const std::optional<std::string> reason = whyAt(tileSize);
    if (!reason) return std::nullopt;
    while (whyAt(tileSize)) --tileSize;
    return cat(*reason, " (", tileSize, " fits)");
}

Files writeJson(const Export& job) {
    return singleFile(job, mapJson(job.map) + '\n');
}

}  // namespace

std::span<const Format> formats() {
    static const std::vector<Format> table{
        {"text", ".txt", "One character for each tile.", writeText, "\n"},
        {"json", ".json", "Everything about the map, and its recipe.", writeJson, ""},
        {"csv", ".csv", "0 wall, 1 floor, 2 corridor, 3 door.", writeCsv, "\n"},
        {"png", ".png", "A picture, with the recipe inside unless it is for players.", writePng, nullptr,
         kImageTraits},
        {"svg", ".svg", "A drawing that is sharp at any size.", writeSvg, nullptr, kImageTraits},
        {"pdf", ".pdf", "Pages to print, with a key for the game master.", writePdf, nullptr, kPrintTraits,
         openPdfBook, Look::Ink},
        {"dd2vtt", ".dd2vtt", "For virtual tabletops: a picture, walls and doors.", writeUniversalVtt,
         nullptr, kTabletopTraits, nullptr, Look::Ink},
        {"tmx", ".tmx", "For Tiled and Unity, with a tileset picture.", writeTmx, nullptr, kTiledTraits},
        {"tmj", ".tmj", "Tiled's JSON, for Godot and Phaser, with a tileset picture.", writeTmj, nullptr,
         kTiledTraits},
        {"board", ".board", "The board's debug map, and each room's doors.", writeBoard, "\n"},
    };
    return table;
}

const Format* formatWithExtension(const std::filesystem::path& path) {
    std::string extension = canonical(textOf(path.extension()));
    if (extension == ".jsonl") extension = ".json";
    if (extension == ".uvtt") extension = ".dd2vtt";
    for (const Format& format : formats()) {
        if (format.extension == extension) return &format;
    }
    return nullptr;
}

const Format& formatOf(const std::filesystem::path& path) {
    if (const Format* format = formatWithExtension(path)) return *format;
    throw BadInput(cat("cannot tell the format from the name '", textOf(path), "'; give --format, one of ",
                       join(namesOf(formats()), ", ")));
}

Medium mediumOf(const Format& format) {
    if (format.takes.page) return Medium::Paper;
    return format.write == writeUniversalVtt ? Medium::Tabletop : Medium::Screen;
}

int usualTileSize(const Format& format, const Styling& styling) {
    constexpr int kInkTileSize = 32;            // The least at which the hatching and the signs are clear.
    constexpr int kLeastTabletopTileSize = 64;  // Tabletops are made for grids of 50 to 100 pixels.
    const int art =
        styling.look == Look::Stone && styling.tileset ? tileSideOf(*styling.tileset) : kUsualTileSize;
    if (mediumOf(format) == Medium::Tabletop)  // A whole multiple keeps the pixels of the art square.
        return std::min(kMaxTileSize, (kLeastTabletopTileSize + art - 1) / art * art);
    if (!format.takes.picture) return art;
    return styling.look == Look::Ink ? kInkTileSize : std::min(art, kMaxTileSize);
}

std::optional<std::string> whyNotExportable(const Format& format, const ExportOptions& options,
                                            Point mapSize) {
    if (format.takes.look && !format.takesLook(options.styling.look))
        return cat("a ", format.name, " map is made of tiles, so its style is flat or stone, not ink");
    if (!format.takes.picture) return std::nullopt;
    const Medium medium = mediumOf(format);
    if (medium == Medium::Paper) return whyNotPrintable(mapSize);
    const bool isSvg = format.write == writeSvg;
    if (isSvg && isPlainPicture(options))
        return std::nullopt;  // It grows with the tiles, not with the pixels.
    if (!isSvg && !hasCairo() && mayHaveText(options, medium))
        return cat(kLacksCairo, "; export an svg, or choose layers without text");
    return whyPictureIsTooLarge(pictureTiles(options, medium, mapSize), options.tileSize);
}

void requireExportable(const Format& format, const Export& job) {
    if (const auto reason = whyNotExportable(format, job, {job.map.tiles.width(), job.map.tiles.height()}))
        throw BadInput(*reason);
}

Image exportPreview(const Format& format, const Export& job, Point most) {
    const Medium medium = mediumOf(format);
    if (medium == Medium::Paper) {
        requireExportable(format, job);
        return firstPagePreview(job, most);
    }
    // A plain SVG has the signs of the flat look, and a plain PNG has none.
    if (isPlainPicture(job) && format.write != writeSvg) return plainPreview(AudienceView(job, medium), most);
    return picturePreview(AudienceView(job, medium), most);
}

}  // namespace wrn
