#include <set>

#include "support/demands.hpp"

namespace wrn::oracle {
namespace {

/// Each opening lies at a `+`, and no two at one entrance.
void checkEntrances(const Room& room, const Symbols& symbols, const Rows& rows) {
    Rows drawn(room.height + 2, std::string(room.width + 2, '#'));
    const Point origin = room.corner() - Point{1, 1};
    forEachTile({0, 0, room.width, room.height}, [&](Point p) {
        if (symbols[p.y][p.x] == "+") drawn[p.y + 1][p.x + 1] = '+';
    });
    const std::vector<std::vector<Point>> entrances = regionsOf(drawn, "+");
    if (entrances.empty()) return;
    std::set<const std::vector<Point>*> used;
    for (const Opening& opening : openingsIn(rows, room)) {
        for (const Point outside : opening.outside) {
            const Point inside = outside - opening.outward - origin;
            demand(drawn[inside.y][inside.x] == '+', "a corridor joins a shape only at an entrance", outside);
        }
        for (const std::vector<Point>& entrance : entrances) {
            if (holds(entrance, opening.outside[0] - opening.outward - origin))
                demand(used.insert(&entrance).second, "an entrance takes one corridor", opening.outside[0]);
        }
    }
}

void checkShape(const Dungeon& map, const Rows& rows, const Room& room) {
    const Symbols symbols = symbolsOf(map, room);
    demand(std::ssize(symbols) == room.height && std::ssize(symbols[0]) == room.width,
           "a drawn room has its shape's size", room.corner());
    demand(room.pin >= 0 || room.orientation == 0 || map.shapeOf(room)->drawing().turn,
           "a shape turns only if it may", room.corner());
    Point center{-1000, -1000};
    forEachTile(room, [&](Point p) {
        const std::string& symbol = symbols[p.y - room.y][p.x - room.x];
        demand(rows[p.y][p.x] == (symbol == "#" ? '#' : '.'), "a shape comes out tile for tile", p);
        if ((symbol == "." || symbol == "+") &&
            squaredDistance(p, room.center()) < squaredDistance(center, room.center()))
            center = p;
    });
    demand(room.anchor == center, "a shape's centre is its unmarked floor nearest the middle", center);
    checkEntrances(room, symbols, rows);
}

bool isWholeRectangle(const Rows& rows, Rect room) {
    bool whole = true;
    forEachTile(room, [&](Point p) { whole = whole && rows[p.y][p.x] == '.'; });
    return whole;
}

void checkPins(const Dungeon& map, const Rows& rows) {
    const std::vector<Pin>& pins = map.recipe.design->pins;
    for (int index = 0; index < std::ssize(pins); ++index) {
        const Pin& pin = pins[index];
        const auto isPinned = [&](const Room& room) { return room.pin == index; };
        const bool applies = isMadeBy(map, "rooms");
        demand(std::count_if(map.rooms.begin(), map.rooms.end(), isPinned) == int{applies && !pin.rock},
               "a pin is one room", pin.area.corner());
        if (!applies) continue;
        if (pin.rock) {
            forEachTile(pin.area.clipped(map.tiles.bounds()),
                        [&](Point p) { demand(!isOpen(rows, p), "nothing is dug in rock", p); });
            continue;
        }
        const Room& room = *std::find_if(map.rooms.begin(), map.rooms.end(), isPinned);
        demand(room.corner() == pin.area.corner(), "a pin stays where it was put", room.corner());
        demand(room.special == map.recipe.design->findSpecialRoom(pin.tag),
               "a pin counts toward the special room of its tag", room.corner());
        demand(pin.shape.empty() ? !room.drawn() && room.bounds() == pin.area && isWholeRectangle(rows, room)
                                 : room.drawn() && map.shapeOf(room)->name() == pin.shape &&
                                       room.orientation == pin.orientation,
               "a pin has its shape and orientation, or is its rectangle", room.corner());
    }
}

void checkForm(const Dungeon& map, const Rows& rows, const Room& room, const SpecialRoom& special) {
    if (!special.shapes.empty()) {
        return demand(room.drawn() && holds(special.shapes, map.shapeOf(room)->name()),
                      "a special room has one of its shapes", room.corner());
    }
    const int least = widestCorridor(map.recipe);
    const auto fits = [&](const std::optional<Interval>& asked, int size) {
        return !asked || (size >= std::max(asked->min, least) && size <= std::max(asked->max, least));
    };
    demand(!room.drawn() && isWholeRectangle(rows, room) && fits(special.width, room.width) &&
               fits(special.height, room.height),
           "a special room without a shape is a rectangle of its size", room.corner());
}

void checkSpecialRooms(const Dungeon& map, const Rows& rows) {
    const std::vector<SpecialRoom>& specials = map.recipe.design->specialRooms;
    for (int index = 0; index < std::ssize(specials); ++index) {
        const SpecialRoom& special = specials[index];
        int placed = 0;
        int pinned = 0;
        for (const Room& room : map.rooms) {
            if (room.special != index) continue;
            ++placed;
            pinned += int{room.pin >= 0};
            if (room.pin < 0) checkForm(map, rows, room, special);
        }
        const Warning* warning = warningOf(map, "missing_room", index);
        if (isMadeBy(map, "board") || isMadeBy(map, "flow")) {
            demand(placed == 0 && warning == nullptr, "the board and a flow have no special rooms");
            continue;
        }
        demand(placed <= std::max(special.count.max, pinned), "a special room is placed no more than asked");
        demand(warning != nullptr || placed >= special.count.min, "a missing room has its warning");
        demand(warning == nullptr || (warning->subject == special.tag && warning->got == placed &&
                                      warning->asked > placed && special.count.contains(warning->asked)),
               "missing_room has the room's tag and its true numbers");
    }
}

/// Whether one can walk from one room to the other without passing a third.
bool comesNext(const Dungeon& map, Rows rows, const Room& from, const Room& to) {
    for (const Room& other : map.rooms) {
        if (&other != &from && &other != &to) rows = walledUp(std::move(rows), other);
    }
    return stepsBetween(rows, from.anchor, to.anchor) >= 0;
}

void checkRoomsBeforeGoal(const Dungeon& map, const Rows& rows) {
    std::vector<const Room*> chain;
    for (const Room& room : map.rooms) {
        if (roleAskedOf(map, room).place != RoomPlace::BeforeGoal) continue;
        demand(!room.contains(map.start) && !room.contains(map.goal) &&
                   stepsBetween(walledUp(rows, room), map.start, map.goal) < 0,
               "every way to the goal leads through a room before it", room.corner());
        chain.push_back(&room);
    }
    if (chain.empty()) return;
    const auto guards = [&](const Room* first, const Room* second) {
        return first != second && stepsBetween(walledUp(rows, *first), map.start, second->anchor) < 0;
    };
    std::stable_sort(chain.begin(), chain.end(), guards);
    int listed = -1;
    for (const Room* room : chain) {
        if (room->special < 0) continue;
        demand(std::exchange(listed, room->special) <= room->special,
               "rooms before the goal follow in list order", room->corner());
    }
    chain.push_back(roomHolding(map, map.goal));
    demand(chain.back() != nullptr, "behind a room before the goal, the goal has a room");
    for (size_t i = 1; i < chain.size(); ++i) {
        demand(comesNext(map, rows, *chain[i - 1], *chain[i]), "the goal's room comes next",
               chain[i - 1]->corner());
    }
}

void checkPlaces(const Dungeon& map, const Rows& rows) {
    for (const Room& room : map.rooms) {
        const RoomPlace place = roleAskedOf(map, room).place;
        demand(place != RoomPlace::Start || room.contains(map.start), "the start room holds the start",
               room.corner());
        demand(place != RoomPlace::Goal || room.contains(map.goal), "the goal room holds the goal",
               room.corner());
        demand(place != RoomPlace::DeadEnd || endsBlind(map, rows, room),
               "a dead end has one opening, and holds neither end", room.corner());
    }
    checkRoomsBeforeGoal(map, rows);
}

void checkStairs(const Dungeon& map) {
    const Stairs& stairs = map.recipe.stairs;
    if (!map.recipe.alignStairs)
        return demand(warningOf(map, "stairs_unaligned") == nullptr, "only aligned stairs can be unaligned");
    demand(warningOf(map, "stairs_unaligned") != nullptr ||
               ((stairs.start == map.start || (!stairs.start && map.recipe.floor == 1)) &&
                (stairs.goal == map.goal || (!stairs.goal && map.recipe.floor == kMaxFloor))),
           "the ends are the stairs that the recipe records, or there is a warning");
}

}  // namespace

void checkDesignedRooms(const Dungeon& map, const Rows& rows) {
    const Recipe& r = map.recipe;
    for (const Room& room : map.rooms) {
        demand(room.drawn() || room.anchor == room.center(), "a plain room's centre is its middle");
        if (!room.drawn()) continue;
        checkShape(map, rows, room);
        const bool asked = room.flowRoom >= 0 && !map.flowRoomOf(room)->shapes.empty();
        demand(asked || room.special >= 0 || room.pin >= 0 ||
                   (r.drawnPercent > 0 && holds(r.design->drawnShapes, map.shapeOf(room)->name())),
               "an ordinary room takes only one of drawn_shapes", room.corner());
    }
    checkPins(map, rows);
    checkSpecialRooms(map, rows);
    checkPlaces(map, rows);
    checkStairs(map);
}

}  // namespace wrn::oracle
