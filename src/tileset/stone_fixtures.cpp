#include "tileset/pixel_art.hpp"
#include "tileset/stone_art.hpp"

namespace wrn {
namespace {

constexpr Color kDoorWoodColor = rgb(0xA66634);

/// An arch of stone with a dark opening.
Image archway() {
    Image tile = clearTile();
    // clang-format off
    drawPixels(tile, {}, {"bbbbbbbbbbbbbbbb",
                          "ddeeceeeeeeceedd",
                          "deddcddddddcdddc",
                          "eddc########cddc",
                          "ccc##########ccb",
                          "ed############dc",
                          "dc############dc",
                          "dc############dc",
                          "bb############bb",
                          "ed############dc",
                          "dc############dc",
                          "dc############dc",
                          "bb############bb",
                          "ed############dc",
                          "dc############dc",
                          "cb############cb"});
    // clang-format on
    return tile;
}

/// Planks with iron bands.
Image doorOfColor(DoorView view, Color color) {
    Image tile = view == DoorView::Front ? archway() : clearTile();
    // clang-format off
    if (view == DoorView::Front) {
        drawPixels(tile, {3, 4}, {" 11111111 ",
                                  "1221221221",
                                  "2321321322",
                                  "bdbbbbbbdb",
                                  "2221221222",
                                  "2221221yy2",
                                  "2221221yk2",
                                  "2221221222",
                                  "bdbbbbbbdb",
                                  "2221221222",
                                  "1111111111"}, color);
    } else {
        fillPixels(tile, {12, 0, 2, 16}, {14, 10, 32, 90});
        drawPixels(tile, {4, 0}, {"#111111#",
                                  "#321221#",
                                  "#321221#",
                                  "#dbbbbd#",
                                  "#aaaaaa#",
                                  "#321221#",
                                  "#321221#",
                                  "#3212yy#",
                                  "#3212yk#",
                                  "#321221#",
                                  "#321221#",
                                  "#dbbbbd#",
                                  "#aaaaaa#",
                                  "#321221#",
                                  "#221221#",
                                  "#111111#"}, color);
    }
    // clang-format on
    return tile;
}

}  // namespace

Color stoneLockColor(int lock) {
    return lock < std::ssize(kCategoryColors) ? lockColor(lock) : rgb(0xF2F2F2);
}

Image doorArt(DoorView view) {
    return doorOfColor(view, kDoorWoodColor);
}

Image lockedDoorArt(DoorView view, int lock) {
    const Color color = stoneLockColor(lock);
    Image tile = doorOfColor(view, litColor(color, -30));
    // clang-format off
    drawOutlined(tile, {4, view == DoorView::Front ? 5 : 3}, {"  eWWe  ",
                                                              " e####d ",
                                                              " e####d ",
                                                              "33333332",
                                                              "322##221",
                                                              "322##221",
                                                              "3222#221",
                                                              "32222221",
                                                              "21111111"}, color);
    // clang-format on
    return tile;
}

Image secretDoorArt(Image tile) {
    // clang-format off
    drawOutlined(tile, {5, 4}, {" 33333",
                                "32   2",
                                "32    ",
                                " 2222 ",
                                "    32",
                                "3   32",
                                "22222 "}, kSecretColor);
    // clang-format on
    for (int along = 0; along < kStoneTileSide; along += 4) {
        for (const int edge : {0, kStoneTileSide - 1}) {
            fillPixels(tile, {along + 1, edge, 2, 1}, kSecretColor);
            fillPixels(tile, {edge, along + 1, 1, 2}, kSecretColor);
        }
    }
    return tile;
}

Image oneWayDoorArt(int side) {
    Image arrow = clearTile();
    // clang-format off
    drawOutlined(arrow, {3, 4}, {"     3    ",
                                 "     33   ",
                                 "     323  ",
                                 "333333223 ",
                                 "222222222 ",
                                 "     222  ",
                                 "     22   ",
                                 "     2    "}, kOneWayColor);
    // clang-format on
    const bool across = side % 2 == 0;
    Image tile = doorOfColor(across ? DoorView::Side : DoorView::Front, rgb(0x5C6078));
    forEachTile(arrow.bounds(), [&](Point p) {
        if (arrow[p].a == 0) return;
        const int along = side < 2 ? p.x : kStoneTileSide - 1 - p.x;
        tile[across ? Point{along, p.y} : Point{p.y, along + 1}] = arrow[p];
    });
    return tile;
}

Image exitArt() {
    Image tile = archway();
    // clang-format off
    drawPixels(tile, {3, 4}, {" uuuuuuuu ",
                              "uuvvvvvvuu",
                              "uvvVVVVvvu",
                              "uvVVWWVVvu",
                              "uvVWWWWVvu",
                              "uvVWWWWVvu",
                              "uvVWWWWVvu",
                              "uvVWWWWVvu",
                              "uvVWWWWVvu",
                              "uvVWWWWVvu",
                              "vVVWWWWVVv",
                              "VVWWWWWWVV"});
    // clang-format on
    return tile;
}

Image stairsUpArt() {
    Image tile = clearTile();
    // clang-format off
    drawPixels(tile, {}, {"          ######",
                          "          #WWWW#",
                          "          #WWWW#",
                          "       ####WWWW#",
                          "       #WWeWWWW#",
                          "       #WWeWWWW#",
                          "    ####WWeeeee#",
                          "    #eedWWecccc#",
                          "    #eedWWeccbc#",
                          "#####eeddddbbbb#",
                          "#eeedeedcccccbc#",
                          "#eeedeedcbcccbc#",
                          "#eeeddddbbbbbbb#",
                          "#eeedcccccbcccc#",
                          "#ddddbbbbbbbbbb#",
                          "################"});
    // clang-format on
    return tile;
}

Image stairsDownArt() {
    Image tile = clearTile();
    // clang-format off
    drawPixels(tile, {}, {"################",
                          "#eeeeeeeeeeeeed#",
                          "#eaaaaaaaaaaaad#",
                          "#eWWe#########d#",
                          "#eWWe#########d#",
                          "#eWWebeed#####d#",
                          "#eWWebeed#####d#",
                          "#eWWebeedadc##d#",
                          "#eWWebeedadc##d#",
                          "#eWWebeedadc#bd#",
                          "#eWWebeedadc#bd#",
                          "#eWWebeedadc#bd#",
                          "#eccccbbbaaa##d#",
                          "#eeeeeeeeeeeedd#",
                          "#cccccccccccccc#",
                          "################"});
    // clang-format on
    return tile;
}

}  // namespace wrn
