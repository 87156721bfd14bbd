#pragma once

#include "core/random.hpp"
#include "window/driver.hpp"

namespace wrn::test {

/// Decides what to do next in a window, by chance, from what the window reports.
///
/// It stays in its sandbox: it leaves a file dialog that has strayed from the working folder, and it never
/// types or pastes a slash, a tilde or a full stop into one. It undoes whatever makes the maps large.
class RandomUser {
public:
    explicit RandomUser(uint32_t seed) : random_(seed) {}

    /// The window's arguments.
    std::string chooseStart();
    /// A line for `takeSteps`, or nothing if the window is in a state that is not worth more actions.
    std::optional<std::string> chooseSteps(const Driver& window);

private:
    bool chance(int percent) { return random_.below(100) < percent; }
    template <class Items>
    auto oneOf(const Items& items) {
        return items[random_.below(static_cast<int>(std::size(items)))];
    }

    std::string withButtonHeld();
    std::string withMouse(const Driver& window);
    std::string onControl(const Control& control);
    std::string inTextField(bool inPicker);
    std::string shortcut();
    std::string resize();
    std::string textToType();
    std::string pixelIn(Rect area);

    Random random_;
    Rect window_{0, 0, 1280, 720};
    bool buttonHeld_ = false;
    int retreats_ = 0;  ///< Steps in a row that have tried to make the maps small again.
};

}  // namespace wrn::test
