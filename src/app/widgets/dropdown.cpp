#include "app/widgets/dropdown.hpp"

#include "core/text.hpp"

namespace wrn {
namespace {

std::optional<size_t> drawItems(const std::string& id, std::span<const Item> items, size_t current) {
    std::optional<size_t> picked;
    for (size_t i = 0; i < items.size(); ++i) {
        const Box row = nextRow(kRowHeight, 0);
        const Interaction state = interact(cat(id, '/', items[i].label), row);
        if (state.hovered || i == current)
            fillBox(row, state.hovered ? ink::kHovered : ink::kFill, kRounding);
        drawText(row.inset(8, 0), items[i].label);
        tooltip(row, items[i].help);
        if (state.clicked) picked = i;
    }
    return picked;
}

}  // namespace

std::optional<size_t> dropdown(const std::string& id, Box box, std::span<const Item> items,
                               DropdownFace face) {
    const Interaction state = interact(id, box);
    const Item* current = face.current < items.size() ? &items[face.current] : nullptr;
    const std::string_view shown = current != nullptr ? current->label : face.text;
    if (face.quiet) {
        drawText({box.min, box.max - ImVec2(13, 0)}, shown,
                 {state.hovered ? ink::kText : face.color, Font::Small, kRight});
    } else {
        fillBox(box, state.hovered ? ink::kHovered : ink::kControl, kRounding);
        const bool roomy = textWidth(shown) < box.width() - 32;
        drawText(roomy ? box : Box{box.min + ImVec2(4, 0), box.max - ImVec2(15, 0)}, shown,
                 {face.color, Font::Regular, kMiddle});
    }
    const ImVec2 tip = box.point(1, 0.5F) + ImVec2(face.quiet ? -5 : -10, 2);
    canvas().AddTriangleFilled(tip + ImVec2(-3.5F, -4), tip + ImVec2(3.5F, -4), tip, ink::kMuted);
    if (current != nullptr) tooltip(box, current->help);

    const std::string popup = id + "/list";
    if (state.clicked) ImGui::OpenPopup(popup.c_str());
    if (!ImGui::IsPopupOpen(popup.c_str())) return std::nullopt;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImVec2 size{box.width(), std::min(real(items.size()) * kRowHeight + 8, screen.y - 16)};
    for (const Item& item : items) size.x = std::max(size.x, textWidth(item.label) + 36);
    // The list opens below its button or else above it, and covers it only if it fits on neither side.
    const float below = box.max.y + 2;
    const float above = box.min.y - 2 - size.y;
    const float lowest = screen.y - size.y - 8;
    ImGui::SetNextWindowPos({std::min(box.min.x, screen.x - size.x - 4),
                             below > lowest && above >= 0 ? above : std::min(below, lowest)});
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(4, 4));
    const bool open = ImGui::BeginPopup(popup.c_str(), ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return std::nullopt;
    const std::optional<size_t> picked = drawItems(id, items, face.current);
    if (picked) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return picked;
}

bool beginPopup(const std::string& id, ImVec2 place, ImVec2 pivot, float width) {
    if (!ImGui::IsPopupOpen(id.c_str())) return false;
    ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
    ImGui::SetNextWindowSize({width, 0});
    // A popup that outgrows the window scrolls.
    const float room = pivot.y > 0 ? place.y : ImGui::GetIO().DisplaySize.y - place.y;
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(kRowHeight, room - 8)});
    if (!ImGui::BeginPopup(id.c_str())) return false;
    compat::sharpen(&canvas());
    return true;
}

}  // namespace wrn
