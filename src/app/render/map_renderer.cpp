#include "app/render/map_renderer.hpp"

#include "app/platform/resources.hpp"

namespace wrn {

MapRenderer::MapRenderer() : tiles_(resources::kTilesFragment), pane_(resources::kPaneFragment) {
    for (Slot& slot : slots_) slot.owner = this;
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
    if (slot.quad.width() <= 0 || slot.quad.height() <= 0) return;

    canvas().AddCallback(
        [](const ImDrawList*, const ImDrawCmd* command) {
            const Slot& drawn = *static_cast<const Slot*>(command->UserCallbackData);
            drawn.owner->present(drawn, command->ClipRect);
        },
        &slot);
    canvas().AddCallback(ImDrawCallback_ResetRenderState, nullptr);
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
    const ImDrawData& frame = *ImGui::GetDrawData();
    const float pixels = frame.FramebufferScale.x;
    const Box screen = Box::at(frame.DisplayPos, frame.DisplaySize);
    const auto toPixels = [&](float points) { return static_cast<int>(points * pixels); };
    glScissor(toPixels(clip.x - screen.min.x), toPixels(screen.max.y - clip.w),
              toPixels(std::max(0.F, clip.z - clip.x)), toPixels(std::max(0.F, clip.w - clip.y)));

    const auto corners = [&](auto convert) {
        const ImVec2 first = convert(slot.quad.min);
        const ImVec2 last = convert(slot.quad.max);
        return std::array{first.x, first.y, last.x, last.y};
    };
    pane_.use();
    pane_.set("pixelsPerTile", slot.view.scale * pixels);
    pane_.set("outlineColor", std::array{slot.coloring.palette->outline});
    pane_.set("showGrid", int{slot.grid});
    glBindTexture(GL_TEXTURE_2D, slot.colors.id());
    pane_.draw(corners([&](ImVec2 p) {
                   return ImVec2(2 * (p.x - screen.min.x) / screen.width() - 1,
                                 1 - 2 * (p.y - screen.min.y) / screen.height());
               }),
               corners([&](ImVec2 p) { return (p - slot.view.origin) * (1 / slot.view.scale); }));
}

}  // namespace wrn
