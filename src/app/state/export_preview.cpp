#include "app/state/export_preview.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace wrn {
namespace {

/// The start of `text`, up to `most` bytes and with no character cut in two.
std::string_view headOf(std::string_view text, size_t most) {
    while (most < text.size() && most > 1 && continuesCharacter(text[most])) --most;
    return text.substr(0, most);
}

std::vector<std::string> firstLines(std::string_view text) {
    constexpr size_t kFoldedBytes = 78;
    std::vector<std::string> lines;
    const bool oneLine = text.find('\n') >= text.size() - 1;
    while (!text.empty() && lines.size() < kPreviewLines) {
        const std::string_view line = oneLine ? headOf(text, kFoldedBytes) : text.substr(0, text.find('\n'));
        lines.emplace_back(headOf(line, kPreviewLineBytes));
        text.remove_prefix(std::min(text.size(), line.size() + (oneLine ? 0 : 1)));
    }
    return lines;
}

std::string fileSizeText(size_t bytes) {
    const auto size = static_cast<double>(bytes);
    if (size < 1e3) return counted(static_cast<long long>(bytes), "byte");
    return size < 1e6 ? fmt::format("{:.0f} kB", size / 1e3) : fmt::format("{:.1f} MB", size / 1e6);
}

std::shared_ptr<const ShownMap> mapFor(const PreviewRequest& request, Cancel cancel) {
    if (request.shown) return request.shown;
    const PaneScene made = buildScene(request.toMake, cancel).panes.at(0);
    if (made.obstacle) throw BadInput(made.obstacle->text);
    return made.shown;
}

}  // namespace

ExportPreview previewOf(const PreviewRequest& request, Cancel cancel) {
    const std::shared_ptr<const ShownMap> shown = mapFor(request, cancel);
    const Format& format = *request.format;
    const Export job(shown->map, pathOf(request.name), request.options, cancel);
    ExportPreview preview;
    if (format.takes.picture) {
        preview.picture = exportPreview(format, job, request.mostPixels);
        preview.summary = format.takes.page ? "The first page"
                                            : cat(shown->map.tiles.width(), " × ", shown->map.tiles.height(),
                                                  " tiles of ", counted(job.tileSize, "pixel"));
        return preview;
    }

    const std::vector<OutputFile> files = format.write(job);
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const OutputFile& file : files)
        names.insert(names.begin(),
                     cat(textOf(file.path.filename()), " (", fileSizeText(file.bytes.size()), ")"));
    preview.summary = join(names, ", ");
    preview.lines = firstLines(files.back().bytes);
    preview.linesAreGrid = format.name == "text" || format.name == "csv" || format.name == "board";
    // A Tiled map's tiles look like the picture of the same look.
    if (format.takes.look)
        preview.picture = exportPreview(rowNamed(formats(), "format", "png"), job, request.mostPixels);
    return preview;
}

}  // namespace wrn
