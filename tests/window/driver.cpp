#include "window/driver.hpp"

#include <poll.h>
#include <sys/inotify.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cmath>
#include <cstring>
#include <fstream>
#include <set>
#include <sstream>
#include <system_error>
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

constexpr Rect kScreen{0, 0, 1280, 720};

/// The whole pixels within a reported left, top, right and bottom.
Rect pixelsWithin(const std::array<double, 4>& edges) {
    const Point corner{static_cast<int>(std::ceil(edges[0])), static_cast<int>(std::ceil(edges[1]))};
    return {corner.x, corner.y, static_cast<int>(edges[2]) - corner.x, static_cast<int>(edges[3]) - corner.y};
}

std::vector<Control> controlsIn(const Json& report) {
    // Warren 1.0 reports only landmarks, so there each of them is taken for a control.
    const bool listed = report.contains("controls");
    const Json& landmarks = report["landmarks"];
    std::vector<Control> found;
    for (const auto& [name, clip] : (listed ? report["controls"] : landmarks).items())
        found.push_back({name, pixelsWithin(landmarks[name]), listed ? pixelsWithin(clip) : kScreen});
    return found;
}

/// Leaves the exit status to be collected.
bool hasEnded(pid_t process) {
    siginfo_t info{};
    return waitid(P_PID, process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

}  // namespace

Launch Launch::forExploring(const std::string& arguments) {
    Launch launch{.arguments = arguments,
                  .environment = "WARREN_UI_SKIP_FRAMES=1",
                  .folder = "one/two/three/home",
                  .waitsForWorkers = false,
                  .showsPixels = false};
    if (const char* program = std::getenv("WARREN_WINDOW"))
        launch.program = std::filesystem::absolute(program);
    return launch;
}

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
    : box_(box),
      folder_(box / launch.folder),
      x_(std::make_unique<Connection>(box / "..")),
      waitsForWorkers_(launch.waitsForWorkers),
      expectsFaults_(launch.expectsFaults),
      showsPixels_(launch.showsPixels) {
    if (x_->display == nullptr)
        throw std::runtime_error("these tests need an X server; ctest starts Xvfb for them");
    std::filesystem::remove(box / "../report.json");
    XTestFakeMotionEvent(x_->display, 0, 640, 710, 0);
    XSync(x_->display, 0);
    std::filesystem::create_directories(folder_);
    const std::string above = (box / "..").string();
    // Mesa would otherwise compile the same shaders at every start, since each has a home folder of its own.
    const std::string mesa = cat("MESA_SHADER_CACHE_DIR='" WARREN_BIN "/../shader-cache' ",
                                 launch.showsPixels ? "" : "LP_NO_RAST=1 LP_NUM_THREADS=0 ");
    const std::string command =
        cat("cd '", folder_.string(), "' && export HOME=\"$PWD\" XDG_STATE_HOME='", above, "/state' ",
            "WARREN_UI_REPORT='", above, "/report.json' SDL_VIDEODRIVER=x11 ", mesa, launch.environment,
            " && exec '", launch.program, "' ", launch.geometry, ' ', launch.arguments);
    process_ = fork();
    if (process_ < 0) throw std::system_error(errno, std::generic_category(), "the window could not start");
    if (process_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);  // No window outlives a test that has crashed.
        _exit(execl("/bin/sh", "sh", "-c", command.c_str(), nullptr));
    }
    waitUntil([] { return true; });
}

Driver::~Driver() {
    for (const int button : {Button1, Button2, Button3}) XTestFakeButtonEvent(x_->display, button, 0, 0);
    if (process_ != 0) terminate();
}

int Driver::terminate(int signal, std::chrono::microseconds repeatAfter) {
    // To `kill`, process 0 means every process of the group, the test runner included.
    if (process_ == 0) throw std::logic_error("the window has already ended");
    const auto deadline = std::chrono::steady_clock::now() + kPatience;
    int status = 0;
    // The signal is repeated, because SDL sleeps through one that comes just as it begins to wait.
    while (waitpid(process_, &status, WNOHANG) == 0) {
        kill(process_, std::chrono::steady_clock::now() < deadline ? signal : SIGKILL);
        const auto next = std::chrono::steady_clock::now() + repeatAfter;
        while (std::chrono::steady_clock::now() < next && !hasEnded(process_))
            std::this_thread::sleep_for(std::min<std::chrono::microseconds>(repeatAfter, 5ms));
    }
    process_ = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

void Driver::readReport() {
    if (int status = 0; waitpid(process_, &status, WNOHANG) != 0) {
        process_ = 0;
        throw WindowExited(status);
    }
    std::ostringstream text;
    text << std::ifstream(box_ / "../report.json").rdbuf();
    if (text.view() == reportText_) return;
    reportText_ = text.view();
    report_ = Json::parse(reportText_);
    controls_ = controlsIn(report_);
    if (const Json faults = report_.value("faults", Json()); !faults.empty() && !expectsFaults_)
        throw std::runtime_error("the window has caught an exception: " + faults.dump());
}

void Driver::allowWorkers(std::chrono::milliseconds time) {
    const auto deadline = std::chrono::steady_clock::now() + time;
    while (!report_["idle"].get<bool>() && std::chrono::steady_clock::now() < deadline) {
        x_->awaitReport();
        readReport();
    }
}

void Driver::waitUntil(const std::function<bool()>& done) {
    const auto deadline = std::chrono::steady_clock::now() + kPatience;
    for (; std::chrono::steady_clock::now() < deadline; x_->awaitReport()) {
        readReport();
        if (report_.is_object() && (!waitsForWorkers_ || report_["idle"].get<bool>()) && done()) return;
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

std::optional<Control> Driver::control(const std::string& name) const {
    const auto found = std::ranges::find(controls_, name, &Control::name);
    return found != controls_.end() ? std::optional(*found) : std::nullopt;
}

std::optional<Rect> Driver::reveal(const std::string& name) {
    constexpr int kNotch = 80;  // Pixels. ImGui scrolls by five lines of text.
    std::optional<Control> now = control(name);
    while (now && !now->clip.contains(now->box.center())) {
        const Control before = *now;
        const int distance = before.box.center().y - before.clip.center().y;
        // The wheel is turned at the edge, where it meets no control that has a use for it.
        scroll({before.clip.x + 1, before.clip.center().y}, distance / kNotch + (distance < 0 ? -1 : 1));
        now = control(name);
        if (now && std::abs(now->box.center().y - now->clip.center().y) >= std::abs(distance)) break;
    }
    return now && !now->visible().empty() ? std::optional(now->visible()) : std::nullopt;
}

bool Driver::pickerHasStrayed() const {
    if (!report_.contains("picker_folder")) return has("picker/name");
    const std::filesystem::path shown = report_["picker_folder"].get<std::string>();
    const std::filesystem::path way = std::filesystem::relative(shown, folder_);
    return way.empty() || *way.begin() == "..";
}

void Driver::moveTo(Point pixel) {
    burst([&] { XTestFakeMotionEvent(x_->display, 0, pixel.x, pixel.y, 0); });
}

void Driver::press(bool down, int button) {
    dragging_ = down;
    burst([&] { XTestFakeButtonEvent(x_->display, button, int{down}, 0); });
}

void Driver::releaseButtons() {
    burst([&] {
        for (const int button : {Button1, Button2, Button3}) press(false, button);
    });
}

void Driver::click(Point pixel, int button) {
    burst([&] {
        XTestFakeMotionEvent(x_->display, 0, pixel.x, pixel.y, 0);
        for (const int down : {1, 0}) XTestFakeButtonEvent(x_->display, button, down, 0);
    });
}

void Driver::click(const std::string& landmark) {
    reveal(landmark);
    click(at(landmark));
}

void Driver::drag(Point from, Point to, int button) {
    // The window draws a frame for each press and release, but only one for all the moves between them.
    burst([&] {
        moveTo(from);
        press(true, button);
        moveTo({(from.x + to.x) / 2, (from.y + to.y) / 2});
    });
    burst([&] {
        moveTo(to);
        press(false, button);
    });
}

void Driver::scroll(Point pixel, int notches) {
    burst([&] {
        for (int notch = 0; notch < std::abs(notches); ++notch) click(pixel, notches < 0 ? Button4 : Button5);
    });
}

void Driver::resize(Point size) {
    burst([&] {
        moveTo({0, 0});  // Keys go to the window under the pointer.
        Window root = 0;
        Window parent = 0;
        Window* windows = nullptr;
        unsigned count = 0;
        XQueryTree(x_->display, DefaultRootWindow(x_->display), &root, &parent, &windows, &count);
        for (const Window window : std::span(windows, count)) {
            XWindowAttributes attributes{};
            XGetWindowAttributes(x_->display, window, &attributes);
            if (attributes.map_state == IsViewable) XResizeWindow(x_->display, window, size.x, size.y);
        }
        XFree(windows);
    });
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

Image Driver::screen() {
    if (!showsPixels_) throw std::logic_error("this window was started without pixels");
    if (!dragging_) moveTo({0, 0});
    Image image(kScreen.width, kScreen.height);
    XImage* grabbed = XGetImage(x_->display, DefaultRootWindow(x_->display), 0, 0, kScreen.width,
                                kScreen.height, AllPlanes, ZPixmap);
    forEachTile(image.bounds(), [&](Point p) { image[p] = rgb(XGetPixel(grabbed, p.x, p.y)); });
    XDestroyImage(grabbed);
    return image;
}

std::vector<std::string> Driver::tilesOnScreen(int pane, const Dungeon& sized) {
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
