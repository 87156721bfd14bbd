#include "sources/readers.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "image/png.hpp"

namespace wrn {
namespace {

/// A bracket may also be a tile, so what follows it counts too.
bool startsLikeJson(std::string_view text) {
    if (text.starts_with("// ") || text.starts_with("/* ")) return true;
    if (!text.starts_with('[') && !text.starts_with('{')) return false;
    const std::string_view next = trimmed(text.substr(1));
    return next.starts_with('"') || (text[0] == '[' && next.starts_with('['));
}

/// Such as `# . . #`: every line has one separator between each two characters.
bool hasSpacedCharacters(std::string_view text, char separator) {
    constexpr size_t kLinesLookedAt = 20;
    size_t lines = 0;
    for (; lines < kLinesLookedAt && !text.empty(); ++lines) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        size_t characters = 0;
        for (const char byte : trimmed(line)) {
            if (!continuesCharacter(byte) && (byte == separator) != (characters++ % 2 == 1)) return false;
        }
    }
    return lines > 1;
}

/// Warren's own text has commas for corridors, so one line tells only if its cells are numbers or words.
bool startsLikeTable(std::string_view text) {
    const std::string_view line = withoutBrackets(trimmed(text.substr(0, text.find_first_of("\r\n"))));
    const size_t separator = line.find_first_of(",;\t ");
    if (separator == std::string_view::npos || separator == 0) return false;
    const std::vector<std::string> cells = split(line, line[separator]);
    const auto isNumber = [](const std::string& cell) { return parseNumber(cell).has_value(); };
    const auto isWord = [](const std::string& cell) {
        const auto isOfWord = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
        return cell.size() > 1 && (withoutQuotes(cell) != cell || std::ranges::all_of(cell, isOfWord));
    };
    if (cells.size() < 2) return false;
    return std::ranges::all_of(cells, isNumber) ||
           (line[separator] != ' ' && std::ranges::all_of(cells, isWord)) ||
           hasSpacedCharacters(text, line[separator]);
}

}  // namespace

std::span<const std::string_view> mapExtensions() {
    static constexpr std::array<std::string_view, 9> kExtensions{".txt",   ".map", ".csv", ".tsv", ".json",
                                                                 ".jsonl", ".png", ".tmx", ".tmj"};
    return kExtensions;
}

MapFormat formatOfMaps(std::string_view firstBytes, std::string_view extension) {
    if (isPng(firstBytes) || extension == ".png") return MapFormat::Png;
    const std::string_view text = trimmed(withoutByteOrderMark(firstBytes));
    if (text.starts_with("<?xml") || text.starts_with("<map ") || extension == ".tmx") return MapFormat::Tmx;
    if (startsLikeJson(text) || extension.starts_with(".json") || extension == ".tmj")
        return MapFormat::JsonText;
    return extension == ".csv" || extension == ".tsv" || startsLikeTable(text) ? MapFormat::Table
                                                                               : MapFormat::Text;
}

RawMap readRawMap(std::string_view bytes, MapFormat format, const ReadingOptions& options) {
    switch (format) {
        case MapFormat::Text: return readTextMap(plainText(bytes), options);
        case MapFormat::Table: return readTableMap(plainText(bytes));
        case MapFormat::JsonText: return readJsonMap(parseMapJson(plainText(bytes)), options);
        case MapFormat::Png: return readPngMap(bytes, options);
        case MapFormat::Tmx: return readTmxMap(bytes, options);
    }
    return {};
}

std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

std::string_view withoutBrackets(std::string_view row) {
    std::string_view list = trimmed(row);
    if (list.ends_with(',')) list.remove_suffix(1);
    const bool bracketed =
        (list.starts_with('[') && list.ends_with(']')) || (list.starts_with('{') && list.ends_with('}'));
    return bracketed ? trimmed(list.substr(1, list.size() - 2)) : row;
}

std::string_view withoutQuotes(std::string_view cell) {
    const bool quoted =
        cell.size() >= 2 && cell.front() == cell.back() && (cell[0] == '"' || cell[0] == '\'');
    return quoted ? cell.substr(1, cell.size() - 2) : cell;
}

std::string_view plainText(std::string_view bytes) {
    if (const size_t zero = bytes.find('\0'); zero != std::string_view::npos)
        throw MapFault("this is not UTF-8 text; if it is UTF-16, save it as UTF-8", lineAt(bytes, zero));
    return withoutByteOrderMark(bytes);
}

std::vector<std::string_view> linesOf(std::string_view text) {
    constexpr size_t kMostLines = 2 * size_t{kMaxMapSide};
    constexpr size_t kUsualLines = 64;
    const char lineEnd = text.find('\n') != std::string_view::npos ? '\n' : '\r';
    std::vector<std::string_view> lines;
    lines.reserve(kUsualLines);
    while (!text.empty()) {
        if (lines.size() == kMostLines)
            throw MapFault(cat("there are more rows than the limit of ", kMaxMapSide), kMaxMapSide + 1);
        std::string_view line = text.substr(0, text.find(lineEnd));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        while (line.ends_with('\r')) line.remove_suffix(1);
        lines.push_back(line);
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

long long lineAt(std::string_view text, size_t offset) {
    return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

}  // namespace wrn
