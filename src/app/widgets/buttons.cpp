#include "app/widgets/buttons.hpp"

#include <numbers>

#include "core/text.hpp"

namespace wrn {
namespace {

void drawStar(ImVec2 center, ImU32 color, bool filled) {
    std::array<ImVec2, 10> points;
    for (size_t i = 0; i < points.size(); ++i) {
        const float angle = real(i) * std::numbers::pi_v<float> / 5;
        points[i] = center + ImVec2(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? 6.F : 2.7F);
    }
    if (filled) canvas().AddCircleFilled(center, 3.6F, color);
    canvas().AddPolyline(points.data(), points.size(), color, ImDrawFlags_Closed, filled ? 2.F : 1.2F);
}

}  // namespace

void drawIcon(Box box, Icon icon, ImU32 color) {
    const ImVec2 center = box.center();
    const auto stroke = [&](std::initializer_list<ImVec2> points) {
        for (const ImVec2 point : points) canvas().PathLineTo(center + point);
        canvas().PathStroke(color, 0, 1.5F);
    };
    const auto dots = [&](std::initializer_list<ImVec2> points, float radius) {
        for (const ImVec2 point : points) canvas().AddCircleFilled(center + point, radius, color);
    };
    switch (icon) {
        case Icon::Close:
            stroke({{-4, -4}, {4, 4}});
            stroke({{-4, 4}, {4, -4}});
            break;
        case Icon::Plus:
            stroke({{-5, 0}, {5, 0}});
            stroke({{0, -5}, {0, 5}});
            break;
        case Icon::More: dots({{-5, 0}, {0, 0}, {5, 0}}, 1.5F); break;
        case Icon::Previous: stroke({{2, -4}, {-2, 0}, {2, 4}}); break;
        case Icon::Next: stroke({{-2, -4}, {2, 0}, {-2, 4}}); break;
        case Icon::Dice:
            frameBox(Box::around(center, 6.5F), color, 3);
            dots({{-2.7F, -2.7F}, {0, 0}, {2.7F, 2.7F}}, 1.1F);
            break;
        case Icon::Compare:
            for (size_t i = 0; i < 4; ++i) fillBox(Box::around(center, 5).cell(i, 2, 2, 2), color, 1);
            break;
        case Icon::Play:
            canvas().AddTriangleFilled(center + ImVec2(-4, -6), center + ImVec2(6, 0), center + ImVec2(-4, 6),
                                       color);
            break;
        case Icon::Pause:
            for (size_t i = 0; i < 2; ++i) fillBox(Box::around(center, 5).cell(i, 2, 1, 2), color, 1);
            break;
        default: drawStar(center, color, icon == Icon::StarFilled);
    }
}

bool button(const std::string& id, Box box, std::string_view label, bool primary) {
    const Interaction state = interact(id, box);
    const ImU32 usual = state.hovered ? ink::kHovered : ink::kControl;
    fillBox(box, primary ? faded(ink::kAccent, state.hovered ? 0.62F : 0.48F) : usual, kRounding);
    drawText(box.inset(4, 0), label, {.align = kMiddle});
    return state.clicked;
}

bool iconButton(const std::string& id, Box box, Icon icon, const std::string& tip) {
    const Interaction state = interact(id, box);
    if (state.hovered) fillBox(box, ink::kHovered, kRounding);
    const ImU32 usual = state.hovered ? ink::kText : ink::kFaint;
    drawIcon(box, icon, icon == Icon::StarFilled ? ink::kWarning : usual);
    tooltip(box, tip);
    return state.clicked;
}

bool linkButton(const std::string& id, Box box, std::string_view label, Font font) {
    box = box.cutLeft(std::min(box.width(), textWidth(label, font) + 1));
    const Interaction state = interact(id, box);
    if (state.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    drawText(box, label, {state.hovered ? ink::kText : ink::kAccent, font});
    return state.clicked;
}

bool option(const std::string& id, Box box, std::string_view label, bool on, bool radio) {
    const Interaction state = interact(id, box);
    const ImVec2 center = box.cutLeft(24).point(1.F / 3, 0.5F);
    const ImU32 usual = state.hovered ? ink::kHovered : ink::kControl;
    fillBox(Box::around(center, 8), on && !radio ? ink::kAccent : usual, radio ? 8 : kRounding);
    if (on && radio) canvas().AddCircleFilled(center, 4, ink::kAccent);
    if (on && !radio) {
        const std::array tick{center + ImVec2(-4, 0), center + ImVec2(-1, 3), center + ImVec2(4, -3)};
        canvas().AddPolyline(tick.data(), tick.size(), ink::kBlack, 0, 1.8F);
    }
    drawText(box, label);
    return state.clicked;
}

std::optional<size_t> segments(const std::string& id, Box box, std::span<const Item> items, size_t current) {
    std::optional<size_t> picked;
    for (size_t i = 0; i < items.size(); ++i) {
        const Box cell = box.cell(i, items.size(), 1, 3);
        if (button(cat(id, '/', items[i].label), cell, items[i].label, i == current) && i != current)
            picked = i;
        tooltip(cell, items[i].help);
    }
    return picked;
}

}  // namespace wrn
