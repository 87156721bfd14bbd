#pragma once

#include <algorithm>
#include <cstring>

#include "analysis/flood.hpp"

#ifdef __has_builtin
#if __has_builtin(__builtin_shufflevector)
#define WARREN_HAS_VECTORS
#endif
#endif

#ifdef WARREN_HAS_VECTORS
namespace wrn {

/// A breadth-first search that advances its whole front at once, by shifting rows of bits. `FixedStride` is
/// the words in a row if that is known when compiling, and else 0.
///
/// Colour the tiles like a chessboard. Every step changes the colour, so a front has tiles of only one, and
/// those of two rows fit into one row of bits. A plane is the tiles of one colour, folded in that way:
///
///     row 0    a . b . c .
///     row 1    . x . y . z      a x b y c z
///
/// The plane is cut into four bands, one for each vector lane, so that the rows above and below are whole
/// vectors. Only the first and last row of a band need their neighbour from another lane.
template <int FixedStride>
class Waves {
public:
    Waves(const BitGrid& open, Workspace& work)
        : stride_(open.stride()), band_((open.height() + 7) / 8), size_(band_ * stride_) {
        work.waves.resize((4 + 2 * (kBatch + 1)) * size_);
        unseen_ = reinterpret_cast<Lanes*>(work.waves.data());
        targets_ = unseen_ + 2 * size_;
        fronts_ = targets_ + 2 * size_;
        std::memset(unseen_, 0, sizeof(Lanes) * 5 * size_);

        // An odd last row is outer wall, and is left out.
        const uint64_t* upper = open.words().data();
        for (int lane = 0; lane < 4; ++lane) {
            const int count = std::min(size_, open.height() / 2 * stride() - lane * size_);
            for (int i = 0; i < count; upper += stride()) {
                for (int word = 0; word < stride(); ++word, ++i, ++upper) {
                    const uint64_t lower = upper[stride()];
                    unseen_[i][lane] = (*upper & upperBits(0)) | (lower & upperBits(1));
                    unseen_[size_ + i][lane] = (*upper & upperBits(1)) | (lower & upperBits(0));
                }
            }
        }
    }

    Flood run(Point from, std::span<const Point> targets) {
        for (const Point target : targets) set(targets_ + colorOf(target) * size_, target);
        dropReachedTargets();  // A target on wall is never unseen, and must not count as reached.
        const int color = colorOf(from);
        Lanes* batch = fronts_;
        Lanes* kept = fronts_ + (kBatch + 1) * size_;  // The last batch that met a target.
        int keptFrom = -1;
        set(batch, from);
        for (int i = 0; i < size_; ++i) unseen_[color * size_ + i] &= ~batch[i];

        int steps = 0;
        const Lanes* fronts = batch;
        for (;; steps += kBatch) {
            for (Lanes* front = batch; front != batch + kBatch * size_; front += 2 * size_) {
                advance(front, front + size_, 1 - color);
                advance(front + size_, front + 2 * size_, color);
            }
            fronts = batch;
            if (dropReachedTargets()) {
                keptFrom = steps;
                std::swap(batch, kept);
            }
            const Lanes* const last = fronts + kBatch * size_;
            if (!any(last, size_)) break;
            for (int i = 0; i < size_; ++i) batch[i] = last[i];
        }

        Flood result;
        result.reachedAll = !any(unseen_, 2 * size_);
        int last = kBatch - 1;
        while (!any(fronts + last * size_, size_)) --last;
        result.farthest = steps + last;
        result.farthestTile = firstTile(fronts + last * size_, (color + last) & 1);
        if (keptFrom >= 0) findLastTarget(kept, keptFrom, color, targets, result);
        return result;
    }

private:
    using Lanes = uint64_t __attribute__((vector_size(32), may_alias));

    /// Looking across the lanes takes longer than a step, so it is done only after this many. Their fronts
    /// are kept meanwhile. The number is even, so that each batch starts on the same colour.
    static constexpr int kBatch = 8;

    int stride() const { return FixedStride != 0 ? FixedStride : stride_; }
    static int colorOf(Point p) { return (p.x + p.y) & 1; }
    /// The bits of a plane's word that belong to the upper of its two rows.
    static uint64_t upperBits(int color) { return 0x5555'5555'5555'5555ULL << color; }
    static bool any(const Lanes* vectors, int count) {
        Lanes all{};
        for (int i = 0; i < count; ++i) all |= vectors[i];
        return (all[0] | all[1] | all[2] | all[3]) != 0;
    }

    /// Forgets the targets that are no longer unseen, and returns whether there were any.
    bool dropReachedTargets() const {
        Lanes* const targets = targets_;
        const Lanes* const unseen = unseen_;
        Lanes reached{};
        for (int i = 0, count = 2 * size_; i < count; ++i) {
            reached |= targets[i] & ~unseen[i];
            targets[i] &= unseen[i];
        }
        return any(&reached, 1);
    }

    /// `fronts` are those of a batch, whose first is `steps` from the start and of `color`.
    void findLastTarget(const Lanes* fronts, int steps, int color, std::span<const Point> targets,
                        Flood& result) const {
        int latest = -1;
        for (int i = 0; i < std::ssize(targets); ++i) {
            int met = -1;
            for (int step = colorOf(targets[i]) ^ color; step <= kBatch; step += 2)
                met += (step + 1) * int{test(fronts + step * size_, targets[i])};
            result.target = met > latest ? i : result.target;
            latest = std::max(latest, met);
        }
        result.targetSteps = steps + latest;
    }

    /// The vector and the lane that hold a tile.
    std::pair<int, int> locate(Point p) const {
        const int row = p.y / 2;
        const int lane = int{row >= band_} + int{row >= 2 * band_} + int{row >= 3 * band_};
        return {(row - lane * band_) * stride() + (p.x >> 6), lane};
    }
    void set(Lanes* plane, Point p) const {
        const auto [index, lane] = locate(p);
        plane[index][lane] |= uint64_t{1} << (p.x & 63);
    }
    bool test(const Lanes* plane, Point p) const {
        const auto [index, lane] = locate(p);
        return ((plane[index][lane] >> (p.x & 63)) & 1U) != 0;
    }

    Point firstTile(const Lanes* plane, int color) const {
        for (int lane = 0; lane < 4; ++lane) {
            for (int y = 0; y < 2 * band_; ++y) {
                for (int word = 0; word < stride(); ++word) {
                    const uint64_t bits = plane[y / 2 * stride() + word][lane] & upperBits((color + y) & 1);
                    if (bits != 0) return {64 * word + std::countr_zero(bits), 2 * lane * band_ + y};
                }
            }
        }
        return {};
    }

    /// Moves the front onto the tiles of `color`.
    void advance(const Lanes* front, Lanes* next, int color) const {
        const int row = stride();
        const int lastRow = size_ - row;
        Lanes* const unseen = unseen_ + color * size_;
        const uint64_t upper = upperBits(color);
#pragma GCC unroll 2
        for (int word = 0; word < row; ++word) {
            // What wraps round from the last lane to the first comes from the outer ring, and so is 0.
            Lanes above = __builtin_shufflevector(front[lastRow + word], front[lastRow + word], 3, 0, 1, 2);
            Lanes here = front[word];
            const Lanes belowLast = __builtin_shufflevector(here, here, 1, 2, 3, 0);
            const auto spreadAt = [&](int i, const Lanes& below) {
                // A bit that stays in its place has stepped to the other of the word's two rows.
                Lanes spread = here << 1 | here >> 1 | here | (above & upper) | (below & ~upper);
                if (word > 0) spread |= front[i - 1] >> 63;
                if (word + 1 < row) spread |= front[i + 1] << 63;
                above = here;
                here = below;
                spread &= unseen[i];
                unseen[i] ^= spread;
                next[i] = spread;
            };
            for (int i = word; i < lastRow; i += row) spreadAt(i, front[i + row]);
            spreadAt(lastRow + word, belowLast);
        }
    }

    int stride_;      ///< Words in a row.
    int band_;        ///< Folded rows in a band.
    int size_;        ///< Vectors in a plane.
    Lanes* unseen_;   ///< A plane for each colour.
    Lanes* targets_;  ///< Likewise.
    Lanes* fronts_;   ///< Two batches.
};

}  // namespace wrn
#endif
