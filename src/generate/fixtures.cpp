#include "generate/fixtures.hpp"

#include <algorithm>

#include "generate/room_search.hpp"

namespace wrn {
namespace {

/// Whether other rooms are placed by where this one is.
bool guidesOthers(const Room& room) {
    return room.role.place != RoomPlace::Anywhere && room.role.place != RoomPlace::DeadEnd;
}

/// Places the ends, then the rooms before the goal from the last to the first, and then the rest.
///
/// A search may find the very rectangle of a pin. That pin was made where the room stood, and takes its turn.
/// Any other pin of an end or of a room before the goal has to be among the `guides`, which the searches take
/// their bearings from.
class Planner {
public:
    Planner(const Build& build, Fixtures pinned, std::span<const Room> guides)
        : build_(build), design_(*build.recipe.design), plan_(std::move(pinned)), guides_(guides) {
        for (size_t entry = 0; entry < design_.specialRooms.size(); ++entry) {
            const Interval count = design_.specialRooms[entry].count;
            counts_.push_back(Random(seedOf(static_cast<int>(entry), 0)).between(count.min, count.max));
        }
    }

    /// Nothing if a pin should have been a guide.
    std::optional<Fixtures> run() {
        const Stairs& stairs = build_.recipe.stairs;
        const Room* guard = lastGuide(RoomPlace::BeforeGoal);
        const Room* far = lastGuide(RoomPlace::Goal) != nullptr ? lastGuide(RoomPlace::Goal) : guard;
        placeEnd(RoomPlace::Start, far == nullptr ? Wish::outward() : Wish::farFrom(*far), stairs.start);
        const Room* start = roomWithPlace(plan_.rooms, RoomPlace::Start);
        const Wish away = start == nullptr ? Wish::outward() : Wish::farFrom(*start);
        placeEnd(RoomPlace::Goal, guard == nullptr ? away : Wish::nextTo(*guard), stairs.goal);
        reserveCavern(RoomPlace::Start, stairs.start);
        reserveCavern(RoomPlace::Goal, stairs.goal);

        for (int entry = entries() - 1; entry >= 0; --entry) {
            if (placeOf(entry) == RoomPlace::BeforeGoal) placeEntry(entry, {});
        }
        for (int entry = 0; entry < entries(); ++entry) {
            if (placeOf(entry) == RoomPlace::Anywhere || placeOf(entry) == RoomPlace::DeadEnd)
                placeEntry(entry, {});
        }
        for (const Room& pin : plan_.otherPins) misguided_ = misguided_ || lacksGuide(pin);
        return misguided_ ? std::nullopt : std::optional(std::move(plan_));
    }

private:
    int entries() const { return static_cast<int>(counts_.size()); }
    RoomPlace placeOf(int entry) const { return design_.specialRooms[entry].role.place; }

    /// Each room has its own stream, by its tag, so that editing the list moves few others.
    uint32_t seedOf(int entry, int number) const {
        const std::vector<SpecialRoom>& list = design_.specialRooms;
        const auto namesakes =
            std::count_if(list.begin(), list.begin() + entry,
                          [&](const SpecialRoom& other) { return other.tag == list[entry].tag; });
        const uint32_t seed = deriveSeed(build_.seed, Stream::SpecialRooms, seedOfText(list[entry].tag));
        return deriveSeed(seed, Stream::SpecialRooms,
                          static_cast<uint32_t>(namesakes * (kMaxSpecialRoomCount + 1) + number));
    }

    const Room* lastGuide(RoomPlace place) const {
        const Room* last = nullptr;
        for (const Room& guide : guides_) {
            if (guide.role.place == place && (last == nullptr || guide.special > last->special))
                last = &guide;
        }
        return last;
    }

    bool lacksGuide(const Room& pin) const {
        return guidesOthers(pin) && std::find(guides_.begin(), guides_.end(), pin) == guides_.end();
    }

    template <class Test>
    std::vector<Room> pinsWhere(Test test) const {
        std::vector<Room> pins;
        std::copy_if(plan_.otherPins.begin(), plan_.otherPins.end(), std::back_inserter(pins), test);
        return pins;
    }

    void keep(const Room& room) {
        if (room.pin < 0) plan_.site.add(room);
        std::erase_if(plan_.otherPins, [&](const Room& pin) { return pin.pin == room.pin; });
        plan_.rooms.push_back(room);
    }

    /// For a pin that no search found.
    void keepElsewhere(const Room& pin) {
        misguided_ = misguided_ || lacksGuide(pin);
        keep(pin);
    }

    /// The room that the next one before the goal must lead to: the goal's, or the one placed last.
    const Room* nextOnTheWay() const {
        const auto last = std::find_if(plan_.rooms.rbegin(), plan_.rooms.rend(), [](const Room& room) {
            return room.role.place == RoomPlace::BeforeGoal;
        });
        return last != plan_.rooms.rend() ? &*last : roomWithPlace(plan_.rooms, RoomPlace::Goal);
    }

    void placeEntry(int entry, Wish wish) {
        const SpecialRoom& special = design_.specialRooms[entry];
        const auto isOfEntry = [entry](const Room& room) { return room.special == entry; };
        const int asked = counts_[entry];
        for (int got = static_cast<int>(std::count_if(plan_.rooms.begin(), plan_.rooms.end(), isOfEntry));
             got < asked; ++got) {
            const std::vector<Room> pins = pinsWhere(isOfEntry);
            const bool guards = special.role.place == RoomPlace::BeforeGoal;
            const Room* next = guards ? nextOnTheWay() : nullptr;
            if (next != nullptr) wish = Wish::nextTo(*next);
            std::optional<Room> room;
            if (!guards || next != nullptr)
                room = findRoom(build_, plan_.site, {special, entry, seedOf(entry, got + 1), wish, pins});

            if (room && (room->pin >= 0 || asked - got > std::ssize(pins))) {
                keep(*room);
            } else if (!pins.empty()) {
                keepElsewhere(pins[0]);
            } else {
                plan_.warnings.push_back({WarningKind::MissingRoom, "special_rooms", asked, got,
                                          Advice::SpecialRoomsNeedSpace, entry, special.tag});
                return;
            }
        }
    }

    bool goalIsGuarded() const {
        for (int entry = 0; entry < entries(); ++entry) {
            if (placeOf(entry) == RoomPlace::BeforeGoal && counts_[entry] > 0) return true;
        }
        return roomWithPlace(plan_.otherPins, RoomPlace::BeforeGoal) != nullptr ||
               roomWithPlace(plan_.rooms, RoomPlace::BeforeGoal) != nullptr;
    }

    void placeEnd(RoomPlace end, Wish wish, std::optional<Point> stairs) {
        wish.stairs = stairs;
        for (int entry = 0; entry < entries(); ++entry) {
            if (placeOf(entry) == end) placeEntry(entry, wish);
        }
        if (roomWithPlace(plan_.rooms, end) != nullptr) return;
        const bool needed = (stairs && generatorOf(build_.recipe).traits.hasRooms) ||
                            (end == RoomPlace::Goal && goalIsGuarded());
        if (needed) placePlainEnd(end, wish);
    }

    /// Gives an end a plain room, where the stairs or a room before the goal need one.
    void placePlainEnd(RoomPlace end, const Wish& wish) {
        const std::vector<Room> pins = pinsWhere([end](const Room& pin) {
            return pin.role.place == end || (pin.role.place == RoomPlace::Anywhere && pin.special < 0);
        });
        const uint32_t seed = deriveSeed(build_.seed, Stream::SpecialRooms, static_cast<uint32_t>(end));
        std::optional<Room> room = findRoom(build_, plan_.site, {{"", {end}}, -1, seed, wish, pins});
        for (const Room& pin : pins) {
            if (wish.stairs && isBareFloor(design_, pin, *wish.stairs)) room = pin;
        }
        if (const Room* pin = roomWithPlace(pins, end); pin != nullptr && room != *pin)
            return keepElsewhere(*pin);
        if (!room) return;
        room->role.place = end;
        keep(*room);
    }

    void reserveCavern(RoomPlace end, std::optional<Point> stairs) {
        if (stairs && generatorOf(build_.recipe).traits.cellular &&
            roomWithPlace(plan_.rooms, end) == nullptr)
            plan_.site.add(Room(cavernRound(build_.recipe, *stairs)));
    }

    const Build& build_;
    const Design& design_;
    Fixtures plan_;
    std::span<const Room> guides_;
    std::vector<int> counts_;  ///< That this seed asks for, by entry of the special rooms.
    bool misguided_ = false;
};

}  // namespace

Fixtures planFixtures(const Build& build) {
    const Design& design = *build.recipe.design;
    Fixtures pinned{Site(build.recipe)};
    std::vector<Room> guides;
    for (int pin = 0; hasPins(build.recipe) && pin < std::ssize(design.pins); ++pin) {
        if (design.pins[pin].rock) {
            pinned.site.addRock(design.pins[pin].area);
            continue;
        }
        const Room& room = pinned.otherPins.emplace_back(roomOfPin(design, pin));
        pinned.site.add(room);
        if (guidesOthers(room)) guides.push_back(room);
    }
    // The oldest pins guide, and as few as can. So a new pin that is made in place guides nothing, and with
    // all of them as guides there is always a plan.
    for (size_t count = 0;; ++count) {
        if (auto plan = Planner(build, pinned, std::span(guides).first(count)).run()) return std::move(*plan);
    }
}

void addFixtures(const Build& build, const Fixtures& fixtures) {
    for (const Room& room : fixtures.rooms) build.addDesignedRoom(room);
    for (const Warning& warning : fixtures.warnings) build.warnIfShort(warning);
}

Room roomOfPin(const Design& design, int pin) {
    const Pin& asked = design.pins[pin];
    Room room(asked.area);
    room.pin = static_cast<int16_t>(pin);
    room.special = static_cast<int16_t>(design.findSpecialRoom(asked.tag));
    room.role = design.roleOf(asked);
    room.keepsOutline = true;
    const int shape = asked.shape.empty() ? -1 : design.findShape(asked.shape);
    if (shape >= 0) giveShape(room, design, shape, asked.orientation);
    return room;
}

void giveShape(Room& room, const Design& design, int shape, int orientation) {
    const Point size = design.shapes[shape].size(orientation);
    room.width = size.x;
    room.height = size.y;
    room.anchor = room.corner() + design.shapes[shape].center(orientation);
    room.shape = static_cast<int16_t>(shape);
    room.orientation = static_cast<uint8_t>(orientation);
    room.keepsOutline = true;
}

bool isBareFloor(const Design& design, const Room& room, Point tile) {
    if (!room.contains(tile) || !room.drawn()) return room.contains(tile);
    const Shape::Cell cell = design.shapes[room.shape].cell(tile - room.corner(), room.orientation);
    return cell.floor && cell.mark < 0;
}

const Room* roomWithPlace(std::span<const Room> rooms, RoomPlace place) {
    const auto found = std::find_if(rooms.begin(), rooms.end(),
                                    [place](const Room& room) { return room.role.place == place; });
    return found == rooms.end() ? nullptr : &*found;
}

Rect cavernRound(const Recipe& settings, Point stairs) {
    return Rect::of(stairs).grown(settings.corridorWidth + 1).clipped(insideOf(settings));
}

}  // namespace wrn
