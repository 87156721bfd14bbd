#include "support/designs.hpp"

#include "core/text.hpp"
#include "parameters/bands.hpp"
#include "parameters/presets.hpp"

namespace wrn::test {
namespace {

bool oneIn(Random& random, int n) {
    return random.below(n) == 0;
}

template <class List>
auto drawFrom(Random& random, const List& list) {
    return list[random.below(static_cast<int>(list.size()))];
}

Interval randomInterval(Random& random, int low, int high) {
    const int min = random.between(low, high);
    return {min, oneIn(random, 2) ? min : random.between(min, high)};
}

/// Some settings are drawn from narrower ranges than their sliders, so that a design has room to spare.
Recipe randomSettings(Random& random, const Overrides& fixed) {
    Recipe r = randomRecipe(random);
    r.generator = generatorNamed(drawFrom(
        random, std::array{"rooms", "rooms", "rooms", "rooms", "bsp", "bsp", "caves", "caves", "board"}));
    if (!oneIn(random, 6)) r.corridor = Corridor::Routed;
    r.startGoal = static_cast<StartGoal>(random.below(4));
    r.drawnPercent = oneIn(random, 2) ? random.between(0, 100) : 0;
    r.corridorWidth = oneIn(random, 2) ? 1 : random.between(1, 4);
    r.sideCorridorWidth = oneIn(random, 3) ? random.between(1, 4) : 0;
    r.wallThickness = oneIn(random, 2) ? 1 : random.between(1, 3);
    r.tidy = oneIn(random, 2);
    r.alignStairs = oneIn(random, 4);
    r.contentsSeed = oneIn(random, 2) ? random.next() : 0;
    r.floor = oneIn(random, 2) ? 1 : random.between(2, 5);
    r.locks = random.below(4);
    r.items = std::min(r.items, 20);
    r.enemies = std::min(r.enemies, 20);
    r.gap = std::min(r.gap, 4);
    r.attempts = std::max(r.attempts, 40);
    r.mapGrowth = std::min(r.mapGrowth, 5);
    r.roomSizeGrowth = std::min(r.roomSizeGrowth, 5);
    r = fixed.appliedTo(r);
    const int spare = 4 * (widestCorridor(r) + r.wallThickness - 2);
    r.width = random.between(56, 90) + spare;
    r.height = random.between(36, 50) + spare;
    return fixed.appliedTo(r);
}

/// The shapes that a corridor can both enter and leave.
std::vector<std::string> passableShapes(const Design& design) {
    std::vector<std::string> names;
    for (const Shape& shape : design.shapes) {
        if (shape.entrances() != 1) names.push_back(shape.name());
    }
    return names;
}

RoomRole randomRole(Random& random, RoomPlace place) {
    RoomRole role{place, DoorKind::Plain, !oneIn(random, 3)};
    if (place == RoomPlace::DeadEnd) role.door = static_cast<DoorKind>(random.below(3));
    return role;
}

std::vector<SpecialRoom> randomSpecialRooms(Random& random, const Design& design) {
    std::vector<SpecialRoom> rooms;
    for (const RoomPlace place :
         {RoomPlace::DeadEnd, RoomPlace::BeforeGoal, RoomPlace::Start, RoomPlace::Anywhere, RoomPlace::Goal,
          RoomPlace::BeforeGoal, RoomPlace::DeadEnd}) {
        if (!oneIn(random, 3)) continue;
        SpecialRoom room{cat(drawFrom(random, std::array{"Hall ", "部屋", "\"x\""}), rooms.size()),
                         randomRole(random, place)};
        const bool isEnd = place == RoomPlace::Start || place == RoomPlace::Goal;
        if (oneIn(random, 3)) room.count = randomInterval(random, 0, isEnd ? 1 : 2);
        if (oneIn(random, 2)) {
            for (const Shape& shape : design.shapes) {
                if (oneIn(random, 2) && (place != RoomPlace::BeforeGoal || shape.entrances() != 1))
                    room.shapes.push_back(shape.name());
            }
        }
        if (room.shapes.empty() && oneIn(random, 2)) room.width = randomInterval(random, 3, 10);
        if (room.shapes.empty() && oneIn(random, 2)) room.height = randomInterval(random, 3, 8);
        rooms.push_back(room);
    }
    return rooms;
}

/// Pins leave a corridor's way between them and round them, but for some plain ones.
void addRandomPins(Random& random, const Recipe& r, bool routed, Design& design) {
    const int lane = widestCorridor(r) + 2 * r.wallThickness;
    for (int left = random.between(1, 4); left > 0; --left) {
        Pin pin{{0, 0, random.between(4, 9), random.between(4, 7)}};
        pin.rock = routed && oneIn(random, 4);
        if (!pin.rock && routed && oneIn(random, 3)) {
            pin.shape = drawFrom(random, design.shapes).name();
            pin.orientation = random.below(kOrientations);
        }
        if (!pin.rock && oneIn(random, 2)) {
            pin.tag = cat("pin", left);
            pin.role =
                randomRole(random, routed && oneIn(random, 3) ? RoomPlace::DeadEnd : RoomPlace::Anywhere);
        }
        if (!pin.rock && !design.specialRooms.empty() && oneIn(random, 3)) {
            const SpecialRoom special = drawFrom(random, design.specialRooms);
            const bool taken = std::any_of(design.pins.begin(), design.pins.end(),
                                           [&](const Pin& other) { return other.tag == special.tag; });
            if (!taken) pin = {pin.area, false, special.tag, {}, pin.shape, pin.orientation};
            const std::vector<std::string> passable = passableShapes(design);
            if (std::find(passable.begin(), passable.end(), pin.shape) == passable.end()) pin.shape.clear();
        }
        if (pin.shape.empty()) pin.orientation = 0;
        pin.area = design.boundsOf(pin);
        const int margin = pin.shape.empty() && oneIn(random, 3) ? 1 : lane + 1;
        pin.area.x = random.between(margin, r.width - margin - pin.area.width);
        pin.area.y = random.between(margin, r.height - margin - pin.area.height);
        if (std::none_of(design.pins.begin(), design.pins.end(),
                         [&](const Pin& other) { return other.area.grown(lane).overlaps(pin.area); }))
            design.pins.push_back(pin);
    }
}

std::vector<Spawn> randomSpawns(Random& random, const Design& design) {
    std::vector<Spawn> spawns(random.below(5));
    int number = 0;
    for (Spawn& spawn : spawns) {
        spawn = {drawFrom(random, kPlaceableKinds), cat("Spawn ", number++),
                 randomInterval(random, 0, oneIn(random, 10) ? 30 : 3),
                 static_cast<SpawnPlace>(random.below(design.specialRooms.empty() ? 5 : 6))};
        if (spawn.place == SpawnPlace::Tag) spawn.tag = drawFrom(random, design.specialRooms).tag;
        if (oneIn(random, 5)) spawn.floors = randomInterval(random, 1, 5);
        if (spawn.kind == EntityKind::Enemy && oneIn(random, 3)) spawn.level = random.between(1, 50);
    }
    return spawns;
}

/// A band keeps the base's size and corridors, since the lists that it inherits need them.
Band randomBand(Random& random, const Recipe& base, const Design& design, int from) {
    Band band{cat("Band ", from), from};
    const auto set = [&](const char* name, Value value) { setInBand(band, parameterNamed(name), value); };
    if (oneIn(random, 2)) {
        usePreset(band, drawFrom(random, std::array{"keep", "caves", "bsp", "board"}));
        set("width", base.width);
        set("height", base.height);
    }
    if (oneIn(random, 2)) set("enemy_growth", random.below(4));
    if (oneIn(random, 2)) set("level_growth", random.below(4));
    if (oneIn(random, 4)) set("tidy", random.below(2));
    if (oneIn(random, 3)) band.pins.emplace();
    if (oneIn(random, 3)) band.spawns = randomSpawns(random, design);
    if (oneIn(random, 3)) band.shapes.push_back(randomShape(random, "of the band", 9));
    if (!band.shapes.empty()) band.drawnShapes = {"of the band", design.shapes[0].name()};
    return band;
}

}  // namespace

Shape randomShape(Random& random, const std::string& name, int largest) {
    const Rect all{0, 0, random.between(3, largest), random.between(3, largest)};
    Grid<std::string> symbols(all.width, all.height, ".");
    const std::vector<Mark> marks{{"B", EntityKind::Enemy, "ogre", random.below(2) * 7},
                                  {"b", EntityKind::Item, "Potion"},
                                  {"柱", EntityKind::Prop, "statue"}};
    Drawing drawing{name, {}, marks, !oneIn(random, 4)};
    // Paints an area, unless that would leave the drawing unsound.
    const auto paint = [&](Rect area, const char* symbol) {
        Grid<std::string> painted = symbols;
        forEachTile(area.clipped(all), [&](Point p) { painted[p] = symbol; });
        Drawing changed = drawing;
        changed.rows.assign(all.height, "");
        forEachTile(all, [&](Point p) { changed.rows[p.y] += painted[p]; });
        if (findFault(changed)) return;
        symbols = painted;
        drawing = changed;
    };
    const auto anyTileOf = [&](Rect area) {
        return Point{random.between(area.x, area.right()), random.between(area.y, area.bottom())};
    };
    paint(all, ".");
    for (int walls = random.below(all.area() / 8 + 1); walls > 0; --walls) {
        const Point at = anyTileOf(all);
        paint({at.x, at.y, random.between(1, 2), random.between(1, 2)}, oneIn(random, 4) ? " " : "#");
    }
    for (int count = random.below(4); count > 0; --count)
        paint(Rect::of(anyTileOf(all)), drawFrom(random, marks).symbol.c_str());
    const int firstSide = random.below(4);
    for (int side = oneIn(random, 3) ? 0 : random.between(1, 4); side > 0; --side) {
        const Rect edge = edgeOf(all, (firstSide + side) % 4);
        paint(Rect::of(anyTileOf(edge)).grown(oneIn(random, 3) ? random.between(1, 2) : 0).clipped(edge),
              "+");
    }
    return Shape(drawing);
}

Recipe randomDesign(Random& random, const Overrides& fixed) {
    Recipe recipe = randomSettings(random, fixed);
    const bool routed = recipe.corridor == Corridor::Routed;
    Design design;
    for (int left = random.between(1, 3); left > 0; --left)
        design.shapes.push_back(randomShape(random, cat("Shape ", left), oneIn(random, 4) ? 13 : 8));
    for (const Shape& shape : design.shapes) {
        if (oneIn(random, 2)) design.drawnShapes.push_back(shape.name());
    }
    if (routed && !oneIn(random, 6)) design.specialRooms = randomSpecialRooms(random, design);
    if (oneIn(random, 2)) addRandomPins(random, recipe, routed, design);
    design.spawns = randomSpawns(random, design);
    for (int from = 1; from <= 5; ++from) {
        if (oneIn(random, 14)) design.bands.push_back(randomBand(random, recipe, design, from));
    }
    recipe.design = SharedDesign(design);
    return recipe;
}

Recipe cryptDesign() {
    Design design;
    design.shapes.emplace_back(Drawing{"ossuary",
                                       {"#...+...#", ".#.....#.", "..u.W.u..", ".#.....#.", "#...+...#"},
                                       {{"W", EntityKind::Enemy, "wight"}, {"u", EntityKind::Prop, "urn"}}});
    design.specialRooms = {{"porch", {RoomPlace::Start, DoorKind::Plain, false}},
                           {"lair", {RoomPlace::BeforeGoal}, {}, {"ossuary"}},
                           {"hoard", {RoomPlace::DeadEnd, DoorKind::Locked}},
                           {"stall", {}, {0, 1}, {}, Interval{6, 6}, Interval{5, 5}}};
    design.pins = {{{5, 3, 7, 6}}, {{32, 15, 9, 9}, true}};
    design.spawns = {{EntityKind::Enemy, "ghoul", {1, 2}, SpawnPlace::Keys},
                     {EntityKind::Item, "coin", {3, 3}, SpawnPlace::Tag, "hoard"}};
    usePreset(design.bands.emplace_back(Band{"Depths", 4}), "caves");
    Recipe recipe = recipeOf("locks=1 tidy=true", "keep");
    recipe.design = SharedDesign(design);
    return recipe;
}

}  // namespace wrn::test
