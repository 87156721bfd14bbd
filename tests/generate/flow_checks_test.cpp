#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "flow/checks.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "support/catch.hpp"
#include "support/designs.hpp"
#include "support/flows.hpp"
#include "support/maze.hpp"
#include "support/planarity.hpp"

namespace wrn::test {
namespace {

Recipe recipeHolding(const Flow& flow) {
    return edited({}, [&](Design& design) { design.flow = flow; });
}

std::string textOfFlow(const Flow& flow) {
    return jsonText(recipeJson(recipeHolding(flow))["flow"]);
}

/// The flow is refused only for links that cross. Those that are blamed do, and the one to remove helps.
void requireCrossingIsBlamed(const Flow& flow) {
    const std::vector<Problem> problems = problemsOfFlow(recipeHolding(flow));
    REQUIRE(problems.size() == 1);
    const Problem& problem = problems[0];
    REQUIRE(problem.kind == ProblemKind::LinksCross);
    REQUIRE(problem.culprits.size() == problem.flowLinks.size());
    std::vector<FlowLink> blamed;
    blamed.reserve(problem.flowLinks.size());
    for (const int link : problem.flowLinks) blamed.push_back(flow.links.at(link));
    REQUIRE_FALSE(oracle::isPlanar(blamed));

    const auto without = [](std::vector<FlowLink> links, int index) {
        links.erase(links.begin() + index);
        return links;
    };
    for (int index = 0; index < std::ssize(blamed); ++index)
        REQUIRE(oracle::isPlanar(without(blamed, index)));
    const auto cures = [&](int link) { return oracle::isPlanar(without(flow.links, link)); };
    if (problem.value == 1)
        REQUIRE(cures(problem.subject.number - 1));
    else
        REQUIRE(std::none_of(problem.flowLinks.begin(), problem.flowLinks.end(), cures));
}

}  // namespace

TEST_CASE("the oracle's planarity test knows K5, K3,3 and the Petersen graph from planar graphs", "[flows]") {
    Flow petersen = flowWith(10, {});
    for (int i = 0; i < 5; ++i)
        petersen.links.insert(petersen.links.end(), {{i, (i + 1) % 5}, {i, i + 5}, {i + 5, (i + 2) % 5 + 5}});
    CHECK_FALSE(oracle::isPlanar(petersen.links));
    for (Flow flow : {completeFlowOfFive(), utilitiesFlow()}) {
        CHECK_FALSE(oracle::isPlanar(flow.links));
        flow.links.pop_back();
        CHECK(oracle::isPlanar(flow.links));
    }
    Random random(20);
    for (int trial = 0; trial < trials(20); ++trial)
        CHECK(oracle::isPlanar(randomPlanarFlow(random, 30, 100).links));
}

TEST_CASE("K5 and K3,3 are refused with the links at fault, also when drawn out and hidden in a larger flow",
          "[flows]") {
    Random random(21);
    for (int trial = 0; trial < trials(60); ++trial) {
        Flow flow = trial % 2 == 0 ? completeFlowOfFive() : utilitiesFlow();
        if (trial >= 2) subdivide(random, flow, random.below(16));
        if (trial >= 4) {
            Flow larger = randomPlanarFlow(random, random.between(3, 60), random.below(70));
            attach(random, larger, flow);
            flow = larger;
        }
        if (trial % 5 == 4) attach(random, flow, utilitiesFlow());  // No one link cures two of them.
        INFO(textOfFlow(flow));
        requireCrossingIsBlamed(flow);
    }
}

TEST_CASE("a flow with random links is refused exactly if they must cross", "[flows]") {
    Random random(22);
    int refused = 0;
    const int count = trials(600);
    for (int trial = 0; trial < count; ++trial) {
        const int rooms = random.between(6, 24);
        Flow flow = randomPlanarFlow(random, rooms, random.below(60));
        for (int left = random.between(2, 8); left > 0; --left) {
            const FlowLink link{random.below(rooms), random.below(rooms)};
            const bool known = std::any_of(flow.links.begin(), flow.links.end(), [&](const FlowLink& other) {
                return std::minmax(other.from, other.to) == std::minmax(link.from, link.to);
            });
            const int most = std::max(linksAt(flow, link.from), linksAt(flow, link.to));
            if (link.from != link.to && !known && most < kMaxRoomLinks) flow.links.push_back(link);
        }
        INFO(textOfFlow(flow));
        if (oracle::isPlanar(flow.links)) {
            REQUIRE(problemsOfFlow(recipeHolding(flow)).empty());
        } else {
            ++refused;
            requireCrossingIsBlamed(flow);
        }
    }
    CHECK(refused > count / 5);
    CHECK(refused < count * 4 / 5);
}

TEST_CASE("a flow with random gates is refused exactly if a search over rooms and keys cannot play it",
          "[flows]") {
    Random random(23);
    std::map<ProblemKind, int> refusals;
    int accepted = 0;
    for (int trial = 0; trial < trials(20'000); ++trial) {
        Flow flow = randomPlanarFlow(random, random.between(2, 9), random.between(10, 90));
        addRandomGates(random, flow);
        const std::vector<Problem> problems = problemsOfFlow(recipeHolding(flow));
        if (problems.empty() != isPlayable(flow))
            FAIL((problems.empty() ? "accepted: " : "refused: ") << textOfFlow(flow));
        accepted += int{problems.empty()};

        const oracle::Maze maze = oracle::mazeOfRooms(flow);
        for (const Problem& problem : problems) {
            ++refusals[problem.kind];
            // The checks that follow this one take such a lock to be open.
            if (problem.kind == ProblemKind::LockWithoutKey) break;
            bool isTrue = !problem.flowRooms.empty() || !problem.flowLinks.empty();
            if (problem.kind == ProblemKind::GoalBehindSecret) isTrue &= oracle::fewestMoves(maze) < 0;
            if (problem.kind == ProblemKind::PlayerStranded) isTrue &= oracle::prospectsIn(maze).canGetStuck;
            if (problem.kind == ProblemKind::KeyBehindLock || problem.kind == ProblemKind::RoomAgainstOneWay)
                isTrue &= !oracle::prospectsIn(maze).reachesAll;
            if (!isTrue) FAIL("refused for a wrong reason: " << textOfFlow(flow));
        }
    }
    CHECK(accepted > trials(3000));
    for (const ProblemKind kind :
         {ProblemKind::LockWithoutKey, ProblemKind::KeyBehindLock, ProblemKind::RoomAgainstOneWay,
          ProblemKind::GoalBehindSecret, ProblemKind::PlayerStranded})
        CHECK(refusals[kind] > trials(100));
}

}  // namespace wrn::test
