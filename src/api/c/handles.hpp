#pragma once

#include <algorithm>
#include <new>

#include "warren/warren.h"
#include "warren/warren.hpp"

// What the C interface's handles hold, and how its calls turn exceptions into errors.

struct warren_recipe {
    warren::Recipe recipe;
};

/// Every array is filled at once, so that reading needs no lock.
struct warren_map {
    explicit warren_map(const warren::Map& made)
        : map(made),
          warnings(map.warnings()),
          generator(map.generator()),
          band(map.band()),
          tiles(map.tiles()) {
        for (const warren::Room& room : map.rooms()) addRoom(room);
        for (const warren::Link& link : map.links())
            links.push_back({link.from, link.to, static_cast<int32_t>(link.kind)});
        for (const warren::Entity& e : map.entities()) {
            entityNames.push_back(map.entityName(entities.size()));
            entities.push_back({static_cast<int32_t>(e.kind), e.at.x, e.at.y, e.level, e.lock});
        }
        for (const warren::Warning& warning : warnings) {
            subjects.push_back(map.warningSubject(messages.size()));
            messages.push_back(warning.message.c_str());
        }
        const warren::Board board = map.board();
        exit = {board.exit.x, board.exit.y};
        for (const warren::BoardRoom& r : board.rooms) {
            const int doors = int{r.right} | int{r.down} << 1 | int{r.left} << 2 | int{r.up} << 3;
            cells.push_back({r.cell.x, r.cell.y, static_cast<int32_t>(r.kind), doors});
        }
    }

    struct RoomDetails {
        warren_point center;
        std::string id;
        std::string tag;
        std::string shape;
        std::vector<warren_opening> openings;
    };

    void addRoom(const warren::Room& room) {
        const size_t index = rooms.size();
        rooms.push_back({room.x, room.y, room.width, room.height});
        roomDetails.push_back({{room.center.x, room.center.y},
                               map.roomId(index),
                               map.roomTag(index),
                               map.roomShape(index),
                               {}});
        for (const warren::Opening& gap : map.roomOpenings(index))
            roomDetails.back().openings.push_back(
                {gap.at.x, gap.at.y, static_cast<int32_t>(gap.side), gap.width});
    }

    warren::Map map;
    std::vector<warren::Warning> warnings;
    std::string generator;
    std::optional<std::string> band;
    std::vector<warren::Tile> tiles;
    std::vector<const char*> messages;
    std::vector<std::string> subjects;
    std::vector<RoomDetails> roomDetails;
    std::vector<std::string> entityNames;
    std::vector<warren_room> rooms;
    std::vector<warren_link> links;
    std::vector<warren_entity> entities;
    std::vector<warren_cell> cells;
    warren_point exit{};
};

namespace warren::c {

inline void report(warren_error* error, int code, std::string_view message) {
    if (error == nullptr) return;
    size_t length = std::min(message.size(), sizeof error->message - 1);
    // A long message is cut between UTF-8 characters, never inside one.
    while (length > 0 && length < message.size() && (message[length] & 0xC0) == 0x80) --length;
    error->code = code;
    error->message[message.copy(error->message, length)] = '\0';
}

/// The result of `work`, or null or 0 if it throws.
template <class Work>
auto guarded(warren_error* error, Work work) noexcept -> decltype(work()) {
    try {
        report(error, 0, "");
        return work();
    } catch (const warren::NoMap& failure) {
        report(error, WARREN_NO_MAP, failure.what());
    } catch (const std::bad_alloc&) {
        report(error, WARREN_OUT_OF_MEMORY, "out of memory");
    } catch (const std::exception& failure) {
        report(error, WARREN_BAD_INPUT, failure.what());
    }
    return {};
}

template <class T>
T* given(T* pointer) {
    if (pointer == nullptr) throw warren::Error("an argument is NULL");
    return pointer;
}

inline warren_point plainPoint(warren::Point p) {
    return {p.x, p.y};
}

}  // namespace warren::c
