#include "app/widgets/rows.hpp"
#include "app/state/readout.hpp"

namespace wrn {
namespace {

/// Breaks lines at spaces. ImGui would also break after the point of "keep.json" or "98.2%".
std::string brokenAtSpaces(std::string text, float width, Font font) {
    size_t lineStart = 0;
    for (size_t wordStart = 0; wordStart < text.size();) {
        const size_t wordEnd = std::min(text.find_first_of(" \n", wordStart), text.size());
        const std::string_view line = std::string_view(text).substr(lineStart, wordEnd - lineStart);
        if (wordStart > lineStart && textWidth(line, font) >= width) {
            text[wordStart - 1] = '\n';
            lineStart = wordStart;
        }
        wordStart = wordEnd + 1;
        if (text[wordEnd] == '\n') lineStart = wordStart;
    }
    return text;
}

}  // namespace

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
    return Gui::current()
        .font(font)
        ->CalcTextSizeA(size, FLT_MAX, width, brokenAtSpaces(text, width, font).c_str())
        .y;
}

void paragraph(const std::string& text, ImU32 color, Font font) {
    drawWrapped(nextRow(wrappedHeight(text, ImGui::GetContentRegionAvail().x, font)), text, color, font);
}

void drawWrapped(Box box, const std::string& text, ImU32 color, Font font) {
    Gui::current().needGlyphs(text);
    canvas().AddText(Gui::current().font(font), kFontSizes[static_cast<size_t>(font)], box.min, color,
                     brokenAtSpaces(text, box.width(), font).c_str(), nullptr, box.width());
}

void drawBanner(Box area, const std::string& message, ImU32 color) {
    const std::string text = sentence(message);
    Gui::current().needGlyphs(text);
    const ImVec2 size = ImGui::CalcTextSize(text.c_str(), nullptr, false, area.width() - 48);
    const Box banner = Box::at(area.center() - size * 0.5F, size);
    fillBox(banner.inset(-12, -8), faded(ink::kPopup, 0.95F), 6);
    canvas().AddText(nullptr, 0, banner.min, color, text.c_str(), nullptr, area.width() - 48);
}

void drawNote(Box box, std::string_view text) {
    drawText(box, text, {ink::kFaint, Font::Small, kMiddle});
}

}  // namespace wrn
