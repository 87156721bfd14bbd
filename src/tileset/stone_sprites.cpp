#include "tileset/pixel_art.hpp"
#include "tileset/stone_art.hpp"

namespace wrn {
namespace {

/// An outlined figure in the middle of a tile, over its shadow. It hovers `lift` pixels above the ground.
Image figureOf(PixelRows rows, int lift = 0, Color tint = {}) {
    constexpr Color kShadowColor{14, 10, 32, 90};
    constexpr int kGroundRow = 14;
    Image tile = clearTile();
    fillPixels(tile, {2, kGroundRow - 1, 12, 2}, kShadowColor);
    fillPixels(tile, {4, kGroundRow - 2, 8, 4}, kShadowColor);
    const Point size{static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())};
    drawOutlined(tile, {(kStoneTileSide - size.x) / 2, kGroundRow - lift - size.y}, rows, tint);
    return tile;
}

// clang-format off
Image slimeArt() {
    return figureOf({"    GGGg    ",
                     "  GGGGgggg  ",
                     " GWWGgggggg ",
                     " GWGggggggf ",
                     "GGg#ggg#gggf",
                     "Ggg#ggg#gggf",
                     "ggggg#ggggff",
                     "fgggggggggff",
                     " ffffffffff "});
}

Image batArt() {
    return figureOf({" P   P  P   P ",
                     "PPP  PPPP  PPP",
                     "PpPPPYPPYPPPpP",
                     "PppPPPPPPPPppP",
                     "PpppPWppWPpppP",
                     "Pp ppPPPPpp pP",
                     "P     pp     P"}, 4);
}

Image skeletonArt() {
    return figureOf({"   IWWWWI   e",
                     "  IWWWWWWI  e",
                     "  I##WW##I  e",
                     "  I#RWW#RI  e",
                     "  iWWiiWWi  e",
                     "   IiIIiI   d",
                     "    ####   yyy",
                     "  IiWWWWiIIIl",
                     " I  iIIi    l",
                     " I  WWWW",
                     "    I  I",
                     "   II  II"});
}

Image orcArt() {
    return figureOf({"   cddddc   ee",
                     "  cdeddddc lee",
                     " gGGGGGGGgglee",
                     "  g#RggR#g le ",
                     "  gggggggg l  ",
                     "  fWffffWf l  ",
                     " ddfggggfddl  ",
                     "gcclmmmmlcgg  ",
                     "gg lmmmml ff  ",
                     "ff kkyykk  l  ",
                     "   ff  ff     ",
                     "  kkk  kkk    "});
}

Image wraithArt() {
    return figureOf({"    WWWV    ",
                     "  WWWWWVVV  ",
                     " WWuuuuuuVV ",
                     " Wu######uV ",
                     " Wu#Y##Y#uV ",
                     " WV######Vv ",
                     "WWVV####VVVv",
                     "WvVVVVVVVVvv",
                     "V VVVVVVVv v",
                     "  VVvVVvVv  ",
                     "  Vv Vv vv  ",
                     "  v  v   v  "}, 1);
}

Image demonArt() {
    return figureOf({"  W        W  ",
                     "  WI RRRR IW  ",
                     "   IRRRRRrI   ",
                     "q  R#RRRr#r  q",
                     "qq RYYRrYYr qq",
                     "qqqRRRRrrrrqqq",
                     "qqqrW####Wrqqq",
                     "qRRRrrrrrrRrrq",
                     "qRrRRRRRrrrqrq",
                     " WrqRRRrrrqrW ",
                     "    kkyykk    ",
                     "   rrr  rrr   ",
                     "   qqq  qqq   "});
}
// clang-format on

}  // namespace

Image enemyArt(int kind) {
    constexpr std::array<Image (*)(), kEnemyKinds> kByStrength{slimeArt, batArt,    skeletonArt,
                                                               orcArt,   wraithArt, demonArt};
    return kByStrength.at(kind)();
}

// clang-format off
Image itemArt() {
    return figureOf({" YnnnnnnnnY ",
                     "YynnnnnnnnyY",
                     "yymmmmmmmmyy",
                     "yollllllllyo",
                     "ooooyYYyoooo",
                     "kkkky##ykkkk",
                     "yymmyy#ymmyo",
                     "yymmmoommmyo",
                     "yollllllllyo",
                     "oookkkkkkooo"});
}

Image propArt() {
    return figureOf({"  nnnnnn  ",
                     " nllllllm ",
                     " nlmmmmlm ",
                     " mnnnnmml ",
                     "deddddcccb",
                     "mnmlmmlmlk",
                     "mnmlmmlmlk",
                     "mnmlmmlmlk",
                     "deddddcccb",
                     " mmlmmllk ",
                     "  llkllk  "});
}

Image keyArt(int lock) {
    return figureOf({" 3333         ",
                     "332222        ",
                     "32  2233333333",
                     "32  2222222221",
                     "222221   21 21",
                     " 1111    21 21",
                     "         11   "}, 3, stoneLockColor(lock));
}

Image playerArt() {
    return figureOf({"     RRr     ",
                     " W  eWWedr   ",
                     " W eWWeeddr  ",
                     " W eeeeeddc  ",
                     " W es#ss#sc  ",
                     " W ds#ss#sc  ",
                     " e  ssssss   ",
                     "yyyevVvvvyyyy",
                     " s dvvvvuyWvy",
                     " l  vvvvuyvvy",
                     "    kkyyk yy ",
                     "    dc dc    ",
                     "   llk llk   "});
}
// clang-format on

}  // namespace wrn
