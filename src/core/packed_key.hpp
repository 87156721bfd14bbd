#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <limits>

#include "core/geometry.hpp"

namespace wrn {

/// A tuple of small numbers in one integer, with `Widths` bits for each, so that one comparison orders two
/// tuples by their first field, then by their second, and so on. Each field must be from 0 to 2^width - 1.
template <class Bits, int... Widths>
class PackedKey {
public:
    static_assert((Widths + ...) <= std::numeric_limits<Bits>::digits);
    using Fields = std::array<int, sizeof...(Widths)>;

    template <class... Ints>
    static constexpr PackedKey of(Ints... fields) {
        Bits bits = 0;
        ((bits = bits << Widths | static_cast<Bits>(fields)), ...);
        return PackedKey(bits);
    }
    /// No key is greater.
    static constexpr PackedKey greatest() { return PackedKey(std::numeric_limits<Bits>::max()); }

    explicit constexpr PackedKey(Bits bits) : bits_(bits) {}

    constexpr Bits bits() const { return bits_; }
    constexpr Fields unpack() const {
        int shift = (Widths + ...);
        return {static_cast<int>(bits_ >> (shift -= Widths) & ((Bits{1} << Widths) - 1))...};
    }

    friend constexpr auto operator<=>(PackedKey, PackedKey) = default;

private:
    Bits bits_;
};

/// Enough for a column or a row of the largest map.
inline constexpr int kCoordinateBits = 12;

/// A tile's place in half the memory of a Point, for lists that may hold most of a map.
class PackedPoint {
public:
    explicit constexpr PackedPoint(Point p) : key_(Key::of(p.y, p.x)) {}

    constexpr Point unpack() const {
        const auto [y, x] = key_.unpack();
        return {x, y};
    }
    /// Different for each place, and the same whatever the map's size.
    constexpr uint32_t number() const { return key_.bits(); }

private:
    using Key = PackedKey<uint32_t, kCoordinateBits, kCoordinateBits>;
    Key key_;
};

}  // namespace wrn
