#pragma once

#include "explore/statistics.hpp"
#include "serial/document.hpp"

/// Rules that say what a set of maps is like, so that a generator can be tuned to resemble them.
namespace wrn {

/// Between them they tell how full, how roomy, how winding and how long a map is.
std::vector<const Metric*> usualLikenessMetrics();

/// The rule that the middle 90% of the values meet. Its ends are rounded outward, to what is shown.
Rule ruleLike(const Metric& metric, const Summary& summary);

/// Puts such rules in place of the document's others on the same metrics, in every band that has rules too.
/// Throws BadInput past kMaxRules.
void putRulesLike(Document& document, std::span<const Rule> rules);

}  // namespace wrn
