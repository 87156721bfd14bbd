#include "app/state/readout.hpp"
#include "app/tabs/tabs.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

/// Each stage gets room by the root of its length, so that short ones can still be hit.
void drawTimeline(const Ui& ui, Box box, const Timeline& timeline, int position) {
    const auto weightOf = [](const Timeline::Stage& stage) { return std::sqrt(real(stage.steps)) + 4; };
    float total = 0;
    for (const Timeline::Stage& stage : timeline.stages()) total += weightOf(stage);
    const Interaction state = interact("replay/timeline", box);
    const float unit = box.width() / total;
    const float mouse = std::clamp(ImGui::GetMousePos().x, box.min.x, box.max.x - 1);

    for (const Timeline::Stage& stage : timeline.stages()) {
        const Box slot = box.cutLeft(weightOf(stage) * unit);
        const Box bar = slot.inset(1, 0);
        const float done = std::clamp(real(position - stage.first) / real(stage.steps), 0.F, 1.F);
        fillBox(bar, ink::kControl, kRounding);
        if (done > 0) fillBox({bar.min, bar.point(done, 1)}, ink::kFill, kRounding);
        drawText(bar.inset(3, 0), stage.name, {ink::kText, Font::Small, kMiddle});
        if (textWidth(stage.name, Font::Small) > bar.width() - 6) tooltip(slot, stage.name);
        if (&stage == &timeline.stageAt(position))
            fillBox(Box{bar.point(done, 0), bar.point(done, 1)}.inset(-1, -3), ink::kAccent);
        if (state.held && mouse >= slot.min.x && mouse < slot.max.x) {
            const float steps = std::round((mouse - slot.min.x) / slot.width() * real(stage.steps));
            ui.post([to = stage.first + static_cast<int>(steps)](Workbench& bench) {
                bench.playback.seek(to, bench.scene().timeline);
            });
        }
    }
}

}  // namespace

void drawReplayTab(const Ui& ui, Box tools, Box body) {
    const Playback& playback = ui.bench.playback;
    const Scene& scene = ui.bench.scene();
    const Timeline& timeline = scene.timeline;
    if (timeline.length() == 0)
        return drawNote(body, ui.document().view.sourcesOnly ? "Only Warren's own generators can be replayed."
                                                             : "There is no map to replay yet.");
    if (playback.playing()) Gui::current().redrawIn(1. / 60);
    const int position = std::min(playback.position(), timeline.length());

    constexpr std::array kSpeeds{7.5, 30., 120., 480.};
    const size_t speed = std::ranges::find(kSpeeds, playback.stepsPerSecond) - kSpeeds.begin();
    const std::array<Item, 4> speeds{{{"¼×"}, {"1×"}, {"4×"}, {"16×"}}};
    const Box speedBox = tools.cutRight(170);
    tooltip(speedBox, "How fast the replay plays.");
    if (const auto picked = segments("replay/speed", speedBox, speeds, speed))
        ui.post([chosen = kSpeeds[*picked]](Workbench& bench) { bench.playback.stepsPerSecond = chosen; });

    Box controls = body.cutTop(36).inset(0, 4);
    const auto step = [&](int by) {
        ui.post([by](Workbench& bench) { bench.playback.step(by, bench.scene().timeline); });
    };
    if (iconButton("replay/back", controls.cutLeft(26), Icon::Previous, "One step back (,)")) step(-1);
    if (iconButton("replay/play", controls.cutLeft(30), playback.playing() ? Icon::Pause : Icon::Play,
                   "Play or pause (R)"))
        ui.post([](Workbench& bench) { bench.playback.toggle(); });
    if (iconButton("replay/step", controls.cutLeft(26), Icon::Next, "One step on (.)")) step(1);
    controls.cutLeft(8);
    drawTimeline(ui, controls, timeline, position);

    const Timeline::Stage& stage = timeline.stageAt(position);
    drawText(body.cutTop(26),
             cat(stage.name, ": step ", position - stage.first, " of ", stage.steps,
                 stage.thinned ? " (a sample of them)" : ""),
             {ink::kFaint, Font::Small});
    for (size_t i = 0; i < scene.panes.size(); ++i) {
        const std::string event = scene.panes[i].shown ? narrate(*scene.panes[i].shown) : "";
        Box row = body.cutTop(18);
        if (event.empty()) continue;
        canvas().AddCircleFilled(row.cutLeft(16).point(0.3F, 0.5F), 4, ink::kPanes[i]);
        drawText(row, event, {ink::kText, Font::Small});
    }
}

}  // namespace wrn
