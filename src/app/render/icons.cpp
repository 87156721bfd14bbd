#include "app/render/icons.hpp"

#include "app/state/readout.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

void drawLabel(ImVec2 center, float radius, const std::string& text, ImU32 color) {
    const float zoom = std::min(1.5F * radius / 13, 1.7F * radius / textWidth(text, Font::SmallBold));
    if (zoom > 0.55F)
        drawText(Box::around(center, 100), text, {color, Font::SmallBold, kMiddle, std::min(zoom, 1.25F)});
}

/// `shape(grow, color)` is drawn three times: a white rim, a dark one within it, and the sign itself. One rim
/// or the other stands out on any floor, even one of the sign's own colour.
template <class Shape>
void drawRimmed(Color color, Shape shape) {
    shape(2.6F, ink::kWhite);
    shape(1.6F, ink::kBlack);
    shape(0.F, packed(color));
}

/// The same with the dark rim alone, for the many small signs, which white rims would crowd.
template <class Shape>
void drawOutlined(Color color, Shape shape) {
    shape(1.4F, ink::kBlack);
    shape(0.F, packed(color));
}

void drawKey(int lock, ImVec2 center, float r) {
    const ImVec2 bow = center - ImVec2(0.45F * r, 0);
    drawRimmed(lockColor(lock), [&](float grow, ImU32 color) {
        fillBox(Box{bow + ImVec2(0, -0.17F * r), bow + ImVec2(1.9F * r, 0.17F * r)}.inset(-grow), color);
        fillBox(Box{bow + ImVec2(1.35F * r, 0), bow + ImVec2(1.75F * r, 0.6F * r)}.inset(-grow), color);
        canvas().AddCircleFilled(bow, 0.82F * r + grow, color);
    });
    drawLabel(bow, r, lockLetter(lock), ink::kBlack);
}

void drawLock(int lock, ImVec2 center, float r) {
    const ImVec2 body = center + ImVec2(0, 0.2F * r);
    drawRimmed(lockColor(lock), [&](float grow, ImU32 color) {
        canvas().AddCircle(body - ImVec2(0, 0.8F * r), 0.52F * r, color, 0, 0.26F * r + 2 * grow);
        fillBox(Box::around(body, 0.85F * r).inset(0, 0.08F * r).inset(-grow), color, 0.2F * r);
    });
    drawLabel(body, r, lockLetter(lock), ink::kBlack);
}

void drawOneWay(Point step, ImVec2 center, float r) {
    const ImVec2 ahead{real(step.x), real(step.y)};
    const ImVec2 aside{-ahead.y, ahead.x};
    drawRimmed(kOneWaySignColor, [&](float grow, ImU32 color) {
        const ImVec2 back = center - ahead * (0.6F * r + grow);
        const ImVec2 wing = aside * (0.85F * r + 1.7F * grow);
        canvas().AddTriangleFilled(center + ahead * (0.9F * r + 2 * grow), back + wing, back - wing, color);
    });
}

}  // namespace

void drawEntity(const Entity& entity, ImVec2 center, float radius) {
    switch (entity.kind) {
        case EntityKind::Key: drawKey(entity.lock, center, radius); break;
        case EntityKind::Lock: drawLock(entity.lock, center, radius); break;
        case EntityKind::Enemy:
            drawOutlined(kEnemyColor, [&](float grow, ImU32 color) {
                canvas().AddNgonFilled(center, 0.92F * radius + grow, color, 6);
            });
            if (entity.level > 0) drawLabel(center, 0.92F * radius, cat(entity.level), ink::kWhite);
            break;
        case EntityKind::Item:
            drawOutlined(kItemColor, [&](float grow, ImU32 color) {
                canvas().AddNgonFilled(center, 0.62F * radius + 1.4F * grow, color, 4);
            });
            break;
        case EntityKind::Prop:
            drawOutlined(kPropSignColor, [&](float grow, ImU32 color) {
                fillBox(Box::around(center, 0.5F * radius + grow), color, 1);
            });
            break;
        case EntityKind::Secret:
            drawRimmed(kSecretSignColor, [&](float grow, ImU32 color) {
                canvas().AddCircleFilled(center, 0.8F * radius + grow, color);
            });
            drawLabel(center, radius, "?", ink::kBlack);
            break;
        case EntityKind::OneWay: drawOneWay(kSteps[std::max(0, entity.side)], center, radius); break;
        case EntityKind::Exit: canvas().AddCircle(center, 0.7F * radius, ink::kWhite, 0, 1.8F); break;
    }
}

void drawEntity(const Entity& entity, const Viewport& view) {
    const float least =
        entity.lock >= 0 || entity.kind == EntityKind::Secret || entity.kind == EntityKind::OneWay
            ? 6.5F * view.signZoom
            : std::min(6 * view.signZoom, view.scale * 0.85F);
    drawEntity(entity, view.centerOf(entity.at), std::clamp(view.scale * 0.46F, least, 22 * view.signZoom));
}

}  // namespace wrn
