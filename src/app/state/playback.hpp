#pragma once

#include <algorithm>
#include <climits>

#include "analysis/replay.hpp"

namespace wrn {

/// Where the replay stands, and how it moves.
class Playback {
public:
    double stepsPerSecond = 30;

    /// Past the end means the finished map, however long the timeline becomes.
    int position() const { return position_; }
    bool playing() const { return playing_; }

    void seek(int position, const Timeline& timeline) {
        position_ = position >= timeline.length() ? INT_MAX : std::max(0, position);
        playing_ = false;
    }
    void step(int by, const Timeline& timeline) {
        seek(std::min(position_, timeline.length()) + by, timeline);
    }

    void toggle() {
        playing_ = !playing_;
        if (playing_ && position_ == INT_MAX) position_ = 0;
    }

    void advance(double seconds, const Timeline& timeline) {
        if (!playing_ || timeline.length() == 0) return;
        // Each stage is played as if it had between these many steps, so that a short one stays up long
        // enough to be seen and a long one does not take minutes.
        constexpr double kFewestSteps = 15;
        constexpr double kMostSteps = 600;
        const double steps = timeline.stageAt(position_).steps;
        stepsDue_ += seconds * stepsPerSecond * steps / std::clamp(steps, kFewestSteps, kMostSteps);
        const int whole = static_cast<int>(stepsDue_);
        stepsDue_ -= whole;
        step(whole, timeline);
        playing_ = position_ != INT_MAX;
    }

private:
    int position_ = INT_MAX;
    bool playing_ = false;
    double stepsDue_ = 0;  ///< The part of a step that the time so far has paid for.
};

}  // namespace wrn
