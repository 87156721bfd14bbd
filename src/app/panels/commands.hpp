#pragma once

#include "app/platform/window.hpp"
#include "app/widgets/ui.hpp"

namespace wrn {

/// One row of the table from which the menus, the shortcuts and their help page all come.
struct Command {
    enum Trait : uint8_t {
        kStartsGroup = 1,  ///< The menu has a line above it.
        kRepeats = 2,      ///< It is run again and again while its key is held.
        kWorksInPlay = 4,
    };

    std::string_view menu;  ///< Empty for a second shortcut, which no menu lists.
    const char* label;
    KeyPress keys;
    void (*run)(const Ui&);
    unsigned traits = 0;
    bool (*enabled)(const Workbench&) = [](const Workbench&) { return true; };

    bool has(Trait trait) const { return (traits & trait) != 0; }
};

std::span<const Command> commands();

/// "Ctrl+Shift+Z", or empty for no key.
std::string shortcutText(KeyPress keys);

bool available(const Workbench& bench, const Command& command);

/// What the command throws becomes the notice.
void run(const Ui& ui, const Command& command);

/// Acts on the keys, the dropped file and the close request of a frame. Call inside the frame.
void handleInput(const Ui& ui, const Input& input);

}  // namespace wrn
