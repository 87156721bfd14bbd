#include "tileset/stone_sheet.hpp"

#include "tileset/cave_art.hpp"

namespace wrn {
namespace {

/// What the kinds of stone art draw differently.
struct StonePainters {
    Image (*wall)(Pattern walls, int variant);
    Image (*backing)(int variant);
    Image (*floor)(int index);
    Image (*corridor)(int variant, Pattern shadow);
    Image (*light)(Point part);
    Image (*ornament)();
};

TileIndex addToSheet(StoneSheet& sheet, Image picture, StoneTile tile) {
    sheet.pictures.push_back(std::move(picture));
    sheet.tiles.push_back(tile);
    return static_cast<TileIndex>(sheet.tiles.size()) - 1;
}

/// Adds `draw(0)` up to `draw(count - 1)`, and returns the index of the first.
template <class Draw>
TileIndex addRunToSheet(StoneSheet& sheet, int count, StoneTile tile, Draw draw) {
    const auto first = static_cast<TileIndex>(sheet.tiles.size());
    for (int i = 0; i < count; ++i) addToSheet(sheet, draw(i), tile);
    return first;
}

/// Walls come first, so that a game can make them solid as one range of ids.
void addWallsToSheet(StoneSheet& sheet, const StonePainters& paint) {
    sheet.rock = addToSheet(sheet, paint.wall(kAllRound, 0), {"wall", kAllRound});
    sheet.backings = addRunToSheet(sheet, kWallVariants, {"wall", kAllRound, 0}, paint.backing);
    for (int walls = kAllRound - 1; walls >= 0; --walls) {
        const auto pattern = static_cast<Pattern>(walls);
        if (blobOf(pattern) != pattern) continue;
        // A pillar has floor on all its edges, as floor has. The brush must not take the one for the other.
        sheet.walls[pattern] = addRunToSheet(sheet, kWallVariants, {"wall", pattern, pattern == 0 ? 0. : 1.},
                                             [&](int variant) { return paint.wall(pattern, variant); });
    }
}

/// A Wang id cannot tell of shadows or corridors. The brush knows those tiles as floor, and never lays them.
void addFloorsToSheet(StoneSheet& sheet, const StonePainters& paint) {
    constexpr double kRareProbability = 0.125;
    constexpr auto kShadowCount = static_cast<int>(kShadows.size());
    sheet.floors = addRunToSheet(sheet, kShadowCount * kFloorVariants, {"floor", 0, 0}, paint.floor);
    for (int variant = 0; variant < kFloorVariants; ++variant)
        sheet.tiles[sheet.floors + variant].probability = variant < kPlainFloors ? 1 : kRareProbability;
    sheet.corridors = addRunToSheet(sheet, kShadowCount * kCorridorVariants, {"corridor", 0, 0}, [&](int i) {
        return paint.corridor(i % kCorridorVariants, kShadows[i / kCorridorVariants]);
    });
}

void addThingsToSheet(StoneSheet& sheet, const StonePainters& paint) {
    sheet.torchlights = addRunToSheet(sheet, kTorchlightSpan * kTorchlightSpan, {"decoration"}, [&](int i) {
        return paint.light({i % kTorchlightSpan, i / kTorchlightSpan});
    });
    sheet.banner = addToSheet(sheet, paint.ornament(), {"decoration"});
    sheet.doors = addRunToSheet(sheet, 2, {"door"}, [](int i) { return doorArt(static_cast<DoorView>(i)); });
    sheet.locks = addRunToSheet(sheet, 2 * kMaxLocks, {"lock"}, [](int i) {
        return lockedDoorArt(static_cast<DoorView>(i / kMaxLocks), i % kMaxLocks);
    });
    sheet.secret = addToSheet(sheet, secretDoorArt(paint.wall(kLeft | kRight, 0)), {"secret"});
    sheet.oneWays = addRunToSheet(sheet, kSteps.size(), {"one_way"}, oneWayDoorArt);
    sheet.exit = addToSheet(sheet, exitArt(), {"exit"});
    sheet.stairsUp = addToSheet(sheet, stairsUpArt(), {"start"});
    sheet.stairsDown = addToSheet(sheet, stairsDownArt(), {"goal"});
    sheet.keys = addRunToSheet(sheet, kMaxLocks, {"key"}, keyArt);
    sheet.player = addToSheet(sheet, playerArt(), {"player"});
    sheet.firstFigure = sheet.player + 1;
    for (const auto figures : {enemyFigures, itemFigures, propFigures}) {
        for (const Figure& figure : figures()) {
            addToSheet(sheet, figure.picture, {nameOf(figure.kind)});
            sheet.figures.push_back(figure);
        }
    }
}

Image masonryFloorArt(int index) {
    return floorArt(index % kFloorVariants, kShadows[index / kFloorVariants]);
}

StoneSheet sheetBy(const StonePainters& paint) {
    StoneSheet sheet;
    addWallsToSheet(sheet, paint);
    addFloorsToSheet(sheet, paint);
    addThingsToSheet(sheet, paint);
    return sheet;
}

}  // namespace

const StoneSheet& stoneSheet(StoneKind kind) {
    if (kind == StoneKind::Cave) {
        static const StoneSheet cave = sheetBy(
            {caveWallArt, caveBackingArt, caveFloorArt, tunnelArt, crystalLightArt, glowingMushroomsArt});
        return cave;
    }
    static const StoneSheet masonry =
        sheetBy({wallArt, backingArt, masonryFloorArt, corridorArt, torchlightArt, bannerArt});
    return masonry;
}

}  // namespace wrn
