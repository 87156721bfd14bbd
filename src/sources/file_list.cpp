#include "sources/file_list.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "core/text.hpp"
#include "sources/map_files.hpp"
#include "sources/readers.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

namespace fs = std::filesystem;

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Takes the digits off the start of a text, and returns them without their leading zeros.
std::string_view takeNumber(std::string_view& text) {
    std::string_view digits = text.substr(0, std::ranges::find_if_not(text, isDigit) - text.begin());
    text.remove_prefix(digits.size());
    while (digits.starts_with('0')) digits.remove_prefix(1);
    return digits;
}

bool hasWildcard(std::string_view text) {
    return text.find_first_of("*?") != std::string_view::npos;
}

/// After a mismatch, the last `*` takes one more character and the rest is tried again.
bool matchesPattern(std::string_view name, std::string_view pattern) {
    size_t star = std::string_view::npos;
    size_t afterStar = 0;
    size_t at = 0;
    for (size_t n = 0; n < name.size();) {
        if (at < pattern.size() && pattern[at] == '*') {
            star = at++;
            afterStar = n;
        } else if (at < pattern.size() && (pattern[at] == '?' || pattern[at] == name[n])) {
            ++n;
            while (pattern[at] == '?' && n < name.size() && continuesCharacter(name[n])) ++n;
            ++at;
        } else if (star != std::string_view::npos) {
            at = star + 1;
            n = ++afterStar;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

/// Visits the entries that are not hidden, each with its name.
template <class Visit>
void forEachEntry(const fs::path& folder, Cancel cancel, Visit visit) {
    std::error_code error;
    for (fs::directory_iterator at(folder.empty() ? "." : folder, error), end; !error && at != end;
         at.increment(error)) {
        cancel.check();
        const std::string name = textOf(at->path().filename());
        if (!name.starts_with('.')) visit(*at, name);
    }
    if (error) throw BadInput(cat("cannot read '", textOf(folder), "': ", error.message()));
}

std::vector<fs::path> pathsMatching(const fs::path& pattern, Cancel cancel) {
    std::vector<fs::path> found{pattern.root_path()};
    std::error_code ignored;
    for (const fs::path& part : pattern.relative_path()) {
        const std::string wanted = textOf(part);
        std::vector<fs::path> next;
        for (const fs::path& parent : found) {
            if (!hasWildcard(wanted)) {
                if (fs::exists(parent / part, ignored)) next.push_back(parent / part);
            } else if (parent.empty() || fs::is_directory(parent, ignored)) {
                forEachEntry(parent, cancel, [&](const fs::directory_entry&, const std::string& name) {
                    if (matchesPattern(name, wanted)) next.push_back(parent / pathOf(name));
                });
            }
        }
        found = std::move(next);
    }
    return found;
}

/// The names of the PNGs that Tiled's maps and tilesets refer to.
std::set<std::string> picturesNamedIn(std::span<const fs::path> tiledFiles, Cancel cancel) {
    std::set<std::string> names;
    for (const fs::path& file : tiledFiles) {
        cancel.check();
        try {
            const std::string text = readFile(file);
            for (size_t at = text.find(".png\""); at != std::string::npos; at = text.find(".png\"", at + 1)) {
                const size_t first = text.find_last_of("\"/", at) + 1;
                names.insert(text.substr(first, at - first) + ".png");
            }
        } catch (const BadInput&) {
            continue;  // If it is a map, its fault is told when it is read.
        }
    }
    return names;
}

/// Only a file that starts as Warren's recipes do is read whole, which keeps a large folder quick to list.
bool isSavedRecipe(const fs::path& file) {
    constexpr size_t kTopBytes = 64;
    try {
        std::string top = readPart(file, 0, kTopBytes);
        std::erase_if(top, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
        return withoutByteOrderMark(top).starts_with(R"({"version":)") && !holdsOnlyTiles(file) &&
               readFile(file).find(R"("warren-map")") == std::string::npos;
    } catch (const BadInput&) {
        return false;  // Its fault is told when it is read as a map.
    }
}

/// Recipes and the pictures of tilesets are left out, since exports often lie beside them.
std::vector<std::string> mapFilesIn(const fs::path& folder, Cancel cancel) {
    const std::string prefix = textOf(folder / "");
    std::vector<std::string> files;
    std::vector<fs::path> tiledFiles;
    bool hasPictures = false;
    forEachEntry(folder, cancel, [&](const fs::directory_entry& entry, const std::string& name) {
        const std::string extension = extensionOf(name);
        std::error_code ignored;
        if (!entry.is_regular_file(ignored) && entry.exists(ignored)) return;
        if (extension == ".json" && isSavedRecipe(entry.path())) return;
        if (std::ranges::count(mapExtensions(), extension) > 0) files.push_back(prefix + name);
        if (extension == ".tmx" || extension == ".tmj" || extension == ".tsx" || extension == ".tsj")
            tiledFiles.push_back(entry.path());
        hasPictures = hasPictures || extension == ".png";
    });
    if (!hasPictures) return files;
    const std::set<std::string> art = picturesNamedIn(tiledFiles, cancel);
    std::erase_if(files, [&](const std::string& file) { return art.contains(file.substr(prefix.size())); });
    return files;
}

}  // namespace

bool naturallyBefore(std::string_view a, std::string_view b) {
    // What the two share decides nothing, but for a number that goes on past it.
    size_t shared = std::ranges::mismatch(a, b).in1 - a.begin();
    while (shared > 0 && isDigit(a[shared - 1])) --shared;
    std::string_view restOfA = a.substr(shared);
    std::string_view restOfB = b.substr(shared);
    while (!restOfA.empty() && !restOfB.empty()) {
        if (isDigit(restOfA[0]) && isDigit(restOfB[0])) {
            const std::string_view first = takeNumber(restOfA);
            const std::string_view second = takeNumber(restOfB);
            if (first != second) return std::pair(first.size(), first) < std::pair(second.size(), second);
        } else if (restOfA[0] != restOfB[0]) {
            return restOfA < restOfB;
        } else {
            restOfA.remove_prefix(1);
            restOfB.remove_prefix(1);
        }
    }
    return restOfA.size() != restOfB.size() ? restOfA.empty() : a < b;
}

std::string extensionOf(std::string_view path) {
    const size_t dot = path.find_last_of("./\\");
    return dot != std::string_view::npos && path[dot] == '.' ? canonical(path.substr(dot)) : "";
}

std::vector<std::string> listMapFiles(std::span<const std::string> paths, Cancel cancel) {
    std::vector<std::string> files;
    for (const std::string& typed : paths) {
        std::error_code ignored;
        const bool exists = fs::exists(pathOf(typed), ignored);
        if (!exists && !hasWildcard(typed)) throw BadInput(cat("there is no file or folder '", typed, '\''));
        const size_t before = files.size();
        for (const fs::path& path :
             exists ? std::vector{pathOf(typed)} : pathsMatching(pathOf(typed), cancel)) {
            if (fs::is_directory(path, ignored)) {
                std::ranges::move(mapFilesIn(path, cancel), std::back_inserter(files));
            } else if (exists || !fs::is_other(path, ignored)) {
                files.push_back(textOf(path));
            }
        }
        if (files.size() > before) continue;
        const std::vector<std::string> extensions(mapExtensions().begin(), mapExtensions().end());
        throw BadInput(exists
                           ? cat("the folder '", typed, "' has no map files (", join(extensions, ", "), ')')
                           : cat("no file matches '", typed, '\''));
    }
    std::ranges::sort(files, naturallyBefore);
    files.erase(std::unique(files.begin(), files.end()), files.end());
    return files;
}

}  // namespace wrn
