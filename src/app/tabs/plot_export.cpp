#include "app/dialogs/file_picker.hpp"
#include "app/render/capture.hpp"
#include "app/state/pane_edits.hpp"
#include "app/tabs/plots.hpp"
#include "core/text.hpp"
#include "image/png.hpp"
#include "import/recipe_file.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

Image pictureOf(const Ui& ui, const PlotExport& plot) {
    EditQueue ignored;
    return capture({1100, 420}, 2, [&](Box box) {
        const Region region("plot", box, ink::kPanel);
        box = box.inset(20, 14);
        Box key = box.cutBottom(30).cutBottom(18);
        const std::vector<Pane>& panes = ui.bench.panes().shown;
        for (size_t i = 0; i < panes.size(); ++i) {
            canvas().AddCircleFilled(key.cutLeft(16).point(0.3F, 0.5F), 4.5F, ink::kPanes[i]);
            key.cutLeft(drawText(key, panes[i].title) + 24);
        }
        plot.draw({ui.bench, ignored, ui.viewer, ui.dialogs}, box);
    });
}

void savePlot(const Ui& ui, const PlotExport& plot, bool asPicture, const std::filesystem::path& path) {
    refuseToReplaceRecipe(path);
    const auto image = asPicture ? std::make_shared<const Image>(pictureOf(ui, plot)) : nullptr;
    const std::string text = asPicture ? recipeForPicture(ui.document()) : plot.csv(ui);
    ui.post([image, text, path](Workbench& bench) {
        bench.saves.start([image, text, path] {
            writeFile(path, image ? encodePng(*image, text) : text);
            return cat("Saved ", textOf(path));
        });
    });
}

}  // namespace

void drawExport(const Ui& ui, Box& tools, const JobProgress& progress, const PlotExport& plot) {
    const Box box = tools.cutRight(88).inset(4, 0);
    if (!progress.current && isOverdue(progress)) return;
    const std::array<Item, 2> kinds{{{"Picture (PNG)", "This plot, with the recipe inside."},
                                     {"Data (CSV)", "The numbers behind this plot, for a spreadsheet."}}};
    const auto picked = dropdown("plot/export", box, kinds, {.text = "Export", .color = ink::kFaint});
    if (!picked) return;
    const bool asPicture = picked == 0;
    pickFileToExport(
        ui, "Export the plot", cat(plot.name, asPicture ? ".png" : ".csv"),
        [plot, asPicture](const Ui& now, const std::filesystem::path& path) {
            now.dialogs.afterFrame([=](const Ui& later) { savePlot(later, plot, asPicture, path); });
        });
}

}  // namespace wrn
