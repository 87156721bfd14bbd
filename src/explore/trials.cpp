#include "explore/trials.hpp"

#include "parameters/conditions.hpp"

namespace wrn {

long long trialCost(const MapSource& source) {
    // A clock would make results differ from run to run, so every program counts as a typical script.
    constexpr long long kPerOutsideMap = 80'000;
    if (source.outside()) return kPerOutsideMap;
    const Recipe& recipe = source.recipe();
    constexpr long long kPerRoutedTile = 4;
    constexpr long long kPerFurnishedTile = 1;
    constexpr long long kPerAttempt = 2;
    const Point size = mapSize(recipe);
    const long long perTile = (when::kRouted.holds(recipe) ? kPerRoutedTile : 1) +
                              (when::kFurnished.holds(recipe) ? kPerFurnishedTile : 0);
    const long long attempts = when::kScattered.holds(recipe) ? resolved(recipe).attempts : 0;
    return perTile * size.x * size.y + kPerAttempt * attempts;
}

double creditOf(const Sample& sample, std::span<const Rule> rules) {
    constexpr double kNearestMissCredit = 0.6;  // Well under 1, so that passing is always worth the step.
    constexpr double kMissThatHalvesCredit = 0.25;
    if (sample.passed) return 1;
    double miss = 0;
    for (size_t i = 0; i < rules.size(); ++i) miss += rules[i].miss(sample.ruleValues[i]);
    return kNearestMissCredit / (1 + miss / kMissThatHalvesCredit);
}

}  // namespace wrn
