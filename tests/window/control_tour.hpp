#pragma once

#include <set>

#include "window/driver.hpp"

namespace wrn::test {

/// Operates every control that the window reports from one start, and the controls that these bring up.
///
/// It is a depth-first search over screens. Each control is pointed at and clicked. One that opens a text
/// field is also typed into, and one that opens no list or dialog is also dragged. Before each of these, the
/// window is taken back to the screen that had the control: by Esc or undo if it can be, else by a restart.
/// A tour stays in the workspace that it starts in, and only one that starts with bands tours their controls.
class ControlTour {
public:
    /// A recipe that lies in the window's folder. It measures few seeds, so that a tour from it is quick.
    static constexpr const char* kRecipeFile = "start.json";

    struct Start {
        std::string arguments;
        std::string keys = {};         ///< Pressed once the window is open, as `Driver::key` takes them.
        Json recipe = Json::object();  ///< What `kRecipeFile` holds.
        /// Controls whose names begin with one of these are left to other tours.
        std::vector<std::string> leftOut = {};
    };

    struct Result {
        std::set<std::string> operated;
        /// The steps to each control that was seen, but had gone or could not be scrolled into sight when its
        /// turn came.
        std::set<std::string> missed;
        int gestures = 0;
        int restarts = 0;
    };

    /// Throws if the window dies, hangs or reports a fault. The message names the steps that led to it.
    static Result from(const Start& start);

private:
    /// What a restart does with the files that the tour has saved. The window's own state is always removed.
    enum class Files : uint8_t { Kept, Fresh };

    enum class Gesture : uint8_t { Point, Click, Drag, TypeNumber, TypeNonsense };

    struct Step {
        Gesture gesture = Gesture::Point;
        std::string control;
    };

    /// What tells one screen from another, apart from its controls.
    struct Screen {
        std::string document;
        std::string file;  ///< Without its folder, which is another after each restart.
        std::string workspace;
        std::string tab;
        std::string selection;
        std::string draft;
        std::string dialog;
        int popups = 0;
        bool playing = false;
        bool typing = false;
        bool pickerHasStrayed = false;

        bool operator==(const Screen&) const = default;
    };

    /// A screen on the way down from the start, and the step that is being taken on it.
    struct Level {
        Screen screen;
        bool afterChange = false;  ///< A step above has changed the workbench, not just opened something.
        Step step = {};
    };

    explicit ControlTour(Start start) : start_(std::move(start)) {}

    Screen screen() const;
    std::string keyOf(const std::string& control) const;
    void claimNewControls(std::vector<std::string>& claims);
    void visit(bool afterChange);
    void operate(const std::string& control);
    std::optional<Screen> attempt(const Step& step);
    void descend(const Screen& outcome);
    bool perform(const Step& step);

    bool goBack();
    bool replayFromHere();
    void restoreWorkspace();
    void restorePlay();
    void restoreTab();
    void restoreSelection();
    void restoreView();
    void clickIfThere(const std::string& control);
    void restart(Files files);
    /// With 0 for the signal, it waits for the window to end by itself.
    void closeWindow(int signal = SIGTERM);
    std::string describePath() const;

    Start start_;
    std::unique_ptr<Sandbox> box_;
    std::unique_ptr<Driver> window_;  ///< Null after the tour has made it quit.
    std::vector<Level> path_;
    Step latest_;
    std::set<std::string> claimed_;
    Result result_;
};

}  // namespace wrn::test
