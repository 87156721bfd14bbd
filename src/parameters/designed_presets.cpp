#include "parameters/designed_presets.hpp"

#include "core/text.hpp"
#include "parameters/bands.hpp"
#include "parameters/bundled_shapes.hpp"
#include "parameters/flow_builder.hpp"

namespace wrn {
namespace {

constexpr RoomRole kSafeStart{RoomPlace::Start, DoorKind::Plain, false};
constexpr RoomRole kBareGoal{RoomPlace::Goal, DoorKind::Plain, false};
constexpr RoomRole kBoss{RoomPlace::BeforeGoal, DoorKind::Plain, false};
constexpr RoomRole kLocked{RoomPlace::DeadEnd, DoorKind::Locked, false};
constexpr RoomRole kSecret{RoomPlace::DeadEnd, DoorKind::Secret, false};

SpecialRoom plainRoom(std::string tag, RoomRole role, int width, int height) {
    return {std::move(tag), role, {}, {}, Interval{width, width}, Interval{height, height}};
}

Spawn byTag(EntityKind kind, std::string name, Interval count, std::string tag) {
    return {kind, std::move(name), count, SpawnPlace::Tag, std::move(tag)};
}

/// Copies in the bundled shapes that the design's lists name.
SharedDesign withBundledShapes(Design design) {
    std::vector<std::string> names = design.drawnShapes;
    const auto addNames = [&](const std::vector<SpecialRoom>& rooms) {
        for (const SpecialRoom& room : rooms)
            names.insert(names.end(), room.shapes.begin(), room.shapes.end());
    };
    addNames(design.specialRooms);
    for (const FlowRoom& room : design.flow.rooms)
        names.insert(names.end(), room.shapes.begin(), room.shapes.end());
    for (const Band& band : design.bands) addNames(band.specialRooms.value_or(std::vector<SpecialRoom>()));
    for (const Shape& shape : bundledShapes()) {
        if (std::find(names.begin(), names.end(), shape.name()) != names.end())
            design.shapes.push_back(shape);
    }
    return SharedDesign(std::move(design));
}

/// The player sees both locks from the nave. One wing is a loop round the first key. The other lies behind
/// that key's lock and holds the second, beside a one-way door back to the nave.
Flow cryptFlow() {
    return FlowBuilder()
        .way({"entrance", "porch", "nave", "ossuary", "sacristy", "cloister", "nave"})
        .lock("nave", "catacombs", 'a')
        .way({"catacombs", "tombs", "reliquary"})
        .oneWay("reliquary", "nave")
        .lock("nave", "sanctum", 'b')
        .way({"sanctum", "stairs"})
        .secret("ossuary", "hoard")
        .lock("cloister", "shrine", 'a')
        .key("sacristy", 'a')
        .key("reliquary", 'b')
        .chain("ossuary", {1, 2})
        .chain("cloister", {1, 2})
        .chain("catacombs", {2, 3})
        .size("entrance", {5, 5}, {4, 4})
        .size("nave", {11, 13}, {9, 9})
        .size("stairs", {3, 3}, {3, 3})
        .shapes("tombs", {"crypt"})
        .shapes("sanctum", {"throne_room"})
        .shapes("hoard", {"vault"})
        .shapes("shrine", {"shrine"})
        .bare({"entrance", "sanctum", "stairs", "hoard", "shrine"})
        .between("entrance", "stairs");
}

Band bandOver(std::string name, int from, const Preset& preset, std::string_view settings) {
    Band band{std::move(name), from, preset.name, &preset.recipe};
    for (const Overrides overrides(settings); const auto& [parameter, value] : overrides.settings())
        setInBand(band, *parameter, value);
    return band;
}

}  // namespace

Recipe fortressRecipe() {
    Recipe recipe =
        Overrides(
            "width=74 height=42 room_width_min=5 room_width_max=9 room_height_min=5 room_height_max=7 "
            "attempts=250 gap=3 drawn_percent=70 corridor=routed loop_links=1 loop_choice=short "
            "chokepoints=3 door_percent=35 corridor_width=2 side_corridor_width=1 tidy=true locks=2 "
            "items=3 enemies=8 enemy_growth=3")
            .appliedTo({});
    recipe.design =
        withBundledShapes({.drawnShapes = {"pillared_hall", "cross", "octagon", "gallery", "four_pillars",
                                           "ell", "tee", "library", "barracks", "well_room", "crypt"},
                           .specialRooms = {{"gatehouse", kSafeStart, {}, {"gatehouse"}},
                                            {"great hall", {}, {}, {"great_hall"}},
                                            {"throne room", kBoss, {}, {"throne_room"}},
                                            plainRoom("stairs", kBareGoal, 5, 5),
                                            {"treasury", kLocked, {}, {"vault"}}},
                           .spawns = {{EntityKind::Enemy, "guard", {1, 2}, SpawnPlace::Keys},
                                      byTag(EntityKind::Enemy, "champion", {2, 2}, "throne room"),
                                      {EntityKind::Item, "ration", {1, 1}, SpawnPlace::DeadEndRooms}}});
    return recipe;
}

Recipe cryptRecipe() {
    Recipe recipe = Overrides(
                        "generator=flow room_width_min=5 room_width_max=8 room_height_min=4 "
                        "room_height_max=6 extra_rooms=2 "
                        "drawn_percent=45 door_percent=30 tidy=true items=3 enemies=5 enemy_growth=2 "
                        "room_count_growth=50")
                        .appliedTo({});
    recipe.design = withBundledShapes(
        {.drawnShapes = {"cross", "octagon", "gallery", "four_pillars", "well_room", "library"},
         .spawns = {{EntityKind::Enemy, "ghoul", {1, 2}, SpawnPlace::Keys},
                    byTag(EntityKind::Enemy, "skeleton", {2, 3}, "tombs"),
                    byTag(EntityKind::Prop, "bones", {2, 3}, "ossuary"),
                    byTag(EntityKind::Prop, "brazier", {2, 2}, "nave"),
                    byTag(EntityKind::Item, "potion", {1, 1}, "shrine"),
                    {EntityKind::Item, "candle", {1, 1}, SpawnPlace::DeadEndRooms}},
         .flow = cryptFlow()});
    return recipe;
}

Recipe descentRecipe(const Preset& caves, const Preset& fortress) {
    Band caverns = bandOver("Caverns", 4, caves,
                            "width=88 height=50 cave_wall_percent=50 items=5 enemies=12 enemy_growth=2");
    caverns.specialRooms = {{{"shrine", {RoomPlace::Anywhere, DoorKind::Plain, false}, {}, {"shrine"}},
                             {"tomb", kLocked, {}, {"vault"}},
                             {"lair", {RoomPlace::BeforeGoal}, {}, {"rotunda", "diamond"}}}};
    caverns.spawns = {{{EntityKind::Enemy, "spider", {1, 1}, SpawnPlace::Keys},
                       byTag(EntityKind::Enemy, "troll", {1, 2}, "lair"),
                       byTag(EntityKind::Item, "potion", {1, 1}, "shrine"),
                       {EntityKind::Prop, "mushroom", {6, 10}}}};

    Band cellars{"Cellars", 1};
    Recipe recipe =
        Overrides(
            "width=64 height=38 room_width_min=5 room_width_max=9 room_height_min=4 room_height_max=7 "
            "attempts=300 gap=3 room_shape=mixed drawn_percent=25 corridor=routed loop_percent=15 "
            "loop_choice=short chokepoints=1 door_percent=50 tidy=true align_stairs=true locks=1 items=3 "
            "enemies=4 map_growth=6 enemy_growth=2")
            .appliedTo({});
    recipe.design = withBundledShapes(
        {.drawnShapes = {"four_pillars", "ell", "twin_chambers", "well_room"},
         .specialRooms = {plainRoom("entrance", kSafeStart, 5, 5), plainRoom("cache", kSecret, 4, 3)},
         .spawns = {{EntityKind::Enemy, "rat", {1, 2}, SpawnPlace::Keys},
                    {EntityKind::Enemy, "rat king", {1, 1}, SpawnPlace::Goal},
                    byTag(EntityKind::Item, "gold", {2, 2}, "cache"),
                    {EntityKind::Item, "ration", {1, 1}, SpawnPlace::DeadEndRooms}},
         .bands = {
             cellars, caverns,
             bandOver(
                 "Fortress", 8, fortress,
                 "width=88 height=50 attempts=700 room_width_max=8 loop_links=2 enemies=18 map_growth=4")}});
    return recipe;
}

}  // namespace wrn
