#include "app/render/room_marks.hpp"

#include <climits>

#include "app/render/flow_picture.hpp"
#include "core/random.hpp"

namespace wrn {
namespace {

constexpr std::array kTagColors{rgb(0x5FD0A5), rgb(0x7DB4FF), rgb(0xF2C14E), rgb(0xFF8A7A),
                                rgb(0xD79BEA), rgb(0x6FDCE8), rgb(0xF4A259), rgb(0xD5DAE5)};

/// How much a label at `box` would hide: open tiles, and above all other labels and its own end off the pane.
int clutterOf(Box box, const Dungeon& map, const Viewport& view, const std::vector<Box>& labels) {
    constexpr int kLabelClutter = 1000;
    int clutter = 0;
    const Rect under = Rect::spanning(view.tileAt(box.min), view.tileAt(box.max - ImVec2(1, 1)));
    forEachTile(under.clipped(map.tiles.bounds()),
                [&](Point tile) { clutter += int{map.tiles.open[tile]} + 4 * int{map.tiles.doors[tile]}; });
    for (const Box& other : labels) {
        if (other.min.x < box.max.x && box.min.x < other.max.x && other.min.y < box.max.y &&
            box.min.y < other.max.y)
            clutter += kLabelClutter;
    }
    return view.box.contains(box.min) && view.box.contains(box.max) ? clutter : clutter + kLabelClutter;
}

/// A flow's rooms lie so close that a label between two could be taken for either's. This finds a place for
/// it within the room that hides no sign.
std::optional<Box> labelWithin(const Room& room, ImVec2 size, const Dungeon& map, const Viewport& view) {
    constexpr float kSignRadius = 9;
    const Box area = view.boxOf(room).inset(2 * view.signZoom);
    if (area.width() < size.x || area.height() < size.y) return std::nullopt;
    for (const float top : {area.min.y, area.max.y - size.y}) {
        const Box box = Box::at({std::round(area.center().x - size.x / 2), std::round(top)}, size);
        const Box reach = box.inset(-kSignRadius * view.signZoom);
        const auto hides = [&](Point tile) {
            return room.contains(tile) && reach.contains(view.centerOf(tile));
        };
        if (!hides(map.start) && !hides(map.goal) && std::ranges::none_of(map.entities, hides, &Entity::at))
            return box;
    }
    return std::nullopt;
}

}  // namespace

ImU32 tagColor(const Design& design, std::string_view tag) {
    if (tag.empty()) return ink::kText;
    const int index = design.findSpecialRoom(tag);
    return packed(
        kTagColors[(index >= 0 ? static_cast<uint32_t>(index) : seedOfText(tag)) % kTagColors.size()]);
}

void drawTags(const Dungeon& map, const Viewport& view) {
    constexpr size_t kMostLabels = 200;
    if (map.settings.design.empty() && (map.rooms.empty() || map.rooms[0].flowRoom < 0)) return;
    const float zoom = view.signZoom * (view.scale < 6 * view.signZoom ? 0.85F : 1);
    std::vector<Box> labels;
    int labelled = -1;  // The last room of the flow that got a label. One is enough for a chain.
    for (const Room& room : map.rooms) {
        const std::string_view tag = map.tagOf(room);
        if (tag.empty() || !room.overlaps(view.visible()) || labels.size() == kMostLabels) continue;
        const ImVec2 size = ImVec2(std::min(textWidth(tag, Font::SmallBold), 140.F) + 14, 17) * zoom;
        const Box area = view.boxOf(room).inset(-3 * zoom);
        // Below, above, and at the corners of both; then beside it, and last within it.
        const float middle = area.center().x - size.x / 2;
        const float above = area.min.y - size.y;
        const float level = area.center().y - size.y / 2;
        const std::array<ImVec2, 9> corners{{{middle, area.max.y},
                                             {middle, above},
                                             {area.min.x, area.max.y},
                                             {area.max.x - size.x, area.max.y},
                                             {area.min.x, above},
                                             {area.max.x - size.x, above},
                                             {area.max.x, level},
                                             {area.min.x - size.x, level},
                                             {middle, area.min.y + 4 * zoom}}};
        Box best{};
        int least = INT_MAX;
        for (const ImVec2 corner : corners) {
            const Box box = Box::at({std::round(corner.x), std::round(corner.y)}, size);
            const int clutter = clutterOf(box, map, view, labels);
            if (clutter >= least) continue;
            least = clutter;
            best = box;
        }
        if (room.flowRoom >= 0) {
            // Every room of a flow has a tag, so a label that would hide some of the map waits for a closer
            // look.
            const std::optional<Box> within = labelWithin(room, size, map, view);
            if (!within && (least > 0 || labelled == room.flowRoom)) continue;
            best = within.value_or(best);
            labelled = room.flowRoom;
        }
        labels.push_back(best);
        const Design& design = *map.settings.design;
        const ImU32 color =
            room.flowRoom >= 0 ? flowRoomColor(design.flowInForce(), room.flowRoom) : tagColor(design, tag);
        frameBox(view.boxOf(room).inset(-1), faded(color, 0.75F), 2);
        fillBox(best, faded(ink::kBlack, 0.92F), size.y / 2);
        frameBox(best, color, size.y / 2);
        drawText(best.inset(5 * zoom, 0), tag, {color, Font::SmallBold, kMiddle, zoom});
    }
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
