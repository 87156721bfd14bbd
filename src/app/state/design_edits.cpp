#include "app/state/design_edits.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "generate/generators.hpp"

namespace wrn {
namespace {

/// Calls `visit` with the list's member of a Design and of a Band. Rules are not part of a Design.
template <class Visit>
void visitList(DesignList list, Visit visit) {
    if (list == DesignList::SpecialRooms) visit(&Design::specialRooms, &Band::specialRooms);
    if (list == DesignList::Pins) visit(&Design::pins, &Band::pins);
    if (list == DesignList::Spawns) visit(&Design::spawns, &Band::spawns);
    if (list == DesignList::DrawnShapes) visit(&Design::drawnShapes, &Band::drawnShapes);
    if (list == DesignList::Flow) visit(&Design::flow, &Band::flow);
}

/// Calls `visit` with each name of a shape in these lists, any of which may be null.
template <class Names, class Rooms, class Pins, class AnyFlow, class Visit>
void visitShapeNames(Names* drawn, Rooms* rooms, Pins* pins, AnyFlow* flow, Visit visit) {
    if (drawn != nullptr) std::for_each(drawn->begin(), drawn->end(), visit);
    for (size_t i = 0; rooms != nullptr && i < rooms->size(); ++i)
        std::for_each((*rooms)[i].shapes.begin(), (*rooms)[i].shapes.end(), visit);
    for (size_t i = 0; pins != nullptr && i < pins->size(); ++i) visit((*pins)[i].shape);
    for (size_t i = 0; flow != nullptr && i < flow->rooms.size(); ++i)
        std::for_each(flow->rooms[i].shapes.begin(), flow->rooms[i].shapes.end(), visit);
}

template <class AnyDesign, class Visit>
void visitShapeNames(AnyDesign& design, Visit visit) {
    visitShapeNames(&design.drawnShapes, &design.specialRooms, &design.pins, &design.flow, visit);
}

bool namesShape(const Design& design, const std::string& name) {
    bool found = false;
    visitShapeNames(design, [&](const std::string& used) { found = found || used == name; });
    return found;
}

SharedDesign presetDesignOf(const Band& band) {
    return band.presetRecipe != nullptr ? band.presetRecipe->design : SharedDesign();
}

void eraseShape(std::vector<Shape>& shapes, const std::string& name) {
    std::erase_if(shapes, [&](const Shape& shape) { return shape.name() == name; });
}

void putShape(std::vector<Shape>& shapes, const Shape& shape) {
    Design holder{std::move(shapes)};
    holder.mergeShape(shape);
    shapes = std::move(holder.shapes);
}

void requireWithinLimits(const Design& design) {
    const auto limit = [](size_t count, size_t most, const char* what) {
        if (count > most)
            throw BadInput(cat("a floor is limited to ", most, ' ', what, "; remove one first"));
    };
    limit(design.shapes.size(), kMaxShapes, "shapes");
    limit(design.specialRooms.size(), kMaxSpecialRooms, "special rooms");
    limit(design.pins.size(), kMaxPins, "pins");
    limit(design.spawns.size(), kMaxSpawns, "spawns");
}

std::vector<std::string> textsOfRules(const std::vector<Rule>& rules) {
    std::vector<std::string> texts;
    texts.reserve(rules.size());
    for (const Rule& rule : rules) texts.push_back(rule.text());
    return texts;
}

/// Lets a band use the base's list. Nothing in a file can switch off the list of a band's preset, so such a
/// band gets a copy, with the shapes that the preset would hide.
void followBase(const Design& base, Band& band, DesignList list) {
    const SharedDesign preset = presetDesignOf(band);
    if (list == DesignList::Rules) band.rules.reset();
    Design named;
    visitList(list, [&](auto ofDesign, auto ofBand) {
        (band.*ofBand).reset();
        named.*ofDesign = base.*ofDesign;
        if (presetBrings(band, list)) band.*ofBand = base.*ofDesign;
    });
    for (const Shape& shape : base.shapes) {
        const int hiding = preset->findShape(shape.name());
        if (hiding >= 0 && preset->shapes[hiding] != shape && namesShape(named, shape.name()))
            putShape(band.shapes, shape);
    }
}

/// Whether the band has the copy that `followBase` makes. Such a copy is kept equal to the base's list.
bool repeatsBase(const Design& base, const Band& band, DesignList list) {
    bool equal = false;
    visitList(list, [&](auto ofDesign, auto ofBand) { equal = band.*ofBand == base.*ofDesign; });
    return equal && presetBrings(band, list);
}

/// Pins are places on one layout, and a flow is drawn for the band that has chosen its generator. So the
/// first of either goes to the band.
bool startsInBand(const Recipe& recipe, DesignList list) {
    if (!recipe.design.hasBands()) return false;
    if (list == DesignList::Pins) return recipe.design->pins.empty();
    return list == DesignList::Flow && recipe.design->flow.empty() && !generatorOf(recipe).traits.flow;
}

/// The places of a flow's rooms go with the flow, when a band or the whole dungeon takes a copy of it.
void copyDiagram(View& view, int from, int to) {
    if (from == to) return;
    view.diagrams.erase(to);
    if (view.diagrams.contains(from)) view.diagrams[to] = view.diagrams[from];
}

}  // namespace

bool presetBrings(const Band& band, DesignList list) {
    bool brings = false;
    visitList(list, [&](auto ofDesign, auto) { brings = !((*presetDesignOf(band)).*ofDesign).empty(); });
    return brings;
}

bool bandOwns(const Recipe& recipe, DesignList list) {
    const Band* band = bandOf(recipe);
    if (band == nullptr || repeatsBase(*recipe.design, *band, list)) return false;
    bool owns = list == DesignList::Rules && band->rules.has_value();
    visitList(list, [&](auto, auto ofBand) { owns = (band->*ofBand).has_value(); });
    return owns || presetBrings(*band, list);
}

bool bandOwnsShape(const Recipe& recipe, std::string_view name) {
    const Band* band = bandOf(recipe);
    return band != nullptr &&
           (Design{band->shapes}.findShape(name) >= 0 || presetDesignOf(*band)->findShape(name) >= 0);
}

std::string editDesign(Document& document, const DesignChange& change) {
    const Recipe& recipe = document.recipe;
    const Design before = *inBand(recipe).design;
    Design after = before;
    change(after);
    if (after == before) return "";
    requireWithinLimits(after);

    Recipe changed = recipe;
    rewriteDesign(changed, [&](Design& whole) {
        for (const DesignList list : {DesignList::SpecialRooms, DesignList::Pins, DesignList::Spawns,
                                      DesignList::DrawnShapes, DesignList::Flow}) {
            visitList(list, [&](auto ofDesign, auto ofBand) {
                if (after.*ofDesign == before.*ofDesign) return;
                if (startsInBand(recipe, list) || bandOwns(recipe, list)) {
                    bandHolding(whole, recipe.floor).*ofBand = after.*ofDesign;
                } else {
                    whole.*ofDesign = after.*ofDesign;
                    for (Band& band : whole.bands) {
                        if (repeatsBase(*recipe.design, band, list)) followBase(whole, band, list);
                    }
                }
            });
        }
        const auto homeOf = [&](const Shape& shape) -> std::vector<Shape>& {
            return bandOwnsShape(recipe, shape.name()) ? bandHolding(whole, recipe.floor).shapes
                                                       : whole.shapes;
        };
        for (const Shape& shape : before.shapes) {
            if (after.findShape(shape.name()) < 0) eraseShape(homeOf(shape), shape.name());
        }
        for (const Shape& shape : after.shapes) {
            const int old = before.findShape(shape.name());
            if (old < 0 || before.shapes[old] != shape) putShape(homeOf(shape), shape);
        }
    });
    return adoptRecipe(document, std::move(changed));
}

void editRules(Document& document, int floor, const std::function<void(std::vector<Rule>&)>& change) {
    const Recipe here = onFloor(document.recipe, floor);
    if (!bandOwns(here, DesignList::Rules)) return change(document.rules);
    std::vector<Rule> rules = rulesFor(here, document.rules);
    change(rules);
    rewriteDesign(document.recipe,
                  [&](Design& design) { bandHolding(design, floor).rules = textsOfRules(rules); });
}

std::string keepListInBand(Document& document, int floor, DesignList list) {
    const Recipe here = onFloor(document.recipe, floor);
    if (!here.design.hasBands() || bandOwns(here, list)) return "";
    Recipe changed = document.recipe;
    rewriteDesign(changed, [&](Design& design) {
        Band& band = bandHolding(design, floor);
        if (list == DesignList::Rules) band.rules = textsOfRules(document.rules);
        visitList(list, [&](auto ofDesign, auto ofBand) {
            band.*ofBand = design.*ofDesign;
            if (presetBrings(band, list)) (band.*ofBand).reset();
        });
    });
    std::string news = adoptRecipe(document, std::move(changed));
    const Recipe kept = onFloor(document.recipe, floor);
    const Band& band = *bandOf(kept);
    if (list == DesignList::Flow && !presetBrings(band, list))
        copyDiagram(document.view, kWholeDungeon, band.from);
    return news;
}

std::string followDungeonList(Document& document, int floor, DesignList list) {
    if (!bandOwns(onFloor(document.recipe, floor), list)) return "";
    Recipe changed = document.recipe;
    rewriteDesign(changed, [&](Design& design) { followBase(design, bandHolding(design, floor), list); });
    std::string news = adoptRecipe(document, std::move(changed));
    if (list == DesignList::Flow)
        document.view.diagrams.erase(floorSpanOf(onFloor(document.recipe, floor)).first);
    return news;
}

std::string spreadList(Document& document, int floor, DesignList list) {
    const Recipe here = onFloor(document.recipe, floor);
    const SharedDesign inForce = inBand(here).design;
    Recipe changed = document.recipe;
    rewriteDesign(changed, [&](Design& design) {
        Design named;
        visitList(list,
                  [&](auto ofDesign, auto) { design.*ofDesign = named.*ofDesign = (*inForce).*ofDesign; });
        for (const Shape& shape : inForce->shapes) {
            if (namesShape(named, shape.name())) design.mergeShape(shape);
        }
        requireWithinLimits(design);
        for (Band& band : design.bands) followBase(design, band, list);
    });
    std::string news = adoptRecipe(document, std::move(changed));
    if (list == DesignList::Rules) document.rules = rulesFor(here, document.rules);
    if (list == DesignList::Flow) {
        if (bandOwns(here, list)) copyDiagram(document.view, bandOf(here)->from, kWholeDungeon);
        std::erase_if(document.view.diagrams, [](const auto& entry) { return entry.first != kWholeDungeon; });
    }
    return news;
}

std::string renameShape(Document& document, const std::string& name, std::string_view to) {
    const std::string newName = checkedName("a shape's name", to);
    if (newName == name) return "";
    if (newName.empty()) throw BadInput("a shape needs a name");
    for (const FloorSpan& span : floorSpans(document.recipe)) {
        if (inBand(onFloor(document.recipe, span.first)).design->findShape(newName) >= 0)
            throw BadInput(cat("there is a shape ", inQuotes(newName), " already; choose another name"));
    }
    const auto follow = [&](std::string& used) { used = used == name ? newName : used; };
    const auto renameIn = [&](std::vector<Shape>& shapes) {
        for (Shape& shape : shapes) {
            Drawing drawing = shape.drawing();
            follow(drawing.name);
            if (shape.name() == name) shape = Shape(std::move(drawing));
        }
    };
    const auto renameInDesign = [&](Design& design) {
        renameIn(design.shapes);
        visitShapeNames(design, follow);
    };
    const Band* own = bandOf(document.recipe);
    if (own != nullptr && presetDesignOf(*own)->findShape(name) >= 0)
        return editDesign(document, renameInDesign);

    Recipe changed = document.recipe;
    rewriteDesign(changed, [&](Design& design) {
        renameInDesign(design);
        const auto held = [](auto& list) { return list ? &*list : nullptr; };
        for (Band& band : design.bands) {
            if (presetDesignOf(band)->findShape(name) >= 0) continue;  // There the name means the preset's.
            renameIn(band.shapes);
            visitShapeNames(held(band.drawnShapes), held(band.specialRooms), held(band.pins), held(band.flow),
                            follow);
        }
    });
    return adoptRecipe(document, std::move(changed));
}

bool usesShape(const Recipe& recipe, const std::string& name) {
    const std::vector<Band>& bands = recipe.design->bands;
    return namesShape(*recipe.design, name) || std::any_of(bands.begin(), bands.end(), [&](const Band& band) {
               return namesShape(*inBand(onFloor(recipe, band.from)).design, name);
           });
}

std::string retagRoom(Document& document, size_t index, std::string_view tag) {
    const std::string newTag = checkedName("a tag", tag);
    if (newTag.empty()) throw BadInput("a special room needs a tag, by which your game knows it");
    const bool ofBand = bandOwns(document.recipe, DesignList::SpecialRooms);
    const bool pinsFollow = !ofBand || bandOwns(document.recipe, DesignList::Pins);
    const bool spawnsFollow = !ofBand || bandOwns(document.recipe, DesignList::Spawns);
    return editDesign(document, [&](Design& design) {
        if (index >= design.specialRooms.size()) return;
        const std::string old = std::exchange(design.specialRooms[index].tag, newTag);
        if (design.findSpecialRoom(old) >= 0) return;
        for (Pin& pin : design.pins) pin.tag = pinsFollow && pin.tag == old ? newTag : pin.tag;
        for (Spawn& spawn : design.spawns) spawn.tag = spawnsFollow && spawn.tag == old ? newTag : spawn.tag;
    });
}

}  // namespace wrn
