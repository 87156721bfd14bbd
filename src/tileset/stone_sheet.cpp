#include "tileset/stone_sheet.hpp"

namespace wrn {
namespace {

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
void addWallsToSheet(StoneSheet& sheet) {
    sheet.rock = addToSheet(sheet, wallArt(kAllRound, 0), {"wall", kAllRound});
    sheet.backings = addRunToSheet(sheet, kWallVariants, {"wall", kAllRound, 0}, backingArt);
    for (int walls = kAllRound - 1; walls >= 0; --walls) {
        const auto pattern = static_cast<Pattern>(walls);
        if (blobOf(pattern) != pattern) continue;
        // A pillar has floor on all its edges, as floor has. The brush must not take the one for the other.
        sheet.walls[pattern] = addRunToSheet(sheet, kWallVariants, {"wall", pattern, pattern == 0 ? 0. : 1.},
                                             [&](int variant) { return wallArt(pattern, variant); });
    }
}

/// A Wang id cannot tell of shadows or corridors. The brush knows those tiles as floor, and never lays them.
void addFloorsToSheet(StoneSheet& sheet) {
    constexpr double kRareProbability = 0.125;
    constexpr auto kShadowCount = static_cast<int>(kShadows.size());
    sheet.floors = addRunToSheet(sheet, kShadowCount * kFloorVariants, {"floor", 0, 0}, [](int i) {
        return floorArt(i % kFloorVariants, kShadows[i / kFloorVariants]);
    });
    for (int variant = 0; variant < kFloorVariants; ++variant)
        sheet.tiles[sheet.floors + variant].probability = variant < kPlainFloors ? 1 : kRareProbability;
    sheet.corridors = addRunToSheet(sheet, kShadowCount * kCorridorVariants, {"corridor", 0, 0}, [](int i) {
        return corridorArt(i % kCorridorVariants, kShadows[i / kCorridorVariants]);
    });
}

void addThingsToSheet(StoneSheet& sheet) {
    sheet.torchlights = addRunToSheet(sheet, kTorchlightSpan * kTorchlightSpan, {"decoration"}, [](int i) {
        return torchlightArt({i % kTorchlightSpan, i / kTorchlightSpan});
    });
    sheet.banner = addToSheet(sheet, bannerArt(), {"decoration"});
    sheet.doors = addRunToSheet(sheet, 2, {"door"}, [](int i) { return doorArt(static_cast<DoorView>(i)); });
    sheet.locks = addRunToSheet(sheet, 2 * kMaxLocks, {"lock"}, [](int i) {
        return lockedDoorArt(static_cast<DoorView>(i / kMaxLocks), i % kMaxLocks);
    });
    sheet.secret = addToSheet(sheet, secretDoorArt(), {"secret"});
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

}  // namespace

const StoneSheet& stoneSheet() {
    static const StoneSheet drawn = [] {
        StoneSheet sheet;
        addWallsToSheet(sheet);
        addFloorsToSheet(sheet);
        addThingsToSheet(sheet);
        return sheet;
    }();
    return drawn;
}

}  // namespace wrn
