#include "app/widgets/parameter_control.hpp"

#include <random>

#include "app/state/typed.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

constexpr std::string_view kPerPane = "per pane";

/// Which end of a range the present drag moves.
struct DraggedEnd {
    bool upper = false;
};

struct Control {
    const std::string& id;
    Box box;
    const Parameter& parameter;
    const MapSource& source;
    ControlOptions options;

    Value value() const {
        return parameter.ofProgram() ? source.get(parameter) : parameter.get(source.recipe());
    }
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
    std::vector<Item> items;
    items.reserve(c.parameter.choices.size());
    for (const Choice& item : c.parameter.choices) items.push_back({cat(item.label), cat(item.help)});
    const auto current = static_cast<size_t>(c.value());
    std::optional<size_t> picked;
    if (c.options.perPane) {
        picked = dropdown(c.id, c.box, items, {.text = kPerPane, .color = ink::kFaint});
    } else if (c.parameter.field.type == ValueType::Switch) {
        picked = segments(c.id, c.box, items, current);
    } else {
        picked = dropdown(c.id, c.box, items, {current});
    }
    return picked ? c.setting(static_cast<Value>(*picked)) : Overrides();
}

Overrides seed(const Control& c) {
    const auto now = static_cast<uint32_t>(c.value());
    Box box = c.box;
    fillBox(box, ink::kControl, kRounding);
    Overrides change;
    if (iconButton(c.id + "/random", box.cutRight(22), Icon::Dice, "A random seed (Space)"))
        change = c.setting(randomSeed());
    if (iconButton(c.id + "/previous", box.cutLeft(18), Icon::Previous, "Previous seed (Left)"))
        change = c.setting(now - 1U);
    if (iconButton(c.id + "/next", box.cutRight(18), Icon::Next, "Next seed (Right)"))
        change = c.setting(now + 1U);
    const std::string text = c.shown(cat(now));
    drawText(box, text, {c.color(), textWidth(text) > box.width() ? Font::Small : Font::Regular, kMiddle});
    if (interact(c.id, box).clicked) startTyping(c.id, cat(now));
    return change;
}

/// Moves the end that was nearer when the drag began, and pushes the other along.
Range draggedSpan(const Control& c, Range span, const Interaction& state, float share) {
    const float middle = real(c.parameter.shareOf(span.min) + c.parameter.shareOf(span.max)) / 2;
    bool& upper = Gui::current().memory<DraggedEnd>().upper;
    if (state.pressed) upper = share > middle;
    const Value at = c.parameter.valueAt(share);
    // With nothing set yet, a drag sets one value for both ends.
    if (span.min == 0 || (c.parameter.range.min == 0 && span.min == span.max)) return {at, at};
    return upper ? Range{std::min(span.min, at), at} : Range{at, std::max(span.max, at)};
}

Overrides slider(const Control& c) {
    constexpr float kGrip = 8;
    const bool ranged = c.options.withUpperEnd;
    const Range span = ranged ? spanOf(c.parameter, c.source.recipe()) : Range{c.value(), c.value()};
    const Interaction state = interact(c.id, c.box);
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
        startTyping(c.id, single ? c.parameter.text(span.min) : cat(span.min, '-', span.max));
    if (!state.held && !state.released) return {};
    const float share = (ImGui::GetMousePos().x - track.min.x) / track.width();
    const Overrides change = ranged ? spanSettings(c.parameter, draggedSpan(c, span, state, share))
                                    : c.setting(c.parameter.valueAt(share));
    return state.dragged ? change : Overrides();
}

}  // namespace

Overrides parameterControl(const std::string& id, Box box, const Parameter& parameter,
                           const MapSource& source, ControlOptions options) {
    const Control control{id, box, parameter, source, options};
    if (options.perPane)
        tooltip(box, "Each pane has a value of its own. Set one here to give it to them all.");
    if (!parameter.choices.empty()) return choice(control);
    Overrides change;
    const bool typing = typeInto(id, box, [&](const std::string& text) {
        if (options.withUpperEnd) {
            change = parseSpan(parameter, text);
        } else {
            change = control.setting(parameter.name == "seed" ? parseSeed(text)
                                                              : parameter.parse(text, Voice::Labels));
        }
        if (source.with(change) == source) change = {};
    });
    if (!typing) change = parameter.name == "seed" ? seed(control) : slider(control);
    if (!change.empty()) lastRefusal() = {};
    tooltip(box, helpOf(parameter, options.withUpperEnd));
    return change;
}

std::string helpOf(const Parameter& parameter, bool withUpperEnd) {
    std::string help(parameter.help);
    if (withUpperEnd) help += cat(' ', parameterNamed(parameter.upper).help);
    if (parameter.choices.empty())
        help += cat("\nIt takes ", parameter.accepted(),
                    parameter.name == "seed" ? ", or any words, which are turned into a number." : ".");
    return help;
}

uint32_t randomSeed() {
    return std::random_device()() % 1'000'000;
}

}  // namespace wrn
