#include "app/render/map_renderer.hpp"

#include <future>

#include "app/platform/resources.hpp"

namespace wrn {

namespace {

/// A pane draws no more links, nor signs, than this: more cannot be told apart, and would slow the frame.
constexpr int kMostMarksInPane = 4000;

Box screenOfFrame() {
    return Box::at(ImGui::GetDrawData()->DisplayPos, ImGui::GetDrawData()->DisplaySize);
}

float pixelsPerPointOfFrame() {
    return ImGui::GetDrawData()->FramebufferScale.x;
}

void scissorTo(ImVec4 clip) {
    const Box screen = screenOfFrame();
    const auto toPixels = [](float points) { return static_cast<int>(points * pixelsPerPointOfFrame()); };
    glScissor(toPixels(clip.x - screen.min.x), toPixels(screen.max.y - clip.w),
              toPixels(std::max(0.F, clip.z - clip.x)), toPixels(std::max(0.F, clip.w - clip.y)));
}

/// Two opposite corners of a box, in OpenGL's clip coordinates.
std::array<float, 4> clipCornersOf(Box box) {
    const Box screen = screenOfFrame();
    const auto across = [&](float x) { return 2 * (x - screen.min.x) / screen.width() - 1; };
    const auto up = [&](float y) { return 1 - 2 * (y - screen.min.y) / screen.height(); };
    return {across(box.min.x), up(box.min.y), across(box.max.x), up(box.max.y)};
}

}  // namespace

Projection Viewport::projection() const {
    const float pixelsPerPoint = ImGui::GetIO().DisplayFramebufferScale.x;
    return {boundsOf(box),  fromImGui(origin), scale,        signZoom,
            pixelsPerPoint, kMostMarksInPane,  boldTextWidth};
}

MapRenderer::MapRenderer()
    : tiles_(resources::kTilesFragment),
      pane_(resources::kPaneFragment),
      picture_(resources::kPictureFragment) {
    for (Slot& slot : slots_) slot.owner = this;
    for (PaintedSlot& slot : paintedSlots_) slot.owner = this;
}

template <class AnySlot>
void MapRenderer::presentLater(AnySlot& slot) {
    canvas().AddCallback(
        [](const ImDrawList*, const ImDrawCmd* command) {
            const AnySlot& drawn = *static_cast<const AnySlot*>(command->UserCallbackData);
            drawn.owner->present(drawn, command->ClipRect);
        },
        &slot);
    canvas().AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

void MapRenderer::draw(size_t index, const std::shared_ptr<const Texels>& texels, const Coloring& coloring,
                       const Viewport& view, bool grid) {
    Slot& slot = slots_.at(index);
    if (slot.texels.lock() != texels || slot.coloring != coloring) {
        slot.texels = texels;
        slot.coloring = coloring;
        recolor(slot, *texels);
    }
    slot.view = view;
    slot.grid = grid;
    const Box map = view.boxOf(texels->bounds());
    slot.quad = {{std::max(map.min.x, view.box.min.x), std::max(map.min.y, view.box.min.y)},
                 {std::min(map.max.x, view.box.max.x), std::min(map.max.y, view.box.max.y)}};
    if (slot.quad.width() > 0 && slot.quad.height() > 0) presentLater(slot);
}

void MapRenderer::paint(std::span<const Ground> grounds) {
    const auto needsOf = [](const Ground& ground) {
        return PaintedFor{ground.map.styling, ground.map.coloring, ground.projection};
    };
    std::vector<std::pair<const Ground*, std::future<Picture>>> paintings;
    for (const Ground& ground : grounds) {
        const PaintedSlot& slot = paintedSlots_.at(ground.slot);
        if (slot.texels.lock() == ground.texels && slot.paintedFor == needsOf(ground)) continue;
        // This thread paints the first one itself.
        const bool apart = ground.map.styling.look == Look::Ink && !paintings.empty();
        paintings.emplace_back(
            &ground, std::async(apart ? std::launch::async : std::launch::deferred,
                                [&ground] { return groundPicture(ground.map, ground.projection); }));
    }
    glActiveTexture(GL_TEXTURE0);
    for (auto& [ground, painting] : paintings) {
        const auto [bounds, image] = painting.get();
        PaintedSlot& slot = paintedSlots_[ground->slot];
        if (image) slot.picture.setColors(image->width(), image->height(), image->cells().data());
        slot.pixels = image ? ImVec2(real(image->width()), real(image->height())) : ImVec2();
        slot.quad = boxOf(bounds);
        slot.texels = ground->texels;
        slot.paintedFor = needsOf(*ground);
    }
}

void MapRenderer::drawInLook(const Ground& ground) {
    paint({&ground, 1});
    if (PaintedSlot& slot = paintedSlots_[ground.slot]; slot.pixels.x > 0) presentLater(slot);
}

void MapRenderer::recolor(const Slot& slot, const Texels& texels) const {
    glActiveTexture(GL_TEXTURE0);
    slot.colors.setColors(texels.width(), texels.height(), nullptr, true);
    slot.data.setIntegers(texels);
    {
        const RenderTarget target(slot.colors, texels.width(), texels.height());
        glDisable(GL_SCISSOR_TEST);
        tiles_.use();
        tiles_.set("coloring", static_cast<int>(slot.coloring.mode));
        tiles_.set("showChanges", int{slot.coloring.changes});
        tiles_.set("heatRange", real(slot.coloring.heatRange));
        tiles_.set("corridorShade", kCorridorShade);
        tiles_.set("tileColors", slot.coloring.palette->tiles);
        tiles_.set("roomColors", kCategoryColors);
        tiles_.set("heatColors", kHeatColors);
        tiles_.set("changeColors", std::array{kNeutralColor, kGainedColor, kLostColor});
        tiles_.draw({-1, -1, 1, 1}, {});
    }
    glBindTexture(GL_TEXTURE_2D, slot.colors.id());
    glGenerateMipmap(GL_TEXTURE_2D);
}

void MapRenderer::present(const Slot& slot, ImVec4 clip) const {
    scissorTo(clip);
    pane_.use();
    pane_.set("pixelsPerTile", slot.view.scale * pixelsPerPointOfFrame());
    pane_.set("outlineColor", std::array{slot.coloring.palette->outline});
    pane_.set("showGrid", int{slot.grid});
    glBindTexture(GL_TEXTURE_2D, slot.colors.id());
    const ImVec2 first = (slot.quad.min - slot.view.origin) * (1 / slot.view.scale);
    const ImVec2 last = (slot.quad.max - slot.view.origin) * (1 / slot.view.scale);
    pane_.draw(clipCornersOf(slot.quad), {first.x, first.y, last.x, last.y});
}

void MapRenderer::present(const PaintedSlot& slot, ImVec4 clip) const {
    scissorTo(clip);
    picture_.use();
    picture_.set("zoom", slot.quad.width() * pixelsPerPointOfFrame() / slot.pixels.x);
    glBindTexture(GL_TEXTURE_2D, slot.picture.id());
    picture_.draw(clipCornersOf(slot.quad), {0, 0, slot.pixels.x, slot.pixels.y});
}

}  // namespace wrn
