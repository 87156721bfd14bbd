#include "core/tiles.hpp"

#include "core/bit_bytes.hpp"

namespace wrn {

// Eight symbols are worked out in one integer. Each starts as wall's, and each plane that has the tile adds
// the difference to its own symbol.
void Tiles::writeRow(int y, char* symbols) const {
    constexpr auto kCode = [](Tile tile) { return static_cast<uint64_t>(symbolOf(tile)); };
    const size_t first = static_cast<size_t>(y) * open.stride();
    for (int x = 0; x < width(); x += 8) {
        const auto ofPlane = [&](const BitGrid& plane) {
            return std::bit_cast<uint64_t>(kBytesOfBits[(plane.words()[first + x / 64] >> (x % 64)) & 255U]);
        };
        const uint64_t isOpen = ofPlane(open);
        const uint64_t isFloor = isOpen & ofPlane(floor);
        const uint64_t isDoor = isOpen & ~isFloor & ofPlane(doors);
        const uint64_t eight = std::bit_cast<uint64_t>(kBytesOfBits[255]) * kCode(Tile::Wall) +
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
