#include "app/state/room_survey.hpp"

#include "analysis/distances.hpp"
#include "app/state/band_edits.hpp"
#include "explore/pace.hpp"
#include "generate/generate.hpp"

namespace wrn {

void surveyRoom(const RoomSurveyRequest& request, Cancel cancel,
                const std::function<void(RoomSurvey)>& publish) {
    RoomSurvey survey{request.rooms};
    Dungeon map;
    Workspace work;
    Pace pace;
    for (long long index = 0; index < request.seeds.count; ++index) {
        cancel.check();
        if (index > 0 && pace.due()) publish(survey);
        ++survey.seeds;
        const uint32_t seed = request.seeds.at(index, request.recipe);
        if (generate(withSeed(request.recipe, seed), map, work, cancel)) continue;
        const Distances distances = distancesFrom(map.tiles.open, map.start, cancel);
        const size_t before = survey.sightings.size();
        for (const Room& room : map.rooms) {
            if (request.rooms.holds(room)) survey.sightings.push_back({seed, distances[room.anchor]});
        }
        survey.placed += int{survey.sightings.size() > before};
    }
    publish(survey);
}

}  // namespace wrn
