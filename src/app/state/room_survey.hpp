#pragma once

#include "app/state/room_edits.hpp"
#include "explore/survey.hpp"

namespace wrn {

struct RoomSurveyRequest {
    Recipe recipe;
    Seeds seeds;
    Selection rooms;  ///< A special room, a pin or a room of the flow.

    bool operator==(const RoomSurveyRequest&) const = default;
};

/// How a room of the design fares over many seeds.
struct RoomSurvey {
    struct Sighting {
        uint32_t seed;
        int steps;  ///< From the start to the room's centre.
    };

    Selection rooms;
    int seeds = 0;   ///< Tried so far, whether or not they gave a map.
    int placed = 0;  ///< Those whose map has at least one such room.
    std::vector<Sighting> sightings{};
};

/// Publishes the survey as it grows, and when it is complete. Throws Cancelled.
void surveyRoom(const RoomSurveyRequest& request, Cancel cancel,
                const std::function<void(RoomSurvey)>& publish);

}  // namespace wrn
