#include "window/driver.hpp"

#include <poll.h>
#include <sys/inotify.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>
#include <fstream>
#include <set>
#include <sstream>
#include <thread>

#include "core/text.hpp"

// Last, because Xlib's macros take common names.
#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>

namespace wrn::test {
namespace {

using namespace std::chrono_literals;

/// A window that has not answered for this long is taken to hang.
constexpr auto kPatience = 60s;

/// Leaves the exit status to be collected.
bool hasEnded(pid_t process) {
    siginfo_t info{};
    return waitid(P_PID, process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

}  // namespace

WindowExited::WindowExited(int waitStatus)
    : runtime_error(WIFEXITED(waitStatus) ? cat("the window has exited with status ", WEXITSTATUS(waitStatus))
                                          : cat("the window has died: ", strsignal(WTERMSIG(waitStatus)))),
      clean(waitStatus == 0) {}

/// The X server, and a watch on the folder into which the window moves each new report.
struct Driver::Connection {
    explicit Connection(const std::filesystem::path& folder) {
        inotify_add_watch(watch, folder.c_str(), IN_MOVED_TO);
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() { close(watch); }

    /// Returns as soon as there is a new report, and otherwise after a short while.
    void awaitReport() const {
        pollfd waiting{watch, POLLIN, 0};
        poll(&waiting, 1, 20);
        std::array<char, 4096> events{};
        while (read(watch, events.data(), events.size()) > 0) continue;
    }

    std::unique_ptr<Display, int (*)(Display*)> owner{XOpenDisplay(nullptr), XCloseDisplay};
    Display* display = owner.get();
    std::set<KeyCode> justReleased;
    int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
};

Driver::Driver(const Sandbox& box, const Launch& launch)
    : box_(box), x_(std::make_unique<Connection>(box / "..")), waitsForWorkers_(launch.waitsForWorkers) {
    if (x_->display == nullptr)
        throw std::runtime_error("these tests need an X server; ctest starts Xvfb for them");
    std::filesystem::remove(box / "../report.json");
    XTestFakeMotionEvent(x_->display, 0, 640, 710, 0);
    XSync(x_->display, 0);
    const std::string command =
        cat("cd '", (box / "").string(), "' && export HOME=\"$PWD\" XDG_STATE_HOME=\"$PWD/../state\" ",
            "WARREN_UI_REPORT=\"$PWD/../report.json\" SDL_VIDEODRIVER=x11 ", launch.environment, " && exec '",
            launch.program, "' ", launch.geometry, ' ', launch.arguments);
    process_ = fork();
    if (process_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);  // No window outlives a test that has crashed.
        _exit(execl("/bin/sh", "sh", "-c", command.c_str(), nullptr));
    }
    waitUntil([] { return true; });
}

Driver::~Driver() {
    XTestFakeButtonEvent(x_->display, 1, 0, 0);
    if (process_ != 0) terminate();
}

int Driver::terminate(int signal) {
    const auto deadline = std::chrono::steady_clock::now() + kPatience;
    int status = 0;
    // The signal is repeated, because SDL sleeps through one that comes just as it begins to wait.
    while (waitpid(process_, &status, WNOHANG) == 0) {
        kill(process_, std::chrono::steady_clock::now() < deadline ? signal : SIGKILL);
        for (int tick = 0; tick < 100 && !hasEnded(process_); ++tick) std::this_thread::sleep_for(5ms);
    }
    process_ = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void Driver::readReport() {
    std::ostringstream text;
    text << std::ifstream(box_ / "../report.json").rdbuf();
    if (text.view() == reportText_) return;
    reportText_ = text.view();
    report_ = Json::parse(reportText_);
}

void Driver::waitUntil(const std::function<bool()>& done) {
    const auto deadline = std::chrono::steady_clock::now() + kPatience;
    for (; std::chrono::steady_clock::now() < deadline; x_->awaitReport()) {
        readReport();
        if (report_.is_object() && (!waitsForWorkers_ || report_["idle"].get<bool>()) && done()) return;
        if (int status = 0; waitpid(process_, &status, WNOHANG) != 0) {
            process_ = 0;
            throw WindowExited(status);
        }
    }
    throw std::runtime_error(report_.is_object()
                                 ? "the window did not get there; its notice: " + report_.value("notice", "")
                                 : "the window did not open");
}

void Driver::burst(const std::function<void()>& send) {
    if (inBurst_) return send();
    // The window takes events in order and counts presses of Scroll Lock, so this one marks the end of ours.
    const int marks = report_["marks"];
    x_->justReleased.clear();
    inBurst_ = true;
    send();
    inBurst_ = false;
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
    burst([&] { XTestFakeMotionEvent(x_->display, 0, pixel.x, pixel.y, 0); });
}

void Driver::press(bool down, int button) {
    burst([&] { XTestFakeButtonEvent(x_->display, button, int{down}, 0); });
}

void Driver::click(Point pixel, int button) {
    burst([&] {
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
    const KeyCode code = XKeysymToKeycode(x_->display, symbol);
    if (code == 0) throw std::runtime_error(cat("the layout has no key for the symbol ", symbol));
    // SDL takes a key that is pressed within two milliseconds of its release for one that is being held.
    const bool again = down && x_->justReleased.contains(code);
    if (again) x_->justReleased.clear();
    if (!down) x_->justReleased.insert(code);
    XTestFakeKeyEvent(x_->display, code, int{down}, again ? 3 : 0);
}

void Driver::key(const std::string& chords) {
    burst([&] {
        for (const std::string& chord : split(chords, ' ')) {
            const std::vector<std::string> names = split(chord, '+');
            for (const std::string& name : names) sendKey(XStringToKeysym(name.c_str()), true);
            for (const std::string& name : std::vector(names.rbegin(), names.rend()))
                sendKey(XStringToKeysym(name.c_str()), false);
        }
    });
}

void Driver::hold(const std::string& name) {
    burst([&] {
        sendKey(XStringToKeysym(name.c_str()), true);
        XSync(x_->display, 0);
        std::this_thread::sleep_for(1s);
        sendKey(XStringToKeysym(name.c_str()), false);
    });
}

void Driver::type(const std::string& text) {
    burst([&] {
        for (const char c : text) {
            // A Latin-1 character is its own key symbol.
            const KeySym symbol = static_cast<unsigned char>(c);
            const bool shifted =
                XkbKeycodeToKeysym(x_->display, XKeysymToKeycode(x_->display, symbol), 0, 0) != symbol;
            if (shifted) sendKey(XK_Shift_L, true);
            for (const bool down : {true, false}) sendKey(symbol, down);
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
