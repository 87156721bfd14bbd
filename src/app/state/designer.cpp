#include "app/state/designer.hpp"

#include <algorithm>

namespace wrn {

void Designer::follow(const Design& design) {
    const bool listed = selection.kind == Selection::Kind::Special || selection.kind == Selection::Kind::Pin;
    if (listed && selection.specialIn(design) == nullptr && selection.pinIn(design) == nullptr)
        selection = {};
    if (selection.isOfFlow() && selection.flowRoomIn(design) == nullptr &&
        selection.flowLinkIn(design) == nullptr)
        selection = {};

    // Pasted rows wait for their rooms to be selected again, until those get a shape in another way.
    const bool pasted = draft && !draft->replaces;
    if (pasted && draft->rooms == selection &&
        (draft->drawing.name == shape || shapesOf(design, selection).empty())) {
        shape = draft->drawing.name;
        return;
    }

    const std::vector<std::string> names = shapesOf(design, selection);
    if (std::ranges::count(names, shape) == 0) shape = names.empty() ? "" : names.front();

    if (!draft || (pasted && draft->rooms != selection && design.findShape(draft->drawing.name) < 0)) return;
    const int index = design.findShape(draft->drawing.name);
    if (index < 0 || design.shapes[index].drawing() != draft->replaces) draft.reset();
}

void Designer::discardDraft(const Design& design) {
    draft.reset();
    follow(design);
}

const Drawing* Designer::drawingIn(const Design& design) const {
    if (draft && draft->drawing.name == shape) return &draft->drawing;
    const int index = design.findShape(shape);
    return index < 0 ? nullptr : &design.shapes[index].drawing();
}

}  // namespace wrn
