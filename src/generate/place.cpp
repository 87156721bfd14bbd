#include <climits>

#include "core/cpu.hpp"
#include "generate/drawn_rooms.hpp"
#include "generate/fixtures.hpp"
#include "generate/stages.hpp"

namespace wrn {
namespace {

/// Attempts are drawn in batches, in a loop without dependencies that the compiler vectorises.
struct Batch {
    static constexpr int kSize = 16;
    static constexpr uint32_t kDraws = 4;
    std::array<int, kSize> x, y, width, height;

    /// `state` is that of the generator before the first attempt. Each attempt takes kDraws numbers.
    Batch(const Recipe& r, uint32_t state) {
        for (int i = 0; i < kSize; ++i) {
            const auto draw = [&](uint32_t nth, int n) {
                return Random::scale(Random::output(state + (kDraws * i + nth) * Random::kIncrement), n);
            };
            width[i] = r.roomWidthMin + draw(1, r.roomWidthMax - r.roomWidthMin + 1);
            height[i] = r.roomHeightMin + draw(2, r.roomHeightMax - r.roomHeightMin + 1);
            x[i] = 1 + draw(3, std::max(0, r.width - width[i] - 2));
            y[i] = 1 + draw(4, std::max(0, r.height - height[i] - 2));
        }
    }

    Rect operator[](int i) const { return {x[i], y[i], width[i], height[i]}; }
};

/// The tiles that are too near a placed room.
class Crowding {
public:
    Crowding(const Recipe& recipe, BitGrid& marks) : gap_(recipe.gap), taken_(marks) {
        taken_.reset(recipe.width, recipe.height);
    }

    void add(Rect room) {
        taken_.fill(room.grown(gap_).clipped(taken_.bounds()));
        rowStep_ = std::min(rowStep_, room.height + 2 * gap_);
    }

    bool admits(Rect room) const {
        if (room.right() >= taken_.width() - 1 || room.bottom() >= taken_.height() - 1) return false;
        // The corners settle nearly all attempts, with one branch.
        const int corners = int{taken_[{room.x, room.y}]} | int{taken_[{room.right(), room.y}]} |
                            int{taken_[{room.x, room.bottom()}]} | int{taken_[{room.right(), room.bottom()}]};
        if (corners != 0) return false;
        // Every taken block is at least rowStep_ rows tall, so none can hide between the rows that are read.
        for (int y = room.y; y < room.bottom(); y += rowStep_) {
            if (taken_.any({room.x, y, room.width, 1})) return false;
        }
        return !taken_.any({room.x, room.bottom(), room.width, 1});
    }

private:
    int gap_;
    int rowStep_ = kMaxMapSide;
    BitGrid& taken_;
};

/// The number of rooms at which placing stops, or 0 for none.
int drawTarget(const Build& build) {
    const Recipe& recipe = build.recipe;
    if (recipe.targetRoomsMax == 0) return recipe.targetRooms;
    return build.stream(Stream::Target).between(std::max(1, recipe.targetRooms), recipe.targetRoomsMax);
}

std::array<Rect, 4> cornerRoomsOf(const Recipe& settings) {
    const Point size = cornerRoomSize(settings);
    const Point far = Point{settings.width - 1, settings.height - 1} - size;
    return {{{1, 1, size.x, size.y},
             {far.x, 1, size.x, size.y},
             {1, far.y, size.x, size.y},
             {far.x, far.y, size.x, size.y}}};
}

void placeCornerRooms(const Build& build, Crowding& crowding) {
    for (const Rect room : cornerRoomsOf(build.map.settings)) {
        build.addRoom(room);
        crowding.add(room);
    }
}

void scatter(const Build& build, Crowding& crowding, size_t limit) {
    const Recipe& recipe = build.recipe;
    for (int done = 0; done < recipe.attempts; done += Batch::kSize) {
        build.cancel.check();
        const Batch batch(recipe, build.seed + Batch::kDraws * done * Random::kIncrement);
        for (int i = 0; i < std::min(Batch::kSize, recipe.attempts - done); ++i) {
            if (!crowding.admits(batch[i])) {
                build.record({Event::Kind::Rejected, batch[i]});
                continue;
            }
            if (build.map.rooms.size() >= limit) return;
            crowding.add(batch[i]);
            build.addRoom(batch[i]);
            if (build.map.rooms.size() == limit) return;
        }
    }
}

/// Makes the same attempts as `scatter`, round the fixtures and with some of them drawn. An attempt with the
/// very rectangle of a pin is that pin, so that pinning a room where it stands changes nothing.
void scatterRoundDesign(const Build& build, size_t limit) {
    const Recipe& recipe = build.recipe;
    Fixtures fixtures = planFixtures(build);
    addFixtures(build, fixtures);
    std::vector<Room>& pins = fixtures.otherPins;
    DrawnRooms drawnRooms(recipe);
    const auto attempt = [&](const Room& room) {
        const auto pin =
            std::find_if(pins.begin(), pins.end(), [&](Rect other) { return other == room.bounds(); });
        if (pin != pins.end()) {
            build.addDesignedRoom(*pin);
            pins.erase(pin);
        } else if (fixtures.site.admits(room)) {
            fixtures.site.add(room);
            build.addDesignedRoom(room);
        } else {
            return build.record({Event::Kind::Rejected, room});
        }
        drawnRooms.count(room);
    };
    const auto isFull = [&] { return build.map.rooms.size() + pins.size() >= limit; };

    if (recipe.cornerRooms) {
        for (const Rect room : cornerRoomsOf(build.map.settings)) attempt(Room(room));
    }
    for (int done = 0; done < recipe.attempts && !isFull(); done += Batch::kSize) {
        build.cancel.check();
        const Batch batch(recipe, build.seed + Batch::kDraws * done * Random::kIncrement);
        for (int i = 0; i < std::min(Batch::kSize, recipe.attempts - done) && !isFull(); ++i) {
            const Random random(deriveSeed(build.seed, Stream::DrawnRooms, done + i));
            attempt(drawnRooms.propose(random, insideOf(recipe)).value_or(Room(batch[i])));
        }
    }
    for (const Room& pin : pins) build.addDesignedRoom(pin);
}

}  // namespace

bool placeRooms(const Build& build) {
    build.stage("Place rooms");
    const int target = drawTarget(build);
    const size_t limit = target == 0 ? INT_MAX : target;
    if (hasFixtures(build.recipe) || hasDrawnRooms(build.recipe)) {
        scatterRoundDesign(build, limit);
    } else {
        Crowding crowding(build.recipe, build.work.marks);
        if (build.recipe.cornerRooms) placeCornerRooms(build, crowding);
        withBestCpu([&] { scatter(build, crowding, limit); });
    }
    const int placed = static_cast<int>(build.map.rooms.size());
    build.warnIfShort({WarningKind::Rooms, "target_rooms", target, placed, Advice::RoomsNeedAttempts});
    return placed > 0;
}

}  // namespace wrn
