#include "app/state/conflicts.hpp"

#include "generate/generate.hpp"
#include "wording/wording.hpp"

namespace wrn {

bool isFlowFault(const Problem& problem) {
    return problem.kind >= ProblemKind::FlowLacksEnd && problem.kind <= ProblemKind::LayoutTooLarge;
}

std::optional<Problem> conflictOutsideFlow(const Recipe& recipe) {
    std::optional<Problem> problem = findConflict(recipe);
    if (problem && isFlowFault(*problem)) problem.reset();
    return problem;
}

void requireShowable(const Recipe& recipe, Voice voice) {
    if (const auto problem = conflictOutsideFlow(recipe)) throw BadInput(describe(*problem, voice));
}

}  // namespace wrn
