#include "app/state/pin_drag.hpp"

#include <algorithm>

#include "generate/generate.hpp"

namespace wrn {

Rect PinDrag::areaAt(Point tile) const {
    const Point size = mapSize(before);
    const Rect inner = Rect{0, 0, size.x, size.y}.grown(-1);
    const auto within = [&](Point p) {
        return Point{std::clamp(p.x, inner.x, inner.right()), std::clamp(p.y, inner.y, inner.bottom())};
    };
    if (kind == Kind::NewRoom || kind == Kind::NewRock) return Rect::spanning(within(grabbed), within(tile));

    const Point shift = tile - grabbed;
    if (kind == Kind::Move) {
        return {std::max(inner.x, std::min(area.x + shift.x, inner.right() - area.width + 1)),
                std::max(inner.y, std::min(area.y + shift.y, inner.bottom() - area.height + 1)), area.width,
                area.height};
    }
    Point first = area.corner();
    Point last{area.right(), area.bottom()};
    if (edges.x < 0) first.x = std::min(first.x + shift.x, last.x);
    if (edges.x > 0) last.x = std::max(last.x + shift.x, first.x);
    if (edges.y < 0) first.y = std::min(first.y + shift.y, last.y);
    if (edges.y > 0) last.y = std::max(last.y + shift.y, first.y);
    return Rect::spanning(within(first), within(last));
}

PinDrag::Outcome PinDrag::outcomeAt(Point tile) const {
    const Rect to = areaAt(tile);
    Document document;
    document.recipe = before;
    size_t index = selection.index;
    std::string news = editDesign(document, [&](Design& design) {
        if (kind == Kind::NewRoom || kind == Kind::NewRock) {
            index = design.pins.size();
            design.pins.push_back({to, kind == Kind::NewRock});
            return;
        }
        if (map) index = pinRoom(design, map->map, map->map.rooms[room]);
        placePin(design, index, to);
    });
    return {std::move(document.recipe), {Selection::Kind::Pin, index}, std::move(news)};
}

}  // namespace wrn
