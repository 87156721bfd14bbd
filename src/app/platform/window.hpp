#pragma once

#include <SDL.h>

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/platform/gui.hpp"
#include "app/platform/keyboard.hpp"
#include "app/platform/text_input.hpp"

namespace wrn {

/// What happened since the last frame, apart from what ImGui is told.
struct Input {
    bool any = false;       ///< There was an event, if only a worker's call to `wake`.
    bool fromUser = false;  ///< There was an event besides those calls.
    std::vector<KeyPress> keys;
    std::vector<std::string> droppedFiles;
    bool closeAsked = false;  ///< By the user.
    bool terminated = false;  ///< By the system: SIGTERM, SIGINT or SIGHUP.
};

/// The SDL window and its OpenGL 3.3 context. Sizes are in points, of `scale()` pixels each.
class Window {
public:
    struct Options {
        std::optional<Point> size;
        float scale = 0;      ///< 0 to follow the display.
        bool hidden = false;  ///< Only for screenshots; then no display is needed.
    };

    /// Throws BadInput if there is no display or no OpenGL 3.3.
    explicit Window(const Options& options);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    Gui& gui() { return *gui_; }
    ImVec2 size() const;
    float scale() const;

    /// Takes events for one frame, waiting for the first up to `seconds`, or for ever if that is negative.
    Input poll(double seconds);
    /// Ends the wait of `poll`. Safe from any thread.
    static void wake();

    void beginFrame();
    void endFrame();
    /// From the last frame's beginning until it was on the screen, without the wait that paces the frames.
    std::chrono::duration<double> frameTime() const { return frameTime_; }
    void setTitle(const std::string& title);

private:
    struct Sdl {
        explicit Sdl(const Options& options);
        Sdl(const Sdl&) = delete;
        Sdl& operator=(const Sdl&) = delete;
        ~Sdl();
    };

    /// Returns whether the frame must be drawn before more events are taken.
    bool take(SDL_Event& event, Input& input);

    Sdl sdl_;
    float zoom_;  ///< SDL's units for each point.
    Keyboard keyboard_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
    std::unique_ptr<Gui> gui_;
    TextInput textInput_;
    Pointer pointer_;
    std::string title_;
    std::chrono::steady_clock::time_point frameBegan_;
    std::chrono::duration<double> frameTime_{};
    std::chrono::steady_clock::time_point lastFrame_;
    bool closeClicked_ = false;
    int unpacedFrames_ = 0;
    /// Tests that never look at the screen set this, and most frames are then laid out but not drawn.
    bool skipsFrames_ = SDL_getenv("WARREN_UI_SKIP_FRAMES") != nullptr;
};

/// Waits until the user has closed it. It needs no `Window`.
void showErrorBox(const char* message);

std::string clipboardText();
void setClipboardText(const std::string& text);

}  // namespace wrn
