#include "app/render/board_view.hpp"

#include "core/text.hpp"

namespace wrn {
namespace {

struct Cells {
    Box area;

    Box operator[](Point cell) const {
        return {area.point(real(cell.x) / kBoardSide, real(cell.y) / kBoardSide),
                area.point(real(cell.x + 1) / kBoardSide, real(cell.y + 1) / kBoardSide)};
    }
    float unit() const { return std::min(area.width(), area.height()) / kBoardSide; }
    Box face(Point cell) const { return (*this)[cell].inset(std::round(unit() * 0.1F)); }
};

/// The board as far as the replay has come. Doors are those that rooms were reached by.
Board boardSoFar(const Board& whole, const ReplayFrame& frame) {
    Board board{{}, std::min(static_cast<int>(frame.walk.size()), whole.routeLength)};
    for (int i = 0; i < board.routeLength; ++i)
        board.rooms.push_back({frame.walk[i], i == 0 ? CellKind::Start : CellKind::Main, 0, i - 1});
    if (static_cast<int>(frame.walk.size()) > whole.routeLength) {
        board.rooms.back().kind = CellKind::Goal;
        board.exit = frame.walk.back();
    }
    for (const Event& event : frame.standing) {
        if (event.kind != Event::Kind::SideRoom) continue;
        if (board.routeLength < whole.routeLength) return whole;  // The walk's trace was thinned.
        board.rooms.push_back({event.area.corner(), CellKind::Side, 0, event.a});
    }
    return board;
}

Color cellColor(const ShownMap& shown, const Coloring& coloring, size_t room, CellKind kind) {
    if (coloring.mode == Layer::Rooms) return kCategoryColors[room % kCategoryColors.size()];
    if (coloring.mode == Layer::Zones && !shown.replay)
        return lockColor(static_cast<int>((*shown.texels)[shown.map.rooms[room].center()] >> kValueShift) -
                         2);
    if (coloring.mode == Layer::Heatmap && !shown.replay) {
        return heatColor(real(shown.distances[shown.map.rooms[room].center()]) / real(coloring.heatRange));
    }
    return (*coloring.palette)[kind == CellKind::Side ? Tile::Corridor : Tile::Floor];
}

void drawDoors(const Board& board, const Cells& cells, const Palette& palette) {
    const auto bar = [&](Point a, Point b, ImU32 color, float share) {
        const ImVec2 from = cells[a].center();
        const ImVec2 to = cells[b].center();
        const Box line{{std::min(from.x, to.x), std::min(from.y, to.y)},
                       {std::max(from.x, to.x), std::max(from.y, to.y)}};
        fillBox(line.inset(-std::max(1.F, cells.unit() * share)), color);
    };
    for (const BoardRoom& room : board.rooms) {
        for (size_t side = 0; side < 4; ++side) {
            if (room.opens(side)) bar(room.cell, room.cell + kSteps[side], packed(palette.faintText), 0.05F);
        }
    }
    for (const BoardRoom& room : board.rooms) {
        const bool onRoute = room.kind != CellKind::Side;
        if (room.parent >= 0)
            bar(board.rooms[room.parent].cell, room.cell, packed(onRoute ? palette.text : palette.faintText),
                onRoute ? 0.1F : 0.05F);
    }
}

void drawCell(const ShownMap& shown, const Board& board, const Coloring& coloring, const Cells& cells,
              Point cell) {
    const Palette& palette = *coloring.palette;
    const Box face = cells.face(cell);
    const int room = board.roomAt(cell);
    const CellKind kind = board.kindAt(cell);
    const Color fill = room >= 0 ? cellColor(shown, coloring, room, kind) : palette.page;
    const ImU32 onFill = 2 * fill.r + 5 * fill.g + fill.b > 1000 ? ink::kBlack : ink::kWhite;
    const ImU32 onPage = kind == CellKind::Exit ? packed(palette.text) : packed(palette.faintText, 0.45F);
    const ImU32 color = room >= 0 ? onFill : onPage;
    fillBox(face, packed(fill), cells.unit() * 0.08F);

    const bool labelled = cells.unit() >= 34;
    const bool numbered = room >= 0 && room < board.routeLength && cells.unit() >= 20;
    const float zoom = cells.unit() >= 56 ? 1 : 0.8F;
    Box text = face.inset(cells.unit() >= 56 ? 4 : 2, 1);
    if (labelled) drawText(text.cutTop(14 * zoom), cellId(cell), {color, Font::Small, kLeft, zoom});
    if (numbered) drawText(text.cutBottom(13 * zoom), cat(room + 1), {color, Font::SmallBold, kRight, zoom});
    const ImVec2 center = numbered && cells.unit() < 48
                              ? face.point(labelled ? 0.3F : 0.27F, labelled ? 0.62F : 0.3F)
                              : face.center();
    drawCellSymbol(
        Box::around(center, std::max(2.5F, cells.unit() * (kind == CellKind::Unused ? 0.07F : 0.13F))), kind,
        color);
}

}  // namespace

void drawCellSymbol(Box box, CellKind kind, ImU32 color) {
    const Box wide = box.inset(-box.width() * 0.12F);
    switch (kind) {
        case CellKind::Unused: frameBox(box, color); break;
        case CellKind::Start:
            canvas().AddTriangleFilled(wide.point(0.5F, 0), wide.max, wide.point(0, 1), color);
            break;
        case CellKind::Main: fillBox(box.inset(box.width() * 0.1F), color); break;
        case CellKind::Side:
            canvas().AddQuadFilled(wide.point(0.5F, 0), wide.point(1, 0.5F), wide.point(0.5F, 1),
                                   wide.point(0, 0.5F), color);
            break;
        case CellKind::Goal:
            canvas().AddTriangleFilled(wide.min, wide.point(1, 0), wide.point(0.5F, 1), color);
            break;
        case CellKind::Exit: canvas().AddCircle(box.center(), wide.width() / 2, color, 0, 1.8F); break;
    }
}

void drawBoard(const ShownMap& shown, const Coloring& coloring, const Viewport& view) {
    if (!shown.map.board) return;
    const Cells cells{view.boxOf(shown.map.tiles.bounds())};
    const Board board = shown.replay ? boardSoFar(*shown.map.board, *shown.replay) : *shown.map.board;
    const TextStyle label{packed(coloring.palette->faintText), Font::Small, kMiddle};
    for (int i = 0; i < kBoardSide; ++i) {
        const std::string id = cellId({i, i});
        drawText(Box::around(cells[{i, 0}].point(0.5F, 0) - ImVec2(0, 8), 10), id.substr(0, 1), label);
        drawText(Box::around(cells[{0, i}].point(0, 0.5F) - ImVec2(8, 0), 10), id.substr(1), label);
    }
    drawDoors(board, cells, *coloring.palette);
    forEachTile(kBoardCells, [&](Point cell) { drawCell(shown, board, coloring, cells, cell); });
    if (!shown.replay) return;

    for (const Event& candidate : shown.replay->candidates) {
        const Box face = cells.face(candidate.area.corner());
        fillBox(face, ink::kControl, 3);
        frameBox(face, ink::kWarning, 3);
        drawText(face.inset(-10), cat(candidate.a), {ink::kWarning, Font::SmallBold, kMiddle});
    }
    if (const auto& last = shown.replay->last; last && last->kind == Event::Kind::Backtrack)
        frameBox(cells.face(last->area.corner()), ink::kError, 3, 2);
}

}  // namespace wrn
