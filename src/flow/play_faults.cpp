#include <algorithm>

#include "core/disjoint_sets.hpp"
#include "flow/faults.hpp"
#include "flow/progress.hpp"

namespace wrn {
namespace {

int holderOf(const Flow& flow, int key) {
    const auto found = std::find_if(flow.rooms.begin(), flow.rooms.end(),
                                    [key](const FlowRoom& room) { return room.key == key; });
    return found == flow.rooms.end() ? -1 : static_cast<int>(found - flow.rooms.begin());
}

void findMisplacedKeys(const Flow& flow, FlowFaults& faults) {
    for (int room = 0; room < std::ssize(flow.rooms); ++room) {
        const int key = flow.rooms[room].key;
        if (key < 0 || holderOf(flow, key) == room) continue;
        Problem& problem = faults.addAtRoom(ProblemKind::KeyTwice, room, key);
        problem.otherSubject = faults.room(holderOf(flow, key));
        problem.flowRooms.push_back(holderOf(flow, key));
    }
    for (int index = 0; index < std::ssize(flow.links); ++index) {
        const FlowLink& link = flow.links[index];
        if (link.gate == Gate::Lock && holderOf(flow, link.key) < 0)
            faults.addAtLink(ProblemKind::LockWithoutKey, index, link.key);
    }
}

void findUnlinkedRooms(const Flow& flow, FlowFaults& faults) {
    DisjointSets parts(flow.rooms.size());
    for (const FlowLink& link : flow.links) parts.unite(link.from, link.to);
    Problem* problem = nullptr;
    for (int room = 0; room < std::ssize(flow.rooms); ++room) {
        if (parts.find(room) == parts.find(flow.start)) continue;
        if (problem == nullptr) problem = &faults.add(ProblemKind::RoomUnlinked);
        problem->culprits.push_back(faults.room(room));
        problem->flowRooms.push_back(room);
    }
    if (problem != nullptr) problem->subject = problem->culprits.front();
}

/// Blames each gate that has a room within reach on one side and none on the other.
void findShutRooms(const Flow& flow, const Progress& progress, FlowFaults& faults) {
    std::vector<int> frontier;
    for (int index = 0; index < std::ssize(flow.links); ++index) {
        const FlowLink& link = flow.links[index];
        if (progress.reaches(link.from) != progress.reaches(link.to)) frontier.push_back(index);
    }
    if (frontier.empty()) return;

    const Progress unlocked(flow, {.secretDoors = true, .allLocks = true});
    for (const int index : frontier) {
        const FlowLink& link = flow.links[index];
        if (link.gate != Gate::OneWay || unlocked.reaches(link.from)) continue;
        Problem& problem = faults.addAtRoom(ProblemKind::RoomAgainstOneWay, link.from);
        problem.otherSubject = faults.link(index);
        problem.flowLinks = {index};
    }
    for (const int index : frontier) {
        const FlowLink& link = flow.links[index];
        if (link.gate != Gate::Lock) continue;
        Problem& problem = faults.addAtRoom(ProblemKind::KeyBehindLock, holderOf(flow, link.key), link.key);
        problem.otherSubject = faults.link(index);
        problem.flowLinks = {index};
    }
}

void blameSecretDoors(const Flow& flow, const Progress& withSecrets, FlowFaults& faults) {
    Problem& problem = faults.addAtRoom(ProblemKind::GoalBehindSecret, flow.goal);
    for (const int index : withSecrets.route()) {
        std::vector<int>& links = problem.flowLinks;
        if (flow.links[index].gate != Gate::Secret || std::count(links.begin(), links.end(), index) > 0)
            continue;
        links.push_back(index);
        problem.culprits.push_back(faults.link(index));
    }
}

void findTraps(const Flow& flow, std::vector<Progress::Trap> traps, FlowFaults& faults) {
    std::stable_sort(traps.begin(), traps.end(), [](auto a, auto b) { return a.link < b.link; });
    traps.erase(std::unique(traps.begin(), traps.end(), [](auto a, auto b) { return a.link == b.link; }),
                traps.end());
    for (const Progress::Trap trap : traps) {
        Problem& problem = faults.addAtLink(ProblemKind::PlayerStranded, trap.link, trap.missingKey);
        problem.otherSubject = faults.room(flow.links[trap.link].to);
        problem.flowRooms = {flow.links[trap.link].to};
    }
}

}  // namespace

void findFaultsOfPlay(const Flow& flow, FlowFaults& faults) {
    findMisplacedKeys(flow, faults);
    findUnlinkedRooms(flow, faults);
    if (std::all_of(flow.links.begin(), flow.links.end(),
                    [](FlowLink link) { return link.gate == Gate::None; }))
        return;

    const Progress withSecrets(flow, {.secretDoors = true});
    findShutRooms(flow, withSecrets, faults);
    if (!withSecrets.reaches(flow.goal)) return;
    std::vector<Progress::Trap> traps = withSecrets.traps();
    if (std::any_of(flow.links.begin(), flow.links.end(),
                    [](FlowLink link) { return link.gate == Gate::Secret; })) {
        const Progress withoutSecrets(flow, {});
        if (!withoutSecrets.reaches(flow.goal)) blameSecretDoors(flow, withSecrets, faults);
        for (const Progress::Trap trap : withoutSecrets.traps()) traps.push_back(trap);
    }
    findTraps(flow, std::move(traps), faults);
}

}  // namespace wrn
