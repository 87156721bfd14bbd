#include "app/main_loop.hpp"

#include <chrono>
#include <utility>

#include "app/panels/commands.hpp"
#include "app/panels/dialogs.hpp"
#include "app/panels/panels.hpp"
#include "app/render/capture.hpp"
#include "app/report.hpp"
#include "core/text.hpp"
#include "system/platform.hpp"

namespace wrn {
namespace {

/// ImGui shows the effect of an input, such as a popup at its right size, within this many frames.
constexpr int kSettlingFrames = 3;
/// The state is stored once there has been no input for this long, in seconds.
constexpr double kStoreDelay = 0.5;

void drawFrame(Window& window, Ui& ui, const Input& input) {
    Workbench& bench = ui.bench;
    ui.windowSize = window.size();
    ui.windowScale = window.scale();
    window.beginFrame();
    handleInput(ui, input);
    bench.refresh();
    drawWorkbench(ui, Box::at({0, 0}, ui.windowSize));
    drawDialog(ui);
    if (!ImGui::IsAnyItemActive()) bench.settle();
    window.endFrame();
    window.setTitle(bench.file().empty() ? "Warren" : cat(textOf(bench.file().filename()), " - Warren"));
}

/// Returns whether there was anything to run.
bool runDeferred(Ui& ui) {
    if (ui.deferred.empty()) return false;
    ui.bench.refresh();

    for (const auto& action : std::exchange(ui.deferred, {})) ui.bench.attempt(action);
    return true;
}

}  // namespace

void runWindow(Window& window, Ui& ui, LastState& lastState) {
    const auto store = [&] { return ui.bench.attempt([&] { lastState.store(ui.document()); }); };
    applyTheme();
    ui.bench.refresh();
    for (int framesLeft = kSettlingFrames; !ui.quit || ui.bench.errands.busy();) {
        const double wait = framesLeft > 0 ? 0 : window.gui().nextRedraw();
        const bool storeDue = wait < 0 && !lastState.holds(ui.document());
        const Input input = window.gui().inputHeld() ? Input() : window.poll(storeDue ? kStoreDelay : wait);
        if (input.terminated) break;
        if (!input.any && wait < 0 && (!storeDue || store())) continue;

        const bool wasBusy = ui.bench.busy();
        const bool waitedToQuit = ui.quit;
        drawFrame(window, ui, input);
        if (waitedToQuit && ui.bench.notice.isError)
            ui.quit = false;  // The file that it waited for has failed.
        const bool pictured = ui.thumbnails.update(ui.bench.lab);
        framesLeft = runDeferred(ui) || input.any || pictured
                         ? kSettlingFrames - 1
                         : std::max(int{wasBusy && !ui.bench.busy()}, framesLeft - 1);
        reportFrame(ui, input, framesLeft == 0 && !window.gui().inputHeld() && !wasBusy && !ui.bench.busy());
    }
    lastState.store(ui.document());
    ui.bench.errands.finish();
}

void takeScreenshot(Ui& ui, const std::filesystem::path& path) {
    const auto finishWork = [&] {
        for (ui.bench.refresh(); ui.bench.busy(); ui.bench.refresh())
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        ui.bench.refresh();
    };
    finishWork();
    if (ui.bench.lab.tab == Tab::Gallery || ui.bench.lab.tab == Tab::Search) {
        // Only drawing tells which thumbnails are needed.
        capture(ui.windowSize, 1, [&](Box box) { drawWorkbench(ui, box); });
        ui.thumbnails.update(ui.bench.lab);
        finishWork();
        ui.thumbnails.update(ui.bench.lab);
    }
    savePicture(ui, PictureOptions::Kind::Window, ui.windowScale, path);
    ui.bench.errands.finish();
}

}  // namespace wrn
