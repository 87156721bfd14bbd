#pragma once

#include "app/render/gl.hpp"
#include "app/render/paint.hpp"
#include "app/state/export_preview.hpp"
#include "explore/job.hpp"

namespace wrn {

/// Shows what an export will write. The work is done on a worker, and the last preview stays up meanwhile.
class ExportPreviewPane {
public:
    /// `wake` is called on the worker when a preview has come.
    explicit ExportPreviewPane(const std::function<void()>& wake);

    /// Sets the request's `mostPixels` to what fits the box, at `scale` pixels for each point.
    void draw(Box box, PreviewRequest request, float scale);
    /// In place of a preview, says why there can be no export.
    void drawRefusal(Box box, const std::string& why);
    /// Stops the work, and lets go of its map.
    void close();
    bool busy() const { return job_.status().busy; }

private:
    void drawPicture(Box box, float scale) const;

    Texture texture_;
    std::shared_ptr<const ExportPreview> shown_;  ///< The texture holds its picture.
    Job<PreviewRequest, ExportPreview> job_;
};

}  // namespace wrn
