#include "generate/drawn_rooms.hpp"
#include "generate/fixtures.hpp"
#include "generate/stages.hpp"

namespace wrn {
namespace {

/// Cuts the map into cells, recursively. A cell holds a room, and the gap to its right and below it.
class Partition {
public:
    /// `site` has the fixtures, and is null if there are none.
    Partition(const Build& build, const Site* site)
        : build_(build),
          recipe_(build.recipe),
          site_(site),
          drawnRooms_(recipe_),
          random_(build.seed),
          smallest_{std::max(recipe_.bspCellWidth, recipe_.roomWidthMin + recipe_.gap),
                    std::max(recipe_.bspCellHeight, recipe_.roomHeightMin + recipe_.gap)} {}

    void divide(Rect cell, int depth) {
        // The cell draws its room first, and is split only if a smallest cell would fit beside that room.
        // Splitting as far as possible would leave no cell for the larger sizes.
        const int width = random_.between(recipe_.roomWidthMin, recipe_.roomWidthMax);
        const int height = random_.between(recipe_.roomHeightMin, recipe_.roomHeightMax);
        const bool wide = cell.width >= smallest_.x + std::max(smallest_.x, width + recipe_.gap);
        const bool tall = cell.height >= smallest_.y + std::max(smallest_.y, height + recipe_.gap);
        if (depth == recipe_.bspDepth || (!wide && !tall)) return placeRoom(cell, width, height);
        build_.cancel.check();

        // The cut goes across the longer side, measured in smallest cells. Where the sides are within a fifth
        // of each other, chance has a say.
        const bool upright =
            wide && (!tall || 100LL * cell.width * smallest_.y >=
                                  1LL * random_.between(80, 120) * cell.height * smallest_.x);
        const int length = upright ? cell.width : cell.height;
        const int margin =
            std::max(upright ? smallest_.x : smallest_.y, length * (100 - recipe_.bspUnevenness) / 200);
        const int at = random_.between(margin, length - margin);
        const Rect first =
            upright ? Rect{cell.x, cell.y, at, cell.height} : Rect{cell.x, cell.y, cell.width, at};
        const Rect second = upright ? Rect{cell.x + at, cell.y, length - at, cell.height}
                                    : Rect{cell.x, cell.y + at, cell.width, length - at};

        const Rect line =
            upright ? Rect{second.x, second.y, 0, second.height} : Rect{second.x, second.y, second.width, 0};
        build_.record({Event::Kind::Split, line, depth});
        const RoomId begin = nextRoom();
        divide(first, depth + 1);
        const RoomId middle = nextRoom();
        divide(second, depth + 1);
        build_.map.splits.push_back({line, depth, begin, middle, nextRoom()});
    }

private:
    RoomId nextRoom() const { return static_cast<RoomId>(build_.map.rooms.size()); }

    void placeRoom(Rect cell, int width, int height) {
        const Point space{cell.width - recipe_.gap, cell.height - recipe_.gap};
        if (width > space.x) width = random_.between(recipe_.roomWidthMin, space.x);
        if (height > space.y) height = random_.between(recipe_.roomHeightMin, space.y);
        const int x = cell.x + random_.between(0, space.x - width);
        const int y = cell.y + random_.between(0, space.y - height);
        if (site_ == nullptr && !hasDrawnRooms(recipe_)) return build_.addRoom({x, y, width, height});
        placeRoundDesign({cell.x, cell.y, space.x, space.y}, {x, y, width, height});
    }

    /// The cell's room may be drawn instead. If a fixture is in its way, smaller ones are tried, and failing
    /// those the cell stays empty.
    void placeRoundDesign(Rect space, Rect plain) {
        constexpr int kRefits = 12;
        const uint32_t place = PackedPoint(space.corner()).number();
        const auto fits = [&](Rect room) { return site_ == nullptr || site_->isClear(room); };
        std::optional<Room> room =
            drawnRooms_.propose(Random(deriveSeed(build_.seed, Stream::DrawnRooms, place)), space);
        if (!room || !fits(*room) || !hasEnoughPorches(recipe_, *room, porchesOf(recipe_, *room).size()))
            room = Room(plain);
        Random random(deriveSeed(build_.seed, Stream::Refit, place));
        for (int refits = 0; !fits(*room); ++refits) {
            if (refits == kRefits) return;
            const int width = random.between(recipe_.roomWidthMin, room->width);
            const int height = random.between(recipe_.roomHeightMin, room->height);
            const int x = space.x + random.between(0, space.width - width);
            room = Room({x, space.y + random.between(0, space.height - height), width, height});
        }
        drawnRooms_.count(*room);
        build_.addDesignedRoom(*room);
    }

    const Build& build_;
    const Recipe& recipe_;
    const Site* site_;
    DrawnRooms drawnRooms_;
    Random random_;
    Point smallest_;
};

}  // namespace

void partitionRooms(const Build& build) {
    build.stage("Split the map");
    const Recipe& recipe = build.recipe;
    std::optional<Fixtures> fixtures;
    if (hasFixtures(recipe)) addFixtures(build, fixtures.emplace(planFixtures(build)));
    Partition(build, fixtures ? &fixtures->site : nullptr)
        .divide({1, 1, recipe.width - 2 + recipe.gap, recipe.height - 2 + recipe.gap}, 0);
}

}  // namespace wrn
