#include "window/driver.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>
#include <utility>

#include "core/text.hpp"

// Last, because Xlib's macros take common names.
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>

namespace wrn::test {

using namespace std::chrono_literals;

struct Driver::Connection {
    std::unique_ptr<Display, int (*)(Display*)> owner{XOpenDisplay(nullptr), XCloseDisplay};
    Display* display = owner.get();
};

Driver::Driver(const Sandbox& box, const std::string& arguments)
    : box_(box), x_(std::make_unique<Connection>()) {
    if (x_->display == nullptr)
        throw std::runtime_error("these tests need an X server; ctest starts Xvfb for them");
    std::filesystem::remove(box / "../report.json");
    XTestFakeMotionEvent(x_->display, 0, 640, 710, 0);
    XSync(x_->display, 0);
    const std::string command =
        cat("cd '", (box / "").string(), "' && export XDG_STATE_HOME=\"$PWD/../state\" ",
            "WARREN_UI_REPORT=../report.json SDL_VIDEODRIVER=x11 && exec '" WARREN_BIN "/warren' ",
            "--size 1280x720 --scale 1 ", arguments);
    process_ = fork();
    if (process_ == 0) _exit(execl("/bin/sh", "sh", "-c", command.c_str(), nullptr));
    waitUntil([] { return true; });
}

Driver::~Driver() {
    XTestFakeButtonEvent(x_->display, 1, 0, 0);
    if (process_ != 0) terminate();
}

int Driver::terminate() {
    int status = 0;
    kill(process_, SIGTERM);
    waitpid(std::exchange(process_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void Driver::waitUntil(const std::function<bool()>& done) {
    for (int tick = 0; tick < 6000; ++tick) {
        std::ostringstream text;
        text << std::ifstream(box_ / "../report.json").rdbuf();
        if (text.str() != reportText_) {
            reportText_ = text.str();
            report_ = Json::parse(reportText_);
        }
        if (report_.is_object() && report_["idle"].get<bool>() && done()) return;
        if (waitpid(process_, nullptr, WNOHANG) != 0) {
            process_ = 0;
            throw std::runtime_error("the window has exited");
        }
        std::this_thread::sleep_for(10ms);
    }
    throw std::runtime_error("the window did not get there; its notice: " + report_.value("notice", ""));
}

void Driver::act(const std::function<void()>& send) {
    // The window takes events in order and counts presses of Scroll Lock, so this one marks the end of ours.
    const int marks = report_["marks"];
    send();
    sendKey(XK_Scroll_Lock, true);
    sendKey(XK_Scroll_Lock, false);
    XSync(x_->display, 0);
    waitUntil([&] { return report_["marks"].get<int>() > marks; });
}

Document Driver::document() const {
    return parseDocument(report_["document"].get<std::string>());
}

bool Driver::has(const std::string& landmark) const {
    return report_["landmarks"].contains(landmark);
}

Point Driver::at(const std::string& landmark, double across, double down) const {
    if (!has(landmark)) throw std::runtime_error("the window shows no " + landmark);
    const std::array<double, 4> box = report_["landmarks"][landmark];
    return {static_cast<int>(box[0] + (box[2] - box[0]) * across),
            static_cast<int>(box[1] + (box[3] - box[1]) * down)};
}

Point Driver::tileAt(int pane, const Dungeon& map, Point tile) const {
    return at(cat("map", pane), (tile.x + 0.5) / map.tiles.width(), (tile.y + 0.5) / map.tiles.height());
}

void Driver::moveTo(Point pixel) {
    act([&] { XTestFakeMotionEvent(x_->display, 0, pixel.x, pixel.y, 0); });
}

void Driver::press(bool down, int button) {
    act([&] { XTestFakeButtonEvent(x_->display, button, int{down}, 0); });
}

void Driver::click(Point pixel, int button) {
    act([&] {
        XTestFakeMotionEvent(x_->display, 0, pixel.x, pixel.y, 0);
        for (const int down : {1, 0}) XTestFakeButtonEvent(x_->display, button, down, 0);
    });
}

void Driver::click(const std::string& landmark) {
    for (int turns = 0; turns < 30 && at(landmark).x < at("recipe", 1).x && !landmark.starts_with("menu") &&
                        !landmark.starts_with("rule");
         ++turns) {
        const int y = at(landmark).y;
        if (y > at("recipe", 0, 0).y + 4 && y < at("recipe", 0, 1).y - 4) break;
        click(at("recipe", 0.02), y < 100 ? 4 : 5);
    }
    click(at(landmark));
}

void Driver::pick(const std::string& list, const std::string& item) {
    click(list);
    click(at(cat(list, '/', item)));
}

void Driver::sendKey(unsigned long symbol, bool down) {
    XTestFakeKeyEvent(x_->display, XKeysymToKeycode(x_->display, symbol), int{down}, 0);
}

void Driver::key(const std::string& chords) {
    act([&] {
        for (const std::string& chord : split(chords, ' ')) {
            const std::vector<std::string> names = split(chord, '+');
            for (const std::string& name : names) sendKey(XStringToKeysym(name.c_str()), true);
            for (const std::string& name : std::vector(names.rbegin(), names.rend()))
                sendKey(XStringToKeysym(name.c_str()), false);
        }
    });
}

void Driver::hold(const std::string& name) {
    act([&] {
        sendKey(XStringToKeysym(name.c_str()), true);
        XSync(x_->display, 0);
        std::this_thread::sleep_for(1s);
        sendKey(XStringToKeysym(name.c_str()), false);
    });
}

void Driver::type(const std::string& text) {
    act([&] {
        for (const char c : text) {
            // A Latin-1 character is its own key symbol. The keyboard's "<" has a key to itself.
            const bool shifted = std::isupper(c) != 0 || c == '_' || c == '>' || c == '{' || c == '}';
            if (shifted) sendKey(XK_Shift_L, true);
            for (const bool down : {true, false}) sendKey(c, down);
            if (shifted) sendKey(XK_Shift_L, false);
        }
    });
}

void Driver::enter(const std::string& landmark, const std::string& text) {
    click(landmark);
    type(text);
    key("Return");
}

Image Driver::screen() const {
    Image image(1280, 720);
    XImage* grabbed =
        XGetImage(x_->display, DefaultRootWindow(x_->display), 0, 0, 1280, 720, AllPlanes, ZPixmap);
    forEachTile(image.bounds(), [&](Point p) { image[p] = rgb(XGetPixel(grabbed, p.x, p.y)); });
    XDestroyImage(grabbed);
    return image;
}

std::vector<std::string> Driver::tilesOnScreen(int pane, const Dungeon& sized) const {
    const Image image = screen();
    std::vector<std::string> rows(sized.tiles.height(), std::string(sized.tiles.width(), '?'));
    forEachTile(sized.tiles.bounds(), [&](Point p) {
        const Color seen = image[tileAt(pane, sized, p)];
        for (const Tile tile : {Tile::Wall, Tile::Floor, Tile::Corridor, Tile::Door}) {
            if (seen == kDarkPalette[tile]) rows[p.y][p.x] = symbolOf(tile);
        }
    });
    return rows;
}

}  // namespace wrn::test
