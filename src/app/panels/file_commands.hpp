#pragma once

#include "app/dialogs/dialogs.hpp"

/// The File menu's commands. Each asks before it would drop unsaved work, or replace a file's contents
/// unseen.
namespace wrn {

void openAsking(const Ui& ui, const std::filesystem::path& path);
void pickAndOpenFile(const Ui& ui);
void pickAndOpenMaps(const Ui& ui);
/// One file opens as a tileset, a recipe or maps, by what it holds. Several open as maps.
void openDropped(const Ui& ui, const std::vector<std::string>& paths);
void saveFile(const Ui& ui);
void saveFileAs(const Ui& ui);
void quitAsking(const Ui& ui);

/// Draws a picture off screen, and queues its writing as a PNG with the recipe inside. An empty path means a
/// new name in the usual folder. Call between frames. Throws BadInput.
void savePicture(const Ui& ui, const PictureOptions& options, const std::filesystem::path& path);
void composePicture(const Ui& ui);
void screenshotNow(const Ui& ui);

}  // namespace wrn
