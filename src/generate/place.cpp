#include <climits>

#include "core/cpu.hpp"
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

void placeCornerRooms(const Build& build, Crowding& crowding) {
    const Point size = cornerRoomSize(build.recipe);
    for (const int y : {1, build.recipe.height - 1 - size.y}) {
        for (const int x : {1, build.recipe.width - 1 - size.x}) {
            build.addRoom({x, y, size.x, size.y});
            crowding.add(build.map.rooms.back());
        }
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

}  // namespace

bool placeRooms(const Build& build) {
    build.stage("Place rooms");
    const int target = drawTarget(build);
    Crowding crowding(build.recipe, build.work.marks);
    if (build.recipe.cornerRooms) placeCornerRooms(build, crowding);
    withBestCpu([&] { scatter(build, crowding, target == 0 ? INT_MAX : target); });
    const int placed = static_cast<int>(build.map.rooms.size());
    build.warnIfShort({WarningKind::Rooms, "target_rooms", target, placed, Advice::RoomsNeedAttempts});
    return placed > 0;
}

}  // namespace wrn
