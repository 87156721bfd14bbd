#include "export/formats.hpp"

#include "core/text.hpp"
#include "export/csv.hpp"
#include "export/svg.hpp"
#include "export/tiled.hpp"
#include "image/png.hpp"
#include "image/raster.hpp"
#include "serial/document.hpp"
#include "serial/map_text.hpp"

namespace wrn {
namespace {

using Files = std::vector<OutputFile>;

constexpr FormatTraits kImageTraits{.tileSize = true, .look = true, .picture = true, .title = true};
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

Files writePng(const Export& job) {
    Document document;
    document.recipe = job.map.recipe;
    return singleFile(job,
                      encodePng(tilesImage(job.map.tiles, job.tileSize), documentJson(document), job.cancel));
}

Files writeSvg(const Export& job) {
    return singleFile(job, mapSvg(job.map, job.tileSize));
}

Files writeJson(const Export& job) {
    return singleFile(job, mapJson(job.map) + '\n');
}

}  // namespace

std::span<const Format> formats() {
    static const std::vector<Format> table{
        {"text", ".txt", "One character for each tile.", writeText, "\n"},
        {"json", ".json", "Everything about the map, with its recipe.", writeJson, ""},
        {"csv", ".csv", "0 wall, 1 floor, 2 corridor, 3 door.", writeCsv, "\n"},
        {"png", ".png", "A square for each tile, with the recipe inside.", writePng, nullptr, kImageTraits},
        {"svg", ".svg", "A drawing, with the start, goal and contents.", writeSvg, nullptr, kImageTraits},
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

int usualTileSize(const Format& format, const Styling& styling) {
    constexpr int kInkTileSize = 32;  // The least at which the hatching and the signs are clear.
    return format.takes.picture && styling.look == Look::Ink ? kInkTileSize : kUsualTileSize;
}

std::optional<std::string> whyNotExportable(const Format& format, const ExportOptions& options,
                                            Point mapSize) {
    if (format.takes.look && !format.takesLook(options.styling.look))
        return cat("a ", format.name, " map is made of tiles, so its style is flat or stone, not ink");
    if (format.name != "png") return std::nullopt;
    return whyImageIsTooLarge(1LL * mapSize.x * options.tileSize, 1LL * mapSize.y * options.tileSize);
}

Image exportPreview(const Format& /*format*/, const Export& job, Point most) {
    return thumbnail(job.map, std::min(most.x, most.y));
}

}  // namespace wrn
