#pragma once

#include "app/state/workbench.hpp"
#include "app/widgets/viewer.hpp"

namespace wrn {

class Dialogs;

/// What every panel is given. It reads the workbench, and can change it only by queuing an action, which is
/// run before the next frame. An action outlives the panel's variables, so it must capture by value.
struct Ui {
    const Workbench& bench;
    EditQueue& edits;
    Viewer& viewer;
    Dialogs& dialogs;

    const Document& document() const { return bench.document(); }

    void post(EditQueue::Action action) const { edits.post(std::move(action)); }
    /// Queues a change of the document.
    void edit(std::function<void(Document&)> change) const;
    void notify(Notice notice) const;

    /// Runs `work` now. What it throws becomes the notice.
    void attempt(const std::function<void()>& work) const;
    /// Draws a part of the window. If that throws, the part is left unfinished, the rest of the frame goes
    /// on, and the exception becomes the notice. Call it outside any ImGui window.
    void drawGuarded(std::string_view part, const std::function<void()>& draw) const;
};

/// Names the focused pane, where a panel is about that one alone.
void drawFocusName(const Ui& ui, Box row);

}  // namespace wrn
