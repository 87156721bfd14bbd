#pragma once

#include <cstring>

#include "core/grid.hpp"

/// Bits as bytes, for loops that visit single tiles. A byte is read and written without shifts, and without
/// waiting for a write to its neighbour.
namespace wrn {

/// For each value of eight bits, a 0 or a 1 for each of them, the lowest first.
inline constexpr auto kBytesOfBits = [] {
    std::array<std::array<uint8_t, 8>, 256> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
        for (unsigned bit = 0; bit < 8; ++bit) table[bits][bit] = (bits >> bit) & 1U;
    }
    return table;
}();

/// A 0 or a 1 for each tile.
inline Grid<uint8_t> unpacked(const BitGrid& tiles) {
    const int width = tiles.width();
    Grid<uint8_t> grid(width, tiles.height());
    uint8_t* bytes = grid.data();
    const uint64_t* row = tiles.words().data();
    for (int y = 0; y < grid.height(); ++y, bytes += width, row += tiles.stride()) {
        int x = 0;
        for (; x + 8 <= width; x += 8)
            std::memcpy(bytes + x, kBytesOfBits[(row[x >> 6] >> (x & 63)) & 255U].data(), 8);
        for (; x < width; ++x) bytes[x] = (row[x >> 6] >> (x & 63)) & 1U;
    }
    return grid;
}

}  // namespace wrn
