#include "app/widgets/interaction.hpp"

#include <imgui_internal.h>

#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace wrn {
namespace {

struct TooltipMemory {
    ImVec2 corner;           ///< Of the box that the cursor rests in.
    int frame = -1;          ///< The last one in which it did.
    double since = 0;        ///< When it came there.
    bool shown = false;      ///< A tooltip is up, so that of the next box comes without a delay.
    bool dismissed = false;  ///< The user has clicked there, and wants to see what came of it.

    /// Notes that the cursor is in `box` in this frame.
    void follow(Box box) {
        const int now = ImGui::GetFrameCount();
        const bool returned = std::exchange(frame, now) != now - 1;
        if (returned) shown = false;
        if (returned || corner.x != box.min.x || corner.y != box.min.y) {
            corner = box.min;
            since = ImGui::GetTime();
            dismissed = false;
        }
        if (!ImGui::IsAnyMouseDown()) return;
        dismissed = true;
        shown = false;
    }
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
    if (text.empty() || !ImGui::IsMouseHoveringRect(box.min, box.max) ||
        !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))
        return;
    auto& memory = Gui::current().memory<TooltipMemory>();
    if (memory.frame == ImGui::GetFrameCount()) return;
    memory.follow(box);
    if (memory.dismissed) return;
    if (!memory.shown) {
        const double left = memory.since + kDelay - ImGui::GetTime();
        // ImGui measures a tooltip in one frame, and shows it in the next.
        Gui::current().redrawIn(std::max(0., left));
        if (left > 0) return;
        memory.shown = true;
    }

    Gui::current().needGlyphs(text);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(kWidth);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    landmark("tooltip", {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
    ImGui::EndTooltip();
}

}  // namespace wrn
