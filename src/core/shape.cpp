#include "core/shape.hpp"

#include <algorithm>
#include <climits>

#include "core/text.hpp"

namespace wrn {
namespace {

using Cells = Grid<Shape::Cell>;

/// The connected groups of the tiles that are `in`, in the reading order of their first tiles.
template <class In>
std::vector<std::vector<Point>> groupsOf(Rect area, bool diagonally, In in) {
    std::vector<std::vector<Point>> groups;
    BitGrid seen(area.width, area.height);
    forEachTile(area, [&](Point first) {
        if (seen[first] || !in(first)) return;
        seen.set(first);
        std::vector<Point>& group = groups.emplace_back(1, first);
        for (size_t i = 0; i < group.size(); ++i) {
            const Point at = group[i];
            forEachTile(Rect::of(at).grown(1).clipped(area), [&](Point next) {
                if (seen[next] || !in(next) || (!diagonally && manhattan(at, next) > 1)) return;
                seen.set(next);
                group.push_back(next);
            });
        }
    });
    return groups;
}

template <class Test>
std::vector<Point> tilesWhere(Rect area, Test test) {
    std::vector<Point> tiles;
    forEachTile(area, [&](Point tile) {
        if (test(tile)) tiles.push_back(tile);
    });
    return tiles;
}

bool onRim(const Cells& cells, Point tile) {
    return !cells.bounds().grown(-1).contains(tile);
}

std::string placeText(Point tile) {
    return cat("row ", tile.y + 1, ", column ", tile.x + 1);
}

std::optional<DrawingFault> faultOfMarks(const std::vector<Mark>& marks) {
    if (marks.size() > kMaxMarks) return DrawingFault{cat("it is limited to ", kMaxMarks, " marks")};
    for (const Mark& mark : marks) {
        if (charactersOf(mark.symbol).size() != 1 || mark.symbol.find_first_of("#.+ ") == 0) {
            return DrawingFault{cat("the mark ", inQuotes(mark.symbol),
                                    " must be one character other than #, ., + and a space")};
        }
        if (std::count_if(marks.begin(), marks.end(),
                          [&](const Mark& m) { return m.symbol == mark.symbol; }) > 1)
            return DrawingFault{cat("the mark ", inQuotes(mark.symbol), " is given twice; keep one")};
    }
    return std::nullopt;
}

/// Fills `cells` from the rows. Every entrance gets the number 0.
std::optional<DrawingFault> readRows(const Drawing& drawing, Cells& cells) {
    const std::vector<std::string>& rows = drawing.rows;
    const size_t width = rows.empty() ? 0 : charactersOf(rows[0]).size();
    if (width == 0) return DrawingFault{"its first row is missing or empty; draw the room with . for floor"};
    if (std::max(width, rows.size()) > kMaxShapeSide) {
        return DrawingFault{cat("it is ", width, " x ", rows.size(), " tiles, and the limit is ",
                                kMaxShapeSide, " x ", kMaxShapeSide, "; make it smaller")};
    }
    cells.reset(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int y = 0; y < cells.height(); ++y) {
        const std::vector<std::string_view> row = charactersOf(rows[y]);
        if (row.size() != width) {
            return DrawingFault{cat("row ", y + 1, " has ", row.size(), " tiles and row 1 has ", width,
                                    "; make all rows equally long, with # for wall"),
                                tilesWhere({0, y, cells.width(), 1}, [](Point) { return true; })};
        }
        for (int x = 0; x < cells.width(); ++x) {
            const std::string_view symbol = row[x];
            Shape::Cell& cell = cells[Point{x, y}];
            cell.floor = symbol != "#" && symbol != " ";
            if (symbol == "+") cell.entrance = 0;
            if (!cell.floor || symbol == "." || symbol == "+") continue;
            const auto mark = std::find_if(drawing.marks.begin(), drawing.marks.end(),
                                           [&](const Mark& other) { return other.symbol == symbol; });
            if (mark == drawing.marks.end()) {
                return DrawingFault{cat(inQuotes(symbol), " at ", placeText({x, y}),
                                        " is an unknown mark; add it to the marks, or draw . for floor"),
                                    {{x, y}}};
            }
            cell.mark = static_cast<int8_t>(mark - drawing.marks.begin());
        }
    }
    return std::nullopt;
}

std::optional<DrawingFault> faultOfFloor(const Cells& cells) {
    const Rect all = cells.bounds();
    const std::vector<Point> inside =
        tilesWhere(all, [&](Point p) { return cells[p].entrance >= 0 && !onRim(cells, p); });
    if (!inside.empty()) {
        return DrawingFault{cat("the entrance at ", placeText(inside[0]),
                                " is inside; move it to the first or last row or column"),
                            inside};
    }
    if (tilesWhere(all, [&](Point p) { return cells[p].floor && cells[p].mark < 0; }).empty())
        return DrawingFault{"it has no floor without a mark; draw some with ."};

    std::vector<std::vector<Point>> parts = groupsOf(all, false, [&](Point p) { return cells[p].floor; });
    parts.erase(std::max_element(parts.begin(), parts.end(),
                                 [](const auto& a, const auto& b) { return a.size() < b.size(); }));
    if (!parts.empty()) {
        DrawingFault fault{cat("the floor at ", placeText(parts[0][0]),
                               " is cut off from the rest; join it, not only at a corner, or make it wall")};
        for (const std::vector<Point>& part : parts)
            fault.tiles.insert(fault.tiles.end(), part.begin(), part.end());
        return fault;
    }
    if (tilesWhere(all, [&](Point p) { return cells[p].floor && onRim(cells, p); }).empty()) {
        return DrawingFault{
            "no floor reaches its rim, so no corridor can join; draw an entrance there, or leave "
            "out the wall round the room",
            tilesWhere(all, [&](Point p) { return onRim(cells, p); })};
    }
    return std::nullopt;
}

std::optional<DrawingFault> read(const Drawing& drawing, Cells& cells) {
    std::optional<DrawingFault> fault = faultOfMarks(drawing.marks);
    if (!fault) fault = readRows(drawing, cells);
    if (!fault) fault = faultOfFloor(cells);
    if (fault) fault->message = cat("shape ", inQuotes(drawing.name), ": ", fault->message);
    return fault;
}

}  // namespace

std::vector<std::string_view> charactersOf(std::string_view text) {
    std::vector<std::string_view> characters;
    for (size_t first = 0, next = 1; first < text.size(); first = next++) {
        while (next < text.size() && continuesCharacter(text[next])) ++next;
        characters.push_back(text.substr(first, next - first));
    }
    return characters;
}

std::optional<DrawingFault> findFault(const Drawing& drawing) {
    Cells cells;
    return read(drawing, cells);
}

Shape::Shape(Drawing drawing) {
    const auto data = std::make_shared<Data>(Data{std::move(drawing)});
    Cells& cells = data->cells;
    if (const auto fault = read(data->drawing, cells)) throw BadInput(fault->message);
    data_ = data;

    for (const auto& entrance :
         groupsOf(cells.bounds(), false, [&](Point p) { return cells[p].entrance >= 0; })) {
        for (const Point tile : entrance) cells[tile].entrance = static_cast<int16_t>(data->entrances);
        ++data->entrances;
    }
    for (const auto& wall : groupsOf(cells.bounds(), true, [&](Point p) { return !cells[p].floor; }))
        data->pillars +=
            int{std::none_of(wall.begin(), wall.end(), [&](Point p) { return onRim(cells, p); })};

    for (int orientation = 0; orientation < kOrientations; ++orientation) {
        const Rect area{0, 0, size(orientation).x, size(orientation).y};
        int least = INT_MAX;
        forEachTile(area, [&](Point tile) {
            const Cell here = cell(tile, orientation);
            const int away = squaredDistance(tile, area.center());
            if (!here.floor || here.mark >= 0 || away >= least) return;
            least = away;
            data->centers[orientation] = tile;
        });
        data->thresholds[orientation] = findThresholds(orientation);
    }
}

std::vector<Shape::Threshold> Shape::findThresholds(int orientation) const {
    std::vector<Threshold> found;
    for (int side = 0; side < 4; ++side) {
        const Rect edge = edgeOf({0, 0, size(orientation).x, size(orientation).y}, side);
        const Point along = kSteps[1 - side % 2];
        const auto entranceAt = [&](Point tile) {
            return edge.contains(tile) ? cell(tile, orientation).entrance : -1;
        };
        for (Point first = edge.corner(); edge.contains(first);) {
            const int entrance = entranceAt(first);
            int length = 1;
            while (entrance >= 0 && entranceAt(first + along * length) == entrance) ++length;
            if (entrance >= 0) found.push_back({first + along * ((length - 1) / 2), side, entrance});
            first = first + along * length;
        }
    }
    return found;
}

Point Shape::size(int orientation) const {
    const Cells& cells = data_->cells;
    return orientation % 2 == 0 ? Point{cells.width(), cells.height()} : Point{cells.height(), cells.width()};
}

Shape::Cell Shape::cell(Point at, int orientation) const {
    const Rect all = data_->cells.bounds();
    const std::array<Point, 4> unturned{{at,
                                         {at.y, all.bottom() - at.x},
                                         {all.right() - at.x, all.bottom() - at.y},
                                         {all.right() - at.y, at.x}}};
    Point source = unturned[orientation % 4];
    if (orientation >= 4) source.x = all.right() - source.x;
    return data_->cells[source];
}

}  // namespace wrn
