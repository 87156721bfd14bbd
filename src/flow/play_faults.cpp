#include <algorithm>

#include "core/disjoint_sets.hpp"
#include "flow/faults.hpp"
#include "flow/reach.hpp"

namespace wrn {
namespace {

/// Up to this many useful secret doors, every set of them that a player may find is tried. With more, the
/// way on from a one-way door must need none of them.
constexpr size_t kMostSecretsWeighed = 8;

void findMisplacedKeys(const Flow& flow, FlowFaults& faults) {
    for (int room = 0; room < std::ssize(flow.rooms); ++room) {
        const int key = flow.rooms[room].key;
        if (key < 0 || holderOfKey(flow, key) == room) continue;
        Problem& problem = faults.addAtRoom(ProblemKind::KeyTwice, room, key);
        problem.otherSubject = faults.room(holderOfKey(flow, key));
        problem.flowRooms.push_back(holderOfKey(flow, key));
    }
    for (int index = 0; index < std::ssize(flow.links); ++index) {
        const FlowLink& link = flow.links[index];
        if (link.gate == Gate::Lock && holderOfKey(flow, link.key) < 0)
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
void findShutRooms(const Flow& flow, const Reach& reach, FlowFaults& faults) {
    std::vector<int> frontier;
    for (int index = 0; index < std::ssize(flow.links); ++index) {
        const FlowLink& link = flow.links[index];
        if (reach.reaches(link.from) != reach.reaches(link.to)) frontier.push_back(index);
    }
    if (frontier.empty()) return;

    const Reach unlocked(flow, {.allLocks = true});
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
        Problem& problem =
            faults.addAtRoom(ProblemKind::KeyBehindLock, holderOfKey(flow, link.key), link.key);
        problem.otherSubject = faults.link(index);
        problem.flowLinks = {index};
    }
}

void blameSecretDoors(const Flow& flow, const Reach& withSecrets, FlowFaults& faults) {
    Problem& problem = faults.addAtRoom(ProblemKind::GoalBehindSecret, flow.goal);
    for (const int index : withSecrets.route()) {
        std::vector<int>& links = problem.flowLinks;
        if (flow.links[index].gate != Gate::Secret || std::count(links.begin(), links.end(), index) > 0)
            continue;
        links.push_back(index);
        problem.culprits.push_back(faults.link(index));
    }
}

/// The secret doors that can change what a player can do elsewhere: those on a loop, or with a key or the
/// goal behind them. A player who is beyond any other has found it, and one who is not has no use for it.
std::vector<int> usefulSecrets(const Flow& flow) {
    std::vector<int> secrets = secretLinksOf(flow);
    std::erase_if(secrets, [&](int secret) {
        DisjointSets parts(flow.rooms.size());
        for (int link = 0; link < std::ssize(flow.links); ++link) {
            if (link != secret) parts.unite(flow.links[link].from, flow.links[link].to);
        }
        for (int room = 0; room < std::ssize(flow.rooms); ++room) {
            const bool isNeeded = flow.rooms[room].key >= 0 || room == flow.goal;
            if (isNeeded && parts.find(room) != parts.find(flow.start)) return false;
        }
        return parts.find(flow.links[secret].from) != parts.find(flow.links[secret].to);
    });
    return secrets;
}

/// The one-way doors that strand a player who finds some set of the secret doors.
std::vector<Reach::Trap> trapsOf(const Flow& flow, const Reach& withSecrets) {
    const std::vector<int> secrets = usefulSecrets(flow);
    // A door is safe if the goal can be reached from it with no secret door at all, as from nearly every
    // door.
    std::vector<Reach::Trap> suspects = withSecrets.traps(Reach(flow, {secrets}));
    if (suspects.empty() || secrets.size() > kMostSecretsWeighed) return suspects;

    std::vector<Reach::Trap> traps;
    for (unsigned shut = 0; shut < 1U << secrets.size(); ++shut) {
        Liberties liberties;
        for (size_t i = 0; i < secrets.size(); ++i) {
            if (((shut >> i) & 1U) != 0) liberties.shut.push_back(secrets[i]);
        }
        const Reach reach(flow, liberties);
        for (const Reach::Trap trap : reach.traps(reach)) {
            if (std::none_of(traps.begin(), traps.end(),
                             [&](Reach::Trap known) { return known.link == trap.link; }))
                traps.push_back(trap);
        }
    }
    return traps;
}

bool hasGate(const Flow& flow, Gate gate) {
    return std::any_of(flow.links.begin(), flow.links.end(),
                       [gate](FlowLink link) { return link.gate == gate; });
}

}  // namespace

void findFaultsOfPlay(const Flow& flow, FlowFaults& faults) {
    findMisplacedKeys(flow, faults);
    findUnlinkedRooms(flow, faults);
    if (!flow.hasGates()) return;

    const Reach withSecrets(flow, {});
    findShutRooms(flow, withSecrets, faults);
    if (!withSecrets.reaches(flow.goal)) return;
    if (hasGate(flow, Gate::Secret) && !Reach(flow, {secretLinksOf(flow)}).reaches(flow.goal))
        blameSecretDoors(flow, withSecrets, faults);
    if (!hasGate(flow, Gate::OneWay)) return;  // Every other step can be taken back.
    for (const Reach::Trap trap : trapsOf(flow, withSecrets)) {
        Problem& problem = faults.addAtLink(ProblemKind::PlayerStranded, trap.link, trap.missingKey);
        problem.otherSubject = faults.room(flow.links[trap.link].to);
        problem.flowRooms = {flow.links[trap.link].to};
    }
}

}  // namespace wrn
