#include "app/state/drawing_edits.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "app/state/band_edits.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

using SymbolLine = std::vector<std::string>;

bool isPlainSymbol(std::string_view symbol) {
    return symbol == kFloorSymbol || symbol == kWallSymbol || symbol == kEntranceSymbol || symbol == " ";
}

void setSymbols(Drawing& drawing, const Grid<std::string>& symbols) {
    drawing.rows.assign(symbols.height(), "");
    forEachTile(symbols.bounds(), [&](Point tile) { drawing.rows[tile.y] += symbols[tile]; });
}

void replaceSymbol(Drawing& drawing, const std::string& from, std::string_view to) {
    Grid<std::string> symbols = symbolsOf(drawing);
    forEachTile(symbols.bounds(), [&](Point tile) {
        if (symbols[tile] == from) symbols[tile] = to;
    });
    setSymbols(drawing, symbols);
}

/// The line that can best be repeated or spared: within the rim, without marks, like the one before it, and
/// near the middle, in that order.
size_t plainestLine(const std::vector<SymbolLine>& lines) {
    const auto cost = [&](size_t i) {
        const int offMiddle = std::abs(2 * static_cast<int>(i) + 1 - static_cast<int>(lines.size()));
        return std::tuple(i == 0 || i + 1 == lines.size(), !std::ranges::all_of(lines[i], isPlainSymbol),
                          i == 0 || lines[i] != lines[i - 1], offMiddle);
    };
    size_t best = 0;
    for (size_t i = 1; i < lines.size(); ++i) best = cost(i) < cost(best) ? i : best;
    return best;
}

/// Gives the grid this many rows, and returns it with its rows as columns.
Grid<std::string> stretchedAndFlipped(const Grid<std::string>& symbols, int rows) {
    std::vector<SymbolLine> lines(symbols.height());
    forEachTile(symbols.bounds(), [&](Point tile) { lines[tile.y].push_back(symbols[tile]); });
    while (static_cast<int>(lines.size()) != rows) {
        const auto at = lines.begin() + static_cast<std::ptrdiff_t>(plainestLine(lines));
        if (static_cast<int>(lines.size()) > rows) {
            lines.erase(at);
            continue;
        }
        SymbolLine copy = *at;
        for (std::string& symbol : copy) symbol = isPlainSymbol(symbol) ? symbol : std::string(kFloorSymbol);
        lines.insert(at, std::move(copy));
    }
    Grid<std::string> flipped(rows, symbols.width());
    forEachTile(flipped.bounds(), [&](Point tile) { flipped[tile] = lines[tile.x][tile.y]; });
    return flipped;
}

std::vector<std::string> pastedLines(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty() && lines.size() <= kMaxShapeSide) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (line.ends_with('\r')) line.remove_suffix(1);
        if (trimmed(line).empty()) continue;
        const size_t open = line.find('"');
        const size_t close = line.rfind('"');
        if (open != close && line.find_first_not_of(" \t[") == open)
            line = line.substr(open + 1, close - open - 1);
        lines.emplace_back(line);
    }
    return lines;
}

}  // namespace

Grid<std::string> symbolsOf(const Drawing& drawing) {
    const size_t width = drawing.rows.empty() ? 0 : charactersOf(drawing.rows[0]).size();
    Grid<std::string> symbols(static_cast<int>(width), static_cast<int>(drawing.rows.size()));
    for (int y = 0; y < symbols.height(); ++y) {
        const std::vector<std::string_view> row = charactersOf(drawing.rows[y]);
        for (int x = 0; x < symbols.width(); ++x)
            symbols[Point{x, y}] = row.at(x) == " " ? kWallSymbol : row[x];
    }
    return symbols;
}

const Mark* markWith(const Drawing& drawing, std::string_view symbol) {
    const auto found = std::ranges::find(drawing.marks, symbol, &Mark::symbol);
    return found == drawing.marks.end() ? nullptr : &*found;
}

Drawing blankDrawing(std::string name, Point size) {
    const std::string row(std::clamp(size.x, 1, kMaxShapeSide), kFloorSymbol[0]);
    return {std::move(name), std::vector(std::clamp(size.y, 1, kMaxShapeSide), row)};
}

void paintLine(Drawing& drawing, Point from, Point to, const std::string& symbol) {
    if (!isPlainSymbol(symbol) && markWith(drawing, symbol) == nullptr) return;
    Grid<std::string> symbols = symbolsOf(drawing);
    const Point way = to - from;
    const int steps = std::max({1, std::abs(way.x), std::abs(way.y)});
    for (int step = 0; step <= steps; ++step) {
        const auto along = [&](int length) {
            return static_cast<int>(std::lround(1. * length * step / steps));
        };
        const Point tile = from + Point{along(way.x), along(way.y)};
        if (symbols.bounds().contains(tile)) symbols[tile] = symbol;
    }
    setSymbols(drawing, symbols);
}

void resizeDrawing(Drawing& drawing, Point size) {
    const Grid<std::string> columns =
        stretchedAndFlipped(symbolsOf(drawing), std::clamp(size.y, 1, kMaxShapeSide));
    setSymbols(drawing, stretchedAndFlipped(columns, std::clamp(size.x, 1, kMaxShapeSide)));
}

std::string unusedSymbol(const Drawing& drawing) {
    constexpr std::string_view kSymbols = "BCDEFGHIJKLMNOPQRSTUVWXYZAabcdefghijklmnopqrstuvwxyz0123456789$%";
    static_assert(kSymbols.size() >= kMaxMarks);
    for (const char letter : kSymbols) {
        std::string symbol{letter};
        if (drawing.marks.size() < kMaxMarks && markWith(drawing, symbol) == nullptr) return symbol;
    }
    throw BadInput(cat("a shape is limited to ", kMaxMarks, " marks; remove one first"));
}

void changeMark(Drawing& drawing, const std::string& symbol, const Mark& mark) {
    if (markWith(drawing, symbol) == nullptr) return;
    if (charactersOf(mark.symbol).size() != 1 || isPlainSymbol(mark.symbol))
        throw BadInput("a mark's letter must be one character other than #, ., + and a space");
    if (mark.symbol != symbol && markWith(drawing, mark.symbol) != nullptr)
        throw BadInput(
            cat("another mark has the letter ", inQuotes(mark.symbol), "; choose a different one"));
    replaceSymbol(drawing, symbol, mark.symbol);
    for (Mark& old : drawing.marks) old = old.symbol == symbol ? mark : old;
}

void removeMark(Drawing& drawing, const std::string& symbol) {
    if (std::erase_if(drawing.marks, [&](const Mark& mark) { return mark.symbol == symbol; }) > 0)
        replaceSymbol(drawing, symbol, kFloorSymbol);
}

void pasteRows(Drawing& drawing, std::string_view text) {
    Drawing pasted{drawing.name, pastedLines(text), {}, drawing.turn};
    if (pasted.rows.empty())
        throw BadInput("the clipboard has no rows; copy lines of . for floor and # for wall");
    const size_t width = charactersOf(pasted.rows[0]).size();
    for (size_t y = 0; y < pasted.rows.size(); ++y) {
        const std::vector<std::string_view> row = charactersOf(pasted.rows[y]);
        if (row.empty() || std::max(row.size(), y + 1) > kMaxShapeSide)
            throw BadInput(cat("a shape is 1 to ", kMaxShapeSide, " tiles each way; copy other rows"));
        if (row.size() != width) {
            throw BadInput(cat("pasted row ", y + 1, " has ", row.size(), " tiles and row 1 has ", width,
                               "; make all rows equally long, with # for wall"));
        }
        for (const std::string_view symbol : row) {
            if (isPlainSymbol(symbol) || markWith(pasted, symbol) != nullptr) continue;
            if (checkedName(cat("pasted row ", y + 1), symbol).empty())
                throw BadInput(cat("pasted row ", y + 1, " has a tab or the like; use # for wall"));
            const Mark* known = markWith(drawing, symbol);
            pasted.marks.push_back(known != nullptr ? *known : Mark{std::string(symbol)});
        }
    }
    if (pasted.marks.size() > kMaxMarks)
        throw BadInput(cat("a shape is limited to ", kMaxMarks, " marks; use fewer different characters"));
    drawing = std::move(pasted);
}

}  // namespace wrn
