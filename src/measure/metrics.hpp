#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analysis/regions.hpp"
#include "core/dungeon.hpp"
#include "parameters/conditions.hpp"
#include "play/explorer.hpp"

namespace wrn {

/// A map being measured, with the costly results that several metrics share.
class Subject {
public:
    explicit Subject(const Dungeon& map, Cancel cancel = {}) : map_(map), cancel_(cancel) {}

    const Dungeon& map() const { return map_; }
    Cancel cancel() const { return cancel_; }
    const Exploration& exploration();
    const Regions& regions();
    /// The open tiles with wall all round them, as the counts need them. Their places may have shifted.
    const BitGrid& walledTiles();

private:
    const Dungeon& map_;
    Cancel cancel_;
    std::optional<Exploration> exploration_;
    std::optional<Regions> regions_;
    std::optional<BitGrid> walledTiles_;
};

/// What enforcing pays to measure a metric. Like all its costs, this may never grow: see `EnforceBudget`.
struct MetricCost {
    int perTile = 0;
    int perTileAndLock = 0;
    bool explores =
        false;  ///< It needs the explorer's walk, which is paid for once however many metrics share it.
};

/// One row of the table from which reports, rules, plots and the reference page all come.
struct Metric {
    std::string_view name;
    std::string_view label;
    std::string_view help;
    /// NaN where an outside map has no such figure, as for a goal that cannot be reached.
    double (*measure)(Subject&);
    Condition applies = when::kAnyMap;
    int decimals = 0;           ///< That are shown. With none, its values are integers.
    bool onRequest = false;     ///< Left out unless it is named.
    bool usualOutside = false;  ///< It is not left out for maps from outside.
    MetricCost cost{};

    bool whole() const { return decimals == 0; }
    /// The least difference that is shown.
    double resolution() const;
    bool isUsual(bool outside) const { return !onRequest || (outside && usualOutside); }

    std::string_view nameIn(Voice voice) const { return voice == Voice::Names ? name : label; }
};

std::span<const Metric> metrics();

/// Throws BadInput, with a suggestion, for an unknown name.
const Metric& metricNamed(std::string_view name);

/// Says that the metric does not apply to a recipe, and to which it does.
std::string doesNotApply(const Metric& metric, Voice voice);
/// The same, if the metric means nothing for this recipe.
std::optional<std::string> whyNot(const Metric& metric, const Recipe& recipe, Voice voice = Voice::Names);
/// Throws that as BadInput.
void requireApplies(const Metric& metric, const Recipe& recipe);

struct Measurement {
    const Metric* metric;
    double value;
};

/// The usual metrics that one map has, in table order.
std::vector<Measurement> measureAll(const Dungeon& map, Cancel cancel = {});

}  // namespace wrn
