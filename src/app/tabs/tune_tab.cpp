#include <fmt/core.h>

#include "app/state/readout.hpp"
#include "app/tabs/plots.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

void drawFreeParameters(const Ui& ui, Box box) {
    const Tuner& tuner = ui.bench.lab.tuner;
    const Tuner::Parameters free = tuner.free();
    Box title = box.cutTop(22);
    const char* prompt =
        tuner.chosenByUser() ? "Tuning may move the ticked parameters."
        : tuner.suggesting() ? "Finding the parameters that move your rules' figures…"
        : free.empty()       ? "No parameter alone moves your rules' figures. Tick some to try."
                       : "Tuning may move the ticked parameters, which help most. Tick others as you like.";
    title.cutLeft(drawText(title, prompt, {ink::kFaint, Font::Small}) + 10);
    if (tuner.chosenByUser() && linkButton("tune/suggest", title, "Suggest again", Font::Small))
        ui.post([](Workbench& bench) { bench.lab.tuner.forgetChoice(); });

    const size_t columns = std::max<size_t>(1, static_cast<size_t>(box.width() / 156));
    ImGui::SetCursorScreenPos(box.min);
    ImGui::BeginChild("free", box.size());
    size_t shown = 0;
    Box row{};
    for (const Parameter* offered : ui.bench.focusedPane().source.parameters()) {
        const Parameter& parameter = *offered;
        if (parameter.stage.empty()) continue;
        if (shown % columns == 0) row = nextRow(20, 1);
        const Box cell = row.cell(shown++ % columns, columns, 1, 0);
        const bool on = std::ranges::count(free, &parameter) > 0;
        if (on) landmark(cat("free/", parameter.name, "/ticked"), cell);
        if (option(cat("free/", parameter.name), cell, parameter.nameIn(Voice::Labels), on))
            ui.post([toggled = &parameter](Workbench& bench) { bench.lab.tuner.toggle(*toggled); });
        tooltip(cell, parameter.help);
    }
    ImGui::EndChild();
}

/// Each reads like "Attempts: 400 → 407".
std::vector<std::string> changesBetween(const MapSource& before, const MapSource& after) {
    const Overrides changes = differencesOnFloor(before, after);
    std::vector<std::string> parts;
    for (const auto& [parameter, value] : changes.settings()) {
        parts.push_back(cat(parameter->nameIn(Voice::Labels), ": ",
                            parameter->display(before.get(*parameter)), " → ", parameter->display(value)));
    }
    return parts;
}

/// A line for each item, unless there is only room for them in one paragraph.
void drawList(Box box, const std::vector<std::string>& items, ImU32 color) {
    const std::string lines = join(items, "\n");
    drawWrapped(box, wrappedHeight(lines, box.width()) <= box.height() ? lines : join(items, "; "), color);
}

void drawApplied(Box box, std::vector<std::string> changes) {
    changes.emplace_back("Undo takes it back.");
    drawList(box, changes, ink::kText);
}

void drawBest(Box box, const TuneRequest& request, const Tuning& tuning) {
    landmark("tune/best", box);
    drawText(box.cutTop(30), cat("Best so far: ", tuning.best.passText(0), " pass"));
    drawList(box, changesBetween(request.source, tuning.source), ink::kFaint);
}

void drawProgress(Box box, const TuneRequest& request, const Tuning* tuning) {
    const Box bar = box.cutTop(8);
    fillBox(bar, ink::kControl, kRounding);
    fillBox({bar.min, bar.point(std::max(0.03F, tuning != nullptr ? real(tuning->progress) : 0), 1)},
            ink::kAccent, kRounding);
    if (tuning != nullptr && tuning->best.count() > 0) drawBest(box, request, *tuning);
}

/// A search that was stopped changes nothing until the user takes its best values.
void drawStopped(const Ui& ui, Box box, const TuneRequest& request, const Tuning* tuning) {
    if (tuning == nullptr || tuning->source == request.source)
        return drawWrapped(box, "Stopped before anything better was found.", ink::kFaint);
    if (ui.bench.lab.tuner.accepted())
        return drawApplied(box, changesBetween(request.source, tuning->source));
    drawBest(box, request, *tuning);
    if (button("tune/accept", box.cutTop(30).cutRight(80).inset(0, 2), "Apply"))
        ui.post([](Workbench& bench) { bench.lab.tuner.accept(); });
}

void drawOutcome(Box box, const TuneRequest& request, const Tuning& tuning) {
    landmark("tune/outcome", box);
    const std::vector<std::string> changes = changesBetween(request.source, tuning.source);
    if (tuning.after.passed() == 0) {
        return drawWrapped(
            box,
            cat("Found nothing that passes; tick more parameters. With ",
                changes.empty() ? "your settings" : cat("the nearest (", join(changes, "; "), ')'), ' ',
                tuning.after.obstacle(Voice::Labels), '.'),
            ink::kWarning);
    }
    const std::string rates = fmt::format("{} → {} pass, on {} fresh seeds.", tuning.before.passText(0),
                                          tuning.after.passText(0), grouped(tuning.after.count()));
    const float height = wrappedHeight(rates, box.width());
    drawWrapped(box.cutTop(height + 4), rates, ink::kText);
    constexpr double kPoorPassPercent = 50;
    if (tuning.after.passPercent() < kPoorPassPercent) {
        const std::string obstacle = sentence(tuning.after.obstacle(Voice::Labels)) + '.';
        drawWrapped(box.cutTop(wrappedHeight(obstacle, box.width()) + 4), obstacle, ink::kWarning);
    }
    changes.empty() ? drawWrapped(box, "Nothing better was found.", ink::kText) : drawApplied(box, changes);
}

}  // namespace

void drawTuneTab(const Ui& ui, Box /*tools*/, Box body) {
    if (ui.bench.rules().empty())
        return drawNote(body,
                        "Add a rule on the left. Tuning then moves parameters until most maps meet it.");
    if (ui.bench.focusedPane().source.parameters().empty())
        return drawNote(body, "These maps have no parameters. Click the recipe's pane to tune that.");
    Box side = body.cutRight(std::min(300.F, body.width() * 0.36F));
    body.cutRight(12);
    drawFreeParameters(ui, body);

    const Tuner& tuner = ui.bench.lab.tuner;
    const auto status = tuner.search().status();
    Box top = side.cutTop(28);
    if (button("tune/start", top.cutRight(80).inset(0, 1), status.busy ? "Stop" : "Tune", !status.busy)) {
        ui.notify({});
        ui.post([stop = status.busy](Workbench& bench) {
            stop ? bench.lab.tuner.stop() : bench.lab.tuner.start(bench.rules(), bench.focusedPane());
        });
    }
    drawFocusName(ui, top);
    side.cutTop(6);
    const std::optional<TuneRequest>& request = tuner.search().newest();
    if (tuner.overtaken())
        drawWrapped(side, "Tuning has stopped, because the recipe or the rules were changed.", ink::kWarning);
    if (!request) return;
    if (tuner.pane().variant != ui.bench.focusedPane().variant)
        drawText(side.cutTop(18), cat("For the pane ", tuner.pane().title, ':'), {ink::kFaint, Font::Small});
    if (status.busy) return drawProgress(side, *request, status.current ? status.result.get() : nullptr);
    if (!status.error.empty()) return drawWrapped(side, sentence(status.error), ink::kError);
    if (status.stopped && !(status.result && status.result->finished))
        return drawStopped(ui, side, *request, status.result.get());
    if (status.current) drawOutcome(side, *request, *status.result);
}

}  // namespace wrn
