#include "app/widgets/value_controls.hpp"

#include "app/platform/compat.hpp"
#include "app/state/band_edits.hpp"
#include "app/state/design_text.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

/// The interval as it was when the present drag began, and the end that the drag moves.
struct IntervalDrag {
    Interval from;
    std::optional<bool> upper;
};

/// A single number has no nearer end, so the first move decides: to the right it opens upward.
Interval draggedInterval(const IntervalSlider& slider, const Interaction& state, float exact) {
    auto& drag = Gui::current().memory<IntervalDrag>();
    if (state.pressed) drag = {slider.value, std::nullopt};
    const int at = static_cast<int>(std::lround(exact));
    if (!slider.zeroText.empty() && (drag.from.max == 0 || at == 0)) return {at, at};
    if (!drag.upper && (drag.from.min != drag.from.max || at != drag.from.min))
        drag.upper = 2 * exact > real(drag.from.min + drag.from.max);
    return drag.upper.value_or(true) ? Interval{std::min(drag.from.min, at), at}
                                     : Interval{at, std::max(drag.from.max, at)};
}

}  // namespace

Box labelledRow(std::string_view label, std::string_view help, float gap) {
    Box row = nextRow(kRowHeight, gap);
    const Box control = row.cutRight(std::floor(row.width() * 0.54F));
    drawText(row, label);
    tooltip(row, help);
    return control;
}

std::optional<Interval> intervalSlider(const std::string& id, Box box, const IntervalSlider& slider) {
    constexpr float kGrip = 8;
    const Interval value = slider.value;
    std::optional<Interval> set;
    const auto take = [&](const std::string& text) {
        set = parseInterval(slider.label, text, slider.accepted);
        if (!slider.zeroText.empty() && set->min == 0 && set->max > 0)
            throw BadInput(cat(slider.label, " starts at 1; type 0 alone for ", slider.zeroText));
    };
    if (typeInto(id, box, take)) return lastRefusal().id == id ? std::nullopt : set;

    const Interaction state = interact(id, box);
    const Box track = box.inset(kGrip / 2, 0);
    const float length = real(slider.usualMax - slider.accepted.min);
    const auto xOf = [&](int number) {
        return track.point(std::min(1.F, real(number - slider.accepted.min) / length), 0).x;
    };
    const bool unset = value.max == 0 && !slider.zeroText.empty();
    fillBox(box, state.hovered || state.held ? ink::kHovered : ink::kControl, kRounding);
    if (!unset)
        fillBox({{xOf(value.min) - kGrip / 2, box.min.y}, {xOf(value.max) + kGrip / 2, box.max.y}},
                ink::kFill, kRounding);
    const std::string text = value.min == value.max ? cat(value.min) : cat(value.min, " – ", value.max);
    drawText(box, unset ? slider.zeroText : text, {unset ? ink::kFaint : ink::kText, Font::Regular, kMiddle});
    tooltip(box, "Drag an end, or click to type a number or a range such as 2-4.");

    if (state.clicked && !state.dragged)
        startTyping(id, value.min == value.max ? cat(value.min) : cat(value.min, '-', value.max));
    if (!state.held && !state.released) return std::nullopt;
    const float share = std::clamp((ImGui::GetMousePos().x - track.min.x) / track.width(), 0.F, 1.F);
    const Interval dragged = draggedInterval(slider, state, real(slider.accepted.min) + share * length);
    return state.dragged && dragged != value ? std::optional(dragged) : std::nullopt;
}

std::optional<int> stepper(const std::string& id, Box box, const NumberBox& number,
                           std::string_view zeroText) {
    Value set = number.value;
    const auto take = [&](const std::string& text) {
        set = parseInteger(number.label, text, number.range.min, number.range.max);
    };
    if (!typeInto(id, box, take)) {
        const float arrow = box.width() < 70 ? 15 : 20;
        fillBox(box, ink::kControl, kRounding);
        if (iconButton(id + "/less", box.cutLeft(arrow), Icon::Previous, ""))
            set = std::max(number.range.min, set - 1);
        if (iconButton(id + "/more", box.cutRight(arrow), Icon::Next, ""))
            set = std::min(number.range.max, set + 1);
        const bool unset = number.value == 0 && !zeroText.empty();
        drawText(box.inset(-4, 0), unset ? std::string(zeroText) : cat(number.value, number.unit),
                 {unset ? ink::kFaint : ink::kText, Font::Regular, kMiddle});
        if (interact(id, box).clicked) startTyping(id, cat(number.value));
    }
    return set != number.value ? std::optional(static_cast<int>(set)) : std::nullopt;
}

std::optional<std::string> nameBox(const std::string& id, Box box, const NameBox& name) {
    std::optional<std::string> typed;
    if (typeInto(id, box, [&](const std::string& text) { typed = checkedName(name.label, text); }))
        return typed == name.text ? std::nullopt : typed;
    if (button(id, box, name.text)) startTyping(id, std::string(name.text));
    if (name.text.empty()) drawText(box, name.hint, {ink::kFaint, Font::Regular, kMiddle});
    tooltip(box, "Click to type.");
    return std::nullopt;
}

std::optional<bool> offOnSwitch(const std::string& id, Box box, bool on) {
    const std::array<Item, 2> items{{{"Off"}, {"On"}}};
    return segments(id, box, items, on ? 1 : 0) ? std::optional(!on) : std::nullopt;
}

void doneButton(const std::string& id, Box box) {
    const bool entered = compat::enterPressed() && !ImGui::GetIO().WantTextInput && ImGui::IsWindowFocused();
    if (button(id, box, "Done", true) || entered) ImGui::CloseCurrentPopup();
}

Column::Column(const char* name, Box box) {
    ImGui::SetCursorScreenPos(box.min);
    // ImGui takes a size of 0 or less to mean the rest of the window.
    ImGui::BeginChild(name, {std::max(1.F, box.width()), std::max(1.F, box.height())});
    compat::sharpen(&canvas());
}

}  // namespace wrn
