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
    std::optional<MapSplitter> splitter;
    std::string start;  // As much as may be one map with stray blank lines, and a little more.
    const auto take = [&](std::string_view block) {
        cancel.check();
        if (!splitter) splitter.emplace(file.format = formatOfMaps(block, extension));
        if (file.format == MapFormat::Png || file.format == MapFormat::Tmx ||
            block.find('\0') != std::string_view::npos) {
            splitter.reset();
            return false;
        }
        splitter->add(block);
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
        splitter.reset();  // The cause is told when the map is asked for.
    }
    std::vector<MapExtent> extents = splitter ? std::move(*splitter).finish() : std::vector<MapExtent>();
    file.hasStrayBlanks = piecesFormOneMap(start, extents, file.format);
    if (extents.empty() || file.hasStrayBlanks) extents.assign(1, {});
    file.hasSeveral = extents.size() > 1;
    for (const MapExtent& extent : extents)
        maps_.push_back({static_cast<uint32_t>(files_.size() - 1), extent});
}

std::string MapFiles::placeOf(uint32_t seed) const {
    if (seed - kFirstMapNumber >= maps_.size()) return cat("map ", seed);
    const auto& [file, extent] = maps_[seed - kFirstMapNumber];
    return files_[file].hasSeveral ? cat(files_[file].path, ':', extent.line) : files_[file].path;
}

std::vector<std::filesystem::path> MapFiles::files() const {
    std::vector<std::filesystem::path> paths;
    for (const MapFile& file : files_) {
        if (!file.contents) paths.push_back(pathOf(file.path));
    }
    return paths;
}

std::string MapFiles::bytesOf(const Entry& entry) const {
    const MapFile& file = files_[entry.file];
    const auto bytes = static_cast<size_t>(entry.extent.bytes);
    if (file.contents) return bytes == 0 ? *file.contents : file.contents->substr(entry.extent.offset, bytes);
    if (bytes == 0) return readFile(pathOf(file.path));
    if (bytes > kMaxFileBytes) throw MapFault(cat("a map is limited to ", kMaxFileBytes >> 20, " MB"));
    std::string part = readPart(pathOf(file.path), entry.extent.offset, bytes);
    if (part.size() != bytes) throw MapFault("the file has changed since it was opened");
    return part;
}

RawResult MapFiles::fetch(uint32_t seed, const Overrides& /*values*/, const ReadingOptions& options,
                          Cancel /*cancel*/) const {
    if (seed - kFirstMapNumber >= maps_.size())
        return NoMap{cat("there is no map ", seed, "; they are numbered from ", kFirstMapNumber, " to ",
                         maps_.size())};
    const Entry& entry = maps_[seed - kFirstMapNumber];
    const MapFile& file = files_[entry.file];
    try {
        const std::string bytes = bytesOf(entry);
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
    const auto& [index, extent] = maps_.at(seed - kFirstMapNumber);
    const MapFile& file = files_[index];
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
