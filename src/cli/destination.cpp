#include "cli/destination.hpp"

#include "cli/console.hpp"
#include "core/text.hpp"
#include "import/recipe_file.hpp"
#include "sources/raw_source.hpp"

namespace wrn {
namespace {

std::string substituted(std::string name, std::string_view mark, long long number) {
    for (size_t at = name.find(mark); at != std::string::npos; at = name.find(mark, at))
        name.replace(at, mark.size(), std::to_string(number));
    return name;
}

/// Refuses to write over a recipe. Makes the folder of a name that Warren has filled in, since the user
/// cannot be expected to have made one for each seed or floor.
std::filesystem::path prepare(const Options& options, const std::filesystem::path& path) {
    refuseToReplaceSource(path, options.sourceFiles);
    refuseToReplaceRecipe(path);
    // Even `{}` is a recipe when it is read as one.
    if (options.readsFrom(path) && isRecipeFile(path))
        throw BadInput("-o names the recipe, which the map would replace; choose another name");
    if (textOf(path) != options.output) makeFolder(path.parent_path());
    return path;
}

}  // namespace

const Format& chooseFormat(const Options& options) {
    if (options.format) return rowNamed(formats(), "format", *options.format);
    const std::optional<std::string> name = options.outputFile();
    return name ? formatOf(pathOf(*name)) : formats().front();
}

bool nameHas(const Options& options, std::string_view mark) {
    return options.outputFile().value_or("").find(mark) != std::string::npos;
}

void checkOutputName(const Options& options, Interval floors) {
    const Format& format = chooseFormat(options);
    const bool sharesFiles =
        format.openBook != nullptr || (format.separator != nullptr && !nameHas(options, kSeedMark));
    const bool severalSeeds = options.countOr(1) > 1;
    const bool severalFloors = floors.max > floors.min;
    const bool lacksMark =
        (severalSeeds && !nameHas(options, kSeedMark)) || (severalFloors && !nameHas(options, kFloorMark));
    if (lacksMark && !sharesFiles) {
        throw BadInput(cat("several ", format.name, " maps need a file each: use -o \"map",
                           severalSeeds ? "-{seed}" : "", severalFloors ? "-{floor}" : "", format.extension,
                           '"'));
    }
    if (hasBraces(substituted(substituted(options.outputFile().value_or(""), kSeedMark, 0), kFloorMark, 0)))
        say("warning: -o replaces only {seed} and {floor}; other braces stay in the name");
}

Destination::Destination(const Options& options, const ExportOptions& choices, int floor)
    : options_(options),
      choices_(choices),
      format_(chooseFormat(options)),
      pattern_(substituted(options.outputFile().value_or(""), kFloorMark, floor)),
      filePerMap_(pattern_.find(kSeedMark) != std::string::npos) {
    if (options.outputFile() && !filePerMap_) sharedFile_.emplace(prepare(options, pathOf(pattern_)));
}

void Destination::add(const Dungeon& map, uint32_t seed) {
    const std::filesystem::path path = pathOf(substituted(pattern_, kSeedMark, seed));
    std::vector<OutputFile> files = format_.write({map, path, choices_, options_.cancel});
    options_.cancel.check();
    if (filePerMap_) prepare(options_, path);
    for (const OutputFile& picture : std::span(files).first(files.size() - 1))
        refuseToReplaceSource(picture.path, options_.sourceFiles);
    if (filePerMap_ || files.size() > 1) return writeFiles(files);

    std::string& bytes = files[0].bytes;
    if (appended_++ > 0) bytes.insert(0, format_.separator);
    if (sharedFile_) {
        sharedFile_->append(bytes);
    } else {
        print(bytes);
    }
}

void Destination::finish() {
    if (sharedFile_ && appended_ > 0) sharedFile_->commit();
}

void Shelf::add(const Dungeon& map, uint32_t seed) {
    const std::string name = substituted(
        substituted(options_.outputFile().value_or(""), kFloorMark, map.recipe.floor), kSeedMark, seed);
    Volume& volume = volumes_[name];
    if (!volume.book) {
        if (options_.outputFile()) volume.file.emplace(prepare(options_, pathOf(name)));
        volume.book = chooseFormat(options_).openBook();
    }
    volume.book->add({map, pathOf(name), choices_, options_.cancel});
    volume.hasPages = true;
}

void Shelf::finish() {
    for (auto& [name, volume] : volumes_) {
        if (!volume.hasPages) continue;
        if (volume.file) {
            volume.file->append(volume.book->finish());
            volume.file->commit();
        } else {
            print(volume.book->finish());
        }
    }
    volumes_.clear();
}

}  // namespace wrn
