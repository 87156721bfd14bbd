#pragma once

#include <sys/types.h>

#include <csignal>
#include <functional>
#include <memory>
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
    /// Whether an action also waits for the work that it has started in the background.
    bool waitsForWorkers = true;
};

/// Thrown when the window has ended while an action waited for it.
struct WindowExited : std::runtime_error {
    explicit WindowExited(int waitStatus);
    bool clean;  ///< It returned 0, as it does when the user quits.
};

/// Runs the real window on the X server of DISPLAY, works it with real input events, and reads the screen.
/// Each action returns once the window has settled. Controls are found by their landmarks.
class Driver {
public:
    Driver(const Sandbox& box, const std::string& arguments) : Driver(box, Launch{arguments}) {}
    Driver(const Sandbox& box, const Launch& launch);
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    ~Driver();

    /// Ends it as the system would, and returns its exit status.
    int terminate(int signal = SIGTERM);
    pid_t process() const { return process_; }

    const Json& report() const { return report_; }
    Document document() const;
    bool has(const std::string& landmark) const;
    /// The pixel at these shares of a landmark's width and height.
    Point at(const std::string& landmark, double across = 0.5, double down = 0.5) const;
    Point tileAt(int pane, const Dungeon& map, Point tile) const;

    void moveTo(Point pixel);
    void press(bool down, int button = 1);
    void click(Point pixel, int button = 1);
    /// Scrolls the recipe panel first, if the landmark is out of sight.
    void click(const std::string& landmark);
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

    Image screen() const;
    /// The map as the screen shows it in a pane that is coloured by tile kind; `?` for any other colour.
    std::vector<std::string> tilesOnScreen(int pane, const Dungeon& sized) const;
    /// Throws if the window does not come to rest with `done` true.
    void waitUntil(const std::function<bool()>& done);

private:
    struct Connection;

    void sendKey(unsigned long symbol, bool down);
    void readReport();

    const Sandbox& box_;
    std::unique_ptr<Connection> x_;
    bool waitsForWorkers_;
    bool inBurst_ = false;
    pid_t process_ = 0;
    std::string reportText_;
    Json report_;
};

}  // namespace wrn::test
