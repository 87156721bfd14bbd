#pragma once

#include "app/dialogs/file_picker.hpp"
#include "app/render/sheet.hpp"

namespace wrn {

/// Lets the user set `Dialogs::picture`, the captions and the figures, and then runs `save` with a file's
/// path.
void openPictureDialog(const Ui& ui, const PathAction& save);

/// The sheet of the focused pane or of all panes, as the options say.
Sheet sheetOf(const Workbench& bench, const PictureOptions& options);

}  // namespace wrn
