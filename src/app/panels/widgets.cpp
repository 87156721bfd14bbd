#include "app/panels/widgets.hpp"

#include <imgui_internal.h>

#include <numbers>
#include <utility>

#include "app/state/readout.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

/// Places ImGui's own next widget in a box, and leaves the layout where it was.
class Placed {
public:
    explicit Placed(Box box) : window_(*ImGui::GetCurrentWindow()), cursor_(window_.DC.CursorPos) {
        window_.DC.CursorPos = box.min;
        ImGui::SetNextItemWidth(box.width());
    }
    Placed(const Placed&) = delete;
    Placed& operator=(const Placed&) = delete;
    ~Placed() { window_.DC.CursorPos = cursor_; }

private:
    ImGuiWindow& window_;
    ImVec2 cursor_;
};

void drawStar(ImVec2 center, ImU32 color, bool filled) {
    std::array<ImVec2, 10> points;
    for (size_t i = 0; i < points.size(); ++i) {
        const float angle = real(i) * std::numbers::pi_v<float> / 5;
        points[i] = center + ImVec2(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? 6.F : 2.7F);
    }
    if (filled) canvas().AddCircleFilled(center, 3.6F, color);
    canvas().AddPolyline(points.data(), points.size(), color, ImDrawFlags_Closed, filled ? 2.F : 1.2F);
}

bool editText(const std::string& id, Box box, std::string& text, const char* hint,
              ImGuiInputTextFlags flags) {
    const Placed placed(box);
    landmark(id, box);
    Gui::current().needGlyphs(text);
    std::array<char, kMaxCaptionBytes + 1> buffer{};
    text.copy(buffer.data(), buffer.size() - 1);
    const bool entered =
        ImGui::InputTextWithHint(("##" + id).c_str(), hint, buffer.data(), buffer.size(), flags);
    if (entered || ImGui::IsItemEdited()) text = buffer.data();
    return entered;
}

}  // namespace

void landmark(const std::string& id, Box box) {
    Gui::current().landmarks[id] = {box.min.x, box.min.y, box.max.x, box.max.y};
}

Touch touch(const std::string& id, Box box) {
    landmark(id, box);
    const ImGuiID key = ImGui::GetID(id.c_str());
    const ImRect area(box.min, box.max);
    Touch state;
    if (!ImGui::ItemAdd(area, key)) return state;
    const bool wasHeld = ImGui::GetActiveID() == key;
    state.clicked = ImGui::ButtonBehavior(area, key, &state.hovered, &state.held);
    state.pressed = state.held && !wasHeld;
    state.released = wasHeld && !state.held;
    state.dragged = (state.held || state.released) && ImGui::GetIO().MouseDragMaxDistanceSqr[0] > 9;
    return state;
}

Box nextRow(float height, float gap) {
    const Box row = Box::at(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, height});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, gap));
    ImGui::Dummy(row.size());
    ImGui::PopStyleVar();
    return row;
}

Box heading(std::string_view text) {
    std::string capitals(text);
    for (char& c : capitals) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
    const Box row = nextRow(26, 4).cutBottom(16);
    drawText(row, capitals, {ink::kFaint, Font::SmallBold});
    return row;
}

void paragraph(const std::string& text, ImU32 color, Font font) {
    const float size = kFontSizes[static_cast<size_t>(font)];
    const float width = ImGui::GetContentRegionAvail().x;
    const ImVec2 extent = Gui::current().font(font)->CalcTextSizeA(size, FLT_MAX, width, text.c_str());
    drawWrapped(nextRow(extent.y), text, color, font);
}

void drawWrapped(Box box, const std::string& text, ImU32 color, Font font) {
    Gui::current().needGlyphs(text);
    canvas().AddText(Gui::current().font(font), kFontSizes[static_cast<size_t>(font)], box.min, color,
                     text.c_str(), nullptr, box.width());
}

void tooltip(Ui& ui, Box box, const std::string& text) {
    constexpr double kDelay = 0.6;
    if (!ImGui::IsWindowHovered() || !box.contains(ImGui::GetMousePos()) || ImGui::IsAnyMouseDown()) {
        if (ui.tooltipOwner == text && box.contains(ImGui::GetIO().MousePosPrev)) ui.tooltipOwner.clear();
        return;
    }
    if (ui.tooltipOwner != text) {
        ui.tooltipOwner = text;
        ui.tooltipSince = ImGui::GetTime();
    }
    const double waited = ImGui::GetTime() - ui.tooltipSince;
    if (waited < kDelay + 0.1) Gui::current().redrawIn(std::max(0., kDelay - waited));
    if (waited < kDelay) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(320);
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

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
    const Touch state = touch(id, box);
    const ImU32 usual = state.hovered ? ink::kHovered : ink::kControl;
    fillBox(box, primary ? faded(ink::kAccent, state.hovered ? 0.62F : 0.48F) : usual, kRounding);
    drawText(box.inset(4, 0), label, {.align = kMiddle});
    return state.clicked;
}

bool iconButton(Ui& ui, const std::string& id, Box box, Icon icon, const std::string& tip) {
    const Touch state = touch(id, box);
    if (state.hovered) fillBox(box, ink::kHovered, kRounding);
    const ImU32 usual = state.hovered ? ink::kText : ink::kFaint;
    drawIcon(box, icon, icon == Icon::StarFilled ? ink::kWarning : usual);
    tooltip(ui, box, tip);
    return state.clicked;
}

bool linkButton(const std::string& id, Box box, std::string_view label, Font font) {
    box = box.cutLeft(std::min(box.width(), textWidth(label, font) + 1));
    const Touch state = touch(id, box);
    if (state.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    drawText(box, label, {state.hovered ? ink::kText : ink::kAccent, font});
    return state.clicked;
}

bool option(const std::string& id, Box box, std::string_view label, bool on, bool radio) {
    const Touch state = touch(id, box);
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

std::optional<size_t> dropdown(const std::string& id, Box box, std::string_view shown,
                               std::span<const std::string> items, size_t current, ImU32 color) {
    const Touch state = touch(id, box);
    fillBox(box, state.hovered ? ink::kHovered : ink::kControl, kRounding);
    const bool roomy = textWidth(shown) < box.width() - 32;
    drawText(roomy ? box : Box{box.min + ImVec2(4, 0), box.max - ImVec2(15, 0)}, shown,
             {color, Font::Regular, kMiddle});
    const ImVec2 tip = box.point(1, 0.5F) + ImVec2(-10, 2);
    canvas().AddTriangleFilled(tip + ImVec2(-3.5F, -4), tip + ImVec2(3.5F, -4), tip, ink::kMuted);

    const std::string popup = id + "/list";
    if (state.clicked) ImGui::OpenPopup(popup.c_str());
    if (!ImGui::IsPopupOpen(popup.c_str())) return std::nullopt;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImVec2 size{box.width(), std::min(real(items.size()) * kRowHeight + 8, screen.y - 16)};
    for (const std::string& item : items) size.x = std::max(size.x, textWidth(item) + 36);
    ImGui::SetNextWindowPos(
        {std::min(box.min.x, screen.x - size.x - 4), std::min(box.max.y + 2, screen.y - size.y - 8)});
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(4, 4));
    std::optional<size_t> picked;
    if (ImGui::BeginPopup(popup.c_str(), ImGuiWindowFlags_NoMove)) {
        for (size_t i = 0; i < items.size(); ++i) {
            const Box row = nextRow(kRowHeight, 0);
            const Touch item = touch(cat(id, '/', items[i]), row);
            if (item.hovered || i == current)
                fillBox(row, item.hovered ? ink::kHovered : ink::kFill, kRounding);
            drawText(row.inset(8, 0), items[i]);
            if (item.clicked) picked = i;
        }
        if (picked) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar();
    return picked;
}

bool segments(const std::string& id, Box box, std::span<const std::string> items, size_t& current) {
    const size_t before = current;
    for (size_t i = 0; i < items.size(); ++i) {
        if (button(cat(id, '/', items[i]), box.cell(i, items.size(), 1, 3), items[i], i == before))
            current = i;
    }
    return current != before;
}

bool textBox(const std::string& id, Box box, std::string& text, const char* hint, bool takeFocus) {
    if (takeFocus) {
        ImGui::SetKeyboardFocusHere();
        Gui::current().holdInput();
    }
    // The focus comes a frame after it is asked for.
    editText(id, box, text, hint, Gui::current().inputHeld() ? ImGuiInputTextFlags_AutoSelectAll : 0);
    return ImGui::IsItemDeactivated() && compat::enterPressed();
}

void startTyping(Ui& ui, const std::string& id, std::string text) {
    ui.typing = {id, ui.typingError.parameter == id ? ui.refusedText : std::move(text)};
    ui.typingError = {};
    Gui::current().holdInput();
}

bool typeInto(Ui& ui, const std::string& id, Box box, const std::function<void(const std::string&)>& take) {
    if (ui.typing.id != id) return false;
    if (ui.typing.frames++ == 0) ImGui::SetKeyboardFocusHere();
    editText(id + "/text", box, ui.typing.text, "", ImGuiInputTextFlags_AutoSelectAll);
    if ((ImGui::IsItemActive() && !compat::tabPressed()) || ui.typing.frames <= 2) return true;
    const Typing typed = std::exchange(ui.typing, {});
    try {
        if (!compat::escapePressed()) take(typed.text);
    } catch (const BadInput& error) {
        ui.typingError = {id, error.what()};
        ui.refusedText = typed.text;
    }
    return true;
}

void showTypingError(const Ui& ui, const std::string& id) {
    if (ui.typingError.parameter == id) paragraph(sentence(ui.typingError.message), ink::kError);
}

void numberBox(Ui& ui, const std::string& id, Box box, std::string_view shown, Value& value, Range range) {
    const auto take = [&](const std::string& text) {
        ui.bench.attempt([&] { value = parseInteger("this", text, range.min, range.max); });
    };
    if (!typeInto(ui, id, box, take) && button(id, box, shown)) startTyping(ui, id, cat(value));
}

void drawFocusName(Ui& ui, Box row) {
    tooltip(ui, row, "The focused pane. Click another's title to focus that.");
    canvas().AddCircleFilled(row.cutLeft(17).point(0.35F, 0.5F), 4, ink::kPanes[ui.bench.focus]);
    drawText(row, ui.bench.focusedPane().title, {ink::kFaint, Font::Small});
}

}  // namespace wrn
