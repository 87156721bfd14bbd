#include "app/report.hpp"

#include <fstream>

#include "app/dialogs/dialogs.hpp"
#include "app/widgets/text_fields.hpp"
#include "serial/json.hpp"

namespace wrn {

std::optional<Report> Report::requested() {
    const char* path = std::getenv("WARREN_UI_REPORT");
    if (path == nullptr) return std::nullopt;
    Report report;
    report.path_ = path;
    return report;
}

void Report::countMarks(const Input& input) {
    marks_ += std::count(input.keys.begin(), input.keys.end(), KeyPress{SDLK_SCROLLLOCK});
}

void Report::noteFrameTime(std::chrono::duration<double, std::milli> time) {
    constexpr size_t kFramesKept = 64;
    frameMilliseconds_.push_back(std::round(time.count() * 100) / 100);
    if (frameMilliseconds_.size() > kFramesKept) frameMilliseconds_.pop_front();
    for (const std::string& part : shown_)
        delays_.try_emplace(part, std::chrono::duration<double, std::milli>(Clock::now() - actedAt_).count());
}

void Report::noteInput(const Input& input) {
    if (input.fromUser && std::exchange(awaitsAction_, false)) actedAt_ = Clock::now();
}

void Report::noteWhatIsShown(const Workbench& bench) {
    if (recipe_ != bench.document().recipe) delays_.clear();
    recipe_ = bench.document().recipe;
    const auto population = bench.lab.population.status();
    shown_.clear();
    if (!bench.stale()) shown_.emplace_back("map");
    if (population.current) shown_.emplace_back("plots");
    if (population.current &&
        std::cmp_equal(population.result->size(), population.result->survey.longestCount()))
        shown_.emplace_back("population");
}

void Report::write(const Ui& ui, bool idle) {
    awaitsAction_ = idle;
    const Dialog* dialog = ui.dialogs.current();
    const Selection selection = ui.bench.designer.selection;
    Json report{{"marks", marks_},
                {"frame", ImGui::GetFrameCount()},
                {"frame_ms", frameMilliseconds_},
                {"delay_ms", delays_},
                {"idle", idle},
                {"notice", ui.bench.notice.text},
                {"faults", ui.bench.faults()},
                {"typing", ImGui::GetIO().WantTextInput},
                {"typing_error", lastRefusal().message},
                {"popups", Gui::openPopups()},
                {"dialog", dialog != nullptr ? dialog->title : ""},
                {"file", textOf(ui.bench.editor().file())},
                {"workspace", nameOf(ui.bench.preferences.mode)},
                {"tab", nameOf(ui.bench.preferences.openTab())},
                {"focus", ui.bench.focusedPane().sourceIndex()
                              ? cat("source", ui.bench.focusedPane().sourceIndex().value_or(0))
                              : "recipe"},
                {"panes", listJson(ui.bench.panes().shown, [](const Pane& pane) { return pane.title; })},
                {"obstacles",
                 listJson(ui.bench.scene().panes,
                          [](const PaneScene& pane) { return pane.obstacle ? pane.obstacle->text : ""; })},
                {"playing", static_cast<bool>(ui.bench.play)},
                {"selection",
                 cat(static_cast<int>(selection.kind), ' ', selection.index, ' ', ui.bench.designer.shape)},
                {"draft", ui.bench.designer.fault() != nullptr ? ui.bench.designer.fault()->message : ""},
                {"document", documentJson(ui.document())}};
    Json landmarks = Json::object();
    Json controls = Json::object();
    for (const Landmark& landmark : Gui::current().landmarks.value_or(std::vector<Landmark>())) {
        const auto sides = [](ImVec4 box) { return Json{box.x, box.y, box.z, box.w}; };
        landmarks[landmark.name] = sides(landmark.box);
        if (landmark.takesMouse && landmark.popups == Gui::openPopups())
            controls[landmark.name] = sides(landmark.clip);
    }
    if (landmarks.contains("picker/name")) report["picker_folder"] = textOf(ui.dialogs.listedFolder);
    report["landmarks"] = std::move(landmarks);
    report["controls"] = std::move(controls);

    const std::string draft = path_ + ".draft";
    std::ofstream(draft) << jsonText(report);
    std::filesystem::rename(draft, path_);
}

}  // namespace wrn
