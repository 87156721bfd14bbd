#include "app/render/room_marks.hpp"

#include "looks/room_labels.hpp"

namespace wrn {

ImU32 tagColor(const Design& design, std::string_view tag) {
    return packed(colorOfTag(design, tag));
}

void drawPinHead(ImVec2 center, ImU32 color) {
    for (const auto& [grow, shade] : {std::pair(1.2F, ink::kBlack), std::pair(0.F, color)}) {
        canvas().AddTriangleFilled(center + ImVec2(-3.2F - grow, 0), center + ImVec2(3.2F + grow, 0),
                                   center + ImVec2(0, 6 + 2 * grow), shade);
        canvas().AddCircleFilled(center - ImVec2(0, 2), 3.8F + grow, shade);
    }
    canvas().AddCircleFilled(center - ImVec2(0, 2), 1.4F, ink::kBlack);
}

void drawHatched(Box box, ImU32 color) {
    constexpr float kPitch = 7;
    frameBox(box, color);
    const Clip clip(box);
    // Only the part in view gets lines, however far the map is zoomed in.
    const Box seen{canvas().GetClipRectMin(), canvas().GetClipRectMax()};
    const int lines = static_cast<int>((seen.width() + seen.height()) / kPitch);
    for (int line = 0; line <= lines; ++line) {
        const float x = seen.min.x + real(line) * kPitch;
        canvas().AddLine({x, seen.min.y}, {x - seen.height(), seen.max.y}, faded(color, 0.45F));
    }
}

void drawPins(const Design& design, const Viewport& view) {
    for (const Pin& pin : design.pins) {
        if (!design.boundsOf(pin).overlaps(view.visible())) continue;
        const Box box = view.boxOf(design.boundsOf(pin));
        if (pin.rock) {
            drawHatched(box, ink::kFaint);
        } else {
            frameBox(box.inset(-1), faded(tagColor(design, pin.tag), 0.75F), 2);
            drawPinHead(box.min + ImVec2(8, 2), tagColor(design, pin.tag));
        }
    }
}

}  // namespace wrn
