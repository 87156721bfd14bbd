#include "analysis/replay.hpp"

#include <algorithm>

namespace wrn {
namespace {

int occurrenceOf(const Trace& trace, size_t stage) {
    const Trace::Stage* stages = trace.stages().data();
    return static_cast<int>(std::count_if(
        stages, stages + stage, [&](const Trace::Stage& other) { return other.name == stages[stage].name; }));
}

int stepsOf(const Trace::Stage& stage) {
    return static_cast<int>(stage.events.size()) + (stage.result ? 1 : 0);
}

void play(ReplayFrame& frame, const Event& event) {
    if (event.kind != Event::Kind::Candidate) frame.candidates.clear();
    frame.last = event;
    switch (event.kind) {
        case Event::Kind::Room:
            frame.rooms = event.a + 1;
            frame.tiles.carve(event.area, Tile::Floor);
            break;
        case Event::Kind::Carve: frame.tiles.carve(event.area, static_cast<Tile>(event.a)); break;
        case Event::Kind::Wave: frame.wave = event.a; break;
        case Event::Kind::Candidate: frame.candidates.push_back(event); break;
        case Event::Kind::Step:
        case Event::Kind::Backtrack:
            frame.walk.resize(std::min<size_t>(frame.walk.size(), event.a));
            if (event.kind == Event::Kind::Step) frame.walk.push_back(event.area.corner());
            break;
        case Event::Kind::Rejected: break;
        default: frame.standing.push_back(event);
    }
}

}  // namespace

Timeline::Timeline(std::span<const Trace> traces) {
    for (const Trace& trace : traces) {
        std::ptrdiff_t next = 0;
        for (size_t i = 0; i < trace.stages().size(); ++i) {
            const Trace::Stage& stage = trace.stages()[i];
            auto found = find(trace, i);
            if (found == stages_.end())
                found = stages_.insert(stages_.begin() + next, {stage.name, occurrenceOf(trace, i)});
            next = found - stages_.cbegin() + 1;
            Stage& shared = stages_[next - 1];
            shared.steps = std::max(shared.steps, stepsOf(stage));
            shared.thinned = shared.thinned || stage.keptOneIn > 1;
        }
    }
    for (size_t i = 1; i < stages_.size(); ++i)
        stages_[i].first = stages_[i - 1].first + stages_[i - 1].steps;
}

std::vector<Timeline::Stage>::const_iterator Timeline::find(const Trace& trace, size_t stage) const {
    return std::find_if(stages_.begin(), stages_.end(), [&](const Stage& shared) {
        return shared.name == trace.stages()[stage].name && shared.occurrence == occurrenceOf(trace, stage);
    });
}

const Timeline::Stage& Timeline::stageAt(int position) const {
    return *std::find_if(stages_.begin(), stages_.end() - 1,
                         [&](const Stage& stage) { return position <= stage.first + stage.steps; });
}

ReplayFrame Timeline::frame(const Trace& trace, Rect bounds, int position) const {
    ReplayFrame frame;
    frame.tiles.reset(bounds.width, bounds.height);
    for (size_t i = 0; i < trace.stages().size(); ++i) {
        const Trace::Stage& stage = trace.stages()[i];
        const int done = position - find(trace, i)->first;
        if (done <= 0) break;
        for (const Event& event : std::span(stage.events).first(std::min<size_t>(done, stage.events.size())))
            play(frame, event);
        if (done < stepsOf(stage)) break;
        if (stage.result) frame.tiles = *stage.result;
        if (stage.result || done > stepsOf(stage)) frame.last.reset();
    }
    return frame;
}

std::optional<RoomId> obstacleTo(const Dungeon& map, Rect tried) {
    if (tried.clipped(map.tiles.bounds().grown(-1)) != tried) return std::nullopt;
    for (RoomId id = 0; id < static_cast<int>(map.rooms.size()); ++id) {
        if (!tried.grown(map.settings.gap).clipped(map.rooms[id]).empty()) return id;
    }
    return std::nullopt;
}

}  // namespace wrn
