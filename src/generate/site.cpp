#include "generate/site.hpp"

#include <bitset>

#include "generate/doorways.hpp"
#include "generate/generators.hpp"

namespace wrn {

std::vector<Rect> porchesOf(const Recipe& settings, const Room& room) {
    std::vector<Rect> porches;
    if (!room.drawn()) return porches;
    const Shape& shape = settings.design->shapes[room.shape];
    std::bitset<4 * kMaxShapeSide> found;  // By entrance.
    porches.reserve(shape.entrances());
    for (const Shape::Threshold& threshold : shape.thresholds(room.orientation)) {
        const Rect apron = apronOf(settings, room.corner() + threshold.middle, threshold.side);
        if (found[threshold.entrance] || !insideOf(settings).contains(apron)) continue;
        found[threshold.entrance] = true;
        porches.push_back(apron.grown(settings.wallThickness).clipped(insideOf(settings)));
    }
    return porches;
}

bool hasEnoughPorches(const Recipe& settings, const Room& room, size_t porches) {
    if (!room.drawn() || settings.design->shapes[room.shape].entrances() == 0) return true;
    return porches >= (room.role.place == RoomPlace::BeforeGoal ? 2U : 1U);
}

Site::Site(const Recipe& settings)
    : settings_(&settings),
      gap_(generatorOf(settings).traits.cellular ? laneWidth(settings) : settings.gap),
      solid_(settings.width, settings.height),
      near_(solid_) {}

bool Site::isClear(Rect area) const {
    // Two corners settle most attempts.
    return insideOf(*settings_).contains(area) && !near_[area.corner()] &&
           !near_[{area.right(), area.bottom()}] && !near_.any(area);
}

bool Site::admits(const Room& room) const {
    if (!isClear(room)) return false;
    const std::vector<Rect> porches = porchesOf(*settings_, room);
    return hasEnoughPorches(*settings_, room, porches.size()) &&
           std::none_of(porches.begin(), porches.end(), [&](Rect porch) { return solid_.any(porch); });
}

void Site::add(const Room& room) {
    solid_.fill(room);
    near_.fill(room.grown(gap_).clipped(near_.bounds()));
    for (const Rect porch : porchesOf(*settings_, room)) near_.fill(porch);
}

void Site::addRock(Rect area) {
    solid_.fill(area);
    near_.fill(area);
}

}  // namespace wrn
