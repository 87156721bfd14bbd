#include "app/state/floor_export.hpp"

#include <algorithm>

#include "app/state/band_edits.hpp"
#include "core/text.hpp"
#include "import/recipe_file.hpp"
#include "measure/enforce.hpp"
#include "sources/raw_source.hpp"
#include "system/platform.hpp"
#include "wording/wording.hpp"

namespace wrn {

std::filesystem::path FloorExport::pathOfFloor(int floor) const {
    constexpr std::string_view kPlaceholder = "{floor}";
    std::string stem = textOf(pattern.stem());
    const size_t at = stem.find(kPlaceholder);
    if (at == std::string::npos && format->openBook != nullptr) return pattern;
    stem =
        at == std::string::npos ? cat(stem, '-', floor) : stem.replace(at, kPlaceholder.size(), cat(floor));
    return pattern.parent_path() / pathOf(stem + textOf(pattern.extension()));
}

std::string FloorExport::write() const {
    std::vector<OutputFile> files;
    std::vector<std::string> shortFloors;
    Dungeon map;
    Workspace work;
    const std::unique_ptr<Book> book = pathOfFloor(floors.min) == pattern ? format->openBook() : nullptr;
    for (int floor = floors.min; floor <= floors.max; ++floor) {
        const std::filesystem::path path = pathOfFloor(floor);
        refuseToReplaceRecipe(path);
        const Recipe here = onFloor(recipe, floor);
        if (const auto problem =
                generateEnforced(here, enforce ? rulesFor(here, enforced) : std::vector<Rule>(), map, work))
            throw BadInput(cat("nothing was exported, because floor ", floor,
                               " has no map: ", describe(*problem, Voice::Labels)));
        if (!map.warnings.empty()) shortFloors.push_back(cat(floor));
        if (book) {
            book->add({map, path, options});
            continue;
        }
        // The floors may share a file, such as a tileset.
        for (OutputFile& file : format->write({map, path, options})) {
            if (std::ranges::count(files, file.path, &OutputFile::path) == 0)
                files.push_back(std::move(file));
        }
    }
    if (book) files.push_back({pattern, book->finish()});
    for (const OutputFile& file : files) refuseToReplaceSource(file.path, sourceFiles);
    writeFiles(files);
    const std::string shortfalls =
        shortFloors.empty() ? ""
                            : cat(", with shortfalls on floor", shortFloors.size() > 1 ? "s " : " ",
                                  join(shortFloors, ", "), ',');
    return cat("Exported ", counted(floors.max - floors.min + 1, "floor"), shortfalls,
               book                 ? " to "
               : shortfalls.empty() ? ", from "
                                    : " from ",
               textOf(pathOfFloor(floors.min)));
}

}  // namespace wrn
