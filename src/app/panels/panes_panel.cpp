#include "app/panels/panels.hpp"
#include "app/render/board_view.hpp"
#include "app/render/overlays.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

constexpr float kGap = 8;
constexpr float kHeaderHeight = 32;
constexpr float kLineHeight = 17;

/// The grid that shows the maps largest.
std::pair<size_t, size_t> gridFor(size_t panes, Box area, Rect maps) {
    std::pair<size_t, size_t> best{1, panes};
    float bestScale = -FLT_MAX;
    for (size_t columns = 1; columns <= panes; ++columns) {
        const size_t rows = (panes + columns - 1) / columns;
        const Box cell = area.cell(0, columns, rows, kGap);
        const float scale =
            std::min(cell.width() / real(maps.width), (cell.height() - 70) / real(maps.height));
        if (scale > bestScale && (columns == 1 || cell.width() > 260)) {
            bestScale = scale;
            best = {columns, rows};
        }
    }
    return best;
}

void drawHeader(Ui& ui, size_t index, Box header) {
    const Pane& pane = ui.bench.panes().shown[index];
    const size_t count = ui.bench.panes().shown.size();
    const std::string id = cat("pane", index);
    const std::string editor = id + "/editor";
    const ImVec2 corner = header.max;
    header = header.inset(6, 4);
    if (count > 1 && iconButton(ui, id + "/close", header.cutRight(24), Icon::Close, "Close this pane")) {
        closePane(ui.document(), pane.variant);
    }
    if (count < kMaxPanes &&
        iconButton(ui, id + "/add", header.cutRight(24), Icon::Plus, "Add a copy of this pane")) {
        addPane(ui.document(), pane.variant);
    }
    if (!ui.document().compare.empty() && iconButton(ui, id + "/edit", header.cutRight(24), Icon::More,
                                                     "Change this pane, or make it the base")) {
        ImGui::OpenPopup(editor.c_str());
    }
    if (ImGui::IsPopupOpen(editor.c_str())) {
        ImGui::SetNextWindowPos(corner, ImGuiCond_Always, {1, 0});
        ImGui::SetNextWindowSize({330, 0});
    }
    if (ImGui::BeginPopup(editor.c_str())) {
        drawPaneEditor(ui, index);
        ImGui::EndPopup();
    }

    header.cutRight(6);
    const ShownMap* map = ui.bench.currentMap(index);
    const std::string time = map != nullptr ? durationText(map->seconds) : "stale";
    header.cutRight(std::max(
        44.F, drawText(header, time, {map != nullptr ? ink::kFaint : ink::kWarning, Font::Small, kRight})));
    canvas().AddCircleFilled(header.cutLeft(22).center(), 4.5F, ink::kPanes[index]);
    if (touch(id + "/title", header).pressed) ui.bench.focus = index;
    if (map != nullptr && isStarred(ui.document(), pane.recipe.seed))
        drawIcon(header.cutRight(20), Icon::StarFilled, ink::kWarning);
    const bool rerolled = map != nullptr && map->map.recipe.seed != pane.recipe.seed;
    header.cutLeft(drawText(header, pane.title, {.font = Font::Bold}) + 10);
    if (rerolled) drawText(header, cat("rerolled to ", map->map.recipe.seed), {ink::kFaint, Font::Small});
}

/// What does not fit is in a tooltip.
void drawMetrics(Ui& ui, const ShownMap& shown, const Box whole, ImU32 color) {
    const std::vector<std::string> parts = headlineMetrics(shown);
    Box footer = whole;
    Box line = footer.cutTop(kLineHeight);
    for (const std::string& part : parts) {
        if (textWidth(part, Font::Small) > line.width()) {
            if (footer.height() < kLineHeight) return tooltip(ui, whole, join(parts, "\n"));
            line = footer.cutTop(kLineHeight);
        }
        line.cutLeft(drawText(line, part, {color, Font::Small}) + 14);
    }
}

void drawBanner(Box area, const std::string& message, ImU32 color) {
    const std::string text = sentence(message);
    const ImVec2 size = ImGui::CalcTextSize(text.c_str(), nullptr, false, area.width() - 48);
    const Box banner = Box::at(area.center() - size * 0.5F, size);
    fillBox(banner.inset(-12, -8), faded(ink::kPopup, 0.95F), 6);
    canvas().AddText(nullptr, 0, banner.min, color, text.c_str(), nullptr, area.width() - 48);
}

void handleMouse(Ui& ui, size_t index, Box area) {
    Workbench& bench = ui.bench;
    const ImGuiIO& io = ImGui::GetIO();
    const Touch state = touch(cat("pane", index), area);
    if (state.pressed) bench.focus = index;
    if ((state.dragged && !state.pressed) || (state.hovered && io.MouseDown[2]))
        bench.camera.pan({io.MouseDelta.x, io.MouseDelta.y});
    if (!state.hovered) return;

    const ImVec2 offset = io.MousePos - area.center();
    if (io.MouseWheel != 0) bench.camera.zoom(std::pow(1.25F, io.MouseWheel), {offset.x, offset.y});
    const Point tile = Viewport::of(area, bench.camera.center(), bench.camera.scale()).tileAt(io.MousePos);
    const std::shared_ptr<const ShownMap>& shown = bench.scene().panes[index].shown;
    if (!shown || !shown->map.tiles.bounds().contains(tile)) return;
    bench.hover = Hover{index, tile};
    if (state.clicked && !state.dragged && shown->map.tiles.open[tile]) {
        View& view = ui.document().view;
        const bool back = view.origin == tile || tile == shown->map.start;
        view.origin = back ? std::nullopt : std::optional(tile);
        view.layers.show(Layer::Heatmap);
    }
}

void drawContents(Ui& ui, size_t index, Box area, Box footer) {
    const Workbench& bench = ui.bench;
    const PaneScene& pane = bench.scene().panes[index];
    const bool current = bench.currentMap(index) != nullptr;
    const Viewport view = Viewport::of(area, bench.camera.center(), bench.camera.scale());
    const Clip clip({area.min, {area.max.x, footer.max.y}});
    if (pane.shown) {
        landmark(cat("map", index), view.boxOf(pane.shown->map.tiles.bounds()));
        ui.bench.attempt([&] { drawMap(ui.maps, index, bench.scene(), index, view, kDarkPalette); });
        drawMetrics(ui, *pane.shown, footer, current ? ink::kFaint : ink::kMuted);
        if (!current) fillBox(area, faded(ink::kBlack, pane.problem ? 0.7F : 0.35F));
    }
    if (pane.problem) drawBanner(area, pane.problem->message, ink::kError);
    if (!pane.problem && !pane.shown) drawBanner(area, "Generating…", ink::kFaint);
    if (bench.hover && current) {
        const Clip inside(area);
        const Box mark = Box::around(view.centerOf(bench.hover->tile), std::max(3.F, view.scale / 2 + 1));
        frameBox(mark.inset(-1), ink::kBlack);
        frameBox(mark, ink::kWhite);
    }
}

}  // namespace

void drawPanes(Ui& ui, Box box) {
    const Region region("panes", box, ink::kBackdrop);
    Workbench& bench = ui.bench;
    const Panes& panes = bench.panes();
    box = box.inset(kGap);
    if (!panes.leftOut.empty()) {
        drawText(box.cutBottom(20).cutBottom(14),
                 cat("Left out, as four panes is the most: ", join(panes.leftOut, " · ")),
                 {ink::kWarning, Font::Small});
    }

    const size_t count = panes.shown.size();
    const auto [columns, rows] = gridFor(count, box, bench.scene().bounds());
    struct Parts {
        Box card, header, footer, area;
    };
    std::vector<Parts> parts(count);
    for (size_t i = 0; i < count; ++i) {
        Box rest = parts[i].card = box.cell(i, columns, rows, kGap);
        parts[i].header = rest.cutTop(kHeaderHeight);
        parts[i].footer =
            rest.cutBottom((rest.width() < 760 ? 2 * kLineHeight : kLineHeight) + 12).inset(12, 5);
        parts[i].area = rest.inset(1, 0);
    }
    const Box usable =
        bench.scene().hasBoard() ? parts[0].area.inset(kBoardMargin) : parts[0].area.inset(4, 0);
    bench.camera.update(bench.scene().bounds(), {usable.width(), usable.height()});
    bench.hover.reset();
    for (size_t i = 0; i < count; ++i) handleMouse(ui, i, parts[i].area);
    for (size_t i = 0; i < count; ++i) {
        fillBox(parts[i].card, packed(kDarkPalette[Tile::Wall]), 6);
        frameBox(parts[i].card, count > 1 && i == bench.focus ? faded(ink::kPanes[i], 0.45F) : ink::kBorder,
                 6);
        drawContents(ui, i, parts[i].area, parts[i].footer);
        drawHeader(ui, i, parts[i].header);
    }
}

}  // namespace wrn
