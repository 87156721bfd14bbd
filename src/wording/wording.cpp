#include "wording/wording.hpp"

#include <cmath>

#include "core/text.hpp"
#include "generate/generate.hpp"
#include "wording/design_faults.hpp"
#include "wording/flow_faults.hpp"

// Throughout, a parameter's name in braces is put into the voice by `inVoice`.
namespace wrn {
namespace {

std::string causeAndCure(const Problem& p, Voice voice) {
    const std::string name = cat('{', p.parameter, '}');
    const std::string other = cat('{', p.other, '}');
    const std::string noMap = cat("no map in ", p.tries, " tries: ");
    switch (p.kind) {
        case ProblemKind::InvertedRange:
            return cat(name, " (", p.value, ") is above ", other, " (", p.limit, "); lower it or raise ",
                       other);
        case ProblemKind::RoomTooLarge:
            return cat(name, " (", p.value, ") cannot fit a map of ", other, ' ', p.limit, "; lower it to ",
                       p.limit - 2, " or raise ", other, " to ", p.value + 2);
        case ProblemKind::CornersTooLarge:
            return cat("four corner rooms cannot fit; raise {width} and {height} to ", p.limit,
                       ", lower {gap} or turn {corner_rooms} off");
        case ProblemKind::TooManyAttempts:
            return cat("above 1024 x 1024 tiles, routed corridors among 2x2 rooms at {gap} 1 are limited to ",
                       "one attempt for 16 tiles; lower {attempts} to ", p.limit,
                       ", or raise {gap} or {room_width_min}");
        case ProblemKind::BoardTooLarge:
            return cat("the board would be more than ", kMaxMapSide, " tiles a side; lower ", name, " to ",
                       p.limit);
        case ProblemKind::NoRoomFitted:
            return noMap +
                   "no room fitted; raise {attempts}, or lower {room_width_max} and {room_height_max}";
        case ProblemKind::RoomUnreachable:
            return noMap +
                   "a room could not be reached by a clean corridor; raise {gap} or the smallest room size";
        case ProblemKind::DesignUnreachable:
            return noMap +
                   "a room could not be reached by a clean corridor; give pins, rock and the entrances of "
                   "shapes more space, or raise {gap}, {width} and {height}";
        case ProblemKind::NoRoomBesideDesign:
            return noMap +
                   "no ordinary room fitted for the special rooms to lead from; raise {width} and {height}, "
                   "or ask for fewer special rooms";
        case ProblemKind::NoCaveLeft:
            return noMap +
                   "no cave was left; lower {cave_wall_percent} or {cave_min_region}, or raise {width} and "
                   "{height}";
        case ProblemKind::NoRoute: return noMap + "no route was found; lower {route_length_max}";
        case ProblemKind::NoStartAndGoal:
            return noMap + "there was no connected floor for a start and a goal; raise {width} and {height}";
        case ProblemKind::RuleDoesNotApply: return doesNotApply(Rule(p.rule).metric(), voice);
        case ProblemKind::RulesUnmet:
            return cat("no map met the rules in ", p.tries, " tries; ", p.value, " broke '",
                       Rule(p.rule).text(voice), "', so loosen that or tune for it");
        default: return {};  // The rest are faults of a design or a flow.
    }
}

struct WarningWords {
    std::string_view code;
    std::string_view noun;
    std::string_view meaning;
};

WarningWords wordsFor(WarningKind kind) {
    switch (kind) {
        case WarningKind::Rooms:
            return {"too_few_rooms", "room",
                    "Rooms are tried at random places, and one that comes too near another is dropped. The "
                    "attempts ran out before the target was reached."};
        case WarningKind::SideRooms:
            return {"too_few_side_rooms", "side room",
                    "A side room hangs on another room: in a free cell of the board, or on a flow's room "
                    "that can take one more link. No such place was left."};
        case WarningKind::LoopLinks:
            return {"too_few_loop_links", "loop link",
                    "A loop link is an extra corridor that gives a second way between two rooms. Too few "
                    "pairs of rooms could take one."};
        case WarningKind::Chokepoints:
            return {"too_few_chokepoints", "chokepoint",
                    "A chokepoint is a corridor that every way from the start to the goal must pass. The way "
                    "between them has too few corridors."};
        case WarningKind::Locks:
            return {"too_few_locks", "lock",
                    "A lock stands on a narrow tile that every way to the goal must pass, after a side "
                    "branch for its key. The map has too few such places."};
        case WarningKind::Items:
            return {"too_few_items", "item",
                    "Each item takes a floor tile of its own, and the free ones ran out."};
        case WarningKind::Enemies:
            return {"too_few_enemies", "enemy",
                    "Each enemy takes a floor tile of its own beyond the safe walk from the start, and the "
                    "free ones ran out."};
        case WarningKind::MissingRoom:
            return {
                "missing_room", "room",
                "Special rooms are placed before all others, clear of the pins and of each other. No place "
                "was left for this one."};
        case WarningKind::Spawns:
            return {"too_few_spawns", "spawn",
                    "A spawn takes a floor tile that is clear of openings and blocks no way, and an enemy "
                    "one out "
                    "of sight of the start. Such tiles ran out."};
        case WarningKind::Stairs:
            return {"stairs_unaligned", "aligned stair",
                    "With aligned stairs, a floor starts on the tile where the one above ended. This floor's "
                    "start or goal does not meet the floor beside it."};
    }
    return {};
}

std::string_view wordsFor(Advice advice) {
    switch (advice) {
        case Advice::RoomsNeedAttempts: return "raise {attempts}, or use smaller rooms or a larger map";
        case Advice::SideRoomsNeedCells: return "ask for fewer, or shorten the route";
        case Advice::LoopsNeedRooms: return "ask for fewer, or make more rooms";
        case Advice::LoopsNeedFewerChokepoints: return "ask for fewer, lower {chokepoints} or raise {gap}";
        case Advice::LoopsNeedGap: return "ask for fewer, or leave corridors more room with a larger {gap}";
        case Advice::ChokepointsNeedLongerWay:
            return "make more rooms, or put the start and goal farther apart";
        case Advice::LocksNeedNarrowCaves:
            return "a lock needs a narrow passage with no way round, so raise {cave_wall_percent}";
        case Advice::LocksNeedSparseBoard:
            return "a lock needs a door with no way round, so use fewer side rooms and a route of 10 to 20";
        case Advice::LocksNeedLongerWay:
            return "the way is too short for them, so make more rooms or put the start and goal farther "
                   "apart";
        case Advice::LocksNeedChokepoints:
            return "a lock needs a corridor with no way round, so route corridors and raise {chokepoints}";
        case Advice::ItemsNeedFloor: return "ask for fewer, or make more floor";
        case Advice::EnemiesNeedFloor: return "ask for fewer, lower {safe_steps} or make more floor";
        case Advice::SpecialRoomsNeedSpace:
            return "make it smaller, ask for fewer, or raise {width} and {height}";
        case Advice::SideKeysNeedRooms:
            return "its key needs a room with random contents other than the start's, so make more rooms";
        case Advice::SpawnsNeedFloor: return "ask for fewer, or give them a larger room away from the start";
        case Advice::StairsNeedAlignedNeighbor:
            return "the floor above or below is a board or a flow, or has {align_stairs} off, so change that "
                   "band";
        case Advice::StairsNeedSpace:
            return "a pin is in the way or holds that end, so move or remove it, or raise {width} and "
                   "{height}";
        case Advice::ExtraRoomsNeedEntrances:
            return "they hang on plain rooms other than the goal's, so add such a room to the flow";
    }
    return {};
}

std::string inBandWords(const Problem& problem) {
    if (problem.bandFrom == 0) return "";
    return cat("in the band ", problem.band.empty() ? "" : inQuotes(problem.band) + ' ', "from floor ",
               problem.bandFrom, ": ");
}

std::string shortfallOf(const Warning& warning) {
    return cat("only ", warning.got, " of ", counted(warning.asked, wordsFor(warning.kind).noun),
               warning.subject.empty() ? "" : " for " + inQuotes(warning.subject));
}

/// `clause` must start with a letter from a to z.
std::string asSentence(std::string clause) {
    clause[0] = static_cast<char>(clause[0] - 'a' + 'A');
    return clause + '.';
}

/// To two decimals, or in full where the rounded value would seem to meet the rule.
std::string breakingValue(const Rule& rule, double value) {
    const double rounded = std::round(value * 100) / 100;
    return numberText(rule.holds(rounded) ? value : rounded);
}

}  // namespace

std::string describe(const Problem& problem, Voice voice) {
    const std::string where = problem.earlierFloor == 0
                                  ? ""
                                  : cat("on floor ", problem.earlierFloor, ", which {start_on_exit} needs: ");
    std::optional<std::string> ofDesign = describeDesignFault(problem, voice);
    if (!ofDesign) ofDesign = describeFlowFault(problem, voice);
    return cat(inBandWords(problem), inVoice(where, voice),
               ofDesign ? *ofDesign : inVoice(causeAndCure(problem, voice), voice));
}

std::string describe(const Warning& warning, Voice voice) {
    return cat(shortfallOf(warning), "; ", inVoice(wordsFor(warning.advice), voice));
}

void requireWorkable(const Recipe& recipe, Voice voice) {
    if (const auto problem = findConflict(recipe)) throw BadInput(describe(*problem, voice));
}

std::string codeOf(const Warning& warning) {
    return std::string(wordsFor(warning.kind).code);
}

std::string codeOf(const Finding& finding) {
    switch (finding.kind) {
        case FindingKind::BrokenRule: return cat("rule", finding.ruleIndex);
        case FindingKind::Shortfall:
            return cat(codeOf(finding.warning), finding.warning.entry < 0 ? "" : cat(finding.warning.entry));
        case FindingKind::Breaches: return "breaches";
        case FindingKind::Loops: return "loops";
        case FindingKind::Crossings: return "crossings";
        case FindingKind::Trespasses: return "trespasses";
        case FindingKind::Unreachable: return "unreachable";
        case FindingKind::DiagonalGaps: return "diagonal_gaps";
        case FindingKind::Buried: return "buried";
    }
    return {};
}

std::string summaryOf(const Finding& finding, Voice voice) {
    const auto count = static_cast<long long>(finding.count);
    switch (finding.kind) {
        case FindingKind::BrokenRule:
            if (!finding.rule) break;
            return cat("fails ", finding.rule->text(voice), ", with ",
                       breakingValue(*finding.rule, finding.value));
        case FindingKind::Shortfall: return shortfallOf(finding.warning);
        case FindingKind::Breaches: return counted(count, "breach") + " in room walls";
        case FindingKind::Loops: return counted(count, "accidental loop");
        case FindingKind::Crossings: return counted(count, "crossing");
        case FindingKind::Trespasses:
            return cat(counted(count, "cut"), finding.mayBeMore ? " or more" : "", " through rooms");
        case FindingKind::Unreachable: return counted(count, "unreachable tile");
        case FindingKind::DiagonalGaps: return counted(count, "diagonal gap");
        case FindingKind::Buried: return counted(count, "thing") + " given on wall";
    }
    return {};
}

std::string adviceOf(const Finding& finding, Voice voice) {
    switch (finding.kind) {
        case FindingKind::BrokenRule:
            return "Search for a seed that meets the rule, enforce the rules, or tune the recipe for them.";
        case FindingKind::Shortfall: return asSentence(inVoice(wordsFor(finding.warning.advice), voice));
        case FindingKind::Breaches: return "Corridors scrape along rooms. Routed ones never do.";
        case FindingKind::Loops: return "Corridors meet by accident. Shorter or routed ones do not.";
        case FindingKind::Crossings: return "Long links cut across each other. Pair near rooms instead.";
        case FindingKind::Trespasses: return "Pair near rooms, or route the corridors round the others.";
        case FindingKind::Unreachable: return "Join each region to the rest, or fill it in.";
        case FindingKind::DiagonalGaps: return "Open or fill one of the four tiles.";
        case FindingKind::Buried: return "Warren leaves them out, and chooses a start or a goal itself.";
    }
    return {};
}

std::string meaningOf(const Finding& finding) {
    switch (finding.kind) {
        case FindingKind::BrokenRule:
            if (!finding.rule) break;
            return cat("This map does not meet one of your rules. ", finding.rule->metric().help);
        case FindingKind::Shortfall: return std::string(wordsFor(finding.warning.kind).meaning);
        case FindingKind::Breaches:
            return "A breach is a hole two or more tiles wide in a room's wall, left by a corridor that runs "
                   "along it. No single door can close it.";
        case FindingKind::Loops:
            return "A loop is a way round a block of wall and back to where it began. An accidental one "
                   "gives "
                   "the player a short cut that the recipe did not ask for.";
        case FindingKind::Crossings:
            return "A crossing is a tile where two corridors run straight through each other. It joins rooms "
                   "that were not meant to be joined.";
        case FindingKind::Trespasses:
            return "A cut is a corridor that runs through a room on its way between two others. It gives "
                   "that room entrances that were not planned.";
        case FindingKind::Unreachable:
            return "No walk from the start leads to this floor, even with every door open. A player never "
                   "sees it, nor anything that lies there.";
        case FindingKind::DiagonalGaps:
            return "Two open tiles meet only at a corner. A game with diagonal moves has a way through "
                   "there, and Warren's walks do not.";
        case FindingKind::Buried:
            return "The map puts its start, its goal or an entity on a tile that is wall.";
    }
    return {};
}

}  // namespace wrn
