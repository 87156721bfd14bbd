#pragma once

#include "app/dialogs/export_preview_pane.hpp"
#include "app/dialogs/picture_options.hpp"
#include "app/state/export_choices.hpp"
#include "app/widgets/ui.hpp"
#include "core/text.hpp"

namespace wrn {

using UiAction = std::function<void(const Ui&)>;

/// A modal box. `draw` returns false to close it.
struct Dialog {
    std::string title;
    float width;
    std::function<bool(const Ui&)> draw;
};

/// The one dialog that is open, and the choices that dialogs remember for the next time.
class Dialogs {
public:
    /// `wake` asks for a frame, and is called from a worker.
    explicit Dialogs(const std::function<void()>& wake) : preview(wake) {}

    /// Takes the place of any other. A dialog may call this while it draws.
    void open(Dialog dialog) { open_ = std::move(dialog); }
    /// Null if none is open.
    const Dialog* current() const { return open_ ? &*open_ : nullptr; }
    void draw(const Ui& ui);

    /// Queues work that draws off screen, which cannot be done within a frame.
    void afterFrame(UiAction action) { afterFrame_.push_back(std::move(action)); }
    /// The same, but a frame later, when the menu or dialog that asked for it has left the screen. It is for
    /// a dialog of the system, behind which the last frame stays on show.
    void onceClosed(const UiAction& action);
    std::vector<UiAction> takeAfterFrame() { return std::exchange(afterFrame_, {}); }

    std::filesystem::path folder;             ///< Where a file was last picked, or empty.
    std::filesystem::path listedFolder;       ///< What the file dialog shows now.
    std::optional<SourceChoice> lastProgram;  ///< It is offered again once its pane has been closed.
    PictureOptions picture;
    ExportChoices exporting;
    ExportPreviewPane preview;

private:
    std::optional<Dialog> open_;
    std::vector<UiAction> afterFrame_;
};

/// Buttons at the right of a dialog's last row. Returns the index of the one clicked; the last is the main
/// one, which Enter presses.
/// Unless it `canGoOn`, the last is greyed out.
std::optional<size_t> dialogButtons(std::initializer_list<const char*> labels, bool canGoOn = true);

/// Goes on with `action` only if the user agrees. Otherwise it opens `previous`, if there is one.
void confirm(const Ui& ui, const std::string& title, const std::string& question, const char* verb,
             const UiAction& action, const std::optional<Dialog>& previous = {});

/// Asks for a format and a file, and writes the focused pane's map there.
void openExportDialog(const Ui& ui);
/// The same for a run of its floors, with a file or a page for each.
void openFloorsExportDialog(const Ui& ui);

/// Lists the unsaved work that windows have left behind, and opens the one that is picked.
void openEarlierStatesDialog(const Ui& ui);

}  // namespace wrn
