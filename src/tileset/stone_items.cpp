#include "tileset/pixel_art.hpp"
#include "tileset/stone_art.hpp"

namespace wrn {

// clang-format off
std::vector<Figure> itemFigures() {
    return {
        {EntityKind::Item, "chest", standingArt({
            " YnnnnnnnnY ",
            "YynnnnnnnnyY",
            "yymmmmmmmmyy",
            "yollllllllyo",
            "ooooyYYyoooo",
            "kkkky##ykkkk",
            "yymmyy#ymmyo",
            "yymmmoommmyo",
            "yollllllllyo",
            "oookkkkkkooo"}), 0},
        {EntityKind::Item, "potion elixir", standingArt({
            "   nm   ",
            "  eWVd  ",
            "   Vd   ",
            "  VVVd  ",
            " VWRRRd ",
            "VWRRRRrd",
            "VRRRRrrd",
            "VRRRrrrd",
            " drrrrd "})},
        {EntityKind::Item, "gold coin treasure", standingArt({
            "     YY     ",
            "    YWyy    ",
            "   YyyyoY   ",
            "  YYoyYYyo  ",
            " YWyyoyyooy ",
            "YyyoYYyoYYyo",
            "yooyyooyyooo"})},
        {EntityKind::Item, "ration food meat", standingArt({
            "  nnnm      ",
            " nnYnmm     ",
            "nnnnmmml    ",
            "nnmmmmml    ",
            "mmmmmmlli   ",
            " lmmmlliWI W",
            "  llll   WWI",
            "         WI "})},
        {EntityKind::Item, "candle", standingArt({
            "   o    ",
            "   yo   ",
            "  yYo   ",
            "   k    ",
            "  WWI   ",
            "  WII   ",
            "  WIi   ",
            "  WIi yy",
            "YyyyyyoY",
            " ooooo  "})},
    };
}

Image keyArt(int lock) {
    return standingArt({
        " 3333         ",
        "332222        ",
        "32  2233333333",
        "32  2222222221",
        "222221   21 21",
        " 1111    21 21",
        "         11   "}, 3, stoneLockColor(lock));
}

Image playerArt() {
    return standingArt({
        "     RRr     ",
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
