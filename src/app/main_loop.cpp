#include "app/main_loop.hpp"

#include <chrono>

#include "app/panels/commands.hpp"
#include "app/panels/file_commands.hpp"
#include "app/panels/panels.hpp"
#include "app/render/capture.hpp"
#include "app/report.hpp"

namespace wrn {
namespace {

/// An input is drawn in one frame, its edit is made in the next, and ImGui sizes a new popup by the third.
constexpr int kSettlingFrames = 3;

/// The workbench with all that shows it. This is the only place that can change it.
struct Frontend {
    explicit Frontend(Workbench& workbench) : bench(workbench) {}

    Workbench& bench;
    EditQueue edits;
    Viewer viewer{Window::wake};
    Dialogs dialogs{Window::wake};
    const Ui ui{bench, edits, viewer, dialogs};

    bool busy() const { return bench.busy() || viewer.thumbnails.busy() || dialogs.preview.busy(); }

    void update(Tick tick = {}) {
        try {
            bench.update(edits, tick);
        } catch (...) {
            bench.report(std::current_exception());
        }
    }
};

void drawFrame(Window& window, Frontend& front, const Input& input, std::optional<Report>& report) {
    constexpr float kLongestTick = 0.1F;  // After a pause, a replay or a walk goes on from where it was.
    const Ui& ui = front.ui;
    if (report) report->noteInput(input);
    front.viewer.windowSize = window.size();
    front.viewer.windowScale = window.scale();
    window.beginFrame();

    // A shortcut must see the last frame's edits, and its own are shown in this frame.
    const bool midGesture = ImGui::IsAnyItemActive();
    if (input.fromUser && !front.edits.empty() && !midGesture) front.update();
    ui.attempt([&] { handleInput(ui, input); });
    front.update({std::min(kLongestTick, ImGui::GetIO().DeltaTime), midGesture});
    if (report) report->noteWhatIsShown(front.bench);

    drawWorkbench(ui, Box::at({0, 0}, window.size()));
    ui.drawGuarded("dialog", [&] { front.dialogs.draw(ui); });
    window.endFrame();
    const std::filesystem::path& file = front.bench.editor().file();
    window.setTitle(file.empty() ? "Warren" : cat(textOf(file.filename()), " - Warren"));
}

/// Returns whether another frame is needed to show what it did.
bool workBetweenFrames(Frontend& front) {
    bool news = false;
    front.ui.attempt([&] { news = front.viewer.thumbnails.update(front.bench.styling()); });
    for (const UiAction& action : front.dialogs.takeAfterFrame()) {
        front.bench.notice = {};  // It would be in the picture.
        front.update();
        front.ui.attempt([&] { action(front.ui); });
        news = true;
    }
    // A control that is held down queues the same edit in every frame, which must not keep frames coming.
    return news || (!front.edits.empty() && !ImGui::IsAnyMouseDown());
}

}  // namespace

void runWindow(Window& window, Workbench& bench) {
    Frontend front(bench);
    std::optional<Report> report = Report::requested();
    Gui& gui = window.gui();
    if (report) gui.landmarks.emplace();
    applyTheme();

    int framesLeft = kSettlingFrames;
    while (!bench.finished()) {
        const double wait = framesLeft > 0 ? 0 : gui.nextRedraw();
        const Input input = gui.inputHeld() ? Input() : window.poll(wait);
        if (input.terminated) break;
        if (!input.any && wait < 0) continue;

        const bool wasBusy = front.busy();
        drawFrame(window, front, input, report);
        framesLeft = input.fromUser ? kSettlingFrames - 1 : std::max(0, framesLeft - 1);
        if (workBetweenFrames(front)) framesLeft = kSettlingFrames - 1;
        const bool settled = framesLeft == 0 && !gui.inputHeld();
        // Work that has ended during this frame may have news that the frame did not show.
        const bool busy = wasBusy || front.busy();
        if (busy && !front.busy()) framesLeft = std::max(1, framesLeft);
        if (report) report->countMarks(input);
        if (report) report->noteFrameTime(window.frameTime());
        if (report && settled) report->write(front.ui, !busy);
    }
    front.update();
    bench.storeState();
    bench.saves.finish();
}

void takeScreenshot(Workbench& bench, Point size, float scale, const std::filesystem::path& path) {
    Frontend front(bench);
    front.viewer.windowSize = {real(size.x), real(size.y)};
    const auto finishWork = [&] {
        for (front.update(); front.busy(); front.update())
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        front.update();
    };
    finishWork();
    if (bench.preferences.openTab() == Tab::Gallery || bench.preferences.openTab() == Tab::Search) {
        // Only drawing tells which thumbnails are needed.
        capture(front.viewer.windowSize, 1, [&](Box box) { drawWorkbench(front.ui, box); });
        front.viewer.thumbnails.update(front.bench.styling());
        finishWork();
        front.viewer.thumbnails.update(front.bench.styling());
    }
    savePicture(front.ui, {.kind = PictureOptions::Kind::Window, .scale = scale}, path);
    finishWork();
    if (bench.notice.isError) throw BadInput(bench.notice.text);
}

}  // namespace wrn
