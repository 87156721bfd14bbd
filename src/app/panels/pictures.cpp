#include <numeric>

#include "app/panels/dialogs.hpp"
#include "app/panels/panels.hpp"
#include "app/render/capture.hpp"
#include "app/render/sheet.hpp"
#include "core/text.hpp"
#include "image/png.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

using Kind = PictureOptions::Kind;

Sheet sheetOf(const Ui& ui, Kind kind) {
    std::vector<size_t> panes(kind == Kind::Pane ? 1 : ui.bench.panes().shown.size());
    std::iota(panes.begin(), panes.end(), kind == Kind::Pane ? ui.bench.focus : 0);
    return {ui.bench, panes, ui.picture.light ? kLightPalette : kDarkPalette};
}

template <class Field>
void drawChoice(const char* label, const std::string& items, Field& value, int first = 0) {
    Box row = nextRow();
    drawText(row.cutLeft(70), label);
    auto index = static_cast<size_t>(static_cast<int>(value) - first);
    if (segments(cat("picture/", label), row, split(items, ','), index))
        value = static_cast<Field>(index + first);
}

void drawCaptions(Ui& ui) {
    View& view = ui.document().view;
    heading("Title and captions");
    textBox("picture/title", nextRow(), view.title, "No title");
    const std::vector<Pane>& panes = ui.bench.panes().shown;
    view.captions.resize(ui.document().variants().size());
    for (size_t i = 0; i < panes.size(); ++i) {
        if (ui.picture.kind == Kind::Pane && i != ui.bench.focus) continue;
        textBox(cat("picture/caption", i), nextRow(), view.captions[panes[i].variant],
                panes[i].title.c_str());
    }
    while (!view.captions.empty() && view.captions.back().empty()) view.captions.pop_back();
}

bool drawPictureDialog(Ui& ui) {
    PictureOptions& options = ui.picture;
    const float height = std::min(400.F, ImGui::GetIO().DisplaySize.y - 170);
    Box preview = Box::at(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, height});
    ImGui::BeginChild("options", {preview.cutLeft(320).width() - 20, height});
    drawChoice("Picture", "Window,Pane,Sheet", options.kind);
    drawChoice("Scale", "1×,2×,3×,4×", options.scale, 1);
    if (options.kind != Kind::Window) {
        drawChoice("Theme", "Dark,Light", options.light);
        drawCaptions(ui);
    }
    const Sheet sheet = sheetOf(ui, options.kind);
    const ImVec2 size = (options.kind == Kind::Window ? ui.windowSize : sheet.size()) * real(options.scale);
    paragraph(
        cat(std::lround(size.x), " × ", std::lround(size.y),
            " pixels. The PNG carries its recipe: open it or drop it on the window to come back here."));
    const bool waiting = options.kind != Kind::Window && ui.bench.stale();
    if (waiting) paragraph("The maps are still being made.", ink::kWarning);
    ImGui::EndChild();

    fillBox(preview, ink::kBlack, kRounding);
    if (options.kind == Kind::Window) {
        drawText(preview, "The whole window, without this dialog.", {ink::kFaint, Font::Regular, kMiddle});
    } else {
        const float zoom =
            std::min((preview.width() - 16) / sheet.size().x, (preview.height() - 16) / sheet.size().y);
        ui.bench.attempt([&] { sheet.draw(ui.maps, preview.center() - sheet.size() * (zoom / 2), zoom); });
    }

    const std::optional<size_t> clicked = dialogButtons({"Close", "Save…"});
    if (clicked == 1 && waiting) return true;
    if (clicked == 1) {
        pickFileToSave(ui, "Save the picture", textOf(unusedPath(ui.folder, "warren", "png").filename()),
                       [&ui](const auto& path) {
                           ui.deferred.emplace_back([&ui, path] {
                               savePicture(ui, ui.picture.kind, real(ui.picture.scale), path);
                           });
                       });
    }
    return !clicked;
}

}  // namespace

void openPictureDialog(Ui& ui) {
    ui.dialog = Dialog{"Screenshot", 980, drawPictureDialog};
}

void savePicture(Ui& ui, Kind kind, float scale, const std::filesystem::path& path) {
    ui.bench.notice = {};
    ui.typing = {};
    const Sheet sheet = sheetOf(ui, kind);
    Image image = capture(kind == Kind::Window ? ui.windowSize : sheet.size(), scale, [&](Box box) {
        if (kind == Kind::Window) return drawWorkbench(ui, box);
        const Region region("sheet", box, ink::kBlack);
        sheet.draw(ui.maps, box.min, 1);
    });
    const Document& document = ui.document();
    const std::string recipe =
        documentJson(kind == Kind::Pane ? isolated(document, ui.bench.focusedPane().variant) : document);

    ui.bench.errands.start([image = std::move(image), recipe, path, folder = ui.folder] {
        // A new name is chosen only now, when the pictures before this one have taken theirs.
        const std::filesystem::path file = path.empty() ? unusedPath(folder, "warren", "png") : path;
        writeFile(file, encodePng(image, recipe));
        return cat("Saved ", textOf(std::filesystem::absolute(file).lexically_normal()));
    });
}

}  // namespace wrn
