#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/text.hpp"
#include "export/formats.hpp"
#include "import/recipe_file.hpp"
#include "measure/enforce.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

constexpr std::string_view kSeedMark = "{seed}";
constexpr std::string_view kFloorMark = "{floor}";

std::string substituted(std::string name, std::string_view mark, long long number) {
    for (size_t at = name.find(mark); at != std::string::npos; at = name.find(mark, at))
        name.replace(at, mark.size(), std::to_string(number));
    return name;
}

const Format& chooseFormat(const Options& options) {
    if (options.format) return rowNamed(formats(), "format", *options.format);
    const std::optional<std::string> name = options.outputFile();
    return name ? formatOf(pathOf(*name)) : formats().front();
}

/// Where maps go: standard output, a file each, or one file for all.
class Destination {
public:
    Destination(const Options& options, int floor)
        : options_(options),
          format_(chooseFormat(options)),
          pattern_(substituted(options.outputFile().value_or(""), kFloorMark, floor)),
          filePerMap_(pattern_.find(kSeedMark) != std::string::npos) {
        if (options.countOr(1) > 1 && !filePerMap_ && format_.separator == nullptr) {
            throw BadInput(cat("several ", format_.name, " maps need a file each: use -o 'map-{seed}",
                               format_.extension, '\''));
        }
        if (hasBraces(substituted(pattern_, kSeedMark, 0)))
            say("warning: -o replaces only {seed} and {floor}; other braces stay in the name");
        if (options.outputFile() && !filePerMap_) sharedFile_.emplace(prepare(pathOf(pattern_)));
    }

    void add(const Dungeon& map, uint32_t seed) {
        const std::filesystem::path path = pathOf(substituted(pattern_, kSeedMark, seed));
        std::vector<OutputFile> files =
            format_.write({map, path, static_cast<int>(options_.tileSize), options_.cancel});
        options_.cancel.check();
        if (filePerMap_) prepare(path);
        if (filePerMap_ || files.size() > 1) return writeFiles(files);

        std::string& bytes = files[0].bytes;
        if (appended_++ > 0) bytes.insert(0, format_.separator);
        if (sharedFile_) {
            sharedFile_->append(bytes);
        } else {
            print(bytes);
        }
    }

    void finish() {
        if (sharedFile_ && appended_ > 0) sharedFile_->commit();
    }

private:
    /// Refuses to write over a recipe. Makes the folder of a name that Warren has filled in, since the user
    /// cannot be expected to have made one for each seed or floor.
    std::filesystem::path prepare(const std::filesystem::path& path) const {
        refuseToReplaceRecipe(path);
        // Even `{}` is a recipe when it is read as one.
        if (options_.readsFrom(path) && isRecipeFile(path))
            throw BadInput("-o names the recipe, which the map would replace; choose another name");
        if (textOf(path) != options_.output) makeFolder(path.parent_path());
        return path;
    }

    const Options& options_;
    const Format& format_;
    std::string pattern_;  ///< The name with only `{seed}` left to fill in. Empty for standard output.
    bool filePerMap_;
    std::optional<Replacement> sharedFile_;
    long long appended_ = 0;
};

}  // namespace

Exit runGenerate(const Options& options) {
    const Document document = options.recipe.document();
    requireWorkable(document.recipe);
    const std::vector<Rule> rules = options.enforce ? document.rules : std::vector<Rule>();
    requireApplies(rules, document.recipe);
    if (!options.enforce && (!options.recipe.rules.empty() || document.view.enforce) &&
        !document.rules.empty())
        say("warning: the rules are ignored without --enforce");
    Destination destination(options, document.recipe.floor);
    ProgressBar progress;
    Dungeon map;
    Workspace work;
    Exit result = Exit::Done;
    try {
        Recipe recipe = document.recipe;
        for (Value done = 0; done < options.countOr(1); ++done, ++recipe.seed) {
            const auto report = [&](std::string_view kind, const std::string& message) {
                progress.clear();
                say(cat(kind, "seed ", recipe.seed, ": ", message));
            };
            if (const auto problem = generateEnforced(recipe, rules, map, work, options.cancel)) {
                report("", describe(*problem, Voice::Names));
                result = Exit::Unmet;
                continue;
            }
            for (const Warning& warning : map.warnings) report("warning: ", describe(warning, Voice::Names));
            if (!options.outputFile()) progress.clear();
            destination.add(map, recipe.seed);
            progress.show(done + 1, options.countOr(1));
        }
    } catch (const Cancelled&) {
        result = Exit::Interrupted;
    }
    destination.finish();
    return result;
}

}  // namespace wrn
