#include "app/state/design_actions.hpp"

#include <algorithm>

#include "app/state/drawing_edits.hpp"
#include "app/state/state_folder.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

void requirePinnable(const Workbench& bench) {
    if (!generatorOf(bench.settings()).traits.scattered)
        throw BadInput("only the Rooms generator keeps pins; choose it, or add a special room instead");
}

/// The name for a new shape of the selected rooms, which no band's shape has.
std::string nameForNewShape(const Workbench& bench) {
    const Design& design = bench.design();
    const Selection selection = bench.designer.selection;
    std::string stem = "room";
    if (const SpecialRoom* room = selection.specialIn(design); room != nullptr && !room->tag.empty())
        stem = room->tag;
    if (const Pin* pin = selection.pinIn(design); pin != nullptr && !pin->tag.empty()) stem = pin->tag;
    if (const FlowRoom* room = selection.flowRoomIn(design)) stem = room->id;
    Design all;
    const Recipe& recipe = bench.document().recipe;
    for (const FloorSpan& span : floorSpans(recipe)) {
        const SharedDesign ofBand = inBand(onFloor(recipe, span.first)).design;
        all.shapes.insert(all.shapes.end(), ofBand->shapes.begin(), ofBand->shapes.end());
    }
    return unusedShapeName(all, stem);
}

/// Shapes for ordinary rooms do nothing while their share is 0, which would look like a fault.
std::string giveDrawnRoomsAShare(Document& document) {
    constexpr int kFirstShare = 40;
    const Recipe here = inBand(document.recipe);
    if (here.design->drawnShapes.empty() || here.drawnPercent > 0) return "";
    const Scope scope = bandOwns(document.recipe, DesignList::DrawnShapes) ? Scope::Band : Scope::Dungeon;
    const bool reroute = generatorOf(here).traits.paired && here.corridor != Corridor::Routed;
    setInScope(document, here.floor, scope,
               Overrides(cat("drawn_percent=", kFirstShare, reroute ? " corridor=routed" : "")));
    return cat("Drawn rooms is now ", kFirstShare, " %",
               reroute ? ", and Corridors is Routed, which they need" : "");
}

/// Runs a change that gives the selected rooms a shape, and puts that shape on the paint grid.
void changeShapes(Workbench& bench, const std::string& name, const DesignChange& change) {
    const bool first = bench.designer.selection == Selection{} && bench.design().drawnShapes.empty();
    editAndReport(bench, [&](Document& document) {
        const std::string news = editDesign(document, change);
        const std::string more = first ? giveDrawnRoomsAShare(document) : "";
        return more.empty() ? news : more;
    });
    bench.designer.shape = name;
    bench.designer.follow(bench.design());
}

/// Adds a new shape to those of the selected rooms.
void addOwnShape(Workbench& bench, const Drawing& drawing) {
    Selection selection = bench.designer.selection;
    const Room* room = selectedRoom(bench);
    if (selection.kind == Selection::Kind::MapRoom) {
        if (room == nullptr) return;
        requirePinnable(bench);
    }
    changeShapes(bench, drawing.name, [&](Design& design) {
        if (selection.kind == Selection::Kind::MapRoom)
            selection = {Selection::Kind::Pin, pinRoom(design, bench.currentMap(0)->map, *room)};
        toggleShape(design, selection, Shape(drawing));
    });
    bench.designer.shape = drawing.name;
    selectRooms(bench, selection);
}

/// Puts a drawing into the document, as a new shape of the selected rooms if none has its name. One that
/// cannot work becomes the draft instead.
void storeOrDraft(Workbench& bench, Drawing drawing) {
    const int stored = bench.design().findShape(drawing.name);
    std::optional<DrawingFault> fault = findFault(drawing);
    if (!fault) {
        try {
            if (stored < 0) {
                addOwnShape(bench, drawing);
            } else {
                changeDesign(bench, [&](Design& design) {
                    design.mergeShape(Shape(drawing));
                    for (Pin& pin : design.pins) pin.area = design.boundsOf(pin);
                });
            }
            return bench.designer.discardDraft(bench.design());
        } catch (const BadInput& error) {
            fault = DrawingFault{error.what()};  // It is a sound shape, but not for the rooms that take it.
        }
    }
    std::optional<Drawing> replaced;
    if (stored >= 0) replaced = bench.design().shapes[stored].drawing();
    bench.notice = {};  // An earlier error would seem to be about this drawing.
    bench.designer.shape = drawing.name;
    bench.designer.draft = Draft{std::move(drawing), std::move(*fault), replaced, bench.designer.selection};
}

}  // namespace

void editAndReport(Workbench& bench, const ReportingEdit& edit) {
    Document changed = bench.document();
    const std::string news = edit(changed);
    // A control that is held queues its edit in every frame, which must not take the news away again.
    if (changed == bench.document() && news.empty()) return;
    // The first start's comparison is a sample. Design does not show it, so it would be saved unnoticed.
    if (bench.designing() && bench.document().recipe.design.empty() && !changed.recipe.design.empty() &&
        changed.compare == welcomeDocument().compare)
        changed.compare.clear();
    bench.edit([changed](Document& document) { document = changed; });
    bench.notice = {news};
}

void changeDesign(Workbench& bench, const DesignChange& change) {
    editAndReport(bench, [&](Document& document) { return editDesign(document, change); });
}

void changeSettings(Workbench& bench, Scope scope, const Overrides& settings) {
    Document changed = bench.document();
    const std::string news = setInScope(changed, bench.floor(), scope, settings);
    bench.edit([changed](Document& document) { document = changed; });
    if (!news.empty()) bench.notice = {news};
}

void selectRooms(Workbench& bench, Selection selection) {
    bench.designer.selection = selection;
    bench.designer.follow(bench.design());
}

void addAndSelectRoom(Workbench& bench, const SpecialRoom& room) {
    size_t index = 0;
    changeDesign(bench, [&](Design& design) { index = addSpecialRoom(design, room); });
    selectRooms(bench, {Selection::Kind::Special, index});
}

void removeSelection(Workbench& bench) {
    const Selection selection = bench.designer.selection;
    changeDesign(bench, [&](Design& design) { removeSelected(design, selection); });
    // A draft knows its rooms by their place in the list, which another room may now have.
    if (bench.designer.draft && !bench.designer.draft->replaces) bench.designer.draft.reset();
    selectRooms(bench, {});
}

const Room* selectedRoom(const Workbench& bench) {
    const ShownMap* shown = bench.currentMap(0);
    // An edit of this very frame has not yet made the scene stale.
    if (shown == nullptr || shown->map.recipe.design != bench.document().recipe.design) return nullptr;
    const std::vector<Room>& rooms = shown->map.rooms;
    const auto found =
        std::ranges::find_if(rooms, [&](const Room& room) { return bench.designer.selection.holds(room); });
    return found == rooms.end() ? nullptr : &*found;
}

void pinSelection(Workbench& bench) {
    const Room* room = selectedRoom(bench);
    if (room == nullptr) return;
    requirePinnable(bench);
    size_t index = 0;
    changeDesign(bench, [&](Design& design) { index = pinRoom(design, bench.currentMap(0)->map, *room); });
    selectRooms(bench, {Selection::Kind::Pin, index});
}

void turnIntoShape(Workbench& bench) {
    constexpr Point kUsualSize{9, 7};
    const std::string name = nameForNewShape(bench);
    const Room* room = selectedRoom(bench);
    const Pin* pin = bench.designer.selection.pinIn(bench.design());
    if (pin != nullptr && pin->rock) return;
    if (room != nullptr) return addOwnShape(bench, outlineOf(bench.currentMap(0)->map, *room, name));
    addOwnShape(bench,
                blankDrawing(name, pin != nullptr ? Point{pin->area.width, pin->area.height} : kUsualSize));
}

void chooseShape(Workbench& bench, const Shape& shape) {
    const Selection selection = bench.designer.selection;
    changeShapes(bench, shape.name(), [&](Design& design) { toggleShape(design, selection, shape); });
}

void redraw(Workbench& bench, const std::function<void(Drawing&)>& change) {
    const Drawing* shown = bench.designer.drawingIn(bench.design());
    if (shown == nullptr) return;
    Drawing drawing = *shown;
    change(drawing);
    if (drawing != *shown) storeOrDraft(bench, std::move(drawing));
}

void pasteShape(Workbench& bench, const std::string& text) {
    const Drawing* shown = bench.designer.drawingIn(bench.design());
    Drawing pasted = shown != nullptr ? *shown : Drawing{nameForNewShape(bench), {}};
    pasteRows(pasted, text);  // Text that is no grid is refused before anything changes.
    storeOrDraft(bench, std::move(pasted));
}

}  // namespace wrn
