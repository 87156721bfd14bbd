#pragma once

#include "app/panels/ui.hpp"
#include "app/platform/window.hpp"

namespace wrn {

/// One row of the table from which the menus, the shortcuts and their help page all come.
struct Command {
    std::string_view menu;
    const char* label;
    KeyPress keys;
    void (*run)(Ui&);
    bool (*enabled)(const Ui&) = [](const Ui&) { return true; };
    bool startsGroup = false;
};

std::span<const Command> commands();

/// "Ctrl+Shift+Z", or empty for no key.
std::string shortcutText(KeyPress keys);

/// In play, only those that leave the document alone.
bool available(const Ui& ui, const Command& command);

/// Runs a command; what it throws becomes the notice.
void run(Ui& ui, const Command& command);

/// Acts on the keys, dropped file and close request of a frame. Call inside the frame, before the panels.
void handleInput(Ui& ui, const Input& input);

void openShortcutsDialog(Ui& ui);

}  // namespace wrn
