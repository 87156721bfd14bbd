// The part of the workbench that keeps the look, the layers and the tileset in step.

#include "app/state/workbench.hpp"
#include "core/text.hpp"

namespace wrn {

Styling Workbench::styling() const {
    return {document().view.look, document().view.layers, liveTileset_.tileset()};
}

void Workbench::setLook(Look look) {
    edit([&](Document& changed) { wrn::setLook(changed.view, preferences.mode, look); });
}

void Workbench::travel(void (Editor::*step)()) {
    const Look before = document().view.look;
    const uint64_t opening = editor_.openingId();
    (editor_.*step)();
    // Undo leaves the layers as they are, so they must follow a change of look. Another document has its own.
    if (editor_.openingId() == opening) {
        editor_.edit([before, mode = preferences.mode](Document& changed) {
            changed.view.layers = layersAfterChange(changed.view.layers, mode, before, changed.view.look);
        });
    }
    followEdit();
}

void Workbench::followTileset() {
    const View& view = document().view;
    const bool onShow = view.look == Look::Stone;
    liveTileset_.follow(view.tileset, editor_.file().parent_path(),
                        onShow ? scene().panes[focus_].shown : nullptr);
    const std::string& error = liveTileset_.error();
    const std::string text = onShow && !error.empty() ? cat("The tileset cannot be read: ", error) : "";
    if (text == tilesetNotice_) return;
    if (!text.empty() || notice.text == tilesetNotice_) notice = {text, !text.empty()};
    tilesetNotice_ = text;
}

}  // namespace wrn
