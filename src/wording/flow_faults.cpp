#include "wording/flow_faults.hpp"

#include <algorithm>
#include <map>

#include "core/flow.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

/// Such as "'hall' to 'throne'", or "'hall'" for a room.
std::string endsOf(const Problem::Subject& subject) {
    return subject.to.empty() ? inQuotes(subject.name)
                              : cat(inQuotes(subject.name), " to ", inQuotes(subject.to));
}

/// Such as "'a', 'b' and 'c'". A list of more than `most` ends in a count of the rest.
std::string listOf(const std::vector<Problem::Subject>& subjects, size_t most) {
    std::vector<std::string> names;
    for (size_t i = 0; i < std::min(subjects.size(), most); ++i) names.push_back(endsOf(subjects[i]));
    if (subjects.size() > most) names.push_back(cat(subjects.size() - most, " more"));
    if (names.size() < 2) return join(names, "");
    return cat(join(std::span(names).first(names.size() - 1), ", "), " and ", names.back());
}

/// The links as ways from one junction to the next, such as "'a' to 'b' to 'c', 'a' to 'd'".
std::string waysAlong(const std::vector<Problem::Subject>& links) {
    std::map<std::string, std::vector<size_t>> linksAt;
    for (size_t i = 0; i < links.size(); ++i) {
        for (const std::string& room : {links[i].name, links[i].to}) linksAt[room].push_back(i);
    }
    std::vector<bool> listed(links.size());
    // The rooms from one end of a listed link on, as far as the next junction.
    const auto follow = [&](std::string room) {
        std::vector<std::string> rooms{inQuotes(room)};
        while (linksAt[room].size() == 2) {
            const size_t next = linksAt[room][listed[linksAt[room][0]] ? 1 : 0];
            if (listed[next]) break;
            listed[next] = true;
            room = links[next].name == room ? links[next].to : links[next].name;
            rooms.push_back(inQuotes(room));
        }
        return rooms;
    };
    std::vector<std::string> ways;
    for (size_t i = 0; i < links.size(); ++i) {
        if (listed[i]) continue;
        listed[i] = true;
        std::vector<std::string> before = follow(links[i].name);
        std::reverse(before.begin(), before.end());
        ways.push_back(cat(join(before, " to "), " to ", join(follow(links[i].to), " to ")));
    }
    return join(ways, ", ");
}

std::string describeCrossing(const Problem& p, Voice voice) {
    const std::string cure = cat("the link from ", endsOf(p.subject));
    // The window marks the links at fault, so it need not name them.
    const std::string links = voice == Voice::Labels ? "" : cat(" (", waysAlong(p.culprits), ')');
    return cat(p.culprits.size(), " links cannot all be laid out without a crossing", links, "; ",
               p.value == 1 ? cat("removing ", cure, " is enough")
                            : cat("remove one, such as ", cure, ", and then look at the next crossing"));
}

}  // namespace

std::optional<std::string> describeFlowFault(const Problem& p, Voice voice) {
    constexpr size_t kMostListed = 5;
    const std::string subject = endsOf(p.subject);
    const std::string other = endsOf(p.otherSubject);
    // The window letters keys in capitals.
    const std::string key =
        cat("key ", static_cast<char>((voice == Voice::Labels ? 'A' : 'a') + p.value % kFlowKeys));
    const bool several = p.culprits.size() > 1;
    switch (p.kind) {
        case ProblemKind::FlowLacksEnd:
            return cat("the flow has no ", p.other, "; make one of its rooms the ", p.other);
        case ProblemKind::FlowTooLong:
            return cat("the flow has up to ", p.value, " rooms, and the most is ", kMaxFlowRooms,
                       "; remove some, or shorten its chains");
        case ProblemKind::TooManyLinks:
            return cat("room ", subject, " has ", p.value, " links, and the most is ", kMaxRoomLinks,
                       "; move some to a room beside it");
        case ProblemKind::RepeatedLink:
            return cat("the link from ", subject,
                       " joins rooms that are linked already; remove it, or give it a door");
        case ProblemKind::TooFewEntrances:
            return cat("room ", subject, " has ", p.value, " links, but its shape ", other, " has only ",
                       counted(p.limit, "entrance"), "; draw more, or choose another shape");
        case ProblemKind::CrowdedEntrances:
            return cat(
                "room ", subject, " has ", counted(p.value, "link"), ", but corridors fit only ", p.limit,
                " round its shape ", other,
                inVoice("; draw its ways in farther apart, or lower {corridor_width} or {wall_thickness}",
                        voice));
        case ProblemKind::NoFloorForThings:
            return cat("room ", subject, " needs ", p.value,
                       " free tiles for its key, start or goal, and its shape ", other,
                       " has fewer; draw more floor");
        case ProblemKind::KeyTwice:
            return cat(key, " lies in both ", other, " and ", subject, "; take it out of one");
        case ProblemKind::LockWithoutKey:
            return cat("no room holds ", key, ", which the lock from ", subject,
                       " needs; put it in a room before the lock");
        case ProblemKind::KeyBehindLock:
            return cat(key, ", in ", subject, ", cannot be fetched before its lock from ", other,
                       "; move the key to a room before the lock");
        case ProblemKind::RoomUnlinked:
            return cat("no links lead from the start to ", listOf(p.culprits, kMostListed),
                       voice == Voice::Labels ? "; drag from a room's edge to link " : "; link ",
                       several ? "them" : "it", " to the rest");
        case ProblemKind::RoomAgainstOneWay:
            return cat("room ", subject, " cannot be reached, as the one-way door from ", other,
                       " leads only out of it; turn the door round, or add a way in");
        case ProblemKind::GoalBehindSecret:
            return cat("the goal cannot be reached without the secret ", several ? "doors" : "door", " from ",
                       listOf(p.culprits, kMostListed), "; add a way that is not secret");
        case ProblemKind::PlayerStranded:
            if (p.value < 0) {
                return cat("a player who takes the one-way door from ", subject,
                           " is stuck, with no plain way on to the goal; add a way back");
            }
            return cat("a player who takes the one-way door from ", subject, " without ", key,
                       " is stuck; add a way back, or move the key beyond the door");
        case ProblemKind::LinksCross: return describeCrossing(p, voice);
        case ProblemKind::LayoutTooLarge:
            return cat("the flow's map would be ", p.value, " tiles a side, and the most is ", kMaxMapSide,
                       "; make its rooms smaller or fewer");
        default: return std::nullopt;
    }
}

}  // namespace wrn
