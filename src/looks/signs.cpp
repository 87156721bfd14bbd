#include "looks/signs.hpp"

#include <numbers>

#include "core/text.hpp"
#include "looks/coloring.hpp"

namespace wrn {
namespace {

/// Text that fills a sign of this radius, unless it would be too small to read.
void drawSignText(DisplayList& list, Vec center, float radius, std::string text, Color color) {
    constexpr float kLeastEm = 5.9F;
    const float em = radius * std::min(1.24F, 1.7F / estimatedTextWidth(text));
    if (em > kLeastEm) list.emplace_back(Label{center, std::move(text), em, color});
}

Path regularPolygon(Vec center, float radius, int sides, Color fill) {
    std::vector<Vec> corners(sides);
    for (int i = 0; i < sides; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * real(i) / real(sides);
        corners[i] = center + Vec{std::cos(angle), std::sin(angle)} * radius;
    }
    return polygonOf(std::move(corners), fill);
}

/// `shape(grow, color)` is drawn three times: a white rim, a dark one within it, and the sign itself. One rim
/// or the other stands out on any floor, even one of the sign's own colour.
template <class Shape>
void drawRimmed(Color color, Shape shape) {
    shape(2.6F, kSignWhite);
    shape(1.6F, kSignBlack);
    shape(0.F, color);
}

/// The same with the dark rim alone, for the many small signs, which white rims would crowd.
template <class Shape>
void drawOutlined(Color color, Shape shape) {
    shape(1.4F, kSignBlack);
    shape(0.F, color);
}

void drawKeySign(DisplayList& list, int lock, Vec center, float r) {
    const Vec bow = center - Vec{0.45F * r, 0};
    drawRimmed(lockColor(lock), [&](float grow, Color color) {
        list.emplace_back(
            Plate{Bounds{bow + Vec{0, -0.17F} * r, bow + Vec{1.9F, 0.17F} * r}.inset(-grow), color});
        list.emplace_back(
            Plate{Bounds{bow + Vec{1.35F, 0} * r, bow + Vec{1.75F, 0.6F} * r}.inset(-grow), color});
        list.emplace_back(Disc{bow, 0.82F * r + grow, color});
    });
    drawSignText(list, bow, r, lockLetter(lock), letterColorOn(lockColor(lock)));
}

void drawLockSign(DisplayList& list, int lock, Vec center, float r) {
    const Vec body = center + Vec{0, 0.2F * r};
    drawRimmed(lockColor(lock), [&](float grow, Color color) {
        list.emplace_back(Disc{body - Vec{0, 0.8F * r}, 0.52F * r, kNoColor, {color, 0.26F * r + 2 * grow}});
        list.emplace_back(
            Plate{Bounds::around(body, 0.85F * r).inset(0, 0.08F * r).inset(-grow), color, {}, 0.2F * r});
    });
    drawSignText(list, body, r, lockLetter(lock), letterColorOn(lockColor(lock)));
}

void drawOneWaySign(DisplayList& list, Vec ahead, Vec center, float r) {
    const Vec aside{-ahead.y, ahead.x};
    drawRimmed(kOneWaySignColor, [&](float grow, Color color) {
        const Vec back = center - ahead * (0.6F * r + grow);
        const Vec wing = aside * (0.85F * r + 1.7F * grow);
        list.emplace_back(
            polygonOf({center + ahead * (0.9F * r + 2 * grow), back + wing, back - wing}, color));
    });
}

}  // namespace

Path polygonOf(std::vector<Vec> corners, Color fill) {
    Path path{.points = std::move(corners), .closed = true, .fill = fill};
    path.endContour();
    return path;
}

void drawSign(DisplayList& list, const Entity& entity, Vec center, float radius) {
    switch (entity.kind) {
        case EntityKind::Key: drawKeySign(list, entity.lock, center, radius); break;
        case EntityKind::Lock: drawLockSign(list, entity.lock, center, radius); break;
        case EntityKind::Enemy:
            drawOutlined(kEnemyColor, [&](float grow, Color color) {
                list.emplace_back(regularPolygon(center, 0.92F * radius + grow, 6, color));
            });
            if (entity.level > 0) drawSignText(list, center, 0.92F * radius, cat(entity.level), kSignWhite);
            break;
        case EntityKind::Item:
            drawOutlined(kItemColor, [&](float grow, Color color) {
                list.emplace_back(regularPolygon(center, 0.62F * radius + 1.4F * grow, 4, color));
            });
            break;
        case EntityKind::Prop:
            drawOutlined(kPropSignColor, [&](float grow, Color color) {
                list.emplace_back(Plate{Bounds::around(center, 0.5F * radius + grow), color, {}, 1});
            });
            break;
        case EntityKind::Secret:
            drawRimmed(kSecretSignColor, [&](float grow, Color color) {
                list.emplace_back(Disc{center, 0.8F * radius + grow, color});
            });
            drawSignText(list, center, radius, "?", kSignBlack);
            break;
        case EntityKind::OneWay:
            drawOneWaySign(list, vecOf(kSteps[std::max(0, entity.side)]), center, radius);
            break;
        case EntityKind::Exit:
            list.emplace_back(Disc{center, 0.7F * radius, kNoColor, {kSignWhite, 1.8F}});
            break;
    }
}

void drawSign(DisplayList& list, const Entity& entity, const Projection& projection) {
    const float zoom = projection.signZoom;
    // A key or a gate keeps a letter that can be read, but on a small map must not hide its room.
    const float least = isGateOrKey(entity) ? std::clamp(projection.scale * 1.3F, 5 * zoom, 6.5F * zoom)
                                            : std::min(6 * zoom, projection.scale * 0.85F);
    drawSign(list, entity, projection.centerOf(entity.at),
             std::clamp(projection.scale * 0.46F, least, 22 * zoom));
}

void drawBadge(DisplayList& list, const Projection& projection, Point tile, std::string letter) {
    const float zoom = projection.signZoom;
    const float radius = std::clamp(projection.scale * 0.9F, 6 * zoom, 11 * zoom);
    const Vec center = projection.centerOf(tile);
    list.emplace_back(Disc{center, radius + 1, kSignBlack});
    list.emplace_back(Disc{center, radius, kSignWhite});
    list.emplace_back(
        Label{center, std::move(letter), kLabelEm * std::min(std::max(1.F, zoom), radius / 7), kSignBlack});
}

}  // namespace wrn
