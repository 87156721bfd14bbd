#include "app/platform/window.hpp"

#include <cmath>
#include <csignal>
#include <thread>
#include <utility>

#include "app/platform/display_scale.hpp"
#include "app/platform/opengl.hpp"
#include "core/text.hpp"
#include "system/platform.hpp"

namespace wrn {
namespace {

/// Each key and button takes a frame to itself and a few more to show its effect. These are not paced, so
/// that quick typing does not queue up.
constexpr int kUnpacedFrames = 6;

/// SDL turns SIGTERM into an event, but would let the closing of a terminal end the process on the spot.
void treatHangupAsTermination() {
#ifdef SIGHUP
    const auto before = std::signal(SIGHUP, [](int /*signal*/) { std::raise(SIGTERM); });
    if (before == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // The user has run Warren under nohup.
#endif
}

SDL_Window* createWindow(const Window::Options& options, float zoom) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    const auto scaled = [zoom](int points) { return static_cast<int>(static_cast<float>(points) * zoom); };
    Point size{scaled(1600), scaled(900)};
    SDL_Rect screen{};
    if (SDL_GetDisplayUsableBounds(0, &screen) == 0) {
        // Windows would put the frame and the title bar of too large a window off the screen.
        const Point frame = kOnWindows ? Point{scaled(16), scaled(64)} : Point{};
        size = {std::min(size.x, screen.w - frame.x), std::min(size.y, screen.h - frame.y)};
    }
    if (options.size) size = {scaled(options.size->x), scaled(options.size->y)};
    if (options.hidden) size = {64, 64};  // Screenshots are drawn off screen.

    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    SDL_Window* window = SDL_CreateWindow("Warren", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                          size.y, options.hidden ? flags | SDL_WINDOW_HIDDEN : flags);
    if (window != nullptr)
        SDL_SetWindowMinimumSize(window, std::min(size.x, scaled(960)), std::min(size.y, scaled(600)));
    return window;
}

}  // namespace

Window::Sdl::Sdl(const Options& options) {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Older versions of SDL have no constants for these, and ignore them. With the last, SDL counts in points
    // on Windows, and follows the scale of whichever monitor the window is on.
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", options.scale > 0 ? "0" : "1");
    SDL_SetHintWithPriority("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "1",
                            SDL_HINT_OVERRIDE);  // As it always is in 2.0.20.
    treatHangupAsTermination();
#ifdef __linux__
    // Spares the complaints of drivers that cannot start.
    if (SDL_getenv("DISPLAY") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr)
        SDL_setenv("SDL_VIDEODRIVER", "offscreen", 0);
#endif
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    // Without a display, SDL silently picks a driver that shows nothing.
    const std::string driver = started ? SDL_GetCurrentVideoDriver() : "";
    if (started && (options.hidden || (driver != "offscreen" && driver != "dummy"))) return;
    const std::string cause = started ? "check DISPLAY or WAYLAND_DISPLAY" : SDL_GetError();
    SDL_Quit();
    if (options.hidden)
        throw BadInput(
            cat("this SDL cannot draw without a display (", cause, "); run Warren under xvfb-run"));
    throw BadInput(cat("there is no display to open a window on (", cause,
                       "); --screenshot FILE and warren-cli work without one"));
}

Window::Sdl::~Sdl() {
    // Without SDL's handlers, a second signal would end the process before the state is stored.
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, SIG_IGN);
    SDL_Quit();
}

Window::Window(const Options& options)
    : sdl_(options),
      zoom_(options.scale > 0 ? options.scale : displayScale()),
      window_(createWindow(options, zoom_), SDL_DestroyWindow),
      context_(window_ ? SDL_GL_CreateContext(window_.get()) : nullptr, SDL_GL_DeleteContext),
      textInput_(zoom_) {
    if (!context_ || !loadOpenGl()) {
        throw BadInput(cat("Warren needs OpenGL 3.3, which the graphics driver does not offer (",
                           SDL_GetError(), "); update it",
                           kOnWindows ? "" : ", or install Mesa's software driver (libgl1-mesa-dri)"));
    }
    SDL_GL_SetSwapInterval(1);  // Where this fails, endFrame paces the frames.
    gui_ = std::make_unique<Gui>();
    compat::startSdl(window_.get(), context_.get());
}

Window::~Window() {
    compat::stopSdl();
}

ImVec2 Window::size() const {
    Point units;
    SDL_GetWindowSize(window_.get(), &units.x, &units.y);
    return {static_cast<float>(units.x) / zoom_, static_cast<float>(units.y) / zoom_};
}

float Window::scale() const {
    Point pixels;
    SDL_GL_GetDrawableSize(window_.get(), &pixels.x, &pixels.y);
    return pixels.x > 0 ? std::round(100 * static_cast<float>(pixels.x) / size().x) / 100 : 1;
}

bool Window::take(SDL_Event& event, Input& input) {
    input.any = true;
    input.fromUser = input.fromUser || event.type != SDL_USEREVENT;
    switch (event.type) {
        // SDL follows a click on the close button with the same event that it makes of a signal.
        case SDL_QUIT: input.terminated = input.terminated || !std::exchange(closeClicked_, false); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_CLOSE) closeClicked_ = input.closeAsked = true;
            break;
        case SDL_DROPFILE:
            input.droppedFiles.emplace_back(event.drop.file);
            SDL_free(event.drop.file);
            break;
        default: break;
    }
    if (const auto key = keyboard_.take(event)) input.keys.push_back(*key);
    textInput_.take(event);
    const bool isKeyOrButton = compat::feed(event, zoom_, pointer_);
    if (isKeyOrButton) unpacedFrames_ = kUnpacedFrames;
    return isKeyOrButton;
}

Input Window::poll(double seconds) {
    Input input;
    SDL_Event event;
    int got = SDL_WaitEventTimeout(&event, seconds < 0 ? -1 : static_cast<int>(std::ceil(seconds * 1000)));
    while (got != 0 && !take(event, input)) got = SDL_PollEvent(&event);
    return input;
}

void Window::wake() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    if (SDL_HasEvent(SDL_USEREVENT) == SDL_FALSE) SDL_PushEvent(&event);
}

void Window::beginFrame() {
    frameBegan_ = std::chrono::steady_clock::now();
    compat::beginSdlFrame(pointer_);
    gui().repeatedClick = pointer_.clicks > 1;
    gui().beginFrame(size(), scale());
}

void Window::endFrame() {
    constexpr std::chrono::milliseconds kShortestFrame{8};
    constexpr int kFramesForEachShown = 37;
    textInput_.drawComposition(gui());
    ImGui::Render();
    textInput_.followCaret();
    if (!skipsFrames_ || ImGui::GetFrameCount() % kFramesForEachShown == 0) {
        Gui::draw();
        SDL_GL_SwapWindow(window_.get());
    }
    frameTime_ = std::chrono::steady_clock::now() - frameBegan_;
    if (unpacedFrames_ == 0) std::this_thread::sleep_until(lastFrame_ + kShortestFrame);
    unpacedFrames_ = std::max(0, unpacedFrames_ - 1);
    lastFrame_ = std::chrono::steady_clock::now();
}

void Window::setTitle(const std::string& title) {
    if (title == std::exchange(title_, title)) return;
    // On X11, SDL may refuse a title that is not ASCII, and the name of an earlier file must not stay.
    for (const char* text : {"Warren", title.c_str()}) SDL_SetWindowTitle(window_.get(), text);
}

void showErrorBox(const char* message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Warren", message, nullptr);
}

std::string clipboardText() {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

void setClipboardText(const std::string& text) {
    if (SDL_SetClipboardText(text.c_str()) != 0)
        throw BadInput(cat("cannot use the clipboard: ", SDL_GetError()));
}

}  // namespace wrn
