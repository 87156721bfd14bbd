#pragma once

#include <memory>

#include "core/workspace.hpp"
#include "measure/rules.hpp"

namespace wrn {

/// The number of the first map in files. It stands where a generator has a seed.
inline constexpr uint32_t kFirstMapNumber = 1;

/// Maps that Warren does not make: files, or a program. Any number of threads may use one at once.
class OutsideSource {
public:
    virtual ~OutsideSource() = default;

    virtual std::string name() const = 0;
    /// Like the rows of Warren's table, these last as long as the process does.
    virtual std::span<const Parameter* const> parameters() const { return {}; }
    /// How many maps there are, or nothing if every seed has one.
    virtual std::optional<long long> count() const { return std::nullopt; }
    /// The file that holds a map, and its line if the file has several. Empty for a program.
    virtual std::string placeOf(uint32_t /*seed*/) const { return {}; }

    /// Makes one map, with a value for each parameter, or returns why there is none. Throws BadInput if the
    /// source itself is at fault, so that no use of it should go on, and Cancelled.
    virtual std::optional<std::string> make(uint32_t seed, const Overrides& values, Dungeon& map,
                                            Workspace& work, Cancel cancel) const = 0;
};

/// What surveys, panes and thumbnails ask for maps: a recipe, or an outside source with values for its
/// parameters. It is a plain value, and cheap to copy.
class MapSource {
public:
    MapSource() = default;
    MapSource(Recipe recipe)
        : recipe_(std::move(recipe)) {}  // NOLINT(google-explicit-constructor): a recipe is one.
    /// The parameters are at their defaults. Of `shared`, the seed and the sight count.
    MapSource(std::shared_ptr<const OutsideSource> outside, const Recipe& shared);

    /// Null for a recipe.
    const std::shared_ptr<const OutsideSource>& outside() const { return outside_; }
    /// With an outside source it has the seed and the sight, and is otherwise the default.
    const Recipe& recipe() const { return recipe_; }
    /// The values of a program's parameters.
    const Overrides& values() const { return values_; }
    /// The maps are a fixed set, whose numbers stand for the seeds.
    bool isFiles() const { return outside_ && outside_->count(); }

    uint32_t seed() const { return recipe_.seed; }
    /// Stairs that were recorded for another seed are dropped.
    void reseed(uint32_t seed);
    MapSource withSeed(uint32_t seed) const;
    /// How many maps there are from its seed on.
    long long mapsLeft() const;
    /// "seed 7", or the place of a map in its file.
    std::string nameOf(uint32_t seed) const;

    /// Those that change its maps, or could be made to.
    std::vector<const Parameter*> parameters() const;
    /// Throws BadInput, with a suggestion, for an unknown name.
    const Parameter& parameterNamed(std::string_view name) const;
    /// On the recipe's floor.
    Value get(const Parameter& parameter) const;
    /// A parameter of another source is passed over.
    void set(const Parameter& parameter, Value value);
    MapSource with(const Overrides& settings) const;

    bool has(const Parameter& parameter) const;
    /// For an outside source, whether it may hold for some of the maps.
    bool meets(const Condition& condition) const;
    /// Why the metric means nothing here, if so.
    std::optional<std::string> whyNot(const Metric& metric, Voice voice = Voice::Names) const;
    /// Whether its settings can work together.
    bool workable() const;
    /// Throws BadInput unless they can, and the rules in force all apply.
    void requireUsable(std::span<const Rule> rules, Voice voice = Voice::Names) const;

    /// Makes the map of its seed, or returns why there is none. Throws as `OutsideSource::make` does.
    std::optional<std::string> make(Dungeon& map, Workspace& work, Cancel cancel = {}) const;

    /// Notes the seed and the sight in an outside map. `make` does so itself.
    void sign(Dungeon& map) const;

    bool operator==(const MapSource&) const = default;

private:
    Recipe recipe_;
    std::shared_ptr<const OutsideSource> outside_;
    Overrides values_;
};

/// Whether a parameter of Warren's own counts for outside maps too.
bool countsOutside(const Parameter& parameter);

/// The settings that turn one source into another of its kind, on its floor.
Overrides differencesOnFloor(const MapSource& from, const MapSource& to);

/// Those that are measured unasked for at least one of the sources, in table order.
std::vector<const Metric*> usualMetrics(std::span<const MapSource> sources);

}  // namespace wrn
