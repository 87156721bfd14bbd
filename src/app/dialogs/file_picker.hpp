#pragma once

#include "app/dialogs/dialogs.hpp"

namespace wrn {

using PathAction = std::function<void(const Ui&, const std::filesystem::path&)>;

/// Asks for a file that exists, and runs `action` with it. What that throws becomes the notice.
void pickFileToOpen(const Ui& ui, const PathAction& action);

/// The same for maps from outside: a file, a folder, or (but on Windows) a pattern that is typed.
void pickMaps(const Ui& ui, const PathAction& action);

/// The same for a Tiled tileset.
void pickTileset(const Ui& ui, const PathAction& action);

/// The same for a recipe to write. It asks before it lets one be replaced. A name without an extension gets
/// that of `suggested`.
void pickRecipeToSave(const Ui& ui, const std::string& suggested, const PathAction& action);

/// The same for any other file to write. It does not let a recipe be replaced.
void pickFileToExport(const Ui& ui, const std::string& title, const std::string& suggested,
                      const PathAction& action);

/// Where the file dialog starts: where a file was last picked, else beside the open file, else the current
/// folder.
std::filesystem::path usualFolder(const Ui& ui);

}  // namespace wrn
