#include "looks/ink_signs.hpp"

#include "core/text.hpp"
#include "looks/ink.hpp"
#include "looks/signs.hpp"

namespace wrn {
namespace {

/// Text smaller than this many points is left out.
constexpr float kLeastInkLetter = 4.5F;
/// In points. A sign with a letter needs more.
constexpr float kReadableStairs = 12;
constexpr float kReadableGate = 16;
/// With fewer pixels for a tile, doors, enemies, items and props would only be specks.
constexpr float kPixelsForSmallSigns = 6;

/// Draws in tiles round the centre of a sign, which is turned so that x points along `passage`.
class Nib {
public:
    Nib(DisplayList& list, Vec center, float size, int passage = 0)
        : list_(list), center_(center), size_(size), ahead_(vecOf(kSteps[passage])) {}

    Vec at(Vec place) const {
        return center_ + (ahead_ * place.x + Vec{-ahead_.y, ahead_.x} * place.y) * size_;
    }
    Pen pen(float width = kLine, Color color = kInkColor) const {
        constexpr float kLeastPoints = 0.6F;
        return {color, std::max(width * size_, std::min(kLeastPoints, 2 * width * size_))};
    }

    void line(Vec from, Vec to, Pen with) const {
        list_.emplace_back(Path{.points = {at(from), at(to)}, .ends = {2}, .pen = with});
    }
    void polygon(std::initializer_list<Vec> corners, Color fill, Pen with = {}) const {
        Path path{.closed = true, .fill = fill, .pen = with};
        for (const Vec corner : corners) path.points.push_back(at(corner));
        path.endContour();
        list_.emplace_back(std::move(path));
    }
    void box(Vec middle, Vec half, Color fill, Pen with = {}, float rounding = 0) const {
        const Vec turned = at(half) - center_;
        const Vec extent{std::abs(turned.x), std::abs(turned.y)};
        list_.emplace_back(Plate{{at(middle) - extent, at(middle) + extent}, fill, with, rounding * size_});
    }
    void disc(Vec middle, float radius, Color fill, Pen with = {}) const {
        list_.emplace_back(Disc{at(middle), radius * size_, fill, with});
    }
    void text(Vec middle, std::string letters, float em, Color color) const {
        if (em * size_ >= kLeastInkLetter)
            list_.emplace_back(Label{at(middle), std::move(letters), em * size_, color});
    }

    static constexpr float kLine = 0.06F;

private:
    DisplayList& list_;
    Vec center_;
    float size_;
    Vec ahead_;
};

void drawDoorLeaf(const Nib& nib, Color fill) {
    nib.box({}, {0.07F, 0.5F}, kInkColor);
    nib.box({}, {0.16F, 0.3F}, fill, nib.pen(0.07F));
}

void drawInkLock(const Nib& nib, int lock) {
    nib.box({}, {0.07F, 0.5F}, kInkColor);
    nib.box({}, {0.32F, 0.34F}, kRedInkColor, nib.pen(), 0.06F);
    nib.text({}, lockLetter(lock), 0.6F, kInkFloorColor);
}

void drawInkKey(const Nib& nib, int lock) {
    constexpr Vec kBow{-0.09F, -0.09F};
    const Pen pen = nib.pen(0.09F, kRedInkColor);
    nib.line(kBow, {0.36F, 0.36F}, pen);
    for (const float at : {0.23F, 0.34F}) nib.line({at, at}, {at + 0.08F, at - 0.08F}, pen);
    nib.disc(kBow, 0.32F, kRedInkColor);
    nib.text(kBow, lockLetter(lock), 0.52F, kInkFloorColor);
}

/// The wall goes on across the passage, with the letter that game masters know it by.
void drawInkSecret(const Nib& nib) {
    nib.box({}, {0.3F, 0.5F}, kInkColor);
    nib.text({}, "S", 0.66F, kInkFloorColor);
}

void drawInkOneWay(const Nib& nib) {
    drawDoorLeaf(nib, kInkFloorColor);
    nib.line({-0.55F, 0}, {0.3F, 0}, nib.pen(0.1F));
    nib.polygon({{0.68F, 0}, {0.26F, 0.24F}, {0.26F, -0.24F}}, kInkColor);
}

/// A horned head that bears its level, or has eyes if it has none.
void drawInkEnemy(const Nib& nib, int level) {
    // Each horn is an arc in strokes that grow thinner. Its angles are in radians.
    constexpr int kStrokes = 6;
    for (const float side : {-1.F, 1.F}) {
        const auto along = [side](int stroke) {
            const float angle = std::lerp(1.3F, -0.75F, real(stroke) / kStrokes);
            return Vec{side * (0.14F + 0.19F * std::cos(angle)), -0.28F + 0.19F * std::sin(angle)};
        };
        for (int stroke = 0; stroke < kStrokes; ++stroke)
            nib.line(along(stroke), along(stroke + 1),
                     nib.pen(std::lerp(0.14F, 0.02F, real(stroke) / kStrokes)));
    }
    nib.disc({0, 0.06F}, 0.29F, kInkColor);
    if (level > 0) {
        const std::string digits = cat(level);
        nib.text({0, 0.06F}, digits, std::min(0.44F, 0.7F / real(digits.size())), kInkFloorColor);
    } else {
        for (const float x : {-0.12F, 0.12F}) nib.disc({x, 0}, 0.06F, kInkFloorColor);
    }
}

void drawInkChest(const Nib& nib) {
    nib.box({}, {0.3F, 0.21F}, kInkFloorColor, nib.pen(), 0.07F);
    nib.line({-0.3F, -0.04F}, {0.3F, -0.04F}, nib.pen(0.05F));
    nib.box({0, -0.01F}, {0.05F, 0.08F}, kInkColor);
}

void drawInkCrate(const Nib& nib) {
    nib.box({}, {0.24F, 0.24F}, kInkFloorColor, nib.pen(0.055F));
    for (const float y : {-0.22F, 0.22F}) nib.line({-0.22F, y}, {0.22F, -y}, nib.pen(0.04F));
}

/// The way through a door: between the walls on either side of it.
int passageAt(const Tiles& tiles, Point door) {
    const auto wallsBeside = [&](Point step) {
        return int{!tiles.walkable(door + step)} + int{!tiles.walkable(door - step)};
    };
    return wallsBeside({0, 1}) >= wallsBeside({1, 0}) ? 0 : 1;
}

/// The middle of a tile, or a little farther from the wall where that steps round the tile, since a curve may
/// cut the corner there.
Vec placeOfSign(const Tiles& tiles, Point tile, const Projection& projection) {
    constexpr float kShift = 0.2F;  // In tiles, along each axis.
    const auto towardWall = [&](Point step) {
        return int{tiles.walkable(tile - step)} - int{tiles.walkable(tile + step)};
    };
    const Point corner{towardWall({1, 0}), towardWall({0, 1})};
    const Point alongStep{corner.x, -corner.y};
    const bool cut = corner.x != 0 && corner.y != 0 && tiles.floor[tile] && tiles.walkable(tile - corner) &&
                     (tiles.walkable(tile + alongStep) || tiles.walkable(tile - alongStep));
    return projection.centerOf(tile) - vecOf(corner) * (cut ? kShift * projection.scale : 0);
}

/// The doors that are no lock, secret door or one-way door among `contents`.
void drawPlainDoors(DisplayList& list, const Tiles& tiles, std::span<const Entity> contents, Rect area,
                    const Projection& projection) {
    BitGrid gates(area.width, area.height);
    for (const Entity& entity : contents) {
        if (area.contains(entity.at) && isGateOrKey(entity)) gates.set(entity.at - area.corner());
    }
    forEachTile(area, [&](Point tile) {
        if (tiles.doors[tile] && !gates[tile - area.corner()])
            drawInkDoor(list, projection.centerOf(tile), projection.scale, passageAt(tiles, tile));
    });
}

}  // namespace

void drawInkDoor(DisplayList& list, Vec center, float size, int passage) {
    drawDoorLeaf(Nib(list, center, size, passage), kInkFloorColor);
}

void drawInkStairs(DisplayList& list, Vec center, float size, bool down) {
    constexpr int kTreads = 4;
    const Nib nib(list, center, size);
    // Stairs that lead down narrow into the dark. Those that lead up are light, and narrow the other way.
    nib.box({}, {0.42F, 0.44F}, down ? kInkColor : kInkFloorColor, nib.pen());
    for (int tread = 0; tread < kTreads; ++tread) {
        const float y = (real(tread) - 1.5F) * (down ? 0.185F : -0.185F);
        nib.box({0, y}, {0.32F - 0.075F * real(tread), 0.042F}, down ? kInkFloorColor : kInkColor);
    }
}

void drawInkSign(DisplayList& list, const Entity& entity, Vec center, float size, int passage) {
    const Nib upright(list, center, size);
    switch (entity.kind) {
        case EntityKind::Enemy: drawInkEnemy(upright, entity.level); break;
        case EntityKind::Item: drawInkChest(upright); break;
        case EntityKind::Prop: drawInkCrate(upright); break;
        case EntityKind::Key: drawInkKey(upright, entity.lock); break;
        case EntityKind::Lock: drawInkLock(Nib(list, center, size, passage), entity.lock); break;
        case EntityKind::Secret: drawInkSecret(Nib(list, center, size, passage)); break;
        case EntityKind::OneWay: drawInkOneWay(Nib(list, center, size, std::max(0, entity.side))); break;
        case EntityKind::Exit:
            upright.disc({}, 0.32F, kInkFloorColor, upright.pen());
            upright.disc({}, 0.17F, kInkColor);
            break;
    }
}

void drawInkSigns(DisplayList& list, const MapView& view, const Projection& projection) {
    const Rect area = projection.visible().clipped(view.tiles().bounds());
    if (area.empty()) return;
    const auto contents =
        view.shows(Layer::Contents) ? std::span(view.map.entities) : std::span<const Entity>();
    if (projection.scale * projection.pixelsPerPoint >= kPixelsForSmallSigns) {
        drawPlainDoors(list, view.tiles(), contents, area, projection);
        for (const Entity& entity : contents) {
            if (area.contains(entity.at) && !isGateOrKey(entity))
                drawInkSign(list, entity, placeOfSign(view.tiles(), entity.at, projection), projection.scale);
        }
    }
    // What a level turns on is drawn larger than its tile where it could not be read otherwise.
    const auto readable = [&](float points) {
        return std::max(projection.scale, points * projection.signZoom);
    };
    for (const Entity& entity : contents) {
        if (area.contains(entity.at) && isGateOrKey(entity))
            drawInkSign(list, entity, placeOfSign(view.tiles(), entity.at, projection),
                        readable(kReadableGate), passageAt(view.tiles(), entity.at));
    }
    if (!view.shows(Layer::Ends)) return;
    drawInkStairs(list, placeOfSign(view.tiles(), view.map.start, projection), readable(kReadableStairs),
                  false);
    drawInkStairs(list, placeOfSign(view.tiles(), view.map.goal, projection), readable(kReadableStairs),
                  true);
}

}  // namespace wrn
