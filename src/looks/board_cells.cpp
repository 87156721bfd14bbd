#include "looks/board_cells.hpp"

#include "core/text.hpp"
#include "looks/overlays.hpp"
#include "looks/signs.hpp"
#include "parameters/conditions.hpp"

namespace wrn {
namespace {

constexpr float kCellNameEm = 11.6F;

struct BoardLayout {
    Bounds area;

    Bounds operator[](Point cell) const {
        return {area.point(real(cell.x) / kBoardSide, real(cell.y) / kBoardSide),
                area.point(real(cell.x + 1) / kBoardSide, real(cell.y + 1) / kBoardSide)};
    }
    float unit() const { return std::min(area.width(), area.height()) / kBoardSide; }
    Bounds face(Point cell) const { return (*this)[cell].inset(std::round(unit() * 0.1F)); }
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

Color cellColor(const MapView& view, size_t room, CellKind kind) {
    const Coloring& coloring = view.coloring;
    if (coloring.mode == Layer::Rooms) return kCategoryColors[room % kCategoryColors.size()];
    if (coloring.mode == Layer::Zones && view.replay == nullptr)
        return lockColor(static_cast<int>(view.texels[view.map.rooms[room].center()] >> kValueShift) - 2);
    if (coloring.mode == Layer::Heatmap && view.replay == nullptr)
        return heatColor(real(view.annotations.distances[view.map.rooms[room].center()]) /
                         real(coloring.heatRange));
    return (*coloring.palette)[kind == CellKind::Side ? Tile::Corridor : Tile::Floor];
}

void drawBoardDoors(DisplayList& list, const Board& board, const BoardLayout& cells, const Palette& palette) {
    const auto bar = [&](Point a, Point b, Color color, float share) {
        const Vec from = cells[a].center();
        const Vec to = cells[b].center();
        const Bounds line{{std::min(from.x, to.x), std::min(from.y, to.y)},
                          {std::max(from.x, to.x), std::max(from.y, to.y)}};
        list.emplace_back(Plate{line.inset(-std::max(1.F, cells.unit() * share)), color});
    };
    for (const BoardRoom& room : board.rooms) {
        for (size_t side = 0; side < 4; ++side) {
            if (room.opens(side)) bar(room.cell, room.cell + kSteps[side], palette.faintText, 0.05F);
        }
    }
    for (const BoardRoom& room : board.rooms) {
        const bool onRoute = room.kind != CellKind::Side;
        if (room.parent >= 0)
            bar(board.rooms[room.parent].cell, room.cell, onRoute ? palette.text : palette.faintText,
                onRoute ? 0.1F : 0.05F);
    }
}

void drawBoardCell(DisplayList& list, const MapView& view, const Board& board, const BoardLayout& cells,
                   Point cell) {
    const Palette& palette = *view.coloring.palette;
    const Bounds face = cells.face(cell);
    const int room = board.roomAt(cell);
    const CellKind kind = board.kindAt(cell);
    const Color fill = room >= 0 ? cellColor(view, room, kind) : palette.page;
    const Color onPage = kind == CellKind::Exit ? palette.text : withOpacity(palette.faintText, 0.45F);
    const Color color = room >= 0 ? letterColorOn(fill) : onPage;
    list.emplace_back(Plate{face, fill, {}, cells.unit() * 0.08F});

    const bool labelled = cells.unit() >= 34;
    const bool numbered = room >= 0 && room < board.routeLength && cells.unit() >= 20;
    const float zoom = cells.unit() >= 56 ? 1 : 0.8F;
    const Bounds text = face.inset(cells.unit() >= 56 ? 4 : 2, 1);
    if (labelled)
        list.emplace_back(
            Label{text.min + Vec{0, 7 * zoom}, cellId(cell), kCellNameEm * zoom, color, false, 0});
    if (numbered)
        list.emplace_back(
            Label{text.max - Vec{0, 6.5F * zoom}, cat(room + 1), kLabelEm * zoom, color, true, 1});
    const Vec center = numbered && cells.unit() < 48
                           ? face.point(labelled ? 0.3F : 0.27F, labelled ? 0.62F : 0.3F)
                           : face.center();
    const float radius = std::max(2.5F, cells.unit() * (kind == CellKind::Unused ? 0.07F : 0.13F));
    drawCellSymbol(list, Bounds::around(center, radius), kind, color);
}

/// The cells that the walk is choosing among, with their scores, and the one that it has just backed out of.
void drawWalkChoices(DisplayList& list, const ReplayFrame& frame, const BoardLayout& cells) {
    for (const Event& candidate : frame.candidates) {
        const Bounds face = cells.face(candidate.area.corner());
        list.emplace_back(Plate{face.inset(0.5F), rgb(0x2A2D38), {kWarningColor}, 3});
        list.emplace_back(Label{face.center(), cat(candidate.a), kLabelEm, kWarningColor});
    }
    if (frame.last && frame.last->kind == Event::Kind::Backtrack)
        list.emplace_back(
            Plate{cells.face(frame.last->area.corner()).inset(0.5F), kNoColor, {kErrorColor, 2}, 3});
}

}  // namespace

void drawCellSymbol(DisplayList& list, Bounds bounds, CellKind kind, Color color) {
    const Bounds wide = bounds.inset(-bounds.width() * 0.12F);
    switch (kind) {
        case CellKind::Unused: list.emplace_back(Plate{bounds.inset(0.5F), kNoColor, {color}}); break;
        case CellKind::Start:
            list.emplace_back(polygonOf({wide.point(0.5F, 0), wide.max, wide.point(0, 1)}, color));
            break;
        case CellKind::Main: list.emplace_back(Plate{bounds.inset(bounds.width() * 0.1F), color}); break;
        case CellKind::Side:
            list.emplace_back(polygonOf(
                {wide.point(0.5F, 0), wide.point(1, 0.5F), wide.point(0.5F, 1), wide.point(0, 0.5F)}, color));
            break;
        case CellKind::Goal:
            list.emplace_back(polygonOf({wide.min, wide.point(1, 0), wide.point(0.5F, 1)}, color));
            break;
        case CellKind::Exit:
            list.emplace_back(Disc{bounds.center(), wide.width() / 2, kNoColor, {color, 1.8F}});
            break;
    }
}

void drawBoardCells(DisplayList& list, const MapView& view, const Projection& projection) {
    const Dungeon& map = view.map;
    if (!map.board) return;
    const BoardLayout cells{projection.boundsOf(map.tiles.bounds())};
    const Board board = view.replay != nullptr ? boardSoFar(*map.board, *view.replay) : *map.board;
    const Palette& palette = *view.coloring.palette;
    for (int i = 0; i < kBoardSide; ++i) {
        const std::string id = cellId({i, i});
        list.emplace_back(Label{cells[{i, 0}].point(0.5F, 0) - Vec{0, 8}, id.substr(0, 1), kCellNameEm,
                                palette.faintText, false});
        list.emplace_back(Label{cells[{0, i}].point(0, 0.5F) - Vec{8, 0}, id.substr(1), kCellNameEm,
                                palette.faintText, false});
    }
    drawBoardDoors(list, board, cells, palette);
    forEachTile(kBoardCells, [&](Point cell) { drawBoardCell(list, view, board, cells, cell); });
    if (view.replay != nullptr) return drawWalkChoices(list, *view.replay, cells);
    drawWalks(list, view, projection);
    if (view.shows(Layer::Contents) && when::kFurnished.holds(map)) drawContents(list, map, projection);
}

}  // namespace wrn
