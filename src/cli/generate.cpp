#include "generate/generate.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/text.hpp"
#include "explore/survey.hpp"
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

bool nameHas(const Options& options, std::string_view mark) {
    return options.outputFile().value_or("").find(mark) != std::string::npos;
}

/// Refuses a name under which one map would replace another.
void checkOutputName(const Options& options, Interval floors) {
    const Format& format = chooseFormat(options);
    const bool sharesFiles = format.separator != nullptr && !nameHas(options, kSeedMark);
    const bool severalSeeds = options.countOr(1) > 1;
    const bool severalFloors = floors.max > floors.min;
    const bool lacksMark =
        (severalSeeds && !nameHas(options, kSeedMark)) || (severalFloors && !nameHas(options, kFloorMark));
    if (lacksMark && !sharesFiles) {
        throw BadInput(cat("several ", format.name, " maps need a file each: use -o 'map",
                           severalSeeds ? "-{seed}" : "", severalFloors ? "-{floor}" : "", format.extension,
                           '\''));
    }
    if (hasBraces(substituted(substituted(options.outputFile().value_or(""), kSeedMark, 0), kFloorMark, 0)))
        say("warning: -o replaces only {seed} and {floor}; other braces stay in the name");
}

/// Where maps go: standard output, a file each, or one file for all that have the same name.
class Destination {
public:
    Destination(const Options& options, int floor)
        : options_(options),
          format_(chooseFormat(options)),
          pattern_(substituted(options.outputFile().value_or(""), kFloorMark, floor)),
          filePerMap_(pattern_.find(kSeedMark) != std::string::npos) {
        if (options.outputFile() && !filePerMap_) sharedFile_.emplace(prepare(pathOf(pattern_)));
    }

    void add(const Dungeon& map, uint32_t seed) {
        const std::filesystem::path path = pathOf(substituted(pattern_, kSeedMark, seed));
        std::vector<OutputFile> files =
            format_.write({map, path, {static_cast<int>(options_.tileSize)}, options_.cancel});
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

/// One floor's recipe, and the rules to enforce on it.
struct FloorPlan {
    Recipe recipe;
    std::vector<Rule> rules;
};

/// Checks every floor, so that bad input is refused before anything is written.
std::vector<FloorPlan> planFloors(const Options& options, const Document& document, Interval floors) {
    std::vector<FloorPlan> plans;
    bool ignoresRules = false;
    for (int floor = floors.min; floor <= floors.max; ++floor) {
        FloorPlan plan{document.recipe, {}};
        parameterNamed("floor").set(plan.recipe, floor);
        plan.rules = rulesFor(plan.recipe, document.rules);
        if (!options.enforce && !plan.rules.empty()) {
            ignoresRules = true;
            plan.rules.clear();
        }
        if (const auto conflict = findConflict(plan.recipe); conflict && conflict->bandFrom != 0)
            throw BadInput(
                describe(*conflict, Voice::Names));  // It names its band, which may lie on other floors.
        try {
            requireWorkable(plan.recipe);
            requireApplies(plan.rules, plan.recipe);
        } catch (const BadInput& error) {
            throw BadInput(cat(options.floors ? cat("floor ", floor, ": ") : "", error.what()));
        }
        plans.push_back(std::move(plan));
    }
    if (ignoresRules && (!options.recipe.rules.empty() || document.view.enforce))
        say("warning: the rules are ignored without --enforce");
    return plans;
}

/// Makes the maps of one floor after another, and reports on standard error.
class Batch {
public:
    Batch(const Options& options, size_t floors)
        : options_(options), total_(options.countOr(1) * static_cast<Value>(floors)) {}

    /// Returns false if some seed gave no map.
    bool makeFloor(const FloorPlan& plan, Destination& destination) {
        bool madeAll = true;
        Recipe recipe = plan.recipe;
        for (Value i = 0; i < options_.countOr(1); ++i, reseed(recipe, recipe.seed + 1)) {
            ++done_;
            if (const auto problem = generateEnforced(recipe, plan.rules, map_, work_, options_.cancel)) {
                report("", recipe, describe(*problem, Voice::Names));
                madeAll = false;
                continue;
            }
            for (const Warning& warning : map_.warnings)
                report("warning: ", recipe, describe(warning, Voice::Names));
            if (!options_.outputFile()) progress_.clear();
            destination.add(map_, recipe.seed);
            progress_.show(done_, total_);
        }
        return madeAll;
    }

private:
    void report(std::string_view kind, const Recipe& recipe, const std::string& message) {
        progress_.clear();
        say(cat(kind, options_.floors ? cat("floor ", recipe.floor, ", ") : "", "seed ", recipe.seed, ": ",
                message));
    }

    const Options& options_;
    Value total_;
    Value done_ = 0;
    ProgressBar progress_;
    Dungeon map_;
    Workspace work_;
};

}  // namespace

Exit runGenerate(const Options& options) {
    const Document document = options.recipe.document();
    const Interval floors = options.floorsOr(document.recipe.floor);
    const std::vector<FloorPlan> plans = planFloors(options, document, floors);
    checkOutputName(options, floors);
    auto destination = std::make_unique<Destination>(options, floors.min);
    Batch batch(options, plans.size());
    Exit result = Exit::Done;
    try {
        for (const FloorPlan& plan : plans) {
            if (plan.recipe.floor > floors.min && nameHas(options, kFloorMark)) {
                destination->finish();
                destination = std::make_unique<Destination>(options, plan.recipe.floor);
            }
            if (!batch.makeFloor(plan, *destination)) result = Exit::Unmet;
        }
    } catch (const Cancelled&) {
        result = Exit::Interrupted;
    }
    destination->finish();
    return result;
}

}  // namespace wrn
