#pragma once

#include <vector>

#include "core/flow.hpp"
#include "core/problem.hpp"

namespace wrn {

/// Gathers a flow's problems, and names and marks the rooms and links at fault.
class FlowFaults {
public:
    explicit FlowFaults(const Flow& flow) : flow_(flow) {}

    Problem::Subject room(int index) const { return {"room", 0, flow_.rooms[index].id}; }
    Problem::Subject link(int index) const {
        const FlowLink& joined = flow_.links[index];
        return {"link", index + 1, flow_.rooms[joined.from].id, flow_.rooms[joined.to].id};
    }

    Problem& add(ProblemKind kind, int value = 0) {
        return problems_.emplace_back(Problem{.kind = kind, .parameter = "flow", .value = value});
    }
    Problem& addAtRoom(ProblemKind kind, int index, int value = 0) {
        Problem& problem = add(kind, value);
        problem.subject = room(index);
        problem.flowRooms = {index};
        return problem;
    }
    Problem& addAtLink(ProblemKind kind, int index, int value = 0) {
        Problem& problem = add(kind, value);
        problem.subject = link(index);
        problem.flowLinks = {index};
        return problem;
    }

    size_t count() const { return problems_.size(); }
    std::vector<Problem> problems() && { return std::move(problems_); }

private:
    const Flow& flow_;
    std::vector<Problem> problems_;
};

/// Adds what keeps a player from a room or from the goal. The flow must have a start and a goal.
void findFaultsOfPlay(const Flow& flow, FlowFaults& faults);

}  // namespace wrn
