#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "sources/readers.hpp"

namespace wrn {
namespace {

using Cells = std::vector<std::string_view>;

/// The first of them outside quotes. Semicolons and tabs go before commas, which may then be decimal ones.
char separatorOf(std::string_view line) {
    std::string unquoted;
    bool quoted = false;
    for (const char c : trimmed(line)) {
        quoted = quoted != (c == '"');
        if (!quoted && unquoted.find(c) == std::string::npos) unquoted += c;
    }
    if (line.starts_with('\t')) return '\t';
    for (const char separator : {'\t', ';', ',', ' '}) {
        if (unquoted.find(separator) != std::string::npos) return separator;
    }
    return line.ends_with('\t') ? '\t' : ',';
}

/// Splits a line, and takes the quotes and spaces off each cell. Any number of spaces is one separator.
void splitCells(std::string_view line, char separator, long long number, Cells& cells) {
    cells.clear();
    line = withoutBrackets(line);
    if (separator == ' ') line = trimmed(line);
    bool quoted = false;
    for (size_t from = 0, at = 0; at <= line.size(); ++at) {
        if (at < line.size()) {
            quoted = quoted != (line[at] == '"');
            if (quoted || line[at] != separator) continue;
        }
        const std::string_view cell = trimmed(line.substr(from, at - from));
        from = at + 1;
        if (cell.empty() && separator == ' ') continue;
        cells.push_back(withoutQuotes(cell));
        // A spreadsheet may add a column of row numbers, and a separator after the last cell.
        if (cells.size() > kMaxMapSide + 2)
            throw MapFault(cat("this row has more cells than the limit of ", kMaxMapSide), number);
    }
    if (quoted) throw MapFault("a quote is not closed", number);
}

/// Whether cells are the numbers that data frames put above and beside their values.
bool countsUp(std::span<const std::string_view> cells) {
    constexpr size_t kFewestNumbers = 5;  // Fewer could well be tiles.
    const int first = !cells.empty() && cells[0] == "1" ? 1 : 0;
    for (size_t i = 0; i < cells.size(); ++i) {
        if (cells[i] != std::to_string(first + i)) return false;
    }
    return cells.size() >= kFewestNumbers;
}

/// Those numbers, or a different word for each column of numbers.
bool isHeader(std::span<const std::string_view> cells, std::string_view nextLine) {
    const auto isNumber = [](std::string_view cell) { return parseNumber(cell).has_value(); };
    const bool numbersFollow = nextLine.find_first_not_of("0123456789+-.,;\"\t ") == std::string_view::npos;
    return countsUp(cells) || (numbersFollow && cells.size() > 1 && std::ranges::none_of(cells, isNumber) &&
                               std::set(cells.begin(), cells.end()).size() == cells.size());
}

/// What spreadsheets and data frames put where a number is missing.
bool isMissingNumber(std::string_view value) {
    constexpr std::array kWords{"empty", "na", "n/a", "nan", "null", "inf", "-inf", "infinity", "#n/a"};
    return std::ranges::count(kWords, value) > 0 ||
           (value.starts_with('#') && (value.ends_with('!') || value.ends_with('?')));
}

/// Where the tiles lie in a table.
struct TableLayout {
    char separator = ',';
    size_t firstRow = 0;
    size_t firstColumn = 0;
    size_t width = 0;
};

TableLayout layoutOf(std::span<const std::string_view> lines) {
    TableLayout layout;
    const bool namesSeparator = lines[0].size() == 5 && lines[0].starts_with("sep=");  // As Excel has it.
    layout.separator = namesSeparator ? lines[0].back() : separatorOf(lines[lines.size() / 2]);
    layout.firstRow = namesSeparator ? 1 : 0;
    Cells cells;
    for (size_t row = layout.firstRow; row < lines.size(); ++row) {
        splitCells(lines[row], layout.separator, static_cast<long long>(row) + 1, cells);
        while (!cells.empty() && cells.back().empty()) cells.pop_back();
        const size_t corner = !cells.empty() && cells[0].empty() ? 1 : 0;
        if (row == (namesSeparator ? 1 : 0) && lines.size() > row + 1 &&
            isHeader(std::span(cells).subspan(corner), lines[row + 1])) {
            layout.firstRow = row + 1;
            layout.firstColumn = corner;
        }
        layout.width = std::max(layout.width, cells.size() - std::min(cells.size(), layout.firstColumn));
    }
    return layout;
}

}  // namespace

RawMap readTableMap(std::string_view text) {
    std::vector<std::string_view> lines = linesOf(text);
    while (!lines.empty() && lines.back().find_first_not_of(",;\t ") == std::string_view::npos)
        lines.pop_back();
    if (lines.empty()) throw MapFault("there are no tiles");
    const TableLayout layout = layoutOf(lines);
    RawMap map;
    map.resize(static_cast<long long>(layout.width), static_cast<long long>(lines.size() - layout.firstRow));
    ValueNumbering numbering(map);
    Cells cells;
    std::optional<MapFault> firstGap;
    for (int y = 0; y < map.cells.height(); ++y) {
        const size_t row = layout.firstRow + y;
        const auto line = static_cast<long long>(row) + 1;
        splitCells(lines[row], layout.separator, line, cells);
        if (cells.size() < layout.firstColumn + layout.width) {
            throw MapFault(cat(inQuotes(lines[row]), " has ", counted(std::ssize(cells), "cell"),
                               ", where other rows have ", layout.firstColumn + layout.width),
                           line);
        }
        for (int x = 0; x < map.cells.width(); ++x) {
            const std::string_view cell = cells[layout.firstColumn + x];
            const size_t known = map.values.size();
            map.cells[Point{x, y}] = numbering.idOf(cell);
            if (!firstGap && map.values.size() > known && isMissingNumber(map.values.back())) {
                firstGap.emplace(
                    cat("cell ", layout.firstColumn + x + 1, " is ", cell.empty() ? "empty" : inQuotes(cell),
                        ", among numbers; put a tile there"),
                    line);
            }
        }
    }
    // In a map that is drawn with letters, an empty cell is a value like any other.
    const auto numbers = std::ranges::count_if(
        map.values, [](const std::string& value) { return parseNumber(value).has_value(); });
    if (firstGap && numbers > 1) throw MapFault(*firstGap);
    return map;
}

}  // namespace wrn
