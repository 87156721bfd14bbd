#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

namespace wrn {

/// Mulberry32. Its state is a counter, so any output can be computed without the ones before it.
class Random {
public:
    static constexpr uint32_t kIncrement = 0x6D2B79F5U;

    explicit constexpr Random(uint32_t seed) : state_(seed) {}

    static constexpr uint32_t output(uint32_t state) {
        uint32_t t = (state ^ (state >> 15)) * (state | 1U);
        t ^= t + (t ^ (t >> 7)) * (t | 61U);
        return t ^ (t >> 14);
    }
    /// Maps an output onto 0 .. n-1.
    static constexpr int scale(uint32_t bits, int n) {
        return static_cast<int>((uint64_t{bits} * static_cast<uint32_t>(n)) >> 32);
    }

    constexpr uint32_t next() { return output(state_ += kIncrement); }
    constexpr int below(int n) { return scale(next(), n); }
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    /// Fisher and Yates's method. Unlike `std::shuffle`, it gives the same order with every standard library.
    template <class Items>
    constexpr void shuffle(Items& items) {
        for (int count = static_cast<int>(items.size()); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    uint32_t state_;
};

/// A generator's first stage (scattering, partitioning, walking the route) draws from the try's seed itself.
/// Every other use of chance derives a seed for a stream of its own, so that tuning one stage leaves the
/// others alone. The numbers are part of every map: add new ones, never change these.
enum class Stream : uint8_t {
    Retry = 1,
    Target = 2,
    Loops = 3,
    Bends = 4,
    Shapes = 5,
    Doors = 6,
    SideRooms = 7,
    BoardRooms = 8,
    Enforce = 9,
    Floor = 10,
    Keys = 11,
    Items = 12,
    Enemies = 13,
    CaveRows = 14,
    SpecialRooms = 15,
    DrawnRooms = 16,
    Stairs = 17,
    Contents = 18,
    SideKeys = 19,
    Spawns = 20,
    Tunnels = 21,
    Refit = 22,
    FlowRooms = 23,
    FlowSizes = 24,
};

/// The 32-bit FNV-1a hash of the bytes.
constexpr uint32_t seedOfText(std::string_view text) {
    uint32_t hash = 0x811C9DC5U;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x01000193U;
    return hash;
}

/// A seed unrelated to `seed`, to its neighbours and to other streams (the SplitMix64 finaliser).
constexpr uint32_t deriveSeed(uint32_t seed, Stream stream, uint32_t index = 0) {
    uint64_t z = (uint64_t{seed} << 32 | index) + 0x9E3779B97F4A7C15ULL * static_cast<uint64_t>(stream);
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9ULL;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBULL;
    return static_cast<uint32_t>((z ^ (z >> 31)) >> 32);
}

}  // namespace wrn
