#include "generate/generate.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/destination.hpp"
#include "core/text.hpp"
#include "explore/survey.hpp"
#include "export/formats.hpp"
#include "measure/enforce.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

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

/// Refuses an export that cannot be made, before any map is.
void checkExports(const Options& options, const ExportOptions& choices, std::span<const FloorPlan> plans) {
    for (const FloorPlan& plan : plans) {
        // The size of a flow's map is known only once it is laid out.
        const Point size = generatorOf(inBand(plan.recipe)).traits.flow ? Point{1, 1} : mapSize(plan.recipe);
        if (const auto reason = whyNotExportable(chooseFormat(options), choices, size))
            throw BadInput(cat(
                plan.recipe.floor > plans.front().recipe.floor ? cat("floor ", plan.recipe.floor, ": ") : "",
                *reason));
    }
}

/// Makes one map after another, and reports on standard error.
class Batch {
public:
    Batch(const Options& options, const ExportOptions& choices, size_t floors)
        : options_(options),
          tileset_(choices.styling.tileset),
          total_(options.countOr(1) * static_cast<Value>(floors)) {}

    /// Adds the floor's map for the seed that is `index` after the first, if that seed gives one.
    template <class Sink>
    void make(const FloorPlan& plan, Value index, Sink& sink) {
        Recipe recipe = plan.recipe;
        if (index > 0) reseed(recipe, recipe.seed + static_cast<uint32_t>(index));
        ++done_;
        if (const auto problem = generateEnforced(recipe, plan.rules, map_, work_, options_.cancel)) {
            report("", recipe, describe(*problem, Voice::Names));
            madeAll_ = false;
            return;
        }
        for (const Warning& warning : map_.warnings)
            report("warning: ", recipe, describe(warning, Voice::Names));
        if (tileset_) {
            for (const std::string& warning : tilesetWarnings(*tileset_, map_.tiles))
                report("warning: ", recipe, warning);
        }
        if (!options_.outputFile()) progress_.clear();
        sink.add(map_, recipe.seed);
        progress_.show(done_, total_);
    }

    Exit result() const { return madeAll_ ? Exit::Done : Exit::Unmet; }

private:
    void report(std::string_view kind, const Recipe& recipe, const std::string& message) {
        progress_.clear();
        say(cat(kind, options_.floors ? cat("floor ", recipe.floor, ", ") : "", "seed ", recipe.seed, ": ",
                message));
    }

    const Options& options_;
    std::shared_ptr<const Tileset> tileset_;
    Value total_;
    Value done_ = 0;
    bool madeAll_ = true;
    ProgressBar progress_;
    Dungeon map_;
    Workspace work_;
};

/// Every seed of one floor, and then of the next.
Exit writeByFloor(const Options& options, const ExportOptions& choices, std::span<const FloorPlan> plans) {
    auto destination = std::make_unique<Destination>(options, choices, plans.front().recipe.floor);
    Batch batch(options, choices, plans.size());
    try {
        for (const FloorPlan& plan : plans) {
            if (&plan != &plans.front() && nameHas(options, kFloorMark)) {
                destination->finish();
                destination = std::make_unique<Destination>(options, choices, plan.recipe.floor);
            }
            for (Value index = 0; index < options.countOr(1); ++index) batch.make(plan, index, *destination);
        }
    } catch (const Cancelled&) {
        destination->finish();
        return Exit::Interrupted;
    }
    destination->finish();
    return batch.result();
}

/// Every floor of one seed, and then of the next, so that a dungeon's pages follow each other.
Exit writeBySeed(const Options& options, const ExportOptions& choices, std::span<const FloorPlan> plans) {
    Shelf shelf(options, choices);
    Batch batch(options, choices, plans.size());
    try {
        for (Value index = 0; index < options.countOr(1); ++index) {
            for (const FloorPlan& plan : plans) batch.make(plan, index, shelf);
            if (nameHas(options, kSeedMark)) shelf.finish();
        }
    } catch (const Cancelled&) {
        shelf.finish();
        return Exit::Interrupted;
    }
    shelf.finish();
    return batch.result();
}

}  // namespace

Exit runGenerate(const Options& options) {
    const Document document = options.recipe.document();
    const Interval floors = options.floorsOr(document.recipe.floor);
    const std::vector<FloorPlan> plans = planFloors(options, document, floors);
    checkOutputName(options, floors);
    const Format& format = chooseFormat(options);
    const ExportOptions choices = options.exported.optionsFor(format);
    checkExports(options, choices, plans);
    return format.openBook != nullptr ? writeBySeed(options, choices, plans)
                                      : writeByFloor(options, choices, plans);
}

}  // namespace wrn
