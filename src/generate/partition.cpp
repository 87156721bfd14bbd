#include "generate/stages.hpp"

namespace wrn {
namespace {

/// Cuts the map into cells, recursively. A cell holds a room, and the gap to its right and below it.
class Partition {
public:
    explicit Partition(const Build& build)
        : build_(build),
          recipe_(build.recipe),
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
        build_.addRoom({x, y, width, height});
    }

    const Build& build_;
    const Recipe& recipe_;
    Random random_;
    Point smallest_;
};

}  // namespace

void partitionRooms(const Build& build) {
    build.stage("Split the map");
    const Recipe& recipe = build.recipe;
    Partition(build).divide({1, 1, recipe.width - 2 + recipe.gap, recipe.height - 2 + recipe.gap}, 0);
}

}  // namespace wrn
