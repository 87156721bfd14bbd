#include "app/dialogs/export_preview_pane.hpp"

#include "app/widgets/interaction.hpp"
#include "app/widgets/rows.hpp"

namespace wrn {
namespace {

constexpr float kPreviewPadding = 10;
constexpr float kPreviewLineHeight = 16;
constexpr float kPreviewFooter = 24;
constexpr float kLinesUnderPicture = 7;

/// The font is not monospaced, so each character is put into a cell of its own.
void drawGridLine(Box row, std::string_view line, float pitch) {
    for (size_t i = 0; i < line.size() && row.width() >= pitch; ++i)
        drawText(row.cutLeft(pitch).inset(-4, 0), line.substr(i, 1), {ink::kText, Font::Small, kMiddle});
}

void drawPreviewLines(Box box, const ExportPreview& preview) {
    constexpr float kLeastPitch = 7;
    constexpr float kMostPitch = 10;
    if (preview.lines.empty()) return;
    landmark("export/preview/lines", box);
    const float pitch =
        std::clamp(std::floor(box.width() / real(preview.lines[0].size() + 1)), kLeastPitch, kMostPitch);
    for (const std::string& line : preview.lines) {
        if (box.height() < kPreviewLineHeight) break;
        const Box row = box.cutTop(kPreviewLineHeight);
        if (preview.linesAreGrid) {
            drawGridLine(row, line, pitch);
        } else {
            drawText(row, line, {ink::kText, Font::Small});
        }
    }
}

/// The part of a preview's box that its picture may fill.
Box pictureRoom(Box box, bool aboveLines) {
    if (aboveLines) box.cutBottom(kLinesUnderPicture * kPreviewLineHeight + kPreviewPadding);
    return box;
}

}  // namespace

ExportPreviewPane::ExportPreviewPane(const std::function<void()>& wake)
    : job_([](const PreviewRequest& request, Cancel cancel,
              const auto& publish) { publish(previewOf(request, cancel)); },
           wake) {}

void ExportPreviewPane::draw(Box box, PreviewRequest request, float scale) {
    const Box footer = box.cutBottom(kPreviewFooter);
    Box inside = box.inset(kPreviewPadding);
    const ImVec2 most = pictureRoom(inside, !request.format->takes.picture).size() * scale;
    request.mostPixels = {std::max(1, static_cast<int>(most.x)), std::max(1, static_cast<int>(most.y))};
    job_.request(request);
    const auto status = job_.status();
    if (status.result != shown_ && status.result && status.result->picture.width() > 0) {
        const Image& picture = status.result->picture;
        texture_.setColors(picture.width(), picture.height(), &picture[0]);
    }
    shown_ = status.result;

    fillBox(box, ink::kBackdrop, kRounding);
    if (!status.error.empty()) {
        landmark("export/refusal", box);
        return drawBanner(box, status.error, ink::kError);
    }
    drawText(footer, status.current ? shown_->summary : "Drawing the preview…", {ink::kFaint, Font::Small});
    if (!shown_) return;
    if (shown_->picture.width() > 0) {
        const Box room = pictureRoom(inside, !shown_->lines.empty());
        drawPicture(room, scale);
        inside.min.y = room.max.y + kPreviewPadding;
    }
    drawPreviewLines(inside, *shown_);
    if (!status.current) fillBox(box, faded(ink::kBackdrop, 0.4F), kRounding);
}

void ExportPreviewPane::drawPicture(Box box, float scale) const {
    const ImVec2 pixels{real(shown_->picture.width()), real(shown_->picture.height())};
    const ImVec2 size = pixels * std::min({1 / scale, box.width() / pixels.x, box.height() / pixels.y});
    const ImVec2 corner = box.center() - size * 0.5F;
    const Box picture = Box::at({std::floor(corner.x), std::floor(corner.y)}, size);
    landmark("export/preview/picture", picture);
    frameBox(picture.inset(-1), ink::kBorder);
    canvas().AddImage(compat::textureId(texture_.id()), picture.min, picture.max);
}

void ExportPreviewPane::drawRefusal(Box box, const std::string& why) {
    close();
    box.cutBottom(kPreviewFooter);
    landmark("export/refusal", box);
    fillBox(box, ink::kBackdrop, kRounding);
    drawBanner(box, why, ink::kError);
}

void ExportPreviewPane::close() {
    job_.reset();
    shown_.reset();
}

}  // namespace wrn
