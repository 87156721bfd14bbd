#include "generate/drawn_rooms.hpp"

#include "generate/fixtures.hpp"

namespace wrn {
namespace {

/// The chance while drawn rooms are a whole room behind their share. It is below 100 so that plain rooms
/// still fill a map on which no shape fits any more.
constexpr int kCatchUpPercent = 95;
/// At most one room in this many has a single entrance, because no way leads through such a room.
constexpr int kRoomsPerLeaf = 3;

}  // namespace

bool hasDrawnRooms(const Recipe& settings) {
    return settings.drawnPercent > 0 && !settings.design->drawnShapes.empty() &&
           settings.corridor == Corridor::Routed && generatorOf(settings).traits.paired;
}

DrawnRooms::DrawnRooms(const Recipe& settings) : settings_(settings) {
    if (!hasDrawnRooms(settings)) return;
    for (const std::string& name : settings.design->drawnShapes)
        shapes_.push_back(settings.design->findShape(name));
}

std::optional<Room> DrawnRooms::propose(Random random, Rect space) const {
    if (shapes_.empty()) return std::nullopt;
    const int percent = settings_.drawnPercent;
    const int behind = percent * (rooms_ + 1) - 100 * drawn_;  // In hundredths of a room.
    const int chance = behind >= 100 ? std::max(percent, kCatchUpPercent) : behind <= 0 ? 0 : percent;
    if (random.below(100) >= chance) return std::nullopt;

    const int count = static_cast<int>(shapes_.size());
    const int first = random.below(count);
    const int turn = random.below(kOrientations);
    for (int i = 0; i < 2 * count; ++i) {
        const int index = shapes_[(first + i / 2) % count];
        const Shape& shape = settings_.design->shapes[index];
        const int orientation = shape.drawing().turn ? turn ^ (i % 2) : 0;
        const Point spare = Point{space.width, space.height} - shape.size(orientation);
        if (spare.x < 0 || spare.y < 0) continue;
        if (shape.entrances() == 1 && kRoomsPerLeaf * (leaves_ + 1) > rooms_ + 1) continue;
        const int x = space.x + random.between(0, spare.x);
        Room room(Rect{x, space.y + random.between(0, spare.y), 0, 0});
        giveShape(room, *settings_.design, index, orientation);
        return room;
    }
    return std::nullopt;
}

void DrawnRooms::count(const Room& room) {
    ++rooms_;
    if (!room.drawn()) return;
    ++drawn_;
    leaves_ += int{settings_.design->shapes[room.shape].entrances() == 1};
}

}  // namespace wrn
