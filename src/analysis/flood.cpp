#include "analysis/flood.hpp"

#include <algorithm>
#include <cstring>

#include "core/cpu.hpp"

#ifdef __has_builtin
#if __has_builtin(__builtin_shufflevector)
#define WARREN_HAS_VECTORS
#endif
#endif

namespace wrn {

#ifdef WARREN_HAS_VECTORS
namespace {

/// Each step of `Waves` goes over the whole map, so on a map of more words than this the queue is faster.
constexpr size_t kMaxWaveWords = 128;

using Lanes = uint64_t __attribute__((vector_size(32), may_alias));

/// A breadth-first search that advances its whole front at once, by shifting rows of bits. `FixedStride` is
/// the words in a row if that is known when compiling, and else 0.
///
/// The map is cut into four bands of rows, one for each vector lane, so that the rows above and below are
/// whole vectors. Only the first and last row of a band need their neighbour from another lane.
template <int FixedStride>
class Waves {
public:
    Waves(const BitGrid& open, Workspace& work)
        : stride_(open.stride()), band_((open.height() + 3) / 4), size_(band_ * stride_) {
        const int padded = size_ + 2 * stride_;
        work.waves.resize(2 * size_ + 3 * padded);
        unseen_ = reinterpret_cast<Lanes*>(work.waves.data());
        targets_ = unseen_ + size_;
        fronts_ = targets_ + size_ + stride_;
        std::memset(unseen_, 0, sizeof(Lanes) * (2 * size_ + padded));

        const std::span<const uint64_t> words = open.words();
        for (int lane = 0; lane < 4; ++lane) {
            const int count = std::min(size_, static_cast<int>(words.size()) - lane * size_);
            for (int i = 0; i < count; ++i) unseen_[i][lane] = words[lane * size_ + i];
        }
    }

    Flood run(Point from, std::span<const Point> targets) {
        for (const Point target : targets) set(targets_, target);
        Lanes* front = fronts_;
        Lanes* spare = front + size_ + 2 * stride_;
        // NOLINTNEXTLINE(misc-const-correctness): it is written to once it becomes the spare.
        Lanes* other = spare + size_ + 2 * stride_;
        set(front, from);
        for (int i = 0; i < size_; ++i) unseen_[i] &= ~front[i];

        // Three planes take turns: the front, the one that it advances into, and the last front that met a
        // target, which must be kept until the end.
        const Lanes* hitFront = front;
        Flood result;
        for (int steps = 1;; ++steps) {
            const auto [moved, hit] = advance(front, spare);
            if (!moved) break;
            result.farthest = steps;
            result.targetSteps = hit ? steps : result.targetSteps;
            hitFront = hit ? spare : hitFront;
            const bool keep = hitFront == front;
            Lanes* const done = front;
            front = spare;
            spare = keep ? other : done;
            other = keep ? done : other;
        }

        Lanes left{};
        for (int i = 0; i < size_; ++i) left |= unseen_[i];
        result.reachedAll = !any(left);
        result.farthestTile = firstTile(front);
        for (int i = static_cast<int>(targets.size()) - 1; i >= 0; --i) {
            result.target = test(hitFront, targets[i]) ? i : result.target;
        }
        return result;
    }

private:
    int stride() const { return FixedStride != 0 ? FixedStride : stride_; }
    static bool any(const Lanes& v) { return (v[0] | v[1] | v[2] | v[3]) != 0; }

    /// The vector and the lane that hold a tile.
    std::pair<int, int> locate(Point p) const {
        const int lane = int{p.y >= band_} + int{p.y >= 2 * band_} + int{p.y >= 3 * band_};
        return {(p.y - lane * band_) * stride() + (p.x >> 6), lane};
    }
    void set(Lanes* plane, Point p) const {
        const auto [index, lane] = locate(p);
        plane[index][lane] |= uint64_t{1} << (p.x & 63);
    }
    bool test(const Lanes* plane, Point p) const {
        const auto [index, lane] = locate(p);
        return ((plane[index][lane] >> (p.x & 63)) & 1U) != 0;
    }

    Point firstTile(const Lanes* plane) const {
        for (int lane = 0; lane < 4; ++lane) {
            for (int i = 0; i < size_; ++i) {
                const uint64_t bits = plane[i][lane];
                if (bits != 0)
                    return {i % stride() * 64 + std::countr_zero(bits), lane * band_ + i / stride()};
            }
        }
        return {};
    }

    /// Returns whether the front moved, and whether it met a target.
    std::pair<bool, bool> advance(Lanes* front, Lanes* next) const {
        const int row = stride();
        const int size = size_;
        Lanes* const unseen = unseen_;
        const Lanes* const targets = targets_;
        // What wraps round, here and at the ends of rows, comes from the outer ring and so is 0.
        for (int k = 0; k < row; ++k) {
            front[k - row] =
                __builtin_shufflevector(front[size - row + k], front[size - row + k], 3, 0, 1, 2);
            front[size + k] = __builtin_shufflevector(front[k], front[k], 1, 2, 3, 0);
        }
        Lanes moved{};
        Lanes hit{};
        for (int i = 0; i < size; ++i) {
            Lanes spread = front[i] << 1 | front[i] >> 1 | front[i - row] | front[i + row];
            if constexpr (FixedStride != 1) spread |= front[i - 1] >> 63 | front[i + 1] << 63;
            spread &= unseen[i];
            unseen[i] ^= spread;
            next[i] = spread;
            moved |= spread;
            hit |= spread & targets[i];
        }
        return {any(moved), any(hit)};
    }

    int stride_;  ///< Words in a row.
    int band_;    ///< Rows in a band.
    int size_;    ///< Vectors in a plane.
    Lanes* unseen_;
    Lanes* targets_;
    Lanes* fronts_;  ///< Three planes, each with a row to spare above and below.
};

}  // namespace
#endif

Flood flood(const BitGrid& open, Point from, std::span<const Point> targets, Workspace& work, Cancel cancel) {
#ifdef WARREN_HAS_VECTORS
    if (open.words().size() <= kMaxWaveWords) {
        if (open.stride() == 1) return withBestCpu([&] { return Waves<1>(open, work).run(from, targets); });
        return withBestCpu([&] { return Waves<0>(open, work).run(from, targets); });
    }
#endif
    return floodByQueue(open, from, targets, work, cancel);
}

Flood floodByQueue(const BitGrid& open, Point from, std::span<const Point> targets, Workspace& work,
                   Cancel cancel) {
    // A tile's number is its bit's position in the grid, which is also its reading order.
    const int row = open.stride() * 64;
    const auto numberOf = [row](Point p) { return p.y * row + p.x; };
    BitGrid isTarget(open.width(), open.height());
    for (const Point target : targets) isTarget.set(target);
    work.marks = open;
    work.marks.clear(from);
    uint64_t* const unseen = work.marks.words().data();
    const uint64_t* const targetBits = isTarget.words().data();

    Flood result;
    std::vector<int> lastTargets;  // Those met in the latest step that met any.
    std::vector<int>& front = work.front;
    std::vector<int>& next = work.nextFront;
    front.assign(1, numberOf(from));
    size_t frontSize = 1;
    for (int steps = 0;; ++steps) {
        cancel.check();
        if (next.size() <= 4 * frontSize) next.resize(8 * frontSize);
        size_t nextSize = 0;
        for (const int tile : std::span(front.data(), frontSize)) {
            if (((targetBits[tile >> 6] >> (tile & 63)) & 1U) != 0) {
                if (steps != result.targetSteps) lastTargets.clear();
                result.targetSteps = steps;
                lastTargets.push_back(tile);
            }
            // To avoid a branch, every neighbour is written, and only an unseen one is kept.
            for (const int to : {tile + 1, tile - 1, tile + row, tile - row}) {
                const uint64_t fresh = (unseen[to >> 6] >> (to & 63)) & 1U;
                unseen[to >> 6] ^= fresh << (to & 63);
                next[nextSize] = to;
                nextSize += fresh;
            }
        }
        if (nextSize == 0) break;
        front.swap(next);
        frontSize = nextSize;
        result.farthest = steps + 1;
    }

    const int first = *std::min_element(front.data(), front.data() + frontSize);
    result.farthestTile = {first % row, first / row};
    result.reachedAll = !work.marks.any(open.bounds());
    std::sort(lastTargets.begin(), lastTargets.end());
    const auto winner = std::find_if(targets.begin(), targets.end(), [&](Point target) {
        return std::binary_search(lastTargets.begin(), lastTargets.end(), numberOf(target));
    });
    if (winner != targets.end()) result.target = static_cast<int>(winner - targets.begin());
    return result;
}

}  // namespace wrn
