#pragma once

#include <deque>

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
    /// `idle` says that no work is running and no frame is due.
    void write(const Ui& ui, bool idle) const;

private:
    std::string path_;
    std::deque<double> frameMilliseconds_;
    long long marks_ = 0;
};

}  // namespace wrn
