#include "core/trace.hpp"

namespace wrn {

void Trace::begin(std::string_view name, const Tiles& tiles) {
    if (!stages_.empty() && stages_.back().keptOneIn > 1 && carved_) snapshot(tiles);
    if (!stages_.empty() && stages_.back().events.empty() && !stages_.back().result) stages_.pop_back();
    stages_.push_back({name});
    offered_ = 0;
    carved_ = false;
}

void Trace::add(const Event& event) {
    Stage& stage = stages_.back();
    carved_ = carved_ || event.kind == Event::Kind::Carve || event.kind == Event::Kind::Room;
    if (offered_++ % stage.keptOneIn != 0) return;
    if (stage.events.size() == kMaxStageEvents) {
        for (size_t i = 0; i < kMaxStageEvents / 2; ++i) stage.events[i] = stage.events[2 * i];
        stage.events.resize(kMaxStageEvents / 2);
        stage.keptOneIn *= 2;
    }
    stage.events.push_back(event);
}

}  // namespace wrn
