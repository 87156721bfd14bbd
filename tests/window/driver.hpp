#pragma once

#include <sys/types.h>

#include <chrono>
#include <csignal>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>

#include "core/dungeon.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "support/shell.hpp"

namespace wrn::test {

/// How the window is started, and how long an action waits for it.
struct Launch {
    std::string arguments;
    std::string geometry = "--size 1280x720 --scale 1";
    std::string environment = {};  ///< Such as "A=1 B=2".
    std::string program = WARREN_BIN "/warren";
    std::string folder = {};  ///< The working folder and HOME, within the sandbox.
    /// Whether an action also waits for the work that it has started in the background.
    bool waitsForWorkers = true;
    bool expectsFaults = false;  ///< Otherwise an exception that the window has caught fails the test.
    /// Otherwise the window makes all its calls to OpenGL, but Mesa fills no pixels, which is far quicker.
    bool showsPixels = true;

    /// For a test that looks neither at the screen nor at a picture that the window has saved.
    static Launch unseen(const std::string& arguments) {
        return {.arguments = arguments, .showsPixels = false};
    }
    /// For a test that tries anything at all: it draws no pixels, waits for no workers, and works in a folder
    /// with room above it. It runs the program that WARREN_WINDOW names, if that is set.
    static Launch forExploring(const std::string& arguments);
};

/// Something in the window that takes the mouse.
struct Control {
    std::string name;
    Rect box;
    Rect clip;  ///< The part of the screen in which it can show.

    Rect visible() const { return box.clipped(clip); }
};

/// Thrown when the window has ended while an action waited for it.
struct WindowExited : std::runtime_error {
    explicit WindowExited(int waitStatus);
    bool clean;  ///< It returned 0, as it does when the user quits.
};

/// Runs the real window on the X server of DISPLAY, works it with real input events, and reads the screen.
/// Each action returns once the window has settled, and throws if it has died, hangs or reports a fault.
/// Controls are found by their landmarks.
class Driver {
public:
    Driver(const Sandbox& box, const std::string& arguments) : Driver(box, Launch{arguments}) {}
    Driver(const Sandbox& box, const Launch& launch);
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    ~Driver();

    /// Ends it as the system would, and returns its exit status, or minus the signal that killed it.
    int terminate(int signal = SIGTERM,
                  std::chrono::microseconds repeatAfter = std::chrono::milliseconds(500));
    pid_t process() const { return process_; }

    const Json& report() const { return report_; }
    Document document() const;
    bool has(const std::string& landmark) const;
    /// The pixel at these shares of a landmark's width and height.
    Point at(const std::string& landmark, double across = 0.5, double down = 0.5) const;
    Point tileAt(int pane, const Dungeon& map, Point tile) const;

    /// In drawing order. While a dialog, menu or list is open, these are only its own.
    std::vector<Control> controls() const { return controls_; }
    std::optional<Control> control(const std::string& name) const;
    /// Scrolls a control into sight and returns where it then shows, unless it has gone or will not come.
    std::optional<Rect> reveal(const std::string& name);
    /// Whether the file dialog is open and shows a folder outside the working folder.
    bool pickerHasStrayed() const;

    void moveTo(Point pixel);
    void press(bool down, int button = 1);
    void releaseButtons();
    void click(Point pixel, int button = 1);
    /// Scrolls first, if the landmark is out of sight.
    void click(const std::string& landmark);
    void drag(Point from, Point to, int button = 1);
    /// Turns the wheel by this many notches, downward if positive.
    void scroll(Point pixel, int notches);
    /// Does what a window manager would.
    void resize(Point size);
    void pick(const std::string& list, const std::string& item);
    /// X key names joined by +, as in "Control_L+z". Several, with spaces between them, go in one burst.
    void key(const std::string& chords);
    /// Keeps one key down until it has repeated.
    void hold(const std::string& name);
    void type(const std::string& text);
    /// Clicks a control, types and presses Enter.
    void enter(const std::string& landmark, const std::string& text);

    /// Sends all the actions of `send` at once, as a fast user would, and then waits for the window.
    void burst(const std::function<void()>& send);

    /// First takes the pointer out of the way, unless it is dragging, so that no tooltip covers anything.
    Image screen();
    /// The map as the screen shows it in a pane that is coloured by tile kind; `?` for any other colour.
    std::vector<std::string> tilesOnScreen(int pane, const Dungeon& sized);
    /// Throws if the window does not come to rest with `done` true.
    void waitUntil(const std::function<bool()>& done);
    /// Gives the work in the background this long to end.
    void allowWorkers(std::chrono::milliseconds time);

private:
    struct Connection;

    void sendKey(unsigned long symbol, bool down);
    /// Throws if the window has ended or reports a fault.
    void readReport();

    const Sandbox& box_;
    std::filesystem::path folder_;
    std::unique_ptr<Connection> x_;
    bool waitsForWorkers_;
    bool expectsFaults_;
    bool showsPixels_;
    bool inBurst_ = false;
    bool dragging_ = false;
    pid_t process_ = 0;
    std::string reportText_;
    Json report_;
    std::vector<Control> controls_;  ///< Those of `report_`.
};

}  // namespace wrn::test
