#include "wording/design_faults.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "parameters/bundled_shapes.hpp"

namespace wrn {
namespace {

/// Such as "pin 2", "pin 2 ('shop')" or "special room 'shop'".
std::string titleOf(const Problem::Subject& subject) {
    if (subject.number == 0 && subject.name.empty()) return std::string(subject.noun);
    if (subject.name.empty()) return cat(subject.noun, ' ', subject.number);
    if (subject.number == 0) return cat(subject.noun, ' ', inQuotes(subject.name));
    return cat(subject.noun, ' ', subject.number, " (", inQuotes(subject.name), ')');
}

bool isBundled(std::string_view shapeName) {
    return std::any_of(bundledShapes().begin(), bundledShapes().end(),
                       [&](const Shape& shape) { return shape.name() == shapeName; });
}

}  // namespace

std::optional<std::string> describeDesignFault(const Problem& p, Voice voice) {
    const auto say = [voice](const auto&... parts) { return inVoice(cat(parts...), voice); };
    const std::string subject = titleOf(p.subject);
    const std::string other = titleOf(p.otherSubject);
    switch (p.kind) {
        case ProblemKind::NeedsRouted:
            return subject + say(" needs routed corridors; set {corridor} to routed, or remove it");
        case ProblemKind::UnknownShape:
            return cat(subject, " names the ", other, ", which is not in shapes; ",
                       isBundled(p.otherSubject.name)
                           ? "copy it in with the window's \"Take a bundled shape\", and save"
                           : "add the shape or correct the name");
        case ProblemKind::TwoEnds:
            return cat(subject, " and ", other, " both hold the ", p.other,
                       "; give one of them another place");
        case ProblemKind::SeveralAtEnd:
            return cat(subject, " holds the ", p.other, ", so there cannot be ", p.value,
                       " of it; lower its count to 1 or give it another place");
        case ProblemKind::DoorOffDeadEnd:
            return cat(
                subject, " has a ", p.other,
                " door, which only a dead end can have; set its place to dead_end or its door to plain");
        case ProblemKind::NoWayThrough:
            return cat(subject, " comes before the goal, but its ", other,
                       " has only one entrance; draw a second entrance, or none");
        case ProblemKind::PinOffMap:
            if (p.value == 0)
                return subject + " lies on or beyond the outer wall; raise its x and y to 1 or more";
            return subject + say(" reaches off the map; move it in, or raise {", p.other, "} to ", p.value);
        case ProblemKind::PinsTooClose:
            if (p.limit == 0) return cat(subject, " overlaps ", other, "; move one of them");
            return cat(subject, " is too close to ", other, "; leave ", counted(p.limit, "tile"),
                       " of wall between them");
        case ProblemKind::PinTooNarrow:
            return subject + say(" is narrower than the corridors; make it ", p.limit,
                                 " tiles each way, or lower {", p.other, '}');
        case ProblemKind::SpecialTooLarge:
            return subject +
                   say(" cannot fit the map; make it smaller, or raise {", p.other, "} to ", p.value);
        case ProblemKind::DesignTooLarge:
            return say("the special rooms and pins need ", p.value,
                       " tiles with their walls, and the map has ", p.limit,
                       "; raise {width} and {height}, or ask for fewer or smaller ones, above all of ") +
                   subject;
        case ProblemKind::DesignUnreachable:
        case ProblemKind::NoRoomBesideDesign:
            if (p.subject.noun.empty()) return std::nullopt;
            return cat("no map in ", p.tries, " tries: corridors found no clean way among up to ", p.value,
                       " of ", subject,
                       say("; ask for fewer, give pins and rock more space, or raise {width} and {height}"));
        case ProblemKind::TooManyLocks:
            return cat("with ", subject,
                       say(" there may be ", p.value, " locks, and the most is ", p.limit,
                           "; lower {locks}, or lock fewer dead ends"));
        case ProblemKind::StairsOffMap:
            return cat(p.parameter,
                       say(" is not inside the outer wall; remove it, or raise {width} and {height}"));
        case ProblemKind::CorridorTooWide:
            return say('{', p.parameter, "} (", p.value,
                       ") cannot fit the map; lower it, or raise {width} and ", "{height} to ", p.limit);
        default: return std::nullopt;
    }
}

}  // namespace wrn
