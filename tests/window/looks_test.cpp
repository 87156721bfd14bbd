#include "looks/looks.hpp"
#include "app/tileset_fixture.hpp"
#include "core/text.hpp"
#include "play/walker.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "window/driver.hpp"

namespace wrn::test {
namespace {

constexpr const char* kSmallKeep = "--preset keep --width 40 --height 22 --locks 1 --tab none";

/// How many of the pixels within a landmark have this colour.
int pixelsOf(Color color, Driver& window, const std::string& landmark) {
    const Image screen = window.screen();
    int count = 0;
    forEachTile(Rect::spanning(window.at(landmark, 0, 0), window.at(landmark, 1, 1)).clipped(screen.bounds()),
                [&](Point pixel) { count += int{screen[pixel] == color}; });
    return count;
}

}  // namespace

TEST_CASE("a click or V changes the look of the panes, the thumbnails and a sheet, and undo takes it back") {
    const Sandbox box;
    box.write("few.json", R"({"view": {"population": {"count": 2}}})");
    Driver window(box, "few.json --tab gallery");
    const Document flat = window.document();
    const auto ground = [&] { return window.screen()[window.at("pane0", 0.01, 0.5)]; };
    const Color paper = paletteOf(Look::Ink)[Tile::Wall];

    window.click("look/Ink");
    CHECK(ground() == paper);
    CHECK(pixelsOf(paper, window, "card0") > 1000);
    window.key("Control_L+p");
    window.click("picture/Scale/1×");
    window.key("Return");
    window.key("Return");
    const Image sheet = readPng(box / "warren-001.png");
    CHECK(std::ranges::count(sheet.cells(), paper) > sheet.bounds().area() / 4);

    window.key("v");
    CHECK(ground() == kRockColor);
    CHECK(window.document().recipe == flat.recipe);
    window.key("Control_L+z Control_L+z");
    CHECK(window.document() == flat);
    CHECK(ground() == kDarkPalette[Tile::Wall]);
}

TEST_CASE("the window, its export and the command line give the same stone picture") {
    const Sandbox box;
    Driver window(box, "--preset keep --width 46 --height 22 --locks 1 --style stone --tab none");
    const Point corner = window.at("map0", 0, 0);
    REQUIRE(window.at("map0", 1, 1) - corner == Point{46, 22} * kStoneTileSide);
    const Image screen = window.screen();

    window.key("Control_L+e");
    window.click("export/png");
    CHECK(pixelsOf(kRockColor, window, "export/preview/picture") > 10'000);
    window.key("Return");
    window.key("Return");
    const Image exported = readPng(box / "map-3.png");
    REQUIRE(exported.width() == 46 * kStoneTileSide);
    int different = 0;
    forEachTile(exported.bounds(), [&](Point p) { different += int{exported[p] != screen[corner + p]}; });
    CHECK(different == 0);
    box.cli("generate --preset keep --width 46 --height 22 --locks 1 --style stone -o cli.png");
    CHECK(box.read("cli.png") == box.read("map-3.png"));
}

TEST_CASE("the export dialog previews each choice, and refuses a picture that is too large") {
    const Sandbox box;
    Driver window(box, "--width 300 --height 20 --style ink --tab none");
    window.key("Control_L+e");
    const Color paper = paletteOf(Look::Ink)[Tile::Wall];
    CHECK(pixelsOf(paper, window, "export/preview/picture") > 1000);
    window.click("export/look/Stone");
    CHECK(pixelsOf(paper, window, "export/preview/picture") == 0);

    window.enter("export/size", "256");
    CHECK(window.has("export/refusal"));
    window.click("dialog/Export…");
    CHECK_FALSE(window.has("picker/name"));
    window.click("export/text");
    CHECK((window.has("export/preview/lines") && !window.has("export/refusal")));
}

TEST_CASE("a tileset is chosen with the file dialog, shown with the terrains that are picked, and given up") {
    const Sandbox box;
    writeTileset(box);
    Driver window(box, cat(kSmallKeep, " --style stone"));
    window.pick("tileset", "Your own…");
    window.type("art");
    window.key("Return");
    CHECK(pixelsOf(kSandColor, window, "map0") > 10'000);
    CHECK(window.has("tileset/warnings"));
    window.pick("tileset/floor", "Water");
    CHECK(pixelsOf(kWaterColor, window, "map0") > 10'000);
    window.pick("tileset", "Warren's stone");
    CHECK(pixelsOf(kWaterColor, window, "map0") == 0);
    CHECK_FALSE(window.document().view.tileset);
}

TEST_CASE("play in ink and in stone shows what has been seen, and nothing else") {
    const Sandbox box;
    Driver window(box, cat(kSmallKeep, " --style ink"));
    const Dungeon map = mapOf(window.document().recipe);
    Walker twin(map, {});
    window.key("p");
    window.key("Left");
    REQUIRE(twin.stepTo(map.start - Point{1, 0}));

    for (const Color fog : {paletteOf(Look::Ink)[Tile::Wall], rgb(0)}) {
        const Image screen = window.screen();
        const Rect minimap = Rect::spanning(window.at("play/minimap", 0, 0), window.at("play/minimap", 1, 1));
        std::array<int, 2> counts{};
        int wrong = 0;
        forEachTile(map.tiles.bounds(), [&](Point tile) {
            const Point pixel = window.tileAt(0, map, tile);
            const bool seen = twin.knowledge().seen(tile);
            if (!Rect{0, 80, 1280, 600}.contains(pixel) || minimap.grown(2).contains(pixel)) return;
            if (seen && !map.tiles.open[tile]) return;
            wrong += int{seen == (screen[pixel] == fog)};
            ++counts[int{seen}];
        });
        CHECK(wrong == 0);
        CHECK((counts[0] > 100 && counts[1] > 10));
        window.key("v");
    }
}

}  // namespace wrn::test
