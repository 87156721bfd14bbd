#include "app/state/diagram.hpp"

#include "app/state/design_edits.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"
#include "flow/checks.hpp"
#include "flow/reach.hpp"
#include "generate/floors.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

FlowFault faultOf(const Problem& problem) {
    return {sentence(describe(problem, Voice::Labels)) + '.', problem.flowRooms, problem.flowLinks,
            problem.kind == ProblemKind::LinksCross ? problem.flowLinks.front() : -1};
}

std::string verdictOn(const Flow& flow) {
    std::vector<std::string> letters;
    for (const int key : optionalKeysOf(flow)) letters.push_back(lockLetter(key));
    return cat("Solvable, and no way to get stuck.",
               letters.empty() ? "" : cat(" The goal does not need key ", join(letters, " or "), '.'));
}

}  // namespace

void Diagram::follow(const Document& document) {
    bool changed = false;
    if (checked_ != document.recipe) {
        const FloorRecipe settings = resolved(document.recipe);
        faults_.clear();
        for (const Problem& problem : problemsOfFlow(settings)) faults_.push_back(faultOf(problem));
        changed = flow_ != settings.design->flowInForce();
        flow_ = settings.design->flowInForce();
        verdict_ = faults_.empty() ? verdictOn(flow_) : "";
        checked_ = document.recipe;
    }
    const auto found = document.view.diagrams.find(diagramKeyOf(document.recipe));
    RoomPlaces saved = found == document.view.diagrams.end() ? RoomPlaces() : found->second;
    if (!changed && saved == saved_) return;
    saved_ = std::move(saved);
    places_ = placesOf(flow_, saved_);
    curves_ = curvesOf(flow_, places_);
}

int diagramKeyOf(const Recipe& recipe) {
    return bandOwns(recipe, DesignList::Flow) ? bandOf(recipe)->from : kWholeDungeon;
}

}  // namespace wrn
