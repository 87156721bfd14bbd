#include "generate/design_conflicts.hpp"

#include <algorithm>
#include <climits>

#include "generate/fixtures.hpp"
#include "generate/room_search.hpp"

namespace wrn {
namespace {

using Subject = Problem::Subject;

/// A special room or a pin that applies to the floor, in the terms that both share.
struct Demand {
    Subject subject;
    std::string_view list;
    RoomRole role;
    std::vector<std::string> shapes;
    const SpecialRoom* special = nullptr;
    const Pin* pin = nullptr;
    /// The rooms that it makes. Those of a special room that pins stand for are counted at the pins.
    Interval count{};

    Problem problem(ProblemKind kind, std::string_view other = {}, int value = 0, int limit = 0) const {
        return {.kind = kind,
                .parameter = list,
                .value = value,
                .other = other,
                .limit = limit,
                .subject = subject};
    }
    Problem problem(ProblemKind kind, const Subject& with, std::string_view other = {}, int limit = 0) const {
        Problem found = problem(kind, other, 0, limit);
        found.otherSubject = with;
        return found;
    }
};

std::vector<Demand> demandsOf(const Recipe& settings) {
    const Design& design = *settings.design;
    std::vector<Demand> demands;
    if (!generatorOf(settings).traits.takesFixtures) return demands;
    for (const SpecialRoom& special : design.specialRooms) {
        const int number = special.tag.empty() ? static_cast<int>(demands.size()) + 1 : 0;
        demands.push_back({{"special room", number, special.tag},
                           "special_rooms",
                           special.role,
                           special.shapes,
                           &special,
                           nullptr,
                           special.count});
    }
    for (int index = 0; hasPins(settings) && index < std::ssize(design.pins); ++index) {
        const Pin& pin = design.pins[index];
        Demand demand{{"pin", index + 1, pin.tag},
                      "pins",
                      pin.rock ? RoomRole() : design.roleOf(pin),
                      {},
                      nullptr,
                      &pin};
        if (!pin.rock && !pin.shape.empty()) demand.shapes = {pin.shape};
        demands.push_back(demand);
        if (const int entry = pin.rock ? -1 : design.findSpecialRoom(pin.tag); entry >= 0) {
            Interval& left = demands[entry].count;
            left = {std::max(0, left.min - 1), std::max(0, left.max - 1)};
        }
    }
    return demands;
}

bool needsRouting(const Demand& demand) {
    return demand.special != nullptr || demand.pin->rock || !demand.shapes.empty() ||
           demand.role.place != RoomPlace::Anywhere;
}

std::optional<Problem> roleConflict(const Design& design, const Demand& demand) {
    const RoomPlace place = demand.role.place;
    for (const std::string& name : demand.shapes) {
        const int shape = design.findShape(name);
        if (shape < 0) return demand.problem(ProblemKind::UnknownShape, {"shape", 0, name});
        if (place == RoomPlace::BeforeGoal && design.shapes[shape].entrances() == 1)
            return demand.problem(ProblemKind::NoWayThrough, {"shape", 0, name});
    }
    if (demand.role.door != DoorKind::Plain && place != RoomPlace::DeadEnd)
        return demand.problem(ProblemKind::DoorOffDeadEnd,
                              kDoorKindNames[static_cast<size_t>(demand.role.door)]);
    return std::nullopt;
}

std::optional<Problem> endConflict(std::span<const Demand> demands, RoomPlace end) {
    const std::string_view name = kRoomPlaceNames[static_cast<size_t>(end)];
    const Demand* first = nullptr;
    for (const Demand& demand : demands) {
        if (demand.role.place != end) continue;
        if (demand.special != nullptr && demand.special->count.max > 1)
            return demand.problem(ProblemKind::SeveralAtEnd, name, demand.special->count.max);
        if (demand.count.max == 0) continue;
        if (first != nullptr) return first->problem(ProblemKind::TwoEnds, demand.subject, name);
        first = &demand;
    }
    return std::nullopt;
}

std::optional<Problem> pinConflict(const Recipe& settings, const Demand& demand,
                                   std::span<const Demand> earlier) {
    const Design& design = *settings.design;
    const Pin& pin = *demand.pin;
    const Rect area = pin.rock ? pin.area : design.boundsOf(pin);
    const int wall = pin.rock ? 0 : 1;  // Rock may cover the outer wall.
    if (std::min(area.x, area.y) < wall) return demand.problem(ProblemKind::PinOffMap);
    if (const int needed = area.right() + 1 + wall; needed > settings.width)
        return demand.problem(ProblemKind::PinOffMap, "width", needed);
    if (const int needed = area.bottom() + 1 + wall; needed > settings.height)
        return demand.problem(ProblemKind::PinOffMap, "height", needed);
    const int widest = widestCorridor(settings);
    if (!pin.rock && pin.shape.empty() && std::min(area.width, area.height) < widest) {
        return demand.problem(ProblemKind::PinTooNarrow,
                              widest == settings.corridorWidth ? "corridor_width" : "side_corridor_width", 0,
                              widest);
    }
    for (const Demand& other : earlier) {
        if (other.pin == nullptr || (pin.rock && other.pin->rock)) continue;
        const Rect there = other.pin->rock ? other.pin->area : design.boundsOf(*other.pin);
        if (area.overlaps(there)) return demand.problem(ProblemKind::PinsTooClose, other.subject);
        if (!pin.rock && !other.pin->rock && area.grown(settings.wallThickness).overlaps(there))
            return demand.problem(ProblemKind::PinsTooClose, other.subject, {}, settings.wallThickness);
    }
    return std::nullopt;
}

/// Every size that the special room could take at its smallest.
std::vector<Point> smallestSizesOf(const Recipe& settings, const SpecialRoom& special) {
    std::vector<Point> sizes;
    for (const std::string& name : special.shapes) {
        const Shape& shape = settings.design->shapes[settings.design->findShape(name)];
        sizes.push_back(shape.size());
        if (shape.drawing().turn) sizes.push_back(shape.size(1));
    }
    if (sizes.empty()) {
        sizes.push_back(
            {std::max(widthsOf(settings, special).min, special.width.value_or(Interval()).min),
             std::max(heightsOf(settings, special).min, special.height.value_or(Interval()).min)});
    }
    return sizes;
}

/// A room takes its rectangle and, since neighbours share walls, one wall across and one down.
std::optional<Problem> spaceConflict(const Recipe& settings, std::span<const Demand> demands) {
    const Rect inside = insideOf(settings);
    const int wall = settings.wallThickness;
    const auto tilesOf = [wall](Point size) { return 1LL * (size.x + wall) * (size.y + wall); };
    long long total = 0;
    std::pair<long long, const Demand*> largest{0, nullptr};
    for (const Demand& demand : demands) {
        if (demand.count.max == 0 || (demand.pin != nullptr && demand.pin->rock)) continue;
        long long least = LLONG_MAX;
        if (demand.pin != nullptr) {
            const Rect area = settings.design->boundsOf(*demand.pin);
            least = tilesOf({area.width, area.height});
        } else {
            const std::vector<Point> sizes = smallestSizesOf(settings, *demand.special);
            for (const Point size : sizes) {
                if (size.x <= inside.width && size.y <= inside.height) least = std::min(least, tilesOf(size));
            }
            if (least == LLONG_MAX) {
                return sizes[0].x > inside.width
                           ? demand.problem(ProblemKind::SpecialTooLarge, "width", sizes[0].x + 2)
                           : demand.problem(ProblemKind::SpecialTooLarge, "height", sizes[0].y + 2);
            }
        }
        total += least * demand.count.min;
        if (least * demand.count.min > largest.first) largest = {least * demand.count.min, &demand};
    }
    const long long available = tilesOf({inside.width, inside.height});
    if (largest.second == nullptr || total <= available) return std::nullopt;
    return largest.second->problem(ProblemKind::DesignTooLarge, {},
                                   static_cast<int>(std::min<long long>(total, INT_MAX)),
                                   static_cast<int>(available));
}

std::optional<Problem> lockConflict(const Recipe& settings, std::span<const Demand> demands) {
    int locks = settings.locks;
    const Demand* last = nullptr;
    for (const Demand& demand : demands) {
        if (demand.role.door != DoorKind::Locked) continue;
        locks += demand.count.max;
        last = &demand;
    }
    if (last == nullptr || locks <= kMaxLocks) return std::nullopt;
    return last->problem(ProblemKind::TooManyLocks, {}, locks, kMaxLocks);
}

std::optional<Problem> unknownDrawnShape(const Design& design) {
    for (const std::string& name : design.drawnShapes) {
        if (design.findShape(name) >= 0) continue;
        return Problem{.kind = ProblemKind::UnknownShape,
                       .parameter = "drawn_shapes",
                       .subject = {"drawn_shapes"},
                       .otherSubject = {"shape", 0, name}};
    }
    return std::nullopt;
}

std::optional<Problem> settingsConflict(const Recipe& settings) {
    const Traits& traits = generatorOf(settings).traits;
    if (!traits.sized) return traits.flow ? unknownDrawnShape(*settings.design) : std::nullopt;
    if (const int widest = widestCorridor(settings); widest + 2 > std::min(settings.width, settings.height)) {
        return Problem{
            .kind = ProblemKind::CorridorTooWide,
            .parameter = widest == settings.corridorWidth ? "corridor_width" : "side_corridor_width",
            .value = widest,
            .limit = widest + 2};
    }
    const auto isOffMap = [&](std::optional<Point> stairs) {
        return settings.alignStairs && stairs && !insideOf(settings).contains(*stairs);
    };
    if (isOffMap(settings.stairs.start)) return Problem{ProblemKind::StairsOffMap, "start_at"};
    if (isOffMap(settings.stairs.goal)) return Problem{ProblemKind::StairsOffMap, "goal_at"};
    return traits.paired ? unknownDrawnShape(*settings.design) : std::nullopt;
}

}  // namespace

bool needsRoutedCorridors(const Recipe& recipe) {
    const std::vector<Demand> demands = demandsOf(recipe);
    return generatorOf(recipe).traits.paired && std::any_of(demands.begin(), demands.end(), needsRouting);
}

void blameCrowdingRoom(const Recipe& settings, Problem& problem) {
    if (problem.kind != ProblemKind::DesignUnreachable && problem.kind != ProblemKind::NoRoomBesideDesign)
        return;
    int most = 1;
    for (const Demand& demand : demandsOf(settings)) {
        if (demand.count.max <= most) continue;
        most = demand.count.max;
        problem.subject = demand.subject;
        problem.value = most;
    }
}

std::optional<Problem> designConflict(const FloorRecipe& settings) {
    if (auto problem = settingsConflict(settings)) return problem;
    const std::vector<Demand> demands = demandsOf(settings);
    const bool unrouted = generatorOf(settings).traits.paired && settings.corridor != Corridor::Routed;
    for (size_t i = 0; i < demands.size(); ++i) {
        const Demand& demand = demands[i];
        if (auto problem = roleConflict(*settings.design, demand)) return problem;
        if (unrouted && needsRouting(demand)) return demand.problem(ProblemKind::NeedsRouted);
        if (demand.pin == nullptr) continue;
        if (auto problem = pinConflict(settings, demand, std::span(demands).first(i))) return problem;
    }
    for (const RoomPlace end : {RoomPlace::Start, RoomPlace::Goal}) {
        if (auto problem = endConflict(demands, end)) return problem;
    }
    if (auto problem = lockConflict(settings, demands)) return problem;
    return spaceConflict(settings, demands);
}

}  // namespace wrn
