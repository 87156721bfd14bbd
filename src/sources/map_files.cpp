#include "sources/map_files.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "image/png.hpp"
#include "serial/document.hpp"
#include "sources/file_list.hpp"
#include "sources/stray_blanks.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

constexpr const char* kFileChanged = "the file has changed since it was opened";

/// The last part of the one path, or of the folder that the first of several lies in.
std::string nameOfPaths(std::span<const std::string> paths) {
    std::error_code ignored;
    std::filesystem::path path = std::filesystem::absolute(pathOf(paths[0]), ignored).lexically_normal();
    if (!path.has_filename() || paths.size() > 1) path = path.parent_path();
    return textOf(path.has_filename() ? path.filename() : path);
}

bool readsAsRecipe(std::string_view text) {
    try {
        parseDocument(text);
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

}  // namespace

MapFiles::MapFiles(std::span<const std::string> paths, Cancel cancel, Pipes pipes) {
    const std::vector<std::string> listed = listMapFiles(paths, cancel);
    name_ = nameOfPaths(paths);
    files_.reserve(listed.size());
    std::vector<std::string> pipePaths;  // A pipe counts only if it is named in full.
    for (const std::string& path : paths) {
        if (std::error_code ignored; !std::filesystem::is_other(pathOf(path), ignored)) continue;
        if (pipes == Pipes::Refuse)
            throw BadInput(cat('\'', path, "' is a pipe or a device; save its maps in a file"));
        pipePaths.push_back(path);
    }
    for (const std::string& path : listed) addFile(path, std::ranges::count(pipePaths, path) > 0, cancel);
}

void MapFiles::addFile(std::string path, bool isPipe, Cancel cancel) {
    MapFile& file = files_.emplace_back(MapFile{std::move(path)});
    const std::filesystem::path place = pathOf(file.path);
    const std::string extension = extensionOf(file.path);
    file.format = formatOfMaps("", extension);
    std::optional<BatchScanner> scanner;
    std::string start;                 // As much as may be one map with stray blank lines, and a little more.
    std::vector<MapExtent> firstMaps;  // Those of `start`, and at least two if the file has several.
    const auto note = [&](const std::vector<MapExtent>& maps) {
        if (firstMaps.size() < 2 || std::ssize(start) <= kMaxBytesWithStrayBlanks)
            firstMaps.insert(firstMaps.end(), maps.begin(), maps.end());
    };
    const auto take = [&](std::string_view block) {
        cancel.check();
        if (!scanner) scanner.emplace(file.format = formatOfMaps(block, extension));
        if (file.format == MapFormat::Png || file.format == MapFormat::Tmx ||
            block.find('\0') != std::string_view::npos) {
            scanner.reset();
            return false;
        }
        note(scanner->add(block));
        if (std::ssize(start) <= kMaxBytesWithStrayBlanks)
            start += block.substr(0, kMaxBytesWithStrayBlanks + 1);
        return true;
    };
    try {
        if (isPipe) {
            file.contents = std::make_unique<std::string>(readFile(place));
            take(*file.contents);
        } else {
            readInBlocks(place, take);
        }
    } catch (const BadInput&) {
        scanner.reset();  // The cause is told when the map is asked for.
    }
    const size_t number = files_.size() - 1;
    if (!scanner) return index_.addMap(number, {});
    note(scanner->finish());
    file.hasStrayBlanks = piecesFormOneMap(start, firstMaps, file.format);
    if (firstMaps.empty() || file.hasStrayBlanks) return index_.addMap(number, {});
    file.hasSeveral = firstMaps.size() > 1;
    file.hasSeveral ? index_.addBatch(number, scanner->sections()) : index_.addMap(number, firstMaps[0]);
}

std::optional<MapExtent> MapFiles::extentOf(uint32_t seed) const {
    try {
        return index_.extentOf(seed - kFirstMapNumber, [&](long long offset, size_t bytes) {
            return fileOf(seed).part(offset, bytes);
        });
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

std::string MapFiles::placeOf(uint32_t seed) const {
    if (!has(seed)) return cat("map ", seed);
    const MapFile& file = fileOf(seed);
    const std::optional<MapExtent> extent = extentOf(seed);
    return file.hasSeveral && extent ? cat(file.path, ':', extent->line) : file.path;
}

std::vector<std::filesystem::path> MapFiles::files() const {
    std::vector<std::filesystem::path> paths;
    for (const MapFile& file : files_) {
        if (!file.contents) paths.push_back(pathOf(file.path));
    }
    return paths;
}

std::string MapFiles::MapFile::part(long long offset, size_t bytes) const {
    return contents ? contents->substr(offset, bytes) : readPart(pathOf(path), offset, bytes);
}

std::string MapFiles::MapFile::bytesOf(MapExtent extent) const {
    const auto bytes = static_cast<size_t>(extent.bytes);
    if (bytes == 0) return contents ? *contents : readFile(pathOf(path));
    if (bytes > kMaxFileBytes) throw MapFault(cat("a map is limited to ", kMaxFileBytes >> 20, " MB"));
    std::string found = part(extent.offset, bytes);
    if (found.size() != bytes) throw MapFault(kFileChanged);
    return found;
}

RawResult MapFiles::fetch(uint32_t seed, const Overrides& /*values*/, const ReadingOptions& options,
                          Cancel /*cancel*/) const {
    if (!has(seed))
        return NoMap{cat("there is no map ", seed, "; they are numbered from ", kFirstMapNumber, " to ",
                         index_.size())};
    const MapFile& file = fileOf(seed);
    const std::optional<MapExtent> extent = extentOf(seed);
    if (!extent) return NoMap{cat(file.path, ": ", kFileChanged)};
    try {
        const std::string bytes = file.bytesOf(*extent);
        if (file.hasStrayBlanks) return readWithoutBlanks(bytes, file.format, options);
        const std::string_view text = trimmed(bytes);
        if (file.hasSeveral && file.format != MapFormat::JsonText &&
            text.find('\n') == std::string_view::npos)
            throw MapFault(cat(inQuotes(text),
                               " stands alone between blank lines, which separate maps; remove it or them"));
        return readRawMap(bytes, file.format, options);
    } catch (const MapFault& fault) {
        return refuse(seed, fault);
    } catch (const BadInput& unreadable) {
        return NoMap{unreadable.what()};
    }
}

NoMap MapFiles::refuse(uint32_t seed, const MapFault& fault) const {
    const MapFile& file = fileOf(seed);
    const MapExtent extent = extentOf(seed).value_or(MapExtent());
    return {cat(file.path, file.format == MapFormat::Png ? "" : cat(", line ", extent.line + fault.line - 1),
                ": ", fault.what())};
}

bool holdsOnlyTiles(const std::filesystem::path& path) {
    constexpr size_t kTellingBytes = 1 << 20;
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) return true;
    if (!std::filesystem::is_regular_file(path, ignored)) return false;
    const std::string extension = extensionOf(textOf(path));
    const std::string start = readPart(path, 0, kTellingBytes);
    const MapFormat format = formatOfMaps(start, extension);
    if (format == MapFormat::Png) return isPng(start) && !hasRecipe(start);
    if (format != MapFormat::JsonText)
        return std::ranges::count(mapExtensions(), extension) > 0 && !readsAsRecipe(start);

    // A recipe with a slip in it is still a recipe, so that the message is about the slip.
    const auto mentions = [&](std::string_view key) {
        return start.find(cat('"', key, '"')) != std::string::npos;
    };
    if (trimmed(start).starts_with('[') || mentions("tilewidth")) return true;
    MapSplitter splitter(format);
    splitter.add(start);
    const bool isBatch = std::move(splitter).finish().size() > 1;
    return mentions("tiles") && (isBatch || (!mentions("recipe") && !mentions("view")));
}

}  // namespace wrn
