#include "app/render/sheet.hpp"

#include "app/render/legend.hpp"
#include "app/render/pane_picture.hpp"
#include "app/state/figures.hpp"
#include "app/state/pane_edits.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"
#include "looks/board_cells.hpp"
#include "parameters/presets.hpp"

namespace wrn {
namespace {

constexpr float kMargin = 20;
constexpr float kGap = 12;
constexpr float kPadding = 14;
constexpr float kTitleHeight = 44;
constexpr float kCaptionHeight = 40;
constexpr float kFiguresPadding = 9;
constexpr float kLegendHeight = 48;
constexpr int kUsualMapSide = 760;  ///< Tiles are as large as keeps a map within this, up to kMaxTileSide.
constexpr int kMaxTileSide = 24;
constexpr float kMinMapWidth = 660;  ///< It leaves room for the figures and the legend.

/// In points. Pixel art is even only at half or all of its own size, so stone takes the nearer of those.
int tileSideOnSheet(Rect maps, Look look) {
    const int side = std::clamp(kUsualMapSide / std::max(maps.width, maps.height), 1, kMaxTileSide);
    if (look != Look::Stone || side < kStoneTileSide * 3 / 8) return side;
    return side < kStoneTileSide * 3 / 4 ? kStoneTileSide / 2 : kStoneTileSide;
}

}  // namespace

Sheet::Sheet(const Workbench& bench, std::vector<size_t> panes, const Palette& palette)
    : bench_(bench),
      panes_(std::move(panes)),
      palette_(palette),
      magnification_(real(bench.document().view.sheet.textPercent) / 100),
      columns_(panes_.size() == 4 ? 2 : panes_.size()),
      rows_(panes_.size() / columns_) {
    const Scene& scene = bench.scene();
    const Rect maps = scene.bounds();
    tileSize_ = real(tileSideOnSheet(maps, bench.document().view.look)) / magnification_;
    const float labels = scene.hasBoard() ? 2 * kBoardMargin : 0;
    const float width =
        std::ceil(std::max(kMinMapWidth / std::sqrt(magnification_), real(maps.width) * tileSize_ + labels));
    figures_ = FigureRows(scene, bench.document().view.sheet.figures.value_or(usualFigures(scene)), width);
    const ImVec2 card{width + 2 * kPadding, std::ceil(labels + real(maps.height) * tileSize_) +
                                                kCaptionHeight + figures_.height() + 2 * kFiguresPadding};
    size_ = {real(columns_) * (card.x + kGap) - kGap + 2 * kMargin,
             real(rows_) * (card.y + kGap) - kGap + 2 * kMargin + kLegendHeight};
    if (!bench.document().view.title.empty()) size_.y += kTitleHeight;
}

void Sheet::draw(MapRenderer& renderer, ImVec2 corner, float zoom) const {
    Box page = Box::at(corner, size_ * zoom);
    fillBox(page, packed(palette_.page));
    page = page.inset(kMargin * zoom);
    if (const std::string& title = bench_.document().view.title; !title.empty()) {
        drawText(page.cutTop(kTitleHeight * zoom).cutTop(30 * zoom), title,
                 {packed(palette_.text), Font::Title, kLeft, zoom});
    }
    drawLegend(page.cutBottom(kLegendHeight * zoom).cutBottom(32 * zoom), zoom);
    for (size_t i = 0; i < panes_.size(); ++i)
        drawCard(renderer, panes_[i], page.cell(i, columns_, rows_, kGap * zoom), zoom);
}

void Sheet::drawCard(MapRenderer& renderer, size_t pane, Box card, float zoom) const {
    fillBox(card, packed(palette_[Tile::Wall]), 6 * zoom);
    frameBox(card, packed(palette_.outline, 0.5F), 6 * zoom);
    card = card.inset(kPadding * zoom, 0);

    const Pane& shown = bench_.panes().shown[pane];
    const std::string caption = captionOf(bench_.document(), shown.variant);
    drawText(card.cutTop(kCaptionHeight * zoom), caption.empty() ? shown.title : caption,
             {packed(palette_.text), Font::Bold, kLeft, zoom});

    const TextStyle faint{packed(palette_.faintText), Font::Small, kLeft, zoom};
    const Box footer =
        card.cutBottom((figures_.height() + 2 * kFiguresPadding) * zoom).inset(0, kFiguresPadding * zoom);
    const ShownMap* map = bench_.currentMap(pane);
    if (map == nullptr) {
        const std::optional<Obstacle>& obstacle = bench_.scene().panes[pane].obstacle;
        drawText(card, obstacle ? sentence(obstacle->text) : "Generating…", faint);
        return;
    }
    for (const FigureRows::Slot& slot : figures_.slots())
        drawText(slot.boxIn(footer, zoom), figureText(*slot.metric, *map), faint);
    const Rect maps = bench_.scene().bounds();
    Viewport view = Viewport::of(card, {real(maps.width) / 2, real(maps.height) / 2}, tileSize_ * zoom);
    view.signZoom = zoom;
    drawMap(renderer, kMaxPanes + pane, bench_.scene(), pane, view, bench_.styling(), palette_);
}

void Sheet::drawLegend(Box strip, float zoom) const {
    const Scene& scene = bench_.scene();
    const TextStyle faint{packed(palette_.faintText), Font::Small, kLeft, zoom};
    const Recipe& recipe = bench_.panes().shown[panes_[0]].recipe;
    const bool oneSeed = std::all_of(panes_.begin(), panes_.end(), [&](size_t pane) {
        const MapSource& source = bench_.panes().shown[pane].source;
        return !source.isFiles() && source.seed() == recipe.seed;
    });
    std::string credit = "Warren";
    if (!bench_.panes().shown[panes_.back()].sourceIndex() && panes_.size() > 1)
        credit += cat(" · from ", presetNamed(bench_.document().preset).label);
    if (oneSeed) credit += cat(" · seed ", recipe.seed);
    strip.cutRight(drawText(strip, credit, {faint.color, faint.font, kRight, zoom}));

    if (scene.layers.shows(Layer::Heatmap)) {
        const char* label = bench_.document().view.origin ? "Distance from the ring" : "Distance from start";
        strip.cutLeft(drawText(strip, label, faint) + 10 * zoom);
        drawHeatScale(strip.cutLeft(180 * zoom), scene.heatRange(), palette_, zoom);
        strip.cutLeft(24 * zoom);
    }
    const Projection maps = Viewport{.box = {}, .origin = {}, .scale = tileSize_ * zoom}.projection();
    for (const LegendEntry& entry : legendOf(scene, bench_.document().view.look, maps, palette_)) {
        if (strip.width() < (textWidth(entry.label, faint.font) + 20) * zoom) break;
        entry.drawSwatch(Box::around(strip.cutLeft(20 * zoom).point(0.3F, 0.5F), 6 * zoom));
        strip.cutLeft(drawText(strip, entry.label, faint) + 16 * zoom);
    }
}

}  // namespace wrn
