#pragma once

#include <string>

#include "core/problem.hpp"
#include "measure/findings.hpp"
#include "parameters/parameters.hpp"

/// Problems, warnings and findings in English. No other code depends on these words, but users' scripts may
/// depend on the codes and on the descriptions in `Voice::Names`.
namespace wrn {

/// The cause and the cure, without a capital or a full stop.
std::string describe(const Problem& problem, Voice voice);
std::string describe(const Warning& warning, Voice voice);

/// Throws the recipe's conflict, if it has one, as BadInput.
void requireWorkable(const Recipe& recipe, Voice voice = Voice::Names);

/// Such as `too_few_rooms`.
std::string codeOf(const Warning& warning);
/// `breaches`, `loops`, `crossings`, `trespasses`, a warning's code and any entry's index, or `rule0`,
/// `rule1` and so on. No two findings of a map have the same.
std::string codeOf(const Finding& finding);

/// A few words, such as "3 breaches in room walls".
std::string summaryOf(const Finding& finding, Voice voice);
/// What to do about it, in whole sentences.
std::string adviceOf(const Finding& finding, Voice voice);
/// What this kind of finding is, for someone who has not met it before.
std::string meaningOf(const Finding& finding);

}  // namespace wrn
