#pragma once

#include <sys/types.h>

#include <functional>
#include <memory>

#include "core/dungeon.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "support/shell.hpp"

namespace wrn::test {

/// Runs the real window on the X server of DISPLAY, works it with real input events, and reads the screen.
/// Each action returns once the window has settled. Controls are found by their landmarks.
class Driver {
public:
    Driver(const Sandbox& box, const std::string& arguments);
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    ~Driver();

    /// Ends it as the system would, and returns its exit status.
    int terminate();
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

    Image screen() const;
    /// The map as the screen shows it in a pane that is coloured by tile kind; `?` for any other colour.
    std::vector<std::string> tilesOnScreen(int pane, const Dungeon& sized) const;
    /// Throws if the window does not come to rest with `done` true.
    void waitUntil(const std::function<bool()>& done);

private:
    struct Connection;

    void sendKey(unsigned long symbol, bool down);
    void act(const std::function<void()>& send);

    const Sandbox& box_;
    std::unique_ptr<Connection> x_;
    pid_t process_ = 0;
    std::string reportText_;
    Json report_;
};

}  // namespace wrn::test
