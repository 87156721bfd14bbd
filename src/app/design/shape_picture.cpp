#include "app/design/shape_picture.hpp"

#include "app/design/thing_controls.hpp"
#include "app/render/icons.hpp"
#include "app/state/drawing_edits.hpp"

namespace wrn {

ImU32 symbolColor(std::string_view symbol) {
    if (symbol == kWallSymbol) return packed(kDarkPalette[Tile::Wall]);
    return symbol == kEntranceSymbol ? packed(rgb(0x5FD0A5)) : packed(kDarkPalette[Tile::Floor]);
}

void drawMarkSign(const Mark& mark, ImVec2 center, float radius) {
    constexpr float kLeastLettered = 6;
    if (radius < kLeastLettered) return drawThingSign(mark.kind, center, radius);
    const bool enemy = mark.kind == EntityKind::Enemy;
    canvas().AddCircleFilled(center, radius + 1, ink::kBlack);
    canvas().AddCircleFilled(center, radius,
                             packed(enemy                           ? kEnemyColor
                                    : mark.kind == EntityKind::Item ? kItemColor
                                                                    : kPropSignColor));
    drawText(Box::around(center, 20), mark.symbol,
             {enemy ? ink::kWhite : ink::kBlack, Font::SmallBold, kMiddle, std::min(1.F, radius / 7)});
}

Viewport drawDrawing(Box box, const Drawing& drawing, float largestTile) {
    const Grid<std::string> symbols = symbolsOf(drawing);
    const Vec size{real(symbols.width()), real(symbols.height())};
    const float fitting =
        std::clamp(std::min(box.width() / size.x, box.height() / size.y), 0.5F, largestTile);
    const Viewport view =
        Viewport::of(box, {size.x / 2, size.y / 2}, fitting < 2 ? fitting : std::floor(fitting));
    const float seam = view.scale >= 7 ? 1 : 0;
    forEachTile(symbols.bounds(), [&](Point tile) {
        const Box cell = view.boxOf(Rect::of(tile));
        fillBox({cell.min, cell.max - ImVec2(seam, seam)}, symbolColor(symbols[tile]),
                view.scale >= 14 ? 2 : 0);
        if (const Mark* mark = markWith(drawing, symbols[tile]))
            drawMarkSign(*mark, cell.center() - ImVec2(seam, seam) * 0.5F, std::min(11.F, view.scale * 0.4F));
    });
    return view;
}

}  // namespace wrn
