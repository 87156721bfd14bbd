#include "app/widgets/interaction.hpp"

#include <imgui_internal.h>

#include <cstdlib>

namespace wrn {
namespace {

struct TooltipMemory {
    ImVec2 corner;       ///< Of the box that the cursor rests in.
    int frame = -1;      ///< The last one in which it did.
    double since = 0;    ///< When it came there.
    bool shown = false;  ///< A tooltip is up, so that of the next box comes without a delay.
};

}  // namespace

void landmark(std::string_view id, Box box, bool takesMouse) {
    std::optional<std::vector<Landmark>>& landmarks = Gui::current().landmarks;
    if (!landmarks) return;
    // This is how the tests put an exception in the middle of a frame.
    static const char* const faulty = std::getenv("WARREN_UI_FAULT");
    if (faulty != nullptr && id == faulty) throw std::logic_error("a planted fault");
    landmarks->push_back({std::string(id),
                          {box.min.x, box.min.y, box.max.x, box.max.y},
                          ImGui::GetCurrentWindowRead()->ClipRect.ToVec4(),
                          ImGui::GetCurrentContext()->BeginPopupStack.Size,
                          takesMouse});
}

Interaction interact(const std::string& id, Box box) {
    constexpr float kDragDistance = 3;  // Points. A hand that clicks moves less than this.
    landmark(id, box, true);
    const ImGuiID key = ImGui::GetID(id.c_str());
    const ImRect area(box.min, box.max);
    Interaction state;
    if (!ImGui::ItemAdd(area, key)) return state;
    const bool wasHeld = ImGui::GetActiveID() == key;
    state.clicked = ImGui::ButtonBehavior(area, key, &state.hovered, &state.held);
    state.pressed = state.held && !wasHeld;
    state.released = wasHeld && !state.held;
    state.dragged = (state.held || state.released) &&
                    ImGui::GetIO().MouseDragMaxDistanceSqr[0] > kDragDistance * kDragDistance;
    return state;
}

void tooltip(Box box, std::string_view text) {
    constexpr double kDelay = 0.5;  // Seconds.
    constexpr float kWidth = 340;
    if (text.empty() || !ImGui::IsMouseHoveringRect(box.min, box.max) || ImGui::IsAnyMouseDown() ||
        !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))
        return;
    auto& memory = Gui::current().memory<TooltipMemory>();
    const int frame = ImGui::GetFrameCount();
    if (memory.frame == frame) return;
    const bool returned = memory.frame != frame - 1;
    if (returned || memory.corner.x != box.min.x || memory.corner.y != box.min.y)
        memory.since = ImGui::GetTime();
    const double waited = ImGui::GetTime() - memory.since;
    const bool appears = (returned || !memory.shown) && waited >= kDelay;
    memory = {box.min, frame, memory.since, appears || (memory.shown && !returned)};
    if (!memory.shown) return Gui::current().redrawIn(kDelay - waited);

    if (appears)
        Gui::current().redrawIn(0);  // ImGui measures a tooltip in one frame, and shows it in the next.
    Gui::current().needGlyphs(text);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(kWidth);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    landmark("tooltip", {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
    ImGui::EndTooltip();
}

}  // namespace wrn
