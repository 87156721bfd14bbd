#include <map>

#include "generate/fixtures.hpp"
#include "generate/stages.hpp"

namespace wrn {
namespace {

// A set of a room's corners has a bit for each.
constexpr unsigned kTopLeft = 1;
constexpr unsigned kTopRight = 2;
constexpr unsigned kBottomLeft = 4;
constexpr unsigned kBottomRight = 8;
constexpr unsigned kAllCorners = 15;

/// Turns a block at each of the corners into wall. Every shape keeps its centre's whole row and column.
void cutCorners(const Build& build, Rect room, unsigned corners, int width, int height) {
    if (const int corridor = widestCorridor(build.recipe); corridor > 1) {
        // A creature that fills the corridors must get from each side to each other.
        width = std::min(width, (room.width - corridor) / 2);
        height = std::min(height, (room.height - corridor) / 2);
        if (width <= 0 || height <= 0) return;
    }
    for (unsigned corner = 0; corner < 4; ++corner) {
        if (((corners >> corner) & 1U) == 0) continue;
        const int x = corner % 2 == 0 ? room.x : room.right() - width + 1;
        const int y = corner / 2 == 0 ? room.y : room.bottom() - height + 1;
        build.carve({x, y, width, height}, Tile::Wall);
    }
}

/// Row by row, cuts off the tiles whose centres lie outside the ellipse that fits the room.
void makeRound(const Build& build, Rect room) {
    const long long w = room.width;
    const long long h = room.height;
    int cut = (room.width - 1) / 2;
    for (int row = 0; row < (room.height - 1) / 2; ++row) {
        const auto inside = [&](int column) {
            const long long dx = (2 * column + 1 - w) * h;
            const long long dy = (2 * row + 1 - h) * w;
            return dx * dx + dy * dy <= w * w * h * h;
        };
        while (cut > 0 && inside(cut - 1)) --cut;
        if (cut == 0) return;
        cutCorners(build, room, kAllCorners, cut, row + 1);
    }
}

void makeNotched(const Build& build, Rect room, Random& random) {
    // Four Ls, four Ts, two Zs and, twice, the cross. A narrow room can only be an L.
    constexpr std::array kPatterns{kTopLeft,
                                   kTopRight,
                                   kBottomLeft,
                                   kBottomRight,
                                   kTopLeft | kTopRight,
                                   kBottomLeft | kBottomRight,
                                   kTopLeft | kBottomLeft,
                                   kTopRight | kBottomRight,
                                   kTopRight | kBottomLeft,
                                   kTopLeft | kBottomRight,
                                   kAllCorners,
                                   kAllCorners};
    const int shortSide = std::min(room.width, room.height);
    if (shortSide < 3) return;
    const unsigned corners = kPatterns[random.below(shortSide < 5 ? 4 : 12)];
    const int divisor = std::has_single_bit(corners) ? 2 : 3;  // An L loses about half of a side.
    const int width = std::max(1, (room.width - random.between(1, 2)) / divisor);
    const int height = std::max(1, (room.height - random.between(1, 2)) / divisor);
    cutCorners(build, room, corners, width, height);
}

/// On a map with fixtures, a room's outline goes by its place and not by its turn, so that dragging a pin
/// leaves the other rooms theirs. Those that would also stand without the pins keep what they would have
/// then.
class OutlineSeeds {
public:
    explicit OutlineSeeds(const Build& build) : seed_(build.seed), used_(hasFixtures(build.recipe)) {
        if (!hasPins(build.recipe)) return;
        Dungeon unpinned;
        unpinned.settings = {build.recipe};
        unpinned.settings.design.edit([](Design& design) { design.pins.clear(); });
        if (hasFixtures(unpinned.settings)) return;
        unpinned.reset(build.recipe.width, build.recipe.height);
        placeRooms({unpinned.settings, build.seed, unpinned, build.work, nullptr, build.cancel});
        Random seeds = build.stream(Stream::Shapes);
        for (const Room& room : unpinned.rooms) unpinned_[PackedPoint(room.corner()).number()] = seeds.next();
    }

    std::optional<uint32_t> seedOf(Rect room) const {
        if (!used_) return std::nullopt;
        const uint32_t place = PackedPoint(room.corner()).number();
        const auto found = unpinned_.find(place);
        return found != unpinned_.end() ? found->second : deriveSeed(seed_, Stream::Shapes, place);
    }

private:
    uint32_t seed_;
    bool used_;
    std::map<uint32_t, uint32_t> unpinned_;
};

}  // namespace

void shapeRooms(const Build& build) {
    if (build.recipe.roomShape == RoomShape::Rect) return;
    build.stage("Shape rooms");
    Random seeds = build.stream(Stream::Shapes);
    const OutlineSeeds byPlace(build);
    for (const Room& room : build.map.rooms) {
        Random random(byPlace.seedOf(room).value_or(seeds.next()));
        if (room.keepsOutline) continue;
        RoomShape shape = build.recipe.roomShape;
        if (shape == RoomShape::Mixed) shape = static_cast<RoomShape>(random.below(3));
        if (shape == RoomShape::Round) makeRound(build, room);
        if (shape == RoomShape::Notched) makeNotched(build, room, random);
    }
}

}  // namespace wrn
