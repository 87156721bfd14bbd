#pragma once

#include "measure/rules.hpp"

namespace wrn {

/// Decides how many seeds enforcing may try.
///
/// This is part of the recipe format: a stored recipe whose rules were met on the last try must find the same
/// map in every later version. So the budget may never shrink and no cost may grow, however the generators'
/// real speed changes. Nothing else uses these costs, and a test pins the counts that they give.
class EnforceBudget {
public:
    explicit EnforceBudget(std::span<const Rule> rules);

    /// Pays for making and judging `map`, or for the failure that left it.
    void charge(const Dungeon& map);
    /// Whether what is left would pay for another try like the last.
    bool allowsAnother() const { return lastCost_ <= left_; }

private:
    MetricCost measuring_;  ///< Of all the rules together.
    long long left_;
    long long lastCost_ = 0;
};

}  // namespace wrn
