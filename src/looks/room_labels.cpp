#include "looks/room_labels.hpp"

#include <climits>

#include "core/random.hpp"
#include "core/text.hpp"
#include "looks/ink.hpp"
#include "looks/signs.hpp"

namespace wrn {
namespace {

constexpr std::array kTagColors{rgb(0x5FD0A5), rgb(0x7DB4FF), rgb(0xF2C14E), rgb(0xFF8A7A),
                                rgb(0xD79BEA), rgb(0x6FDCE8), rgb(0xF4A259), rgb(0xD5DAE5)};

/// Finds places for the tags of one picture, each clear of those before it.
class TagPlacer {
public:
    TagPlacer(const MapView& view, const Projection& projection, float zoom)
        : view_(view), map_(view.map), projection_(projection), zoom_(zoom) {}

    int count() const { return static_cast<int>(placed_.size()); }

    std::optional<Bounds> place(RoomId id, Vec size) {
        const Room& room = map_.rooms[id];
        auto [best, clutter] = beside(room, size);
        if (room.flowRoom >= 0) {
            // Every room of a flow has a tag, so a label that would hide some of the map waits for a closer
            // look.
            const std::optional<Bounds> inner = within(id, size);
            if (!inner && (clutter > 0 || labelled_ == room.flowRoom)) return std::nullopt;
            best = inner.value_or(best);
            labelled_ = room.flowRoom;
        }
        placed_.push_back(best);
        return best;
    }

private:
    /// How much a label would hide: open tiles, and above all other labels and its own end off the frame.
    int clutterOf(Bounds label) const {
        constexpr int kLabelClutter = 1000;
        const Tiles& tiles = map_.tiles;
        int clutter = 0;
        const Rect under =
            Rect::spanning(projection_.tileAt(label.min), projection_.tileAt(label.max - Vec{1, 1}));
        forEachTile(under.clipped(tiles.bounds()),
                    [&](Point tile) { clutter += int{tiles.open[tile]} + 4 * int{tiles.doors[tile]}; });
        for (const Bounds& other : placed_) clutter += other.overlaps(label) ? kLabelClutter : 0;
        const bool inFrame = projection_.frame.contains(label.min) && projection_.frame.contains(label.max);
        return inFrame ? clutter : clutter + kLabelClutter;
    }

    /// The place with the least clutter: below, above, at the corners of both, beside the room, or last in
    /// it.
    std::pair<Bounds, int> beside(const Room& room, Vec size) const {
        const Bounds area = projection_.boundsOf(room).inset(-3 * zoom_);
        const float middle = area.center().x - size.x / 2;
        const float above = area.min.y - size.y;
        const float level = area.center().y - size.y / 2;
        const std::array<Vec, 9> corners{{{middle, area.max.y},
                                          {middle, above},
                                          {area.min.x, area.max.y},
                                          {area.max.x - size.x, area.max.y},
                                          {area.min.x, above},
                                          {area.max.x - size.x, above},
                                          {area.max.x, level},
                                          {area.min.x - size.x, level},
                                          {middle, area.min.y + 4 * zoom_}}};
        std::pair<Bounds, int> best{{}, INT_MAX};
        for (const Vec corner : corners) {
            const Bounds label = Bounds::at({std::round(corner.x), std::round(corner.y)}, size);
            if (const int clutter = clutterOf(label); clutter < best.second) best = {label, clutter};
        }
        return best;
    }

    /// A flow's rooms lie so close that a label between two could be taken for either's. This finds a place
    /// within the room that hides neither a sign nor the room's number.
    std::optional<Bounds> within(RoomId id, Vec size) const {
        constexpr float kSignRadius = 9;
        const Room& room = map_.rooms[id];
        const Bounds area = projection_.boundsOf(room).inset(2 * projection_.signZoom);
        if (area.width() < size.x || area.height() < size.y) return std::nullopt;
        const std::vector<Vec>& numbers = view_.annotations.numberPlaces;
        for (const float top : {area.min.y, area.max.y - size.y}) {
            const Bounds label =
                Bounds::at({std::round(area.center().x - size.x / 2), std::round(top)}, size);
            const Bounds reach = label.inset(-kSignRadius * projection_.signZoom);
            const auto hides = [&](Point tile) {
                return room.contains(tile) && reach.contains(projection_.centerOf(tile));
            };
            const bool hidesNumber = !numbers.empty() && reach.contains(projection_.at(numbers[id]));
            if (!hidesNumber && !hides(map_.start) && !hides(map_.goal) &&
                std::ranges::none_of(map_.entities, hides, &Entity::at))
                return label;
        }
        return std::nullopt;
    }

    const MapView& view_;
    const Dungeon& map_;
    const Projection& projection_;
    float zoom_;
    std::vector<Bounds> placed_;
    int labelled_ = -1;  ///< The last room of the flow that got a label. One is enough for a chain.
};

/// The signs that are larger than their tiles at this zoom, for which a number's place makes no allowance.
std::vector<Bounds> enlargedSigns(const MapView& view, const Projection& projection) {
    const float radius = 6.5F * projection.signZoom;
    std::vector<Bounds> signs;
    if (2 * radius <= projection.scale) return signs;
    const auto add = [&](Point tile) { signs.push_back(Bounds::around(projection.centerOf(tile), radius)); };
    if (view.shows(Layer::Ends)) {
        add(view.map.start);
        add(view.map.goal);
    }
    for (const Entity& entity : view.map.entities) {
        if (entity.kind == EntityKind::Key && view.shows(Layer::Contents)) add(entity.at);
    }
    return signs;
}

/// Moves a number of this half size beside a sign that would hide it. Nothing if the room has no space there.
std::optional<Vec> clearOfSigns(Vec place, Vec half, Bounds room, const std::vector<Bounds>& signs) {
    const auto hiding = [&](Vec at) {
        return std::ranges::find_if(signs,
                                    [&](Bounds sign) { return sign.overlaps({at - half, at + half}); });
    };
    const auto sign = hiding(place);
    if (sign == signs.end()) return place;
    const Bounds round = sign->inset(-half.x - 0.1F, -half.y - 0.1F);
    for (const Vec moved :
         {round.point(0, 0.5F), round.point(1, 0.5F), round.point(0.5F, 0), round.point(0.5F, 1)}) {
        if (room.contains(moved - half * 0.8F) && room.contains(moved + half * 0.8F) &&
            hiding(moved) == signs.end())
            return moved;
    }
    return std::nullopt;
}

}  // namespace

Color colorOfTag(const Design& design, std::string_view tag) {
    if (tag.empty()) return kDarkPalette.text;
    const int index = design.findSpecialRoom(tag);
    return kTagColors[(index >= 0 ? static_cast<uint32_t>(index) : seedOfText(tag)) % kTagColors.size()];
}

Color colorOfFlowRoom(const Flow& flow, int room) {
    if (flow.rooms[room].key >= 0) return lockColor(flow.rooms[room].key);
    if (room == flow.start) return rgb(0x5FD0A5);
    if (room == flow.goal) return kSignWhite;
    return flow.rooms[room].shapes.empty() ? rgb(0x9AA3B5) : rgb(0x7DB4FF);
}

void drawTags(DisplayList& list, const MapView& view, const Projection& projection) {
    // Each tag is tried against all before it, so they get a small share of the marks.
    constexpr int kMarksPerTag = 20;
    constexpr float kWidestText = 140;
    const Dungeon& map = view.map;
    if (!map.outside && map.settings.design.empty() && (map.rooms.empty() || map.rooms[0].flowRoom < 0))
        return;
    const Design& design = *map.settings.design;
    const float zoom = projection.signZoom * (projection.scale < 6 * projection.signZoom ? 0.85F : 1);
    TagPlacer placer(view, projection, zoom);
    for (RoomId id = 0; id < std::ssize(map.rooms) && placer.count() < projection.mostMarks / kMarksPerTag;
         ++id) {
        const Room& room = map.rooms[id];
        const std::string_view tag = map.tagOf(room);
        if (tag.empty() || !room.overlaps(projection.visible())) continue;
        const Vec size = Vec{std::min(kLabelEm * projection.textWidth(tag), kWidestText) + 14, 17} * zoom;
        const std::optional<Bounds> label = placer.place(id, size);
        if (!label) continue;

        Color color = kInkColor;
        if (view.styling.look == Look::Ink) {
            list.emplace_back(Plate{label->inset(0.5F), kInkFloorColor, {color, 0.8F * zoom}, 2 * zoom});
        } else {
            color = room.flowRoom >= 0 ? colorOfFlowRoom(design.flowInForce(), room.flowRoom)
                                       : colorOfTag(design, tag);
            if (view.styling.look == Look::Flat)
                list.emplace_back(
                    Plate{projection.boundsOf(room).inset(-0.5F), kNoColor, {withOpacity(color, 0.75F)}, 2});
            list.emplace_back(Plate{label->inset(0.5F), withOpacity(kSignBlack, 0.92F), {color}, size.y / 2});
        }
        list.emplace_back(Label{.at = label->center(),
                                .text = std::string(tag),
                                .size = kLabelEm * zoom,
                                .color = color,
                                .maxWidth = size.x - 10 * zoom});
    }
}

void drawNumbers(DisplayList& list, const MapView& view, const Projection& projection) {
    constexpr float kCapitalEms = 0.73F;    // The height of a digit.
    constexpr float kLeastEm = 10;          // In points, before `signZoom`.
    constexpr float kMostEm = 26;           // Likewise.
    constexpr float kMostEmInTiles = 2.2F;  // A larger number would not fit a small room.
    const float em =
        std::clamp(0.95F * projection.scale, kLeastEm * projection.signZoom, kMostEm * projection.signZoom);
    if (em > kMostEmInTiles * projection.scale) return;
    const bool inked = view.styling.look == Look::Ink;
    const Color floor = view.styling.whitePaper ? kSignWhite : kInkFloorColor;
    // On paper the halo only keeps the grid off the digits.
    const Pen halo = !inked                  ? Pen{kSignBlack, 0.2F * em}
                     : view.coloring.tints() ? Pen{}
                                             : Pen{floor, 0.24F * em};
    const Rect visible = projection.visible();
    const std::vector<Bounds> signs = enlargedSigns(view, projection);
    for (size_t id = 0; id < view.annotations.numbers.size(); ++id) {
        const Room& room = view.map.rooms[id];
        if (!room.overlaps(visible)) continue;
        const std::string digits = cat(view.annotations.numbers[id]);
        const Vec half = Vec{estimatedTextWidth(digits), kCapitalEms} * (em / 2);
        const std::optional<Vec> place = clearOfSigns(projection.at(view.annotations.numberPlaces[id]), half,
                                                      projection.boundsOf(room), signs);
        if (!place) continue;
        list.emplace_back(Label{
            .at = *place, .text = digits, .size = em, .color = inked ? kInkColor : kSignWhite, .halo = halo});
    }
}

}  // namespace wrn
