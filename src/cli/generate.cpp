#include "generate/generate.hpp"
#include "cli/destination.hpp"
#include "cli/input.hpp"
#include "core/text.hpp"
#include "export/formats.hpp"
#include "measure/enforce.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

/// One floor's source, and the rules to enforce on it.
struct FloorPlan {
    MapSource source;
    std::vector<Rule> rules;

    int floor() const { return source.recipe().floor; }
};

/// Checks every floor, so that bad input is refused before anything is written.
std::vector<FloorPlan> planFloors(const Options& options, const Document& document, Interval floors) {
    std::vector<FloorPlan> plans;
    bool ignoresRules = false;
    for (int floor = floors.min; floor <= floors.max; ++floor) {
        Recipe recipe = document.recipe;
        parameterNamed("floor").set(recipe, floor);
        FloorPlan plan{recipe, rulesFor(recipe, document.rules)};
        if (!options.enforce && !plan.rules.empty()) {
            ignoresRules = true;
            plan.rules.clear();
        }
        if (const auto conflict = findConflict(recipe); conflict && conflict->bandFrom != 0)
            throw BadInput(
                describe(*conflict, Voice::Names));  // It names its band, which may lie on other floors.
        try {
            requireWorkable(recipe);
            requireApplies(plan.rules, recipe);
        } catch (const BadInput& error) {
            throw BadInput(cat(options.floors ? cat("floor ", floor, ": ") : "", error.what()));
        }
        plans.push_back(std::move(plan));
    }
    if (ignoresRules && (!options.recipe.rules.empty() || document.view.enforce))
        say("warning: the rules are ignored without --enforce");
    return plans;
}

std::vector<FloorPlan> planOutside(const Options& options, const MapSource& source) {
    if (options.floors) throw BadInput("--floors is for Warren's generators; leave it out");
    if (options.enforce)
        throw BadInput("--enforce is for Warren's generators; search finds the outside maps that meet rules");
    if (!options.recipe.rules.empty())
        say("warning: the rules are ignored; search finds the maps that meet them");
    return {{source, {}}};
}

/// Refuses an export that cannot be made, before any map is.
void checkExports(const Options& options, const ExportOptions& choices, std::span<const FloorPlan> plans) {
    for (const FloorPlan& plan : plans) {
        // The size of a flow's map, or of one from outside, is known only once it is there.
        const Recipe& recipe = plan.source.recipe();
        const Point size =
            plan.source.outside() || generatorOf(inBand(recipe)).traits.flow ? Point{1, 1} : mapSize(recipe);
        if (const auto reason = whyNotExportable(chooseFormat(options), choices, size))
            throw BadInput(
                cat(plan.floor() > plans.front().floor() ? cat("floor ", plan.floor(), ": ") : "", *reason));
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
        const MapSource source = plan.source.withSeed(plan.source.seed() + static_cast<uint32_t>(index));
        ++done_;
        if (const std::optional<std::string> failure = makeMap(source, plan.rules)) {
            progress_.clear();
            source.isFiles() ? say(*failure)
                             : report("", source, *failure);  // A file's fault names its place.
            madeAll_ = false;
            return;
        }
        for (const Warning& warning : map_.warnings)
            report("warning: ", source, describe(warning, Voice::Names));
        if (map_.outside && !map_.outside->buried.empty())
            report("warning: ", source,
                   summaryOf(Finding{.kind = FindingKind::Buried, .count = map_.outside->buried.size()},
                             Voice::Names) +
                       " left out");
        if (tileset_) {
            for (const std::string& warning : tilesetWarnings(*tileset_, map_.tiles))
                report("warning: ", source, warning);
        }
        if (!options_.outputFile()) progress_.clear();
        sink.add(map_, source.seed());
        progress_.show(done_, total_);
    }

    Exit result() const { return madeAll_ ? Exit::Done : Exit::Unmet; }

private:
    std::optional<std::string> makeMap(const MapSource& source, std::span<const Rule> rules) {
        options_.cancel.check();
        if (rules.empty()) return source.make(map_, work_, options_.cancel);
        const auto problem = generateEnforced(source.recipe(), rules, map_, work_, options_.cancel);
        return problem ? std::optional(describe(*problem, Voice::Names)) : std::nullopt;
    }

    void report(std::string_view kind, const MapSource& source, const std::string& message) {
        progress_.clear();
        say(cat(kind, options_.floors ? cat("floor ", source.recipe().floor, ", ") : "",
                source.nameOf(source.seed()), ": ", message));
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
    auto destination = std::make_unique<Destination>(options, choices, plans.front().floor());
    Batch batch(options, choices, plans.size());
    try {
        for (const FloorPlan& plan : plans) {
            if (&plan != &plans.front() && nameHas(options, kFloorMark)) {
                destination->finish();
                destination = std::make_unique<Destination>(options, choices, plan.floor());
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

Exit runGenerate(const Options& typed) {
    Subjects subjects = subjectsOf(typed);
    Options options = typed;
    options.count = subjects.count(typed, 1);
    options.sourceFiles = std::move(subjects.sourceFiles);
    const Interval floors = options.floorsOr(subjects.source.recipe().floor);
    const std::vector<FloorPlan> plans = subjects.choice ? planOutside(options, subjects.source)
                                                         : planFloors(options, subjects.document, floors);
    checkOutputName(options, floors);
    const Format& format = chooseFormat(options);
    const ExportOptions choices = options.exported.optionsFor(format);
    checkExports(options, choices, plans);
    return format.openBook != nullptr ? writeBySeed(options, choices, plans)
                                      : writeByFloor(options, choices, plans);
}

}  // namespace wrn
