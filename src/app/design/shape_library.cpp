#include "app/design/design.hpp"
#include "app/design/shape_picture.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/state/readout.hpp"
#include "parameters/bundled_shapes.hpp"

namespace wrn {
namespace {

constexpr float kShapeCardHeight = 104;

void drawShapeCard(const Ui& ui, Box card, const Shape& shape, bool chosen, bool removable) {
    const std::string id = "library/" + shape.name();
    const Box corner = Box::at({card.max.x - 22, card.min.y + 2}, {20, 20});
    fillBox(card, chosen ? ink::kFill : ink::kControl, 6);
    if (removable &&
        iconButton(id + "/remove", corner, Icon::Close, "Delete this shape, which no room takes")) {
        postDesignChange(ui, [name = shape.name()](Design& design) {
            std::erase_if(design.shapes, [&](const Shape& other) { return other.name() == name; });
        });
    }
    const Interaction state = interact(id, card);
    if (chosen || state.hovered) frameBox(card, chosen ? ink::kAccent : ink::kFaint, 6, chosen ? 2 : 1);
    if (state.clicked) ui.post([shape](Workbench& bench) { chooseShape(bench, shape); });
    if (card.max.y < canvas().GetClipRectMin().y || card.min.y > canvas().GetClipRectMax().y) return;

    tooltip(card, cat(shape.name(), ": ", shape.size().x, " × ", shape.size().y, " tiles, ",
                      shape.entrances() == 0 ? "entered anywhere on its rim"
                                             : counted(shape.entrances(), "entrance"),
                      '.'));
    drawText(card.cutBottom(24).inset(4, 0), shape.name(), {ink::kText, Font::Small, kMiddle});
    card.cutTop(8);
    drawDrawing(card.inset(10, 0), shape.drawing(), 8);
}

/// The design's shapes come first, but one that was copied from the bundle keeps its place there, so that a
/// click moves no card.
void drawShapeCards(const Ui& ui) {
    const Design& design = ui.bench.design();
    const std::vector<std::string> chosen = shapesOf(design, ui.bench.designer.selection);
    std::vector<const Shape*> bundled;
    for (const Shape& shape : bundledShapes()) {
        const int copy = design.findShape(shape.name());
        bundled.push_back(copy < 0 ? &shape : &design.shapes[copy]);
    }
    std::vector<const Shape*> own;
    for (const Shape& shape : design.shapes) {
        if (std::ranges::count(bundled, &shape) == 0) own.push_back(&shape);
    }

    const size_t columns = std::max<size_t>(1, static_cast<size_t>(ImGui::GetContentRegionAvail().x / 116));
    const auto drawSection = [&](const char* title, const std::vector<const Shape*>& shapes) {
        if (!shapes.empty()) heading(title);
        Box row{};
        for (size_t i = 0; i < shapes.size(); ++i) {
            if (i % columns == 0) row = nextRow(kShapeCardHeight, 8);
            const std::string& name = shapes[i]->name();
            const bool removable = design.findShape(name) >= 0 && !usesShape(ui.document().recipe, name);
            drawShapeCard(ui, row.cell(i % columns, columns, 1, 8), *shapes[i],
                          std::ranges::count(chosen, name) > 0, removable);
        }
    };
    drawSection("Yours", own);
    drawSection("Bundled", bundled);
}

bool drawShapeLibrary(const Ui& ui) {
    const Selection selection = ui.bench.designer.selection;
    const Notice& notice = ui.bench.notice;
    const char* hint = selection.kind == Selection::Kind::Pin
                           ? "Click the shape that the pin is to have. Click it again for a rectangle."
                           : "Click the shapes to draw from, and click again to take one away. A bundled "
                             "shape is copied into your recipe, where you can paint it.";
    drawWrapped(nextRow(30, 0), notice.isError ? sentence(notice.text) : hint,
                notice.isError ? ink::kError : ink::kFaint);
    {
        const Column column("shapes", Box::at(ImGui::GetCursorScreenPos(),
                                              {ImGui::GetContentRegionAvail().x,
                                               std::clamp(ui.viewer.windowSize.y - 220, 140.F, 510.F)}));
        drawShapeCards(ui);
    }
    const std::optional<size_t> clicked = dialogButtons({"Paste rows", "Paint a new shape", "Done"});
    if (clicked == 0) {
        // With no shape on the grid, the rows become a new one.
        ui.post([](Workbench& bench) { bench.designer.shape.clear(); });
        pasteShapeRows(ui);
        ui.post([](Workbench& bench) { bench.designer.follow(bench.design()); });
    }
    if (clicked == 1) ui.post(turnIntoShape);
    return !clicked;
}

}  // namespace

void openShapeLibrary(const Ui& ui) {
    ui.notify({});
    ui.dialogs.open({"Shapes", 880, drawShapeLibrary});
}

}  // namespace wrn
