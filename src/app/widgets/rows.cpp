#include "app/widgets/rows.hpp"

namespace wrn {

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

float wrappedHeight(const std::string& text, float width, Font font) {
    const float size = kFontSizes[static_cast<size_t>(font)];
    return Gui::current().font(font)->CalcTextSizeA(size, FLT_MAX, width, text.c_str()).y;
}

void paragraph(const std::string& text, ImU32 color, Font font) {
    drawWrapped(nextRow(wrappedHeight(text, ImGui::GetContentRegionAvail().x, font)), text, color, font);
}

void drawWrapped(Box box, const std::string& text, ImU32 color, Font font) {
    Gui::current().needGlyphs(text);
    canvas().AddText(Gui::current().font(font), kFontSizes[static_cast<size_t>(font)], box.min, color,
                     text.c_str(), nullptr, box.width());
}

void drawNote(Box box, std::string_view text) {
    drawText(box, text, {ink::kFaint, Font::Small, kMiddle});
}

}  // namespace wrn
