#include "sources/stray_blanks.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace wrn {
namespace {

struct RowOutline {
    size_t width = 0;
    bool solid = false;  ///< It has one value throughout, as a row of wall has.
};

RowOutline outlineOfRow(std::string_view row, MapFormat format) {
    row = trimmed(row);
    std::vector<std::string> cells;
    if (format == MapFormat::Table) {
        const size_t separator = row.find_first_of(",;\t ");
        cells = split(row, separator != std::string_view::npos ? row[separator] : ',');
    } else {
        for (const char byte : row)
            (continuesCharacter(byte) && !cells.empty() ? cells.back() : cells.emplace_back()) += byte;
    }
    return {cells.size(), cells.empty() || std::ranges::count(cells, cells[0]) == std::ssize(cells)};
}

}  // namespace

bool piecesFormOneMap(std::string_view text, std::span<const MapExtent> pieces, MapFormat format) {
    if (pieces.size() < 2 || format == MapFormat::JsonText || std::ssize(text) > kMaxBytesWithStrayBlanks ||
        pieces.back().offset + pieces.back().bytes > std::ssize(text))
        return false;
    std::vector<std::vector<RowOutline>> outlines;
    for (const MapExtent& piece : pieces) {
        std::vector<RowOutline>& rows = outlines.emplace_back();
        for (const std::string& row :
             split(withoutByteOrderMark(text.substr(piece.offset, piece.bytes)), '\n'))
            rows.push_back(outlineOfRow(row, format));
        const auto isAsWide = [&](const RowOutline& row) { return row.width == outlines[0][0].width; };
        if (rows.empty() || !std::ranges::all_of(rows, isAsWide)) return false;
    }
    if (!outlines.front().front().solid || !outlines.back().back().solid) return false;

    const auto isOneRow = [](const auto& rows) { return rows.size() == 1; };
    const auto isClosed = [](const auto& rows) {
        return rows.size() > 1 && rows.front().solid && rows.back().solid;
    };
    const auto isAsHigh = [&](const auto& rows) { return rows.size() == outlines[0].size(); };
    // A single row is never a map of a batch, so it belongs to the piece beside it.
    if (std::ranges::count_if(outlines, isOneRow) + 1 >= std::ssize(outlines)) return true;
    if (std::ranges::any_of(outlines, isClosed)) return false;
    return !std::ranges::all_of(outlines, isAsHigh) || (outlines.size() == 2 && !outlines[1].front().solid);
}

RawMap readWithoutBlanks(std::string_view text, MapFormat format, const ReadingOptions& options) {
    MapSplitter splitter(format);
    splitter.add(text);
    std::string joined;
    std::vector<long long> lines;  // By line of `joined`.
    for (const MapExtent& piece : std::move(splitter).finish()) {
        const std::string_view rows = text.substr(piece.offset, piece.bytes);
        joined += rows;
        for (long long row = 0; row < lineAt(rows, rows.size() - 1); ++row) lines.push_back(piece.line + row);
    }
    try {
        return readRawMap(joined, format, options);
    } catch (MapFault& fault) {
        if (fault.line <= std::ssize(lines)) fault.line = lines[fault.line - 1];
        throw;
    }
}

}  // namespace wrn
