#pragma once

#include "app/design/design.hpp"

namespace wrn {

/// What the mouse is doing on the diagram, for the diagram to show.
struct FlowGesture {
    /// A link that is being dragged out.
    struct Pending {
        Point from;
        Point to;
        bool toNewRoom = false;
    };

    Selection pointed;   ///< The room or link under the cursor.
    bool onRim = false;  ///< A drag from here would make a link.
    std::optional<Pending> pending;
    bool addsRoom = false;      ///< By a double click. It comes in the next frame.
    bool asksToRename = false;  ///< The selected room was double-clicked.
    bool asksForMenu = false;   ///< A room or link was right-clicked, and is being selected.
};

/// Selects, adds, links, moves, pans and zooms. While the cursor is in `covered`, it leaves the mouse to the
/// field that lies there.
FlowGesture handleFlowMouse(const Ui& ui, const Viewport& view, Box covered);

}  // namespace wrn
