#include "app/render/flow_picture.hpp"

#include "app/render/icons.hpp"
#include "app/state/design_text.hpp"
#include "core/text.hpp"
#include "looks/room_labels.hpp"

namespace wrn {
namespace {

constexpr ImU32 kFlowLineColor = packed(rgb(0x7C8497));
/// Below this share of the natural size, the words beside rooms and links are left out.
constexpr float kLeastCaptionZoom = 0.55F;

/// The points by which a word above a link may reach over the corner of a room.
constexpr float kCaptionOverhang = 5;

enum class Blame : uint8_t { None, Faint, Strong };

Blame blameOf(const Diagram& diagram, const FlowEmphasis& emphasis, std::vector<int> FlowFault::* parts,
              int index) {
    Blame blame = Blame::None;
    for (const FlowFault& fault : diagram.faults()) {
        if (std::ranges::count(fault.*parts, index) > 0)
            blame = std::max(blame, &fault == emphasis.fault ? Blame::Strong : Blame::Faint);
    }
    return blame;
}

float zoomOf(const Viewport& view) {
    return view.scale / kDiagramScale;
}

float signRadius(const Viewport& view) {
    // A sign shrinks more slowly than the rooms, so that its letter can be read for longer.
    return std::clamp(3.5F + 5.5F * zoomOf(view), 4.F, 13.F);
}

/// Dots that show the pane to be a canvas, and how it pans.
void drawDiagramGrid(const Viewport& view) {
    constexpr float kLeastPitch = 24;
    int pitch = 1;
    while (real(pitch) * view.scale < kLeastPitch) pitch *= 2;
    const Rect visible = view.visible();
    for (int y = visible.y / pitch * pitch; y <= visible.bottom(); y += pitch) {
        for (int x = visible.x / pitch * pitch; x <= visible.right(); x += pitch) {
            const ImVec2 at = screenPointOf(view, {real(x), real(y)});
            fillBox(Box::at({std::round(at.x), std::round(at.y)}, {1, 1}), ink::kHovered);
        }
    }
}

void strokeCurve(const Viewport& view, const LinkCurve& curve, ImU32 color, float thickness, bool dashed) {
    constexpr float kPieceLength = 5;  // Points.
    constexpr int kMostDashes = 400;
    constexpr int kSolidPieces = 16;
    const ImVec2 way = screenPointOf(view, curve.to) - screenPointOf(view, curve.from);
    const int pieces =
        dashed ? std::clamp(static_cast<int>(std::hypot(way.x, way.y) / kPieceLength), 1, kMostDashes)
               : kSolidPieces;
    for (int i = 0; i <= pieces; ++i) {
        canvas().PathLineTo(screenPointOf(view, curve.at(real(i) / real(pieces))));
        if (i == pieces || (dashed && i % 2 == 1)) canvas().PathStroke(color, 0, thickness);
    }
}

/// The way that a curve runs at its middle, one point long.
ImVec2 headingOf(const LinkCurve& curve) {
    const ImVec2 way{curve.to.x - curve.from.x, curve.to.y - curve.from.y};
    const float length = std::hypot(way.x, way.y);
    return length > 0 ? way * (1 / length) : ImVec2(1, 0);
}

/// A word above a level link, or to the right of a steep one.
void drawLinkCaption(const Viewport& view, const LinkCurve& curve, std::string_view text, ImU32 color) {
    const float zoom = std::min(zoomOf(view), 1.F);
    if (zoom < kLeastCaptionZoom) return;
    const ImVec2 middle = screenPointOf(view, curve.at(0.5F));
    const ImVec2 heading = headingOf(curve);
    const ImVec2 size = ImVec2(textWidth(text, Font::Small) + 2, 14) * std::max(zoom, 0.85F);
    ImVec2 side{-heading.y, heading.x};
    if (std::abs(heading.x) > std::abs(heading.y) ? side.y > 0 : side.x < 0) side = side * -1;
    const float space = std::abs(curve.to.x - curve.from.x) * view.scale - kDiagramRoom.x * view.scale;
    if (std::abs(heading.x) > std::abs(heading.y) && size.x > space + 2 * kCaptionOverhang) return;
    const float reach = signRadius(view) + 3 + (side.x * side.x * size.x + side.y * side.y * size.y) / 2;
    drawText(Box::at(middle + side * reach - size * 0.5F, size), text,
             {color, Font::Small, kMiddle, std::max(zoom, 0.85F)});
}

void drawGateSign(const Viewport& view, const FlowLink& link, const LinkCurve& curve, ImU32 color) {
    const ImVec2 middle = screenPointOf(view, curve.at(0.5F));
    const float radius = signRadius(view);
    if (link.gate == Gate::Lock) drawEntity({EntityKind::Lock, {}, 0, link.key}, middle, radius);
    if (link.gate == Gate::Secret) drawEntity({EntityKind::Secret, {}}, middle, 0.85F * radius);
    if (link.gate != Gate::OneWay) return;
    const ImVec2 ahead = headingOf(curve) * radius;
    const ImVec2 aside = ImVec2(-ahead.y, ahead.x) * 0.8F;
    canvas().AddTriangleFilled(middle + ahead, middle - ahead * 0.7F + aside, middle - ahead * 0.7F - aside,
                               color);
}

/// A small arrowhead where a link meets its `to`.
void drawArrowTip(const Viewport& view, const LinkCurve& curve, Box target, ImU32 color) {
    constexpr int kSamples = 96;
    int sample = kSamples;
    while (sample > 1 && target.inset(-1).contains(screenPointOf(view, curve.at(real(sample) / kSamples))))
        --sample;
    const Vec tip = curve.at(real(sample) / kSamples);
    const ImVec2 back =
        headingOf({curve.at(real(sample - 1) / kSamples), {}, tip}) * -0.9F * signRadius(view);
    const ImVec2 aside = ImVec2(-back.y, back.x) * 0.55F;
    const ImVec2 point = screenPointOf(view, tip);
    canvas().AddTriangleFilled(point, point + back + aside, point + back - aside, color);
}

void drawFlowLine(const Diagram& diagram, const Viewport& view, const FlowEmphasis& emphasis, int index) {
    const FlowLink& link = diagram.flow().links[index];
    const LinkCurve& curve = diagram.curves()[index];
    const Blame blame = blameOf(diagram, emphasis, &FlowFault::links, index);
    const bool selected = emphasis.selected.flowLink() == index;
    const bool pointed = emphasis.pointed.flowLink() == index;
    const bool stressed = emphasis.fault != nullptr && emphasis.fault->linkToRemove == index;
    const float width = std::clamp(1.8F * zoomOf(view), 1.2F, 2.5F);
    if (stressed) strokeCurve(view, curve, faded(ink::kError, 0.3F), width + 10, false);
    if (selected) strokeCurve(view, curve, faded(ink::kAccent, 0.35F), width + 6, false);
    ImU32 color = selected ? ink::kAccent : pointed ? ink::kText : kFlowLineColor;
    if (blame != Blame::None) color = faded(ink::kError, blame == Blame::Strong || pointed ? 1 : 0.6F);
    strokeCurve(view, curve, color, stressed ? width + 2 : width, link.gate == Gate::Secret);
    // Its direction decides which end of a chain it joins.
    const std::vector<FlowRoom>& rooms = diagram.flow().rooms;
    if (link.gate != Gate::OneWay && (rooms[link.from].count.max > 1 || rooms[link.to].count.max > 1))
        drawArrowTip(view, curve, boxOfFlowRoom(view, diagram.places()[link.to]), color);
}

void drawFlowLinkSigns(const Diagram& diagram, const Viewport& view, const FlowEmphasis& emphasis,
                       int index) {
    const FlowLink& link = diagram.flow().links[index];
    const LinkCurve& curve = diagram.curves()[index];
    const bool blamed = blameOf(diagram, emphasis, &FlowFault::links, index) != Blame::None;
    // On a short link, the sign would hide all of the red line.
    if (blamed && (link.gate == Gate::Lock || link.gate == Gate::Secret))
        canvas().AddCircleFilled(screenPointOf(view, curve.at(0.5F)), 1.6F * signRadius(view),
                                 faded(ink::kError, 0.7F));
    drawGateSign(view, link, curve, blamed ? ink::kError : packed(kOneWaySignColor));
    if (emphasis.fault != nullptr && emphasis.fault->linkToRemove == index) {
        drawLinkCaption(view, curve, "remove?", ink::kError);
    } else if (link.gate == Gate::Secret || link.gate == Gate::OneWay) {
        drawLinkCaption(view, curve, link.gate == Gate::Secret ? "secret" : "one way", ink::kFaint);
    }
}

/// A small label that sits on a room's rim.
void drawRimLabel(ImVec2 middle, std::string_view text, ImU32 fill, ImU32 color, float zoom) {
    const ImVec2 size = ImVec2(std::max(15.F, textWidth(text, Font::SmallBold) + 8), 15) * zoom;
    const Box box = Box::at(middle - size * 0.5F, size);
    fillBox(box.inset(-1.5F), ink::kBlack, size.y);
    fillBox(box, fill, size.y);
    drawText(box.inset(-4, 0), text, {color, Font::SmallBold, kMiddle, zoom});
}

void drawFlowRoomName(Box box, const std::string& id, float zoom) {
    constexpr float kLeastLegibleZoom = 0.3F;
    if (zoom < kLeastLegibleZoom) return;
    box = box.inset(3 * zoom, 0);
    // The fonts are sharpest at their own sizes, so a smaller one is preferred to a scaled one.
    if (zoom >= 0.9F && textWidth(id, Font::Bold) * std::max(1.F, zoom) <= box.width()) {
        drawText(box, id, {ink::kText, Font::Bold, kMiddle, std::max(1.F, zoom)});
        return;
    }
    const float fitting = box.width() / std::max(1.F, textWidth(id, Font::SmallBold));
    const float largest = std::min(std::max(1.F, zoom), box.height() / 15);
    drawText(box, id, {ink::kText, Font::SmallBold, kMiddle, std::min(largest, std::max(fitting, 0.75F))});
}

void drawFlowRoom(const Diagram& diagram, const Viewport& view, const FlowEmphasis& emphasis, int index) {
    const Flow& flow = diagram.flow();
    const FlowRoom& room = flow.rooms[index];
    const Box box = boxOfFlowRoom(view, diagram.places()[index]);
    const float zoom = zoomOf(view);
    const bool chain = room.count != Interval{};
    const float rounding = chain ? box.height() / 2 : 7 * zoom;
    const Blame blame = blameOf(diagram, emphasis, &FlowFault::rooms, index);
    const ImU32 color = blame != Blame::None ? ink::kError : flowRoomColor(flow, index);
    const bool selected = emphasis.selected.flowRoom() == index;

    if (chain) {
        const Box behind = Box::at(box.min + ImVec2(4, -4) * zoom, box.size());
        fillBox(behind, ink::kBlack, rounding);
        frameBox(behind, faded(color, 0.5F), rounding);
    }
    if (blame == Blame::Strong) fillBox(box.inset(-5), faded(ink::kError, 0.22F), rounding + 5);
    if (selected)
        frameBox(box.inset(-3.5F), blame != Blame::None ? ink::kError : ink::kAccent, rounding + 3.5F, 2);
    fillBox(box,
            selected                               ? ink::kFill
            : emphasis.pointed.flowRoom() == index ? ink::kHovered
                                                   : ink::kPopup,
            rounding);
    frameBox(box, color, rounding, zoom < kLeastCaptionZoom ? 1 : 1.5F);
    drawFlowRoomName(box, room.id, zoom);

    const float labelZoom = std::clamp(zoom, 0.7F, 1.4F);
    if (room.key >= 0)
        drawEntity({EntityKind::Key, {}, 0, room.key}, box.point(0.78F, -0.06F), signRadius(view));
    if (zoom < kLeastCaptionZoom / 2) return;
    if (index == flow.start) drawRimLabel(box.point(0.03F, 0.03F), "S", ink::kWhite, ink::kBlack, labelZoom);
    if (index == flow.goal)
        drawRimLabel(box.point(0.03F, index == flow.start ? 0.97F : 0.03F), "G", ink::kWhite, ink::kBlack,
                     labelZoom);
    if (chain)
        drawRimLabel(box.point(0.84F, 1.06F), "× " + intervalText(room.count), ink::kHovered, ink::kText,
                     labelZoom);
}

}  // namespace

ImU32 flowRoomColor(const Flow& flow, int room) {
    return packed(colorOfFlowRoom(flow, room));
}

ImVec2 screenPointOf(const Viewport& view, Vec place) {
    return view.origin + ImVec2(place.x, place.y) * view.scale;
}

Box boxOfFlowRoom(const Viewport& view, Point place) {
    const Box box = view.boxOf(
        {place.x - kDiagramRoom.x / 2, place.y - kDiagramRoom.y / 2, kDiagramRoom.x, kDiagramRoom.y});
    return {{std::round(box.min.x), std::round(box.min.y)}, {std::round(box.max.x), std::round(box.max.y)}};
}

std::array<ImVec2, 4> handlesOf(Box room) {
    return {room.point(1, 0.5F), room.point(0.5F, 1), room.point(0, 0.5F), room.point(0.5F, 0)};
}

void drawDiagram(const Diagram& diagram, const Viewport& view, const FlowEmphasis& emphasis) {
    const auto links = static_cast<int>(diagram.flow().links.size());
    const Rect visible = view.visible().grown(kDiagramRoom.x);
    drawDiagramGrid(view);
    for (int link = 0; link < links; ++link) drawFlowLine(diagram, view, emphasis, link);
    for (int room = 0; room < static_cast<int>(diagram.places().size()); ++room) {
        if (visible.contains(diagram.places()[room])) drawFlowRoom(diagram, view, emphasis, room);
    }
    for (int link = 0; link < links; ++link) drawFlowLinkSigns(diagram, view, emphasis, link);
}

void drawLinkHandles(Box room, bool lit) {
    const float radius = std::min(lit ? 4.5F : 3.5F, room.height() / 5);
    for (const ImVec2 handle : handlesOf(room)) {
        canvas().AddCircleFilled(handle, radius + 1.5F, ink::kBlack);
        canvas().AddCircleFilled(handle, radius, lit ? ink::kWhite : ink::kAccent);
    }
}

void drawPendingLink(const Viewport& view, Point from, Point to, bool toNewRoom) {
    const Box source = boxOfFlowRoom(view, from);
    const Box target = boxOfFlowRoom(view, to);
    const ImVec2 way = target.center() - source.center();
    // The share of the line that lies within either box.
    const float inside = std::min(source.width() / std::max(1.F, std::abs(way.x)),
                                  source.height() / std::max(1.F, std::abs(way.y))) /
                         2;
    if (inside < 0.5F)
        canvas().AddLine(source.center() + way * inside, target.center() - way * inside, ink::kAccent, 2);
    const float rounding = 7 * zoomOf(view);
    if (toNewRoom) {
        fillBox(target, faded(ink::kFill, 0.5F), rounding);
        drawText(target, "new room",
                 {ink::kAccent, Font::Small, kMiddle, std::min(1.F, target.height() / 20)});
    }
    frameBox(target, ink::kAccent, rounding, toNewRoom ? 1 : 2.5F);
}

}  // namespace wrn
