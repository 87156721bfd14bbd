#pragma once

#include "app/panels/widgets.hpp"

namespace wrn {

/// Draws `ui.dialog`, if there is one.
void drawDialog(Ui& ui);

/// Buttons at the right of a dialog's last row. Returns the index of the one clicked; the last is the main
/// one, which Enter presses.
std::optional<size_t> dialogButtons(std::initializer_list<const char*> labels);

/// Goes on with `action` only if the user agrees.
void confirm(Ui& ui, const std::string& title, const std::string& question, const char* verb,
             const std::function<void()>& action);

using PathAction = std::function<void(const std::filesystem::path&)>;

/// Ask for a file, and run `action` with it. What it throws becomes the notice.
void pickFileToOpen(Ui& ui, const PathAction& action);
/// Asks before it lets a file be replaced. A name without an extension gets that of `suggested`.
void pickFileToSave(Ui& ui, const std::string& title, const std::string& suggested, const PathAction& action);

void openExportDialog(Ui& ui);
void openPictureDialog(Ui& ui);

/// Renders a picture, and starts an errand that writes it as a PNG with its recipe inside. An empty path
/// means a new name. Call between frames. Throws BadInput.
void savePicture(Ui& ui, PictureOptions::Kind kind, float scale, const std::filesystem::path& path);

}  // namespace wrn
