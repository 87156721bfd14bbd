#include <pugixml.hpp>

#include "core/random.hpp"
#include "image/png.hpp"
#include "picture_support.hpp"
#include "serial/document.hpp"

namespace wrn::test {
namespace {

Image pngOf(const Dungeon& map, const ExportOptions& options) {
    return decodePng(exportedBytes("png", map, options), kMaxImagePixels);
}

Image stoneArtOf(const Dungeon& map) {
    Image art = paintTerrain(tilesetFor(map), map.tiles, map.tiles.bounds(), kStoneTileSide);
    paintThings(art, thingsOn(map), map.tiles.bounds(), kStoneTileSide);
    return art;
}

/// The mean difference in green between two pictures of one size, from 0 to 255.
double meanDifference(const Image& a, const Image& b) {
    REQUIRE(a.bounds() == b.bounds());
    double sum = 0;
    forEachTile(a.bounds(), [&](Point pixel) { sum += std::abs(a[pixel].g - b[pixel].g); });
    return sum / a.bounds().area();
}

}  // namespace

TEST_CASE("without a style or layers, flat pictures are as they were released", "[export]") {
    const Sandbox box;
    CHECK(seedOfText(box.cli("generate --preset crypt --format svg").out) == 4077885669U);
    CHECK(seedOfText(box.cli("generate --preset board --format svg --tile-size 5 --style flat").out) ==
          3231730936U);
    // The pixels of a PNG have a test of their own, and its bytes depend on the system's zlib.
    CHECK(seedOfText(recipeInPng(box.cli("generate --preset keep --format png").out)) == 1862223493U);
}

TEST_CASE("a stone picture is exactly the pixels of its art", "[export]") {
    // At three times its size this map is drawn in two blocks.
    const Dungeon map = mapOf("width=90 height=14 attempts=200 enemies=5 items=3 door_percent=60");
    const Image art = stoneArtOf(map);
    CHECK((pngOf(map, {.styling = {Look::Stone}}) == art));
    const Image tripled = pngOf(map, {.tileSize = 3 * kStoneTileSide, .styling = {Look::Stone}});
    REQUIRE(tripled.bounds() == Rect{0, 0, 3 * art.width(), 3 * art.height()});
    int wrong = 0;
    forEachTile(tripled.bounds(), [&](Point p) { wrong += int{tripled[p] != art[{p.x / 3, p.y / 3}]}; });
    CHECK(wrong == 0);

    pugi::xml_document svg;
    REQUIRE(svg.load_string(exportedBytes("svg", map, {.styling = {Look::Stone}}).c_str()));
    const std::string url = svg.child("svg").child("image").attribute("xlink:href").value();
    CHECK((decodePng(fromBase64(url.substr(url.find(',') + 1)), kMaxImagePixels) == art));
}

TEST_CASE("an ink picture keeps its recipe, has paper all round, and a heading only with a title",
          "[export]") {
    const Dungeon map = mapOf("width=40 height=24", "corners");
    const std::string file = exportedBytes("png", map, {.styling = {Look::Ink}});
    CHECK(parseDocument(recipeInPng(file)).recipe == map.recipe);
    const Color paper = paletteOf(Look::Ink)[Tile::Wall];
    const auto inkIn = [&](const Image& image, Rect area) {
        int pixels = 0;
        forEachTile(area, [&](Point pixel) { pixels += int{image[pixel] != paper}; });
        return pixels;
    };
    const Image plain = decodePng(file, kMaxImagePixels);
    for (int side = 0; side < 4; ++side) CHECK(inkIn(plain, edgeOf(plain.bounds(), side)) == 0);

    const Image titled = pngOf(map, {.styling = {Look::Ink}, .title = "砦"});
    const Rect heading{0, 0, titled.width() / 2, titled.height() - plain.height()};
    CHECK(titled.width() == plain.width());
    CHECK(inkIn(titled, heading) > 20);
}

TEST_CASE("a picture may be as wide as the limit, which is wider than Cairo's", "[export]") {
    const Dungeon map = mapOf("width=4096 height=9 attempts=2000");
    const ExportOptions options{
        .tileSize = 8, .styling = {Look::Flat, Layers(split("tiles", ','))}, .layersChosen = true};
    const Image image = pngOf(map, options);
    CHECK(image.width() == kMaxImageSide);
    CHECK((image == pngOf(map, {.tileSize = 8})));
}

TEST_CASE("a large picture in ink has no seams between its blocks, and no long paths in its SVG",
          "[export]") {
    const Dungeon map = mapOf("width=600 height=20", "caves");
    const ExportOptions options{.tileSize = 6, .styling = {Look::Ink}};
    const Image image = pngOf(map, options);
    const Image inOnePiece =
        exportPreview(formatNamed("png"), {map, {}, options}, {image.width(), image.height()});
    int differing = 0;
    forEachTile(image.bounds(),
                [&](Point p) { differing += int{std::abs(image[p].g - inOnePiece[p].g) > 64}; });
    CHECK(differing == 0);

    pugi::xml_document svg;
    REQUIRE(svg.load_string(exportedBytes("svg", map, options).c_str()));
    CHECK(svg.select_nodes("/svg/g/path[@fill]").size() >= 3);
}

TEST_CASE("a preview is the picture that will be written, at the size asked for", "[export]") {
    const Dungeon map = mapOf("width=40 height=24", "keep");
    for (const Look look : kAllLooks) {
        CAPTURE(nameOf(look));
        const ExportOptions options{.styling = {look}, .title = "Keep"};
        const Image written = pngOf(map, options);
        CHECK(meanDifference(exportPreview(formatNamed("png"), {map, {}, options}, {written.width(), 5000}),
                             written) < 0.1);
        for (const char* format : {"png", "svg", "pdf", "dd2vtt"}) {
            const Image small = exportPreview(formatNamed(format), {map, {}, options}, {200, 150});
            CHECK(Rect{0, 0, 200, 150}.contains(small.bounds()));
            CHECK((small.width() == 200 || small.height() == 150));
        }
    }
    const ExportOptions onLetter{.styling = {Look::Ink}, .page = PageSize::Letter};
    const Image page = decodePng(
        popplerOutput(exportedBytes("pdf", map, onLetter), "pdftoppm -r 144 -png -singlefile x.pdf"),
        kMaxImagePixels);
    CHECK(meanDifference(
              exportPreview(formatNamed("pdf"), {map, {}, onLetter}, {page.width(), page.height()}), page) <
          4);
}

TEST_CASE("every picture in a look can be cancelled", "[export]") {
    const Dungeon map = mapOf("", "keep");
    const std::atomic<bool> stop{true};
    for (const char* format : {"png", "svg", "pdf", "dd2vtt"})
        CHECK_THROWS_AS(formatNamed(format).write({map, {}, {.styling = {Look::Ink}}, Cancel(stop)}),
                        Cancelled);
}

TEST_CASE("a board in ink is cropped to its rooms, with clear paper all round", "[export]") {
    const Dungeon map = mapOf("", "board");
    const Image image = pngOf(map, {.tileSize = 8, .styling = {Look::Ink}});
    CHECK(image.height() < map.tiles.height() * 8 * 3 / 4);
    bool clear = true;
    forEachTile(image.bounds(), [&](Point pixel) {
        clear = clear && (image.bounds().grown(-4).contains(pixel) ||
                          image[pixel] == paletteOf(Look::Ink)[Tile::Wall]);
    });
    CHECK(clear);
}

}  // namespace wrn::test
