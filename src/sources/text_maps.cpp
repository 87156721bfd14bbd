#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "sources/readers.hpp"

namespace wrn {
namespace {

using Rows = std::vector<std::string_view>;

/// `type`, `height`, `width` and `map`.
constexpr int kMovingAiHeaderLines = 4;

long long charactersIn(std::string_view row) {
    return std::count_if(row.begin(), row.end(), [](char byte) { return !continuesCharacter(byte); });
}

/// The bytes of the character that `rest` starts with.
size_t firstCharacterOf(std::string_view rest, long long line) {
    const auto first = static_cast<unsigned char>(rest[0]);
    if (first == '\t')
        throw MapFault("a tab could be any number of tiles; replace it with spaces or wall", line);
    if (first < ' ')
        throw MapFault(cat("there is a control character (code ", int{first}, ") among the tiles"), line);
    const auto length = static_cast<size_t>(std::countl_one(first));
    if (length < 2 || length > 4 || length > rest.size() ||
        !std::all_of(rest.begin() + 1, rest.begin() + static_cast<std::ptrdiff_t>(length),
                     continuesCharacter))
        throw MapFault("this is not UTF-8 text; save it as UTF-8", line);
    return length;
}

bool spacesAreWall(const MapReading& reading) {
    const auto isSpace = [](const std::string& value) { return normalValue(value) == "space"; };
    const bool listed = std::ranges::any_of(reading.values, isSpace);
    return reading.listed != MapReading::Listed::Open || !listed;
}

/// Editors and print loops leave spaces after the rows of a rectangle. In a ragged map they are its rock.
void dropTrailingSpaces(Rows& rows) {
    if (std::ranges::none_of(rows,
                             [](std::string_view row) { return row.ends_with(' ') || row.ends_with('\t'); }))
        return;
    Rows bare = rows;
    for (std::string_view& row : bare) row = row.substr(0, row.find_last_not_of(" \t") + 1);
    const auto isAsLong = [width = charactersIn(bare[0])](std::string_view row) {
        return charactersIn(row) == width;
    };
    if (!bare[0].empty() && std::ranges::all_of(bare, isAsLong)) rows = std::move(bare);
}

bool hasWord(std::string_view row) {
    constexpr size_t kLettersOfWord = 3;  // Different ones, since a wall of one letter is no word.
    std::set<char> letters;
    for (const char c : row) {
        if ((c | ' ') < 'a' || (c | ' ') > 'z') {
            letters.clear();
        } else if (letters.insert(c); letters.size() == kLettersOfWord) {
            return true;
        }
    }
    return false;
}

/// A title, a size or a rule between two maps would pass for a row of open tiles.
void refuseCaptions(const Rows& rows, const MapReading& reading) {
    if (rows.size() < 2) return;
    const std::string_view usual = *std::ranges::max_element(
        rows, {}, [](std::string_view row) { return row.starts_with('#') ? row.size() : 0; });
    const bool hashesAreWall = usual.starts_with('#') && reading.listed == MapReading::Listed::Nothing;
    const size_t width = hashesAreWall ? usual.size() : rows[rows.size() / 2].size();
    for (const std::string_view& row : rows) {
        const bool isOuter = &row == &rows.front() || &row == &rows.back();
        const bool lacksTiles = row.find_first_of("#.,") == std::string_view::npos && !trimmed(row).empty();
        const bool isRule = row.find_first_not_of("-=") == std::string_view::npos;
        if ((row.size() != width && (isOuter || lacksTiles) && hasWord(row)) ||
            (hashesAreWall && lacksTiles && (row.size() != width || isRule))) {
            throw MapFault(
                cat(inQuotes(row),
                    " does not look like a row of the map; remove it, or put a blank line between maps"),
                &row - rows.data() + 1);
        }
    }
}

bool hasMovingAiHeader(const Rows& rows) {
    return rows.size() >= kMovingAiHeaderLines && rows[0].starts_with("type ") && trimmed(rows[3]) == "map";
}

RawMap readMovingAiMap(const Rows& lines) {
    Point size;
    for (const int index : {1, 2}) {
        const std::vector<std::string> words = split(lines[index], ' ');
        const std::optional<double> number = words.size() == 2 ? parseNumber(words[1]) : std::nullopt;
        if (!number || (words[0] != "height" && words[0] != "width"))
            throw MapFault(cat("a Moving AI map has its height and width here, not ", inQuotes(lines[index])),
                           index + 1);
        (words[0] == "width" ? size.x : size.y) = static_cast<int>(std::clamp(*number, 0., 1e9));
    }
    requireMapFits(size.x, size.y, 2);
    Rows rows(lines.begin() + kMovingAiHeaderLines, lines.end());
    for (std::string_view& row : rows) row = trimmed(row);
    if (std::ssize(rows) != size.y)
        throw MapFault(cat("the header gives a height of ", size.y, ", but ",
                           counted(std::ssize(rows), "row"), " follow"),
                       2);
    for (size_t y = 0; y < rows.size(); ++y) {
        if (std::ssize(rows[y]) > size.x)
            throw MapFault(cat("this row is longer than the header's width of ", size.x),
                           kMovingAiHeaderLines + static_cast<long long>(y) + 1);
    }
    try {
        RawMap map = readCharacterRows(rows);
        map.dialect = Dialect::MovingAi;
        return map;
    } catch (MapFault& fault) {
        fault.line += kMovingAiHeaderLines;
        throw;
    }
}

}  // namespace

RawMap readCharacterRows(std::span<const std::string_view> rows) {
    long long width = 0;
    for (size_t y = 0; y < rows.size(); ++y) {
        if (std::ssize(rows[y]) <= width) continue;
        width = std::max(width, charactersIn(rows[y]));
        if (width > kMaxMapSide) requireMapFits(width, std::ssize(rows), static_cast<long long>(y) + 1);
    }
    RawMap map;
    map.dialect = Dialect::Characters;
    map.resize(width, std::ssize(rows), std::clamp<long long>(std::ssize(rows), 1, kMaxMapSide + 1));
    ValueNumbering numbering(map);
    for (int y = 0; y < std::ssize(rows); ++y) {
        int cell = map.cells.indexOf({0, y});
        const std::string_view row = rows[y];
        for (size_t at = 0; at < row.size();) {
            if (static_cast<signed char>(row[at]) >= ' ') {
                map.cells[cell++] = numbering.idOf({&row[at++], 1});
                continue;
            }
            const size_t length = firstCharacterOf(row.substr(at), y + 1);
            map.cells[cell++] = numbering.idOf({row.data() + at, length});
            at += length;
        }
    }
    return map;
}

RawMap readTextMap(std::string_view text, const MapReading& reading) {
    Rows rows = linesOf(text);
    if (hasMovingAiHeader(rows)) return readMovingAiMap(rows);
    if (const auto gap = std::ranges::find(rows, ""); gap != rows.end())
        throw MapFault("a blank line lies inside the map; save the file with the usual line ends",
                       gap - rows.begin() + 1);
    if (spacesAreWall(reading)) dropTrailingSpaces(rows);
    refuseCaptions(rows, reading);
    return readCharacterRows(rows);
}

}  // namespace wrn
