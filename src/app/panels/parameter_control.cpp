#include "app/panels/parameter_control.hpp"

#include <random>

#include "app/state/typed.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

constexpr std::string_view kPerPane = "per pane";

struct Control {
    Ui& ui;
    const std::string& id;
    Box box;
    const Parameter& parameter;
    const Recipe& recipe;
    ControlOptions options;

    Value value() const { return parameter.get(recipe); }
    ImU32 color() const { return options.perPane ? ink::kFaint : ink::kText; }
    std::string shown(const std::string& text) const {
        return options.perPane ? std::string(kPerPane) : text;
    }
    Overrides setting(Value to) const {
        Overrides settings;
        settings.set(parameter, to);
        return settings;
    }
};

Overrides choice(const Control& c) {
    std::vector<std::string> labels;
    labels.reserve(c.parameter.choices.size());
    for (const Choice& item : c.parameter.choices) labels.emplace_back(item.label);
    const auto current = static_cast<size_t>(c.value());
    if (c.parameter.field.type == ValueType::Switch && !c.options.perPane) {
        size_t picked = current;
        return segments(c.id, c.box, labels, picked) ? c.setting(static_cast<Value>(picked)) : Overrides();
    }
    const auto picked = dropdown(c.id, c.box, c.shown(labels[current]), labels,
                                 c.options.perPane ? labels.size() : current, c.color());
    return picked ? c.setting(static_cast<Value>(*picked)) : Overrides();
}

Overrides seed(const Control& c) {
    const auto now = static_cast<uint32_t>(c.value());
    Box box = c.box;
    fillBox(box, ink::kControl, kRounding);
    Overrides change;
    if (iconButton(c.ui, c.id + "/random", box.cutRight(22), Icon::Dice, "A random seed (Space)"))
        change = c.setting(randomSeed());
    if (iconButton(c.ui, c.id + "/previous", box.cutLeft(18), Icon::Previous, "Previous seed (Left)"))
        change = c.setting(now - 1U);
    if (iconButton(c.ui, c.id + "/next", box.cutRight(18), Icon::Next, "Next seed (Right)"))
        change = c.setting(now + 1U);
    const std::string text = c.shown(cat(now));
    drawText(box, text, {c.color(), textWidth(text) > box.width() ? Font::Small : Font::Regular, kMiddle});
    if (touch(c.id, box).clicked) startTyping(c.ui, c.id, cat(now));
    return change;
}

/// Moves the end that was nearer when the drag began, and pushes the other along.
Range draggedSpan(const Control& c, Range span, const Touch& state, float share) {
    const float middle = real(c.parameter.shareOf(span.min) + c.parameter.shareOf(span.max)) / 2;
    if (state.pressed) c.ui.draggingUpperEnd = share > middle;
    const Value at = c.parameter.valueAt(share);
    // With nothing set yet, a drag sets one value for both ends.
    if (span.min == 0 || (c.parameter.range.min == 0 && span.min == span.max)) return {at, at};
    return c.ui.draggingUpperEnd ? Range{std::min(span.min, at), at} : Range{at, std::max(span.max, at)};
}

Overrides slider(const Control& c) {
    constexpr float kGrip = 8;
    const bool ranged = c.options.withUpperEnd;
    const Range span = ranged ? spanOf(c.parameter, c.recipe) : Range{c.value(), c.value()};
    const Touch state = touch(c.id, c.box);
    const Box track = c.box.inset(kGrip / 2, 0);
    const auto xOf = [&](Value value) { return track.point(real(c.parameter.shareOf(value)), 0).x; };

    fillBox(c.box, state.hovered || state.held ? ink::kHovered : ink::kControl, kRounding);
    if (!c.options.perPane) {
        fillBox({{ranged ? xOf(span.min) - kGrip / 2 : c.box.min.x, c.box.min.y},
                 {xOf(span.max) + kGrip / 2, c.box.max.y}},
                ink::kFill, kRounding);
    }
    const bool single = span.min == span.max;
    drawText(c.box, c.shown(single ? c.parameter.display(span.min) : cat(span.min, " – ", span.max)),
             {c.color(), Font::Regular, kMiddle});

    if (state.clicked && !state.dragged)
        startTyping(c.ui, c.id, single ? cat(span.min) : cat(span.min, '-', span.max));
    if (!state.held && !state.released) return {};
    const float share = (ImGui::GetMousePos().x - track.min.x) / track.width();
    const Overrides change = ranged ? spanSettings(c.parameter, draggedSpan(c, span, state, share))
                                    : c.setting(c.parameter.valueAt(share));
    return state.dragged ? change : Overrides();
}

}  // namespace

Overrides parameterControl(Ui& ui, const std::string& id, Box box, const Parameter& parameter,
                           const Recipe& recipe, ControlOptions options) {
    const Control control{ui, id, box, parameter, recipe, options};
    if (!parameter.choices.empty()) return choice(control);
    Overrides change;
    const bool typing = typeInto(ui, id, box, [&](const std::string& text) {
        change = options.withUpperEnd ? parseSpan(parameter, text) : control.setting(parameter.parse(text));
        if (change.appliedTo(recipe) == recipe) change = {};
    });
    if (!typing) change = parameter.name == "seed" ? seed(control) : slider(control);
    if (!change.empty()) ui.typingError = {};
    return change;
}

uint32_t randomSeed() {
    return std::random_device()() % 1'000'000;  // Short enough to read out.
}

}  // namespace wrn
