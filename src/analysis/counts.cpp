#include "analysis/counts.hpp"

#include "core/cpu.hpp"

namespace wrn {
namespace {

// For each tile of a word, its left or right neighbour. The rows are read as one long string of bits, which
// is safe because what crosses from row to row is outer wall.
uint64_t leftOf(const uint64_t* word) {
    return word[0] << 1 | word[-1] >> 63;
}
uint64_t rightOf(const uint64_t* word) {
    return word[0] >> 1 | word[1] << 63;
}

/// Sums `count(word, stride)` over the words of all rows but the first and last.
template <class Count>
int sumInnerWords(const BitGrid& grid, Count count) {
    return withBestCpu([&] {
        const int stride = grid.stride();
        const uint64_t* const end = grid.words().data() + grid.words().size() - stride;
        int sum = 0;
        for (const uint64_t* word = grid.words().data() + stride; word != end; ++word)
            sum += count(word, stride);
        return sum;
    });
}

std::array<Rect, 4> sidesOf(Rect room) {
    return {{{room.x, room.y - 1, room.width, 1},
             {room.x, room.bottom() + 1, room.width, 1},
             {room.x - 1, room.y, 1, room.height},
             {room.right() + 1, room.y, 1, room.height}}};
}

/// Counts the runs of two or more open tiles in a stretch of one row.
int countRunsAcross(const BitGrid& open, Rect side) {
    constexpr int kPairsInWord = 63;
    if (side.y == open.height() - 1) return 0;  // It is outer wall.
    int runs = 0;
    for (int x = side.x, before = 0; x < side.right(); x += kPairsInWord) {
        const uint64_t tiles = open.wordFrom({x, side.y});
        const uint64_t pairs =
            tiles & tiles >> 1 & ((uint64_t{1} << std::min(kPairsInWord, side.right() - x)) - 1);
        runs += std::popcount(pairs & ~(pairs << 1 | before));
        before = static_cast<int>(pairs >> (kPairsInWord - 1));
    }
    return runs;
}

/// The same for two columns, without a branch on the tiles. Each one's tiles are shifted into a register, and
/// a run counts when the last three are wall, open, open.
int countRunsDown(const BitGrid& open, Rect left, Rect right) {
    int runs = 0;
    unsigned leftBits = 0;
    unsigned rightBits = 0;
    for (int y = left.y; y <= left.bottom(); ++y) {
        leftBits = leftBits << 1 | unsigned{open[{left.x, y}]};
        rightBits = rightBits << 1 | unsigned{open[{right.x, y}]};
        runs += int{(leftBits & 0b111U) == 0b011U} + int{(rightBits & 0b111U) == 0b011U};
    }
    return runs;
}

}  // namespace

int countTiles(const BitGrid& tiles) {
    return withBestCpu([&] {
        int sum = 0;
        for (const uint64_t word : tiles.words()) sum += std::popcount(word);
        return sum;
    });
}

int countDeadEnds(const BitGrid& open) {
    return sumInnerWords(open, [](const uint64_t* word, int stride) {
        const uint64_t left = leftOf(word);
        const uint64_t right = rightOf(word);
        const uint64_t up = word[-stride];
        const uint64_t down = word[stride];
        // An odd number of open neighbours is one or three, and three include an opposite pair.
        return std::popcount(*word & (left ^ right ^ up ^ down) & ~((left & right) | (up & down)));
    });
}

int countLoops(const BitGrid& open, int regions) {
    // By Euler's formula: tiles - adjacent pairs + 2x2 blocks = regions - islands.
    return regions - sumInnerWords(open, [](const uint64_t* word, int stride) {
               const uint64_t across = *word & leftOf(word);
               const uint64_t down = *word & word[stride];
               return std::popcount(*word) - std::popcount(across) - std::popcount(down) +
                      std::popcount(across & down & leftOf(word + stride));
           });
}

int countDiagonalGaps(const BitGrid& open) {
    return sumInnerWords(open, [](const uint64_t* word, int stride) {
        // In such a block, each tile differs from both of its neighbours.
        const uint64_t below = word[stride];
        return std::popcount((*word ^ leftOf(word)) & (*word ^ below) & (below ^ leftOf(word + stride)));
    });
}

int countBreaches(const BitGrid& open, std::span<const Room> rooms) {
    return withBestCpu([&] {
        int breaches = 0;
        for (const Rect room : rooms) {
            const auto [top, bottom, left, right] = sidesOf(room);
            breaches +=
                countRunsAcross(open, top) + countRunsAcross(open, bottom) + countRunsDown(open, left, right);
        }
        return breaches;
    });
}

std::vector<Rect> findBreaches(const BitGrid& open, std::span<const Room> rooms) {
    std::vector<Rect> breaches;
    for (const Rect room : rooms) {
        for (const Rect side : sidesOf(room)) {
            int run = 0;
            Point previous;
            forEachTile(side, [&](Point tile) {
                run = open[tile] ? run + 1 : 0;
                if (run == 2) breaches.push_back(Rect::of(previous));
                if (run >= 2) breaches.back() = breaches.back().joined(Rect::of(tile));
                previous = tile;
            });
        }
    }
    return breaches;
}

}  // namespace wrn
