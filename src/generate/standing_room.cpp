#include "generate/standing_room.hpp"

#include "analysis/sight.hpp"
#include "generate/contents.hpp"

namespace wrn {
namespace {

/// The eight neighbours, clockwise. The even ones are one step away.
constexpr std::array<Point, 8> kRing{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// Whether every way over the tile can go round it within its eight neighbours. That holds if the walkable
/// tiles one step away form at most one unbroken arc of the ring.
bool canBeWalkedRound(const BitGrid& walkable, Point tile) {
    int arcEnds = 0;
    for (size_t i = 0; i < kRing.size(); i += 2) {
        const bool goesOn = walkable[tile + kRing[i + 1]] && walkable[tile + kRing[(i + 2) % kRing.size()]];
        arcEnds += int{walkable[tile + kRing[i]] && !goesOn};
    }
    return arcEnds <= 1;
}

}  // namespace

StandingRoom::StandingRoom(const Dungeon& map, std::span<const Entity> marks)
    : tiles_(map.tiles),
      walkable_(tiles_.open),
      betweenMarks_(tiles_.open),
      safe_(tiles_.width(), tiles_.height()) {
    for (const Entity& mark : marks) betweenMarks_.clear(mark.at);
    if (const Rect room = startRoomOf(map); !room.empty()) safe_.fill(room);
    // Doors count as open, since a game may leave them out.
    std::vector<Point> seen;
    look(tiles_.open, map.start, Sight::of(map.settings), seen);
    for (const Point tile : seen) safe_.set(tile);
}

bool StandingRoom::take(Point tile, EntityKind kind) {
    const auto isOpening = [&](Point step) { return tiles_.open[tile + step] && !tiles_.floor[tile + step]; };
    if ((kind == EntityKind::Enemy && safe_[tile]) || std::any_of(kRing.begin(), kRing.end(), isOpening) ||
        !canBeWalkedRound(walkable_, tile) || !canBeWalkedRound(betweenMarks_, tile))
        return false;
    walkable_.clear(tile);
    betweenMarks_.clear(tile);
    return true;
}

}  // namespace wrn
