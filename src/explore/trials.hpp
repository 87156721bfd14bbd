#pragma once

#include "explore/survey.hpp"

/// What tuning and the choice of its parameters share: how a trial of a source is priced and scored.
namespace wrn {

/// The price of one map, in tiles of the classic generator. It sets the size of samples, and so the results
/// of tuning. That is why it stays fixed, while `workEstimate` follows the generators' speed.
long long trialCost(const MapSource& source);

/// 1 for a map that passes. A map that fails earns less the further it misses, so that a search has a slope
/// to climb where nothing passes.
double creditOf(const Sample& sample, std::span<const Rule> rules);

}  // namespace wrn
