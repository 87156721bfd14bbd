#include "app/render/paint.hpp"

namespace wrn {
namespace {

float sizeOf(Font font) {
    return kFontSizes[static_cast<size_t>(font)];
}

}  // namespace

float textWidth(std::string_view text, Font font) {
    if (text.empty()) return 0;
    return Gui::current()
        .font(font)
        ->CalcTextSizeA(sizeOf(font), FLT_MAX, 0, text.data(), text.data() + text.size())
        .x;
}

float drawText(Box box, std::string_view text, const TextStyle& style) {
    Gui::current().needGlyphs(text);
    std::string shown(text.substr(0, text.find('\n')));
    const float room = box.width() / style.zoom + 0.5F;
    if (textWidth(shown, style.font) > room) {
        const char* end = nullptr;
        Gui::current()
            .font(style.font)
            ->CalcTextSizeA(sizeOf(style.font), std::max(0.F, room - textWidth("…", style.font)), 0,
                            shown.c_str(), nullptr, &end);
        shown = std::string(shown.c_str(), end) + "…";
    }
    const ImVec2 size = ImVec2(textWidth(shown, style.font), sizeOf(style.font)) * style.zoom;
    const ImVec2 at = box.point(style.align, 0.5F) - ImVec2(size.x * style.align, size.y / 2);
    canvas().AddText(Gui::current().font(style.font), size.y, {std::round(at.x), std::round(at.y)},
                     style.color, shown.c_str());
    return size.x;
}

void fillBox(Box box, ImU32 color, float rounding) {
    canvas().AddRectFilled(box.min, box.max, color, rounding);
}

void frameBox(Box box, ImU32 color, float rounding, float thickness) {
    canvas().AddRect(box.min, box.max, color, rounding, 0, thickness);
}

void drawDashes(ImVec2 from, ImVec2 to, ImU32 color, float thickness, float dash) {
    const ImVec2 line = to - from;
    const int pieces = std::clamp(static_cast<int>(std::hypot(line.x, line.y) / dash), 1, 400) | 1;
    for (int i = 0; i < pieces; i += 2) {
        canvas().AddLine(from + line * (real(i) / real(pieces)), from + line * (real(i + 1) / real(pieces)),
                         color, thickness);
    }
}

void applyTheme() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {12, 10};
    style.WindowMinSize = {1, 1};
    style.FramePadding = {10, 4};
    style.ItemSpacing = {8, 6};
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.ChildRounding = style.GrabRounding = 4;
    style.ScrollbarSize = 9;

    const auto set = [&](ImU32 color, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(color);
    };
    set(ink::kText, {ImGuiCol_Text});
    set(ink::kFaint, {ImGuiCol_TextDisabled});
    set(ink::kPanel, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
    set(ink::kPopup, {ImGuiCol_PopupBg});
    set(ink::kHovered, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered,
                        ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
    set(ink::kControl, {ImGuiCol_FrameBg, ImGuiCol_Button});
    set(ink::kFill, {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive,
                     ImGuiCol_TextSelectedBg});
    set(ink::kAccent, {ImGuiCol_CheckMark});
    set(0, {ImGuiCol_ScrollbarBg});
    set(faded(ink::kBlack, 0.6F), {ImGuiCol_ModalWindowDimBg});
}

Region::Region(const char* name, Box box, ImU32 background, ImVec2 padding, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(box.min);
    ImGui::SetNextWindowSize(box.size());
    ImGui::PushStyleColor(ImGuiCol_WindowBg, background);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing |
                     ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar(3);
    ImGui::PopStyleColor();
    compat::sharpen(&canvas());
}

}  // namespace wrn
