#include "app/design/thing_controls.hpp"

#include "app/render/icons.hpp"

namespace wrn {

std::optional<Thing> thingRows(const std::string& id, const Thing& thing) {
    std::optional<Thing> changed;
    const std::array<Item, 3> kinds{{{"Enemy", "Something that fights, and has a level."},
                                     {"Item", "Something to pick up."},
                                     {"Prop", "Something that only stands there, such as a statue."}}};
    const size_t current = std::ranges::find(kPlaceableKinds, thing.kind) - kPlaceableKinds.begin();
    if (const auto picked = segments(id + "/kind", nextRow(kRowHeight, 8), kinds, current))
        changed = Thing{kPlaceableKinds[*picked], thing.name, 0};

    if (const auto name =
            nameBox(id + "/name", labelledRow("Name", "What your game knows it by."), {"a name", thing.name}))
        changed = Thing{thing.kind, *name, thing.level};
    showRefusal(id + "/name");

    if (thing.kind != EntityKind::Enemy) return changed;
    const Box box =
        labelledRow("Level", "At 0, the level follows from the floor and the distance from the start.");
    if (const auto level =
            stepper(id + "/level", box, {"the level", thing.level, {0, kMaxEnemyLevel}}, "by depth"))
        changed = Thing{thing.kind, thing.name, *level};
    showRefusal(id + "/level");
    return changed;
}

void drawThingSign(EntityKind kind, ImVec2 center, float radius) {
    drawEntity({kind, {}}, center, radius);
}

}  // namespace wrn
