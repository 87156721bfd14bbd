#include "core/tiles.hpp"

#include "core/bit_bytes.hpp"

namespace wrn {
namespace {

/// The low eight bits, as a byte of 0 or 1 each.
uint64_t spreadOut(uint64_t bits) {
    uint64_t bytes = 0;
    std::memcpy(&bytes, kBytesOfBits[bits & 255U].data(), sizeof bytes);
    return bytes;
}

}  // namespace

// Eight symbols are worked out in one integer. Each starts as wall's, and each plane that has the tile adds
// the difference to its own symbol.
void Tiles::writeRow(int y, char* symbols) const {
    constexpr auto kCode = [](Tile tile) { return static_cast<uint64_t>(symbolOf(tile)); };
    const size_t first = static_cast<size_t>(y) * open.stride();
    for (int x = 0; x < width(); x += 8) {
        const auto ofPlane = [&](const BitGrid& plane) {
            return spreadOut(plane.words()[first + x / 64] >> (x % 64));
        };
        const uint64_t isOpen = ofPlane(open);
        const uint64_t isFloor = isOpen & ofPlane(floor);
        const uint64_t isDoor = isOpen & ~isFloor & ofPlane(doors);
        const uint64_t eight = spreadOut(255) * kCode(Tile::Wall) +
                               isOpen * (kCode(Tile::Corridor) - kCode(Tile::Wall)) +
                               isFloor * (kCode(Tile::Floor) - kCode(Tile::Corridor)) +
                               isDoor * (kCode(Tile::Door) - kCode(Tile::Corridor));
        if (x + 8 <= width()) {
            std::memcpy(symbols + x, &eight, 8);
        } else {
            std::memcpy(symbols + x, &eight, width() - x);
        }
    }
}

std::string Tiles::row(int y) const {
    std::string text(width(), ' ');
    writeRow(y, text.data());
    return text;
}

}  // namespace wrn
