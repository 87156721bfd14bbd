#include "app/render/legend.hpp"

#include "app/render/icons.hpp"
#include "app/render/look_signs.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"
#include "looks/board_cells.hpp"
#include "looks/overlays.hpp"
#include "looks/stone.hpp"

namespace wrn {
namespace {

LegendEntry swatch(std::string label, Color color) {
    return {std::move(label), [color](Box box) { fillBox(box, packed(color), 2); }};
}

LegendEntry line(std::string label, Color color, bool dashed) {
    return {std::move(label), [color, dashed](Box box) {
                fillBox(box, ink::kBlack, 2);
                drawDashes(box.point(0, 0.45F), box.point(1, 0.45F), packed(color), 2,
                           box.width() / (dashed ? 3.F : 1.F));
            }};
}

}  // namespace

std::vector<LegendEntry> legendOf(const Scene& scene, Look look, const Projection& projection,
                                  const Palette& palette) {
    const Look signs = look == Look::Stone && !showsSprites(projection) ? Look::Flat : look;
    const Layers& layers = scene.layers;
    const auto anyMap = [&](auto test) {
        return std::any_of(scene.panes.begin(), scene.panes.end(),
                           [&](const PaneScene& pane) { return pane.shown && test(pane.shown->map); });
    };
    std::vector<LegendEntry> entries;
    if (layers.shows(Layer::Tiles) && look == Look::Flat) {
        entries = {swatch("Floor", palette[Tile::Floor]), swatch("Corridor", palette[Tile::Corridor])};
    } else if (layers.shows(Layer::Rooms)) {
        entries = {{"Rooms",
                    [](Box box) {
                        for (size_t i = 0; i < 4; ++i)
                            fillBox(box.cell(i, 2, 2, 0), packed(kCategoryColors[i]));
                    }},
                   swatch("Corridor", kNeutralColor)};
    }
    if (anyMap([](const Dungeon& map) { return map.tiles.doors.any(map.tiles.bounds()); })) {
        entries.push_back(look == Look::Flat
                              ? swatch("Door", palette[Tile::Door])
                              : LegendEntry{"Door", [look](Box box) { drawDoorIn(look, box); }});
    }
    if (layers.shows(Layer::Ends) && signs != Look::Flat) {
        for (const bool down : {false, true})
            entries.push_back(
                {down ? "Goal" : "Start", [look, down](Box box) { drawStairsIn(look, down, box); }});
    }
    size_t cellPanes = 0;
    for (size_t i = 0; i < scene.panes.size(); ++i)
        cellPanes += scene.panes[i].shown && scene.showsCells(i) ? 1 : 0;
    if (cellPanes == scene.panes.size()) entries.clear();
    for (const CellKind kind : {CellKind::Start, CellKind::Main, CellKind::Side, CellKind::Goal,
                                CellKind::Exit, CellKind::Unused}) {
        if (cellPanes > 0)
            entries.push_back({sentence(cat(nameOf(kind))), [kind, color = palette.text](Box box) {
                                   drawCellSymbol(box.inset(box.width() / 7), kind, color);
                               }});
    }
    if (layers.shows(Layer::Difference) && scene.panes.size() > 1) {
        entries.push_back(swatch("Only in this pane", kGainedColor));
        entries.push_back(swatch("Only in the first", kLostColor));
    }
    if (layers.shows(Layer::Findings) &&
        anyMap([](const Dungeon& map) { return !map.connected && map.hasEnds(); }))
        entries.push_back(swatch("Cut off", kCutOffColor));
    if (layers.shows(Layer::Links)) {
        entries.push_back(line("Link", routeColorIn(look), false));
        entries.push_back(line("Loop link", kLoopColor, true));
    }
    if (layers.shows(Layer::Path)) entries.push_back(line("Shortest path", routeColorIn(look), false));
    if (layers.shows(Layer::Zones)) entries.push_back(line("Solving route", routeColorIn(look), false));
    if (layers.shows(Layer::Trail)) entries.push_back(line("Explorer", kTrailColor, false));
    for (const EntityKind kind : {EntityKind::Key, EntityKind::Lock, EntityKind::Secret, EntityKind::OneWay,
                                  EntityKind::Item, EntityKind::Enemy, EntityKind::Prop}) {
        const auto holdsIt = [kind](const Dungeon& map) {
            return std::any_of(map.entities.begin(), map.entities.end(),
                               [kind](const Entity& e) { return e.kind == kind; });
        };
        if (!layers.shows(Layer::Contents) || !anyMap(holdsIt)) continue;
        const std::string_view label = kind == EntityKind::Lock     ? "locked door"
                                       : kind == EntityKind::Secret ? "secret door"
                                       : kind == EntityKind::OneWay ? "one-way door"
                                                                    : nameOf(kind);
        entries.push_back(
            {sentence(cat(label)), [signs, kind](Box box) { drawThingIn(signs, {kind, {}, 1, 0}, box); }});
    }
    return entries;
}

void drawHeatScale(Box box, int range, const Palette& palette, float zoom) {
    for (const auto& [height, shade] : {std::pair(8.F, 1.F), std::pair(4.F, kCorridorShade)}) {
        const Box bar = box.cutTop(height * zoom);
        const float stops = real(kHeatColors.size() - 1);
        for (size_t i = 0; i + 1 < kHeatColors.size(); ++i) {
            const ImU32 left = packed(shaded(kHeatColors[i], shade));
            const ImU32 right = packed(shaded(kHeatColors[i + 1], shade));
            canvas().AddRectFilledMultiColor(bar.point(real(i) / stops, 0), bar.point(real(i + 1) / stops, 1),
                                             left, right, right, left);
        }
    }
    drawText(box, "0", {packed(palette.faintText), Font::Small, kLeft, zoom});
    drawText(box, counted(range, "step"), {packed(palette.faintText), Font::Small, kRight, zoom});
}

}  // namespace wrn
