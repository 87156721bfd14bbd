#include "generate/floors.hpp"

#include "generate/generators.hpp"

namespace wrn {
namespace {

/// Lays a band's lists, and before them those of its preset, over the base's.
Design designOf(const Design& base, const Band& band) {
    const SharedDesign preset = band.presetRecipe != nullptr ? band.presetRecipe->design : SharedDesign();
    const auto inForce = [&](const auto& ofBand, auto list) {
        if (ofBand) return *ofBand;
        return ((*preset).*list).empty() ? base.*list : (*preset).*list;
    };
    Design design{base.shapes, inForce(band.drawnShapes, &Design::drawnShapes),
                  inForce(band.specialRooms, &Design::specialRooms), inForce(band.pins, &Design::pins),
                  inForce(band.spawns, &Design::spawns)};
    design.flow = inForce(band.flow, &Design::flow);
    for (const Shape& shape : preset->shapes) design.mergeShape(shape);
    for (const Shape& shape : band.shapes) design.mergeShape(shape);
    return design;
}

/// The preset's parameters, but for those that belong to the whole dungeon.
Recipe resetTo(Recipe preset, const Recipe& base) {
    preset.seed = base.seed;
    preset.floor = base.floor;
    preset.tidy = base.tidy;
    preset.alignStairs = base.alignStairs;
    preset.contentsSeed = base.contentsSeed;
    preset.stairs = base.stairs;
    return preset;
}

void applyGrowth(Recipe& r) {
    const int floorsDown = r.floor - r.firstFloor;
    // Growth stops at the limit, but never lowers a value that was already above it.
    const auto grow = [floorsDown](int& value, int percent, int limit) {
        const long long wanted = value + (1LL * value * percent * floorsDown + 50) / 100;
        value = std::max(value, static_cast<int>(std::min<long long>(wanted, limit)));
    };
    for (int* side : {&r.width, &r.height}) grow(*side, r.mapGrowth, kMaxMapSide);
    for (int* count : {&r.targetRooms, &r.targetRoomsMax}) grow(*count, r.roomCountGrowth, kMaxRooms);
    grow(r.attempts, r.roomCountGrowth, kMaxAttempts);
    grow(r.sideRooms, r.roomCountGrowth, kMaxSideRooms);
    grow(r.extraRooms, r.roomCountGrowth, kMaxExtraRooms);

    const Point largest = generatorOf(r).largestRoom(r);
    for (int* size : {&r.roomWidthMin, &r.roomWidthMax}) grow(*size, r.roomSizeGrowth, largest.x);
    for (int* size : {&r.roomHeightMin, &r.roomHeightMax}) grow(*size, r.roomSizeGrowth, largest.y);
    for (int* length : {&r.routeLengthMin, &r.routeLengthMax})
        *length = std::min(kMaxRouteLength, *length + r.routeGrowth * floorsDown);
    r.enemies += r.enemyGrowth * floorsDown;
    r.mapGrowth = r.roomCountGrowth = r.roomSizeGrowth = r.routeGrowth = r.enemyGrowth = 0;
}

/// Puts the widths back to 1 where they do not apply, and makes room for them where they do.
void applyWidths(Recipe& r) {
    const Traits& traits = generatorOf(r).traits;
    const bool routed = traits.flow || (traits.paired && r.corridor == Corridor::Routed);
    if (!routed) r.sideCorridorWidth = 0;
    if (!routed && !traits.cellular) r.corridorWidth = r.wallThickness = 1;
    if (!routed) return;
    r.gap = std::max(r.gap, r.wallThickness);
    for (int* size : {&r.roomWidthMin, &r.roomWidthMax, &r.roomHeightMin, &r.roomHeightMax, &r.cornerWidth,
                      &r.cornerHeight})
        *size = std::max(*size, widestCorridor(r));
}

}  // namespace

int bandIndexOf(const Recipe& recipe) {
    int index = -1;
    for (const Band& band : recipe.design->bands) index += int{band.from <= recipe.floor};
    return index;
}

const Band* bandOf(const Recipe& recipe) {
    const int index = bandIndexOf(recipe);
    return index < 0 ? nullptr : &recipe.design->bands[index];
}

Recipe inBand(const Recipe& recipe) {
    if (!recipe.design.hasBands()) return recipe;
    const Band none{};
    const Band& band = bandOf(recipe) != nullptr ? *bandOf(recipe) : none;
    Recipe laid = band.presetRecipe != nullptr ? resetTo(*band.presetRecipe, recipe) : recipe;
    for (const BandSetting& setting : band.settings) setting.apply(laid, setting.value);
    laid.design = SharedDesign(designOf(*recipe.design, band));
    laid.firstFloor = band.from;
    return laid;
}

int firstOfLinkedBoards(const Recipe& recipe) {
    Recipe here = recipe;
    const auto isBoard = [](const Recipe& laid) { return generatorOf(laid).traits.board; };
    for (Recipe laid = inBand(here); here.floor > 1 && isBoard(laid) && laid.startOnExit;) {
        --here.floor;
        laid = inBand(here);
        if (!isBoard(laid)) return here.floor + 1;
    }
    return here.floor;
}

FloorRecipe resolved(const Recipe& recipe) {
    FloorRecipe settings{inBand(recipe)};
    if (settings.floor != settings.firstFloor) applyGrowth(settings);
    if (isSpacious(settings)) applyWidths(settings);
    if (generatorOf(settings).traits.flow) settings.locks = 0;  // A flow has locks of its own.
    return settings;
}

}  // namespace wrn
