#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace wrn {

/// One value per tile. Only assertions check the indexing.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, const T& value = {}) { reset(width, height, value); }

    void reset(int width, int height, const T& value = {}) {
        width_ = width;
        height_ = height;
        cells_.assign(static_cast<size_t>(width) * height, value);
    }

    int width() const { return width_; }
    int height() const { return height_; }
    Rect bounds() const { return {0, 0, width_, height_}; }
    int indexOf(Point p) const { return p.y * width_ + p.x; }
    Point pointOf(int index) const { return {index % width_, index / width_}; }

    T& operator[](Point p) {
        assert(bounds().contains(p));
        return cells_[indexOf(p)];
    }
    const T& operator[](Point p) const {
        assert(bounds().contains(p));
        return cells_[indexOf(p)];
    }
    T& operator[](int index) { return cells_[index]; }
    const T& operator[](int index) const { return cells_[index]; }
    std::span<const T> cells() const { return cells_; }
    T* data() { return cells_.data(); }
    /// What each of kSteps adds to an index.
    std::array<int, 4> offsets() const { return {1, width_, -1, -width_}; }

    bool operator==(const Grid&) const = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<T> cells_;
};

/// One bit per tile: bit x % 64 of word x / 64 in each row. Bits past the width are 0. Only assertions check
/// the indexing.
class BitGrid {
public:
    BitGrid() = default;
    BitGrid(int width, int height) { reset(width, height); }

    void reset(int width, int height) {
        width_ = width;
        height_ = height;
        stride_ = (width + 63) / 64;
        words_.assign(static_cast<size_t>(stride_) * height, 0);
    }

    int width() const { return width_; }
    int height() const { return height_; }
    /// Words per row.
    int stride() const { return stride_; }
    Rect bounds() const { return {0, 0, width_, height_}; }
    std::span<uint64_t> words() { return words_; }
    std::span<const uint64_t> words() const { return words_; }

    bool operator[](Point p) const { return ((words_[wordOf(p)] >> (p.x & 63)) & 1U) != 0; }
    /// The same for any point, and false outside the grid.
    bool has(Point p) const {
        // As unsigned numbers, those below 0 are too large.
        return static_cast<unsigned>(p.x) < static_cast<unsigned>(width_) &&
               static_cast<unsigned>(p.y) < static_cast<unsigned>(height_) && (*this)[p];
    }
    void set(Point p) { words_[wordOf(p)] |= uint64_t{1} << (p.x & 63); }
    void clear(Point p) { words_[wordOf(p)] &= ~(uint64_t{1} << (p.x & 63)); }

    /// The 64 bits from that of `first` on. They may run into the next row, so there must be one.
    uint64_t wordFrom(Point first) const {
        const int word = wordOf(first);
        const int shift = first.x & 63;
        return words_[word] >> shift | words_[word + 1] << 1 << (63 - shift);
    }

    void fill(Rect area) {
        forEachWord(area, [words = words_.data()](int word, uint64_t mask) { words[word] |= mask; });
    }
    void erase(Rect area) {
        forEachWord(area, [words = words_.data()](int word, uint64_t mask) { words[word] &= ~mask; });
    }
    bool any(Rect area) const {
        uint64_t found = 0;
        forEachWord(area, [&](int word, uint64_t mask) { found |= words_[word] & mask; });
        return found != 0;
    }

    /// Visits the set tiles in reading order.
    template <class Visit>
    void forEach(Visit&& visit) const {
        for (int y = 0; y < height_; ++y) {
            for (int column = 0; column < stride_; ++column) {
                for (uint64_t bits = words_[y * stride_ + column]; bits != 0; bits &= bits - 1) {
                    visit(Point{column * 64 + std::countr_zero(bits), y});
                }
            }
        }
    }

    bool operator==(const BitGrid&) const = default;

private:
    int wordOf(Point p) const {
        assert(bounds().contains(p));
        return p.y * stride_ + (p.x >> 6);
    }

    /// `area` must be inside the grid and not empty.
    template <class Visit>
    void forEachWord(Rect area, Visit&& visit) const {
        const int stride = stride_;
        const int last = area.right() >> 6;
        uint64_t mask = ~uint64_t{0} << (area.x & 63);
        for (int column = area.x >> 6; column <= last; ++column, mask = ~uint64_t{0}) {
            if (column == last) mask &= ~uint64_t{0} >> (63 - (area.right() & 63));
            const int end = (area.y + area.height) * stride + column;
            for (int word = area.y * stride + column; word != end; word += stride) visit(word, mask);
        }
    }

    int width_ = 0;
    int height_ = 0;
    int stride_ = 0;
    std::vector<uint64_t> words_;
};

}  // namespace wrn
