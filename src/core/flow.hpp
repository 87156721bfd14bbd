#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/interval.hpp"

/// A flow says which rooms lead to which. It need not be sound: `flow/checks.hpp` finds what cannot work.
namespace wrn {

inline constexpr int kMaxFlowRooms = 200;  ///< With every chain at its longest.
inline constexpr int kMaxRoomLinks = 8;
inline constexpr int kMaxFlowLinks = kMaxFlowRooms * kMaxRoomLinks / 2;
inline constexpr int kMaxExtraRooms = 50;
inline constexpr int kFlowKeys = 8;  ///< They are numbered from 0, and written `a` to `h`.

constexpr char letterOfKey(int key) {
    return static_cast<char>('a' + key);
}

struct FlowRoom {
    std::string id;
    std::string tag{};  ///< Empty for the same as its id.
    /// Above 1 it is a chain of rooms. Links to it and the start are at the first; links from it, its key and
    /// the goal are at the last.
    Interval count{};
    int key = -1;
    std::vector<std::string> shapes{};  ///< The names to draw from. With none, it is a rectangle.
    std::optional<Interval> width{};    ///< Of the rectangle, if not that of ordinary rooms.
    std::optional<Interval> height{};
    bool randomContents = true;

    bool operator==(const FlowRoom&) const = default;
};

/// What stands in a link's corridor. A one-way door is passed from the link's `from` to its `to`.
enum class Gate : uint8_t { None, Lock, Secret, OneWay };

struct FlowLink {
    int from = 0;  ///< An index into the flow's rooms.
    int to = 0;    ///< Another.
    Gate gate = Gate::None;
    int key = -1;  ///< The one that opens it, with `Gate::Lock`.

    bool operator==(const FlowLink&) const = default;
};

struct Flow {
    std::vector<FlowRoom> rooms{};  ///< No two have the same id.
    std::vector<FlowLink> links{};
    int start = -1;  ///< An index into the rooms, or -1 while none is chosen.
    int goal = -1;

    bool empty() const { return rooms.empty(); }
    bool hasGates() const;
    /// The index of the room with exactly this id, or -1.
    int findRoom(std::string_view id) const;

    bool operator==(const Flow&) const = default;
};

/// The index of the first room that holds a key, or -1.
int holderOfKey(const Flow& flow, int key);

/// What is laid out in place of a flow with no rooms.
const Flow& defaultFlow();

}  // namespace wrn
