#include "app/design/map_gestures.hpp"
#include "app/design/shape_picture.hpp"
#include "app/design/thing_controls.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/platform/window.hpp"
#include "app/state/drawing_edits.hpp"
#include "app/state/readout.hpp"

namespace wrn {
namespace {

constexpr const char* kMarkPopup = "mark/editor";

/// The tile at which the present stroke was in the last frame.
struct StrokeMemory {
    std::optional<Point> last;
};

void postRedraw(const Ui& ui, std::function<void(Drawing&)> change) {
    ui.post([change = std::move(change)](Workbench& bench) { redraw(bench, change); });
}

/// The chosen brush, or wall if that is a mark which this drawing lacks.
std::string brushFor(const Ui& ui, const Drawing& drawing) {
    const std::string& brush = ui.viewer.brush;
    const bool usable =
        brush == kFloorSymbol || brush == kEntranceSymbol || markWith(drawing, brush) != nullptr;
    return usable ? brush : std::string(kWallSymbol);
}

void drawPaintGrid(const Ui& ui, const std::string& id, Box box, const Drawing& drawing, Rect tiles) {
    const Viewport view = drawDrawing(box, drawing, box.height() > 300 ? 44 : 28);
    if (const DrawingFault* fault = ui.bench.designer.fault()) {
        frameBox(view.boxOf(tiles).inset(-2), ink::kError, 3);
        for (const Point tile : fault->tiles) {
            landmark(cat(id, "/fault/", tile.x, ',', tile.y), view.boxOf(Rect::of(tile)));
            fillBox(view.boxOf(Rect::of(tile)), faded(ink::kError, 0.55F));
            frameBox(view.boxOf(Rect::of(tile)), ink::kError, 0, 2);
        }
    }

    const Interaction state = interact(id + "/grid", view.boxOf(tiles));
    const Point tile = view.tileAt(ImGui::GetMousePos());
    if (state.hovered && tiles.contains(tile))
        frameBox(view.boxOf(Rect::of(tile)).inset(-0.5F), ink::kWhite, 2, 1.5F);
    std::optional<Point>& last = Gui::current().memory<StrokeMemory>().last;
    if (state.pressed) last.reset();
    if ((!state.held && !state.released) || !ImGui::IsMousePosValid() || last == tile) return;
    postRedraw(ui, [from = last.value_or(tile), tile, brush = brushFor(ui, drawing)](Drawing& changed) {
        paintLine(changed, from, tile, brush);
    });
    last = tile;
}

void drawMarkEditor(const Ui& ui, const Drawing& drawing) {
    const Mark* stored = markWith(drawing, ui.viewer.brush);
    if (stored == nullptr) return paragraph("There is no such mark.");
    Mark mark = *stored;
    if (const auto thing = thingRows("mark", {mark.kind, mark.name, mark.level}))
        mark = {mark.symbol, thing->kind, thing->name, thing->level};
    const Box letter = labelledRow("Letter", "What stands for the mark in the shape's rows.");
    const auto takeLetter = [&](const std::string& text) {
        Mark renamed = mark;
        renamed.symbol = checkedName("a mark's letter", text);
        Drawing trial = drawing;
        changeMark(trial, stored->symbol, renamed);  // A letter that is refused is refused beside its field.
        mark = renamed;
    };
    if (!typeInto("mark/letter", letter, takeLetter) && button("mark/letter", letter, mark.symbol))
        startTyping("mark/letter", mark.symbol);
    showRefusal("mark/letter");
    if (mark != *stored) {
        postRedraw(ui,
                   [symbol = stored->symbol, mark](Drawing& changed) { changeMark(changed, symbol, mark); });
        ui.viewer.brush = mark.symbol;
    }

    const Box buttons = nextRow(kRowHeight + 6, 0).cutBottom(kRowHeight);
    const bool removed = button("mark/remove", buttons.cell(0, 2, 1, 6), "Remove mark");
    if (removed) postRedraw(ui, [symbol = mark.symbol](Drawing& changed) { removeMark(changed, symbol); });
    doneButton("mark/done", buttons.cell(1, 2, 1, 6));
    if (removed) ImGui::CloseCurrentPopup();
}

void drawBrushes(const Ui& ui, const std::string& id, Box box, const Drawing& drawing) {
    const Column column("brushes", box);
    const std::string chosen = brushFor(ui, drawing);
    const auto drawBrush = [&](std::string_view name, std::string_view symbol, std::string_view help,
                               const Mark* mark) {
        const Box whole = nextRow(kRowHeight, 3);
        Box row = whole;
        const Box more = row.cutRight(mark != nullptr ? 22 : 0);
        const std::string own = cat(id, "/brush/", mark != nullptr ? symbol : name);
        const Interaction state = interact(own, row);
        fillBox(whole,
                symbol == chosen ? ink::kFill
                : state.hovered  ? ink::kHovered
                                 : ink::kControl,
                kRounding);
        const bool edited =
            mark != nullptr && iconButton(own + "/edit", more, Icon::More, "Change this mark");
        if (state.clicked || edited) ui.viewer.brush = symbol;
        if (edited) ImGui::OpenPopup(kMarkPopup);
        tooltip(row, help);
        const ImVec2 swatch = row.cutLeft(26).point(0.52F, 0.5F);
        mark != nullptr ? drawMarkSign(*mark, swatch, 7)
                        : fillBox(Box::around(swatch, 6), symbolColor(symbol), 2);
        drawText(row, name);
    };
    drawBrush("Floor", kFloorSymbol, "All floor must be connected.", nullptr);
    drawBrush("Wall", kWallSymbol, "For pillars and corners. The wall round the room is not drawn.", nullptr);
    drawBrush("Entrance", kEntranceSymbol,
              "Floor on the rim where a corridor may join. With none, any floor on the rim will do.",
              nullptr);
    for (const Mark& mark : drawing.marks) {
        const std::string_view name = mark.name.empty() ? nameOf(mark.kind) : mark.name;
        drawBrush(name, mark.symbol, cat("Floor with this on it: ", name, " (", nameOf(mark.kind), ")."),
                  &mark);
    }

    const Box add = nextRow(22, 0);
    tooltip(add, "A mark is an enemy, item or prop that always stands on the same tile of the shape.");
    if (drawing.marks.size() < kMaxMarks && linkButton(id + "/mark", add, "+ Add mark")) {
        ui.viewer.brush = unusedSymbol(drawing);
        postRedraw(ui, [symbol = ui.viewer.brush](Drawing& changed) {
            if (markWith(changed, symbol) == nullptr) changed.marks.push_back({symbol, EntityKind::Enemy});
        });
        ImGui::OpenPopup(kMarkPopup);
    }
    constexpr float kEditorWidth = 270;
    const ImVec2 corner{std::min(box.max.x + 8, ui.viewer.windowSize.x - kEditorWidth - 8),
                        std::min(box.max.y, box.min.y + 220)};
    if (!beginPopup(kMarkPopup, corner, {0, 1}, kEditorWidth)) return;
    drawMarkEditor(ui, drawing);
    ImGui::EndPopup();
}

void drawDrawingSize(const Ui& ui, const std::string& id, Box row, Point size) {
    row = row.inset(std::max(0.F, std::floor(row.width() / 2 - 76)), 0);
    drawText(row, "×", {ink::kFaint, Font::Regular, kMiddle});
    tooltip(row, "The shape's width and height. It grows and shrinks in the middle, so its rim stays.");
    const Range sides{1, kMaxShapeSide};
    const Point set{
        stepper(id + "/width", row.cell(0, 2, 1, 20), {"the width", size.x, sides}).value_or(size.x),
        stepper(id + "/height", row.cell(1, 2, 1, 20), {"the height", size.y, sides}).value_or(size.y)};
    if (set != size) postRedraw(ui, [set](Drawing& changed) { resizeDrawing(changed, set); });
}

/// Says what is wrong with the draft or with a typed value, and returns whether anything is.
bool drawPaintingFault(const Ui& ui, const std::string& id, Box box) {
    const DrawingFault* fault = ui.bench.designer.fault();
    const bool refused = lastRefusal().id.starts_with(id + '/');
    if (fault == nullptr && !refused) return false;
    const std::string text = sentence(refused ? lastRefusal().message : fault->message);
    landmark(id + "/fault", box);
    drawWrapped(box, text, ink::kError);
    return true;
}

void drawPaintingTools(const Ui& ui, const std::string& id, Box box, const Drawing& drawing) {
    const Rect tiles = symbolsOf(drawing).bounds();
    drawBrushes(ui, id, box.cutRight(116), drawing);
    box.cutRight(12);
    drawDrawingSize(ui, id, box.cutBottom(kRowHeight), {tiles.width, tiles.height});
    box.cutBottom(6);
    drawPaintGrid(ui, id, box, drawing, tiles);
}

bool drawLargePainter(const Ui& ui) {
    const Drawing* drawing = ui.bench.designer.drawingIn(ui.bench.design());
    if (drawing == nullptr) return false;
    const Box body = nextRow(std::clamp(ui.viewer.windowSize.y - 200, 160.F, 680.F));
    const ImVec2 below = ImGui::GetCursorScreenPos();
    drawPaintingTools(ui, "large", body, *drawing);
    ImGui::SetCursorScreenPos(below);

    drawPaintingFault(ui, "large", nextRow(30, 0));
    return !dialogButtons({"Done"});
}

void drawShapeHeader(const Ui& ui, Box row, const Drawing& drawing) {
    const std::array<Item, 3> actions{
        {{"Enlarge the grid", "Paint in a large dialog."},
         {"Paste rows", "Replaces the drawing with the clipboard's lines: # wall, . floor, + entrance."},
         {"Copy rows", "Copies the drawing as lines of text."}}};
    const std::optional<size_t> picked = dropdown("shape/menu", row.cutRight(116), actions, {.text = "More"});
    if (picked == 0) ui.dialogs.open({"Paint the shape", 860, drawLargePainter});
    if (picked == 1) pasteShapeRows(ui);
    if (picked == 2) {
        setClipboardText(join(drawing.rows, "\n") + '\n');
        ui.notify({"Copied the rows"});
    }
    row.cutRight(12);
    const Recipe& recipe = ui.document().recipe;
    if (recipe.design.hasBands()) {
        tooltip(row, cat("Click to rename this shape. Painting it changes ",
                         bandOwnsShape(recipe, drawing.name) ? floorSpanOf(recipe).name + " only."
                                                             : "every floor that uses it."));
    }
    if (const auto name = nameBox("shape/name", row, {"a shape's name", drawing.name})) {
        ui.post([from = drawing.name, to = *name](Workbench& bench) {
            std::optional<Draft> draft = bench.designer.draft;
            editAndReport(bench, [&](Document& document) { return renameShape(document, from, to); });
            if (draft && draft->drawing.name == from) {
                draft->drawing.name = to;
                if (draft->replaces) draft->replaces->name = to;
            }
            bench.designer.draft = draft;
            bench.designer.shape = to;
            bench.designer.follow(bench.design());
        });
    }
}

/// In place of the grid, while the selected rooms have no shape.
void drawShapeOffer(const Ui& ui, Box box) {
    const Selection selection = ui.bench.designer.selection;
    const Pin* pin = selection.pinIn(ui.bench.design());
    const bool onMap = selection.kind == Selection::Kind::MapRoom;
    const bool hasRoom = selectedRoom(ui.bench) != nullptr;
    const Traits traits = generatorOf(ui.bench.settings()).traits;
    if (selection.flowLink() >= 0 || (selection == Selection{} && !traits.paired && !traits.flow)) return;
    if ((pin != nullptr && pin->rock) || (onMap && (!takesPins(ui.bench) || !hasRoom))) return;
    Box column = Box::around(box.center(), 0).inset(-std::min(90.F, box.width() / 2), onMap ? -26 : -54);
    column = Box::at({std::round(column.min.x), std::round(column.min.y)}, column.size());
    drawNote(column.cutTop(26).cutTop(18).inset(-60, 0), "Give it pillars, entrances and marks");
    const auto next = [&] { return column.cutTop(kRowHeight + 4).cutTop(kRowHeight); };
    if (button("shape/new", next(), hasRoom ? "Turn it into a shape" : "Paint a shape", true))
        ui.post(turnIntoShape);
    if (onMap) return;
    if (button("shape/choose", next(), "Take a bundled shape")) openShapeLibrary(ui);
    const Box paste = next();
    if (button("shape/paste", paste, "Paste rows")) pasteShapeRows(ui);
    tooltip(paste,
            "Makes a shape of the clipboard's lines: # wall, . floor, + entrance, and any other character a "
            "mark.");
}

}  // namespace

void pasteShapeRows(const Ui& ui) {
    ui.post([text = clipboardText()](Workbench& bench) { pasteShape(bench, text); });
}

void drawShapePainter(const Ui& ui, Box box) {
    const Drawing* drawing = ui.bench.designer.drawingIn(ui.bench.design());
    if (drawing == nullptr) return drawShapeOffer(ui, box);
    drawShapeHeader(ui, box.cutTop(kRowHeight), *drawing);
    box.cutTop(6);
    drawPaintingTools(ui, "shape", box, *drawing);
}

bool drawShapeFault(const Ui& ui, Box box) {
    if (ui.bench.designer.fault() != nullptr) {
        drawText(box.cutTop(22).cutTop(18), "NOT ON THE MAP YET", {ink::kError, Font::SmallBold});
        const Box discard = box.cutBottom(kRowHeight);
        if (button("shape/discard", discard, "Discard the draft"))
            ui.post([](Workbench& bench) { bench.designer.discardDraft(bench.design()); });
        tooltip(discard, "Goes back to the last drawing that worked, which the map still has.");
    }
    return drawPaintingFault(ui, "shape", box);
}

}  // namespace wrn
