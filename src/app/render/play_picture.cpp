#include "app/render/play_picture.hpp"

#include "app/state/fog.hpp"
#include "looks/ink.hpp"
#include "looks/ink_signs.hpp"

namespace wrn {
namespace {

void drawTexture(const Texture& texture, Box box) {
    canvas().AddImage(compat::textureId(texture.id()), box.min, box.max);
}

/// The middle of a tile, which need not be at whole numbers.
ImVec2 screenPlaceOf(Vec tile, const Viewport& view) {
    return view.origin + toImGui(tile + Vec{0.5F, 0.5F}) * view.scale;
}

/// A map with none of the layers that would need annotations or texels.
MapView plainViewOf(const Dungeon& map, const Styling& styling) {
    static const Annotations noAnnotations;
    static const Texels noTexels;
    return {map, styling, noAnnotations, noTexels, {&paletteOf(styling.look)}};
}

Styling inkForPlay() {
    return {Look::Ink, Layers(std::vector<std::string>{"contents", "grid"})};
}

/// Draws a texture by multiplying what is there with twice its colours, so that light can also brighten.
void modulateBy(const Texture& light, Box box) {
    canvas().AddCallback(
        [](const ImDrawList*, const ImDrawCmd*) {
            glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_ONE);
        },
        nullptr);
    drawTexture(light, box);
    canvas().AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

void drawMinimapMarks(const Play& play, const Viewport& view, Look look) {
    const ImU32 rim = look == Look::Ink ? packed(kInkFloorColor) : ink::kBlack;
    const auto mark = [&](Vec tile, ImU32 color, float radius) {
        canvas().AddCircleFilled(screenPlaceOf(tile, view), radius + 1, rim);
        canvas().AddCircleFilled(screenPlaceOf(tile, view), radius, color);
    };
    for (const Entity& entity : play.known().map().entities) {
        if (entity.lock >= 0)
            mark(vecOf(entity.at), packed(look == Look::Ink ? kRedInkColor : lockColor(entity.lock)), 2);
    }
    if (const std::optional<Point>& goal = play.walker().knowledge().goal)
        mark(vecOf(*goal), packed(kLoopColor), 2.5F);
    mark(play.position(), look == Look::Ink ? ink::kFill : ink::kWhite, 3);
}

}  // namespace

Color PlayPicture::fogColorOf(Look look) {
    return look == Look::Stone ? rgb(0) : paletteOf(look)[Tile::Wall];
}

void PlayPicture::draw(const Play& play, const Styling& styling, const Viewport& view) {
    // With a margin, the camera can finish its glide over the picture that the step has painted.
    constexpr int kGlideMargin = 2;
    const Rect known = play.known().extent().grown(1);
    const GroundFor wanted{play.known().revision(), styling, view.scale, view.projection().pixelsPerPoint};
    const bool repaint = wanted != groundFor_ || !area_.contains(view.visible().clipped(known));
    if (repaint) {
        groundFor_ = wanted;
        area_ = view.visible().grown(kGlideMargin).clipped(known);
        paintGround(play);
    }
    if (repaint || fogPosition_ != play.position()) paintFog(play);
    styling.look == Look::Stone ? drawInStone(play, view) : drawInInk(play, view);
}

void PlayPicture::paintGround(const Play& play) {
    const Dungeon& map = play.known().map();
    if (groundFor_.styling.look == Look::Ink) {
        Projection projection = Projection::of(area_, groundFor_.scale);
        projection.pixelsPerPoint = groundFor_.pixelsPerPoint;
        const Picture picture = groundPicture(plainViewOf(map, inkForPlay()), projection);
        ground_.setPixels(*picture.image);
        groundBounds_ = {(picture.bounds.min - projection.origin) * (1 / projection.scale),
                         (picture.bounds.max - projection.origin) * (1 / projection.scale)};
        return;
    }
    const Tileset& tileset = tilesetFor(map, groundFor_.styling.tileset);
    const int side =
        std::min(tileSideOf(tileset), static_cast<int>(groundFor_.scale * groundFor_.pixelsPerPoint));
    const Rect area = area_.clipped(map.tiles.bounds());
    Image picture = paintTerrain(tileset, map.tiles, area, side);
    // Light would make a halo of the rock round each room, so it is as black as the fog.
    const std::span pixels(&picture[0], picture.cells().size());
    std::ranges::replace(pixels, kRockColor, fogColorOf(Look::Stone));
    Things things = thingsOn(map);
    things.goal = play.walker().knowledge().goal;
    paintThings(picture, things, area, side);
    ground_.setPixels(picture);

    Image player(kStoneTileSide, kStoneTileSide, kNoColor);
    paintThings(player, {.tiles = map.tiles, .player = Point{}}, Rect::of({}), kStoneTileSide);
    player_.setPixels(player);
}

void PlayPicture::paintFog(const Play& play) {
    constexpr float kPointsPerSample = 8;
    constexpr int kMostSamples = 4;
    const int samples = std::clamp(static_cast<int>(groundFor_.scale / kPointsPerSample), 1, kMostSamples);
    const Grid<Visibility> values = visibilityOver(play, area_, samples);
    const bool stone = groundFor_.styling.look == Look::Stone;
    // The torch brightens Warren's dark stone, and would burn out art that is already light.
    constexpr float kExposureOfOwnArt = 0.7F;
    const float exposure = groundFor_.styling.tileset ? kExposureOfOwnArt : 1;
    Image fog(values.width(), values.height());
    for (int i = 0; i < fog.bounds().area(); ++i)
        fog[i] = stone ? shaded(torchlightFor(values[i]), exposure) : paperFogFor(values[i], kPaperColor);
    fog_.setColors(fog.width(), fog.height(), fog.cells().data());
    fogPosition_ = play.position();
}

void PlayPicture::drawInStone(const Play& play, const Viewport& view) const {
    drawTexture(ground_, view.boxOf(area_.clipped(play.map().tiles.bounds())));
    modulateBy(fog_, view.boxOf(area_));
    const Box player = Box::around(screenPlaceOf(play.position(), view), view.scale / 2);
    drawTexture(player_, Box::at({std::round(player.min.x), std::round(player.min.y)}, player.size()));
}

void PlayPicture::drawInInk(const Play& play, const Viewport& view) const {
    const Projection projection = view.projection();
    drawTexture(ground_, boxOf({projection.at(groundBounds_.min), projection.at(groundBounds_.max)}));
    displayNow([&](DisplayList& list) {
        drawInkStairs(list, projection.centerOf(play.map().start), view.scale, false);
        if (const std::optional<Point>& goal = play.walker().knowledge().goal)
            drawInkStairs(list, projection.centerOf(*goal), view.scale, true);
        drawInkSigns(list, plainViewOf(play.known().map(), inkForPlay()), projection);
    });
    drawTexture(fog_, view.boxOf(area_));

    // The player is a token on the paper.
    const ImVec2 token = screenPlaceOf(play.position(), view);
    canvas().AddCircleFilled(token + ImVec2(0.05F, 0.07F) * view.scale, view.scale * 0.4F,
                             packed(kInkColor, 0.35F));
    canvas().AddCircleFilled(token, view.scale * 0.38F, ink::kFill);
    canvas().AddCircle(token, view.scale * 0.26F, packed(kInkFloorColor), 0,
                       std::max(1.F, view.scale * 0.05F));
}

Box PlayPicture::drawMinimap(const Play& play, Look look, Box box) {
    constexpr float kMargin = 14;
    constexpr float kPadding = 8;
    constexpr int kLeastScale = 2;
    constexpr int kMostScale = 4;
    const Point most{static_cast<int>(std::min(260.F, box.width() / 4)),
                     static_cast<int>(std::min(180.F, box.height() / 3))};
    const Rect map = play.map().tiles.bounds();
    const int scale = std::clamp(std::min(most.x / map.width, most.y / map.height), kLeastScale, kMostScale);
    Rect area{0, 0, std::clamp(most.x / scale, 1, map.width), std::clamp(most.y / scale, 1, map.height)};
    area.x = std::clamp(play.walker().at().x - area.width / 2, 0, map.width - area.width);
    area.y = std::clamp(play.walker().at().y - area.height / 2, 0, map.height - area.height);
    minimap_.setPixels(minimapOf(play, area, look));

    const ImVec2 size = toImGui(vecOf({area.width, area.height}) * real(scale));
    const Box picture =
        Box::at({box.max.x - kMargin - kPadding - size.x, box.min.y + kMargin + kPadding}, size);
    const Box card = picture.inset(-kPadding);
    fillBox(card, look == Look::Ink ? packed(kInkFloorColor, 0.92F) : packed(kRockColor, 0.88F), 6);
    frameBox(card, packed(paletteOf(look).outline), 6);
    drawTexture(minimap_, picture);
    const Clip clip(card.inset(2));
    drawMinimapMarks(play, {picture, picture.min - toImGui(vecOf(area.corner())) * real(scale), real(scale)},
                     look);
    return card;
}

}  // namespace wrn
