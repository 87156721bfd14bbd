#pragma once

#include <span>

#include <nlohmann/json_fwd.hpp>

#include "parameters/parameters.hpp"
#include "sources/raw_map.hpp"

/// A reader for each kind of map file. Each takes the bytes of one map, and throws MapFault.
namespace wrn {

enum class MapFormat : uint8_t { Text, Table, JsonText, Png, Tmx };

/// The user's word on how to read maps, and the words in which a message asks for more.
struct ReadingOptions : MapReading {
    Voice voice = Voice::Names;
};

/// Those that a folder is searched for, in lower case and with their dots.
std::span<const std::string_view> mapExtensions();

/// By the first bytes of a file. Its `extension`, which may be empty, decides only between text and a table.
MapFormat formatOfMaps(std::string_view firstBytes, std::string_view extension);

RawMap readRawMap(std::string_view bytes, MapFormat format, const ReadingOptions& options);

/// A character for each tile, with or without the header of a Moving AI map.
RawMap readTextMap(std::string_view text, const MapReading& reading);
/// The same for rows that have been split already.
RawMap readCharacterRows(std::span<const std::string_view> rows);
/// A number or a word for each tile, between commas, semicolons, tabs or spaces.
RawMap readTableMap(std::string_view text);
RawMap readPngMap(std::string_view bytes, const ReadingOptions& options);
RawMap readTmxMap(std::string_view text, const ReadingOptions& options);
RawMap readTmjMap(const nlohmann::json& json, const ReadingOptions& options);
/// A list of rows, an object with `tiles`, or a Tiled map.
RawMap readJsonMap(const nlohmann::json& json, const ReadingOptions& options);

/// Refuses more values than the largest map has before it takes memory for them.
nlohmann::json parseMapJson(std::string_view text);

// What the readers of text share.

std::string_view withoutByteOrderMark(std::string_view text);
/// The same, but it throws MapFault if the text has the zero bytes of UTF-16 or of a binary file.
std::string_view plainText(std::string_view bytes);
/// Without their ends, of whatever system. Throws MapFault if there are far more than a map can have.
std::vector<std::string_view> linesOf(std::string_view text);
/// A row without the brackets in which a program prints a list.
std::string_view withoutBrackets(std::string_view row);
std::string_view withoutQuotes(std::string_view cell);
/// The line, from 1, on which a byte lies.
long long lineAt(std::string_view text, size_t offset);

}  // namespace wrn
