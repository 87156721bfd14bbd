#pragma once

#include <deque>
#include <map>

#include "app/platform/window.hpp"
#include "app/widgets/ui.hpp"

namespace wrn {

/// Tells the window tests where the controls are, and what is on show. It is not a public format.
class Report {
public:
    /// The report that WARREN_UI_REPORT asks for by naming its file, or else nothing.
    static std::optional<Report> requested();

    /// The tests end each action with Scroll Lock. The count of its presses tells them what has been taken.
    void countMarks(const Input& input);
    /// The report lists the last few, for the benchmark.
    void noteFrameTime(std::chrono::duration<double, std::milli> time);
    /// These time the way from the user's last action to its map, its first plots and its whole population.
    /// The first is called before a frame's edits are made, the second before it is drawn, and
    /// `noteFrameTime` after.
    void noteInput(const Input& input);
    void noteWhatIsShown(const Workbench& bench);
    /// `idle` says that no work is running and no frame is due.
    void write(const Ui& ui, bool idle);

private:
    using Clock = std::chrono::steady_clock;

    std::string path_;
    bool awaitsAction_ = true;  ///< The window has come to rest since the last input.
    Clock::time_point actedAt_;
    std::optional<Recipe> recipe_;          ///< That of the last frame.
    std::vector<std::string> shown_;        ///< What this frame has of the recipe.
    std::map<std::string, double> delays_;  ///< The milliseconds until each was first on the screen.
    std::deque<double> frameMilliseconds_;
    long long marks_ = 0;
};

}  // namespace wrn
