#pragma once

#include "app/state/scene.hpp"
#include "export/formats.hpp"

namespace wrn {

/// All that the preview of an export depends on.
struct PreviewRequest {
    std::shared_ptr<const ShownMap> shown;  ///< If it is null, the map is that of `toMake`'s one recipe.
    SceneRequest toMake{};
    const Format* format = nullptr;
    ExportOptions options{};
    std::string name{};  ///< Of the file.
    Point mostPixels{};

    bool operator==(const PreviewRequest&) const = default;
};

inline constexpr size_t kPreviewLines = 60;
inline constexpr size_t kPreviewLineBytes = 200;

/// What an export will write. A Tiled map has both a picture and lines.
struct ExportPreview {
    Image picture;
    std::vector<std::string> lines;  ///< The first ones, cut short. A file of one long line is folded.
    bool linesAreGrid = false;       ///< Their characters belong in columns.
    std::string summary;             ///< The files' names, or the size of the picture.
};

/// It may take as long as the export, so it belongs on a worker. Throws BadInput and Cancelled.
ExportPreview previewOf(const PreviewRequest& request, Cancel cancel = {});

}  // namespace wrn
