#include <fmt/core.h>

#include "app/design/design.hpp"
#include "app/render/flow_picture.hpp"
#include "app/render/room_marks.hpp"
#include "app/state/pane_edits.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

/// Neither 0 nor 100 is shown unless it is exact.
std::string placedText(const RoomSurvey& survey) {
    if (survey.placed == survey.seeds) return "100%";
    if (survey.placed == 0) return "never";
    return fmt::format("{:.1f}%", std::clamp(100. * survey.placed / survey.seeds, 0.1, 99.9));
}

void drawStepBars(const Ui& ui, Box plot, const RoomSurvey& survey, Interval steps, ImU32 color) {
    const Box axis = plot.cutBottom(16);
    const int mostBars = std::max(1, static_cast<int>(plot.width() / 11));
    const int stepsPerBar = (steps.max - steps.min) / mostBars + 1;
    struct Bar {
        int rooms = 0;
        uint32_t seed = 0;  ///< The first that had one.
    };
    std::vector<Bar> bars((steps.max - steps.min) / stepsPerBar + 1);
    for (const RoomSurvey::Sighting& sighting : survey.sightings) {
        Bar& bar = bars[(sighting.steps - steps.min) / stepsPerBar];
        if (bar.rooms++ == 0) bar.seed = sighting.seed;
    }
    const float unit = plot.height() / real(std::ranges::max(bars, {}, &Bar::rooms).rooms);
    const float pitch = std::min(28.F, plot.width() / real(bars.size()));
    const Box used{plot.min, {plot.min.x + pitch * real(bars.size()), plot.max.y}};
    const Interaction state = interact("room/steps", used);
    for (size_t i = 0; i < bars.size(); ++i) {
        const Box slot{{std::round(plot.min.x + pitch * real(i)), plot.min.y},
                       {std::round(plot.min.x + pitch * real(i + 1)), plot.max.y}};
        if (bars[i].rooms == 0) continue;
        const bool pointed = state.hovered && slot.contains(ImGui::GetMousePos());
        fillBox(Box(slot).cutBottom(std::max(2.F, unit * real(bars[i].rooms))).inset(0.5F, 0),
                pointed ? ink::kText : color, 1.5F);
        if (!pointed) continue;
        const int first = steps.min + static_cast<int>(i) * stepsPerBar;
        tooltip(slot, cat(counted(bars[i].rooms, "room"), " at ", first,
                          stepsPerBar > 1 ? cat("–", first + stepsPerBar - 1) : "",
                          " steps. Click to open seed ", bars[i].seed, '.'));
        if (state.clicked)
            ui.edit([seed = bars[i].seed](Document& document) {
                setParameter(document, parameterNamed("seed"), seed);
            });
    }
    drawText(axis, cat(steps.min), {ink::kFaint, Font::Small});
    if (steps.max > steps.min)
        drawText({axis.min, {used.max.x, axis.max.y}}, cat(steps.max), {ink::kFaint, Font::Small, kRight});
}

}  // namespace

void drawRoomStatistics(const Ui& ui, Box box) {
    if (drawShapeFault(ui, box)) return;
    const Design& design = ui.bench.design();
    const Selection selection = ui.bench.designer.selection;
    const SpecialRoom* special = selection.specialIn(design);
    const Pin* pin = selection.pinIn(design);
    if (ui.bench.editsFlow() && selection.flowRoom() < 0)
        return drawWrapped(
            box, "Select a room of the flow to see how far it lies from the start, over many seeds.",
            ink::kFaint);
    if (ui.bench.editsFlow() && !ui.bench.diagram().faults().empty())
        return drawWrapped(box, "The flow is measured once it has no faults.", ink::kFaint);
    if (special == nullptr && (pin == nullptr || pin->rock) && selection.flowRoom() < 0) {
        return drawWrapped(box,
                           "Select a special or pinned room to see how often it is placed, and how far from "
                           "the start, over many seeds.",
                           ink::kFaint);
    }

    // The last numbers of the same room stay up, dimmed, so that they do not flicker during a stroke.
    const auto status = ui.bench.lab.roomSurvey.status();
    const RoomSurvey* survey =
        status.result && status.result->rooms == selection ? status.result.get() : nullptr;
    if (survey == nullptr)
        return drawWrapped(box, status.error.empty() ? "Measuring…" : sentence(status.error), ink::kFaint);
    const Box whole = box;
    drawText(box.cutTop(22).cutTop(18),
             cat("OVER ", grouped(survey->seeds), survey->seeds == 1 ? " SEED" : " SEEDS"),
             {ink::kFaint, Font::SmallBold});
    const auto drawFact = [&](const char* name, const std::string& value, ImU32 color, const char* help) {
        Box row = box.cutTop(22);
        tooltip(row, help);
        row.cutRight(drawText(row, value, {color, Font::Regular, kRight}) + 6);
        drawText(row, name, {ink::kText, textWidth(name) > row.width() ? Font::Small : Font::Regular});
    };
    const bool optional = special != nullptr && special->count.min == 0;
    const ImU32 verdict = survey->placed == survey->seeds ? ink::kGood
                          : optional                      ? ink::kText
                                                          : ink::kWarning;
    landmark(cat("room/placed/", placedText(*survey)), box);
    drawFact("Placed", placedText(*survey), verdict, "The share of seeds whose map has this room.");
    if (!survey->sightings.empty()) {
        const auto [nearest, farthest] =
            std::ranges::minmax(survey->sightings, {}, &RoomSurvey::Sighting::steps);
        drawFact(
            "Steps from start",
            nearest.steps == farthest.steps ? cat(nearest.steps) : cat(nearest.steps, " – ", farthest.steps),
            ink::kText, "The shortest walk from the start to the room's centre, with all doors open.");
        box.cutTop(10);
        const ImU32 color = special != nullptr ? tagColor(design, special->tag)
                            : pin != nullptr   ? tagColor(design, pin->tag)
                                               : flowRoomColor(design.flowInForce(), selection.flowRoom());
        drawStepBars(ui, box, *survey, {nearest.steps, farthest.steps}, color);
    }
    if (!status.current) fillBox(whole, faded(ink::kPanel, 0.5F));
}

}  // namespace wrn
