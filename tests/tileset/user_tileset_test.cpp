#include <map>

#include "core/text.hpp"
#include "image/png.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/tilesets.hpp"
#include "tileset/tileset.hpp"

namespace wrn::test {
namespace {

std::shared_ptr<const Tileset> tilesetOf(const SampleTileset& sample) {
    const Sandbox box;
    sample.write(box);
    return readTileset(box / "art.tsx", "Sand", "Brick");
}

Image wholeTerrain(const Tileset& tileset, const Tiles& tiles) {
    return paintTerrain(tileset, tiles, tiles.bounds(), kSampleSide);
}

/// A pixel of the block that a step from a tile's centre leads to.
Color colorToward(const Image& picture, Point tile, Point step) {
    return picture[tile * kSampleSide + (step + Point{1, 1}) * (kSampleSide / 3)];
}

/// With a corner set, the corners of four tiles meet in the middle of each of the map's tiles.
int wrongCorners(const Tileset& tileset, const Tiles& tiles) {
    const Image picture = wholeTerrain(tileset, tiles);
    int wrong = 0;
    forEachTile(tiles.bounds(), [&](Point tile) {
        forEachTile({1, 1, 4, 4}, [&](Point p) {
            wrong += int{picture[tile * kSampleSide + p] != kSampleColors[tiles.open[tile] ? 1 : 2]};
        });
    });
    return wrong;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    REQUIRE_THAT(text, mentions(from));
    return text.replace(text.find(from), from.size(), to);
}

}  // namespace

TEST_CASE("a corner set has its corners at the centres of the map's tiles", "[tileset]") {
    const Tiles tiles = mapOfEveryPattern().tiles;
    const auto tileset = tilesetOf(cornerSample());
    CHECK(tileSideOf(*tileset) == kSampleSide);
    CHECK(wrongCorners(*tileset, tiles) == 0);
    CHECK(tilesetWarnings(*tileset, tiles).empty());
    for (const int side : {1, 3, 6, 13}) {
        CHECK(differingPixels(paintTerrain(*tileset, tiles, {7, 9, 5, 4}, side),
                              partOf(paintTerrain(*tileset, tiles, {0, 0, 20, 20}, side),
                                     {7 * side, 9 * side, 5 * side, 4 * side})) == 0);
    }
}

TEST_CASE("edge and mixed sets get the right tile for every pattern of neighbours", "[tileset]") {
    const Tiles tiles = mapOfEveryPattern().tiles;
    for (const auto& [sample, blobIsFloor] :
         {std::pair(edgeSample(), true), std::pair(blobSample(1), true), std::pair(blobSample(2), false)}) {
        const Image picture = wholeTerrain(*tilesetOf(sample), tiles);
        const bool open = blobIsFloor;
        const size_t stride = sample.type == "edge" ? 2 : 1;
        int wrong = 0;
        forEachTile(tiles.bounds(), [&](Point tile) {
            const bool pillar = !tiles.open[tile] && std::ranges::all_of(kSteps, [&](Point s) {
                return tiles.walkable(tile + s);
            });
            for (size_t i = 0; i < kWangSteps.size(); i += stride) {
                const bool isFloor = !pillar && allTouchingAre(open, tiles, tile, kWangSteps[i]) == open;
                wrong += int{colorToward(picture, tile, kWangSteps[i]) != kSampleColors[isFloor ? 1 : 2]};
            }
        });
        CAPTURE(sample.type, open);
        CHECK(wrong == 0);
    }
}

TEST_CASE("tiles of one pattern are taken by their probabilities", "[tileset]") {
    SampleTileset sample = cornerSample();
    sample.tiles.resize(18, sample.tiles[0]);
    sample.extra = "<tile id='16' probability='0.25'/><tile id='17' probability='0'/>";
    Tiles tiles;
    tiles.reset(61, 61);
    tiles.carve(tiles.bounds(), Tile::Floor);
    const Image picture = wholeTerrain(*tilesetOf(sample), tiles);
    std::map<int, int> counts;
    forEachTile({1, 1, 60, 60}, [&](Point tile) { ++counts[picture[tile * kSampleSide].b]; });
    CHECK(counts.size() == 2);
    CHECK(counts[0] == Approx(3600 * 0.8).margin(100));
    CHECK(counts[16] == Approx(3600 * 0.2).margin(100));
}

TEST_CASE("a pattern that the set lacks is a warning with a place and a cure, and the nearest tile stands in",
          "[tileset]") {
    SampleTileset sample = cornerSample();
    sample.tiles.erase(sample.tiles.begin() + 10);
    const auto tileset = tilesetOf(sample);
    CHECK(tilesetWarnings(*tileset, mapFromPicture({"####", "#..#", "####"}).tiles).empty());

    const Tiles tiles = mapFromPicture({"####", "##.#", "#.##", "####"}).tiles;
    const std::vector<std::string> warnings = tilesetWarnings(*tileset, tiles);
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], mentions("'Brick' at its bottom right and top left") && mentions("at 2,2") &&
                                mentions("Add such a tile"));
    CHECK(wrongCorners(*tileset, tiles) == 4);

    sample.tiles = {sample.tiles.front(), sample.tiles.back()};
    CHECK_THAT(join(tilesetWarnings(*tilesetOf(sample), tiles), "\n"),
               mentions("'Sand' meets 'Brick'") && !mentions("\n"));

    const std::vector<std::string> pillars =
        tilesetWarnings(*tilesetOf(blobSample(2)), mapFromPicture({"...", ".#.", "..."}).tiles);
    REQUIRE(pillars.size() == 1);
    CHECK_THAT(pillars[0], mentions("stands alone") && mentions("at 1,1"));
}

TEST_CASE("tiles are turned and flipped to fill a set only if the tileset allows it", "[tileset]") {
    const Tiles tiles = mapOfEveryPattern().tiles;
    SampleTileset sample{"corner", {}};
    for (const int id : {0, 1, 3, 5, 7, 15}) sample.tiles.push_back(cornerSample().tiles[id]);
    CHECK_THAT(tilesetWarnings(*tilesetOf(sample), tiles).back(), mentions("6 more patterns"));
    sample.extra = "<transformations hflip='0' vflip='0' rotate='1'/>";
    CHECK(tilesetWarnings(*tilesetOf(sample), tiles).empty());
    CHECK(wrongCorners(*tilesetOf(sample), tiles) == 0);
}

TEST_CASE("a set with one terrain leaves the other empty", "[tileset]") {
    const Sandbox box;
    SampleTileset sample = blobSample(1);
    sample.tiles.erase(sample.tiles.begin());
    for (WangId& id : sample.tiles) std::ranges::replace(id, 2, 0);
    sample.write(box);
    box.write("art.tsx", replaced(sample.text(), "<wangcolor name='Brick'", "<other"));
    CHECK(terrainsOf(box / "art.tsx") == std::vector<std::string>{"Sand", "none"});
    const Tiles tiles = mapFromPicture({"#.."}).tiles;
    const auto tileset = readTileset(box / "art.tsx", "Sand", "none");
    const Image picture = wholeTerrain(*tileset, tiles);
    CHECK(colorToward(picture, {0, 0}, {0, 0}) == kRockColor);
    CHECK(colorToward(picture, {1, 0}, {1, 0}) == kSampleColors[1]);
    CHECK(tilesetWarnings(*tileset, tiles).empty());
}

TEST_CASE("terrains match whatever their case, and rock shows through a transparent colour", "[tileset]") {
    const Sandbox box;
    cornerSample().write(box);
    box.write("art.tsx", replaced(replaced(cornerSample().text(), "Sand", "砂 Dune"), "<image",
                                  "<image trans='a03020'"));
    CHECK(terrainsOf(box / "art.tsx") == std::vector<std::string>{"砂 Dune", "Brick"});
    CHECK(picturesOf(box / "art.tsx") == std::vector{box / "art.png"});
    const Image picture =
        wholeTerrain(*readTileset(box / "art.tsx", "砂 DUNE", " brick"), mapFromPicture({"#."}).tiles);
    CHECK(colorToward(picture, {0, 0}, {0, 0}) == kRockColor);
    CHECK(colorToward(picture, {1, 0}, {0, 0}) == kSampleColors[1]);
}

TEST_CASE("a tileset that cannot be used gets a message with the cause and what it does have", "[tileset]") {
    const Sandbox box;
    const SampleTileset sample = cornerSample();
    sample.write(box);
    const std::string good = sample.text();
    const auto refusal = [&](const std::string& text, const char* floor = "Sand",
                             const char* wall = "Brick") {
        box.write("bad.tsx", text);
        try {
            readTileset(box / "bad.tsx", floor, wall);
        } catch (const BadInput& error) {
            CHECK_THAT(error.what(), mentions("bad.tsx"));
            return std::string(error.what());
        }
        return std::string("accepted");
    };
    CHECK_THAT(refusal(good, "Sand", "Lava"),
               mentions("no terrain 'Lava'") && mentions("'Ground' has 'Sand', 'Brick'"));
    CHECK_THAT(refusal(good, "Sand", "sand"), mentions("both floor and wall"));
    CHECK_THAT(refusal(good.substr(0, good.find("<wangsets")) + "</tileset>"),
               mentions("no Wang set") && mentions("'Art'") && mentions("'art.png'"));
    CHECK_THAT(refusal(replaced(good, "art.png", "gone.png")),
               mentions("gone.png', which is missing") && mentions("has 'art.png'"));
    CHECK_THAT(refusal(replaced(good, "art.png", "art.tsx")), mentions("not a PNG"));
    CHECK_THAT(refusal(replaced(good, "<image", "<other")), mentions("collection of images"));
    CHECK_THAT(refusal(replaced(good, "tileheight='6'", "tileheight='5'")), mentions("6 x 5"));
    CHECK_THAT(refusal(replaced(good, "tilewidth='6'", "tilewidth='0'")), mentions("tilewidth of 0"));
    CHECK_THAT(refusal(replaced(good, "margin='2'", "margin='wide'")), mentions("'wide'"));
    CHECK_THAT(refusal(replaced(good, "tileid='3'", "tileid='99'")),
               mentions("tile 99") && mentions("20 tiles"));
    CHECK_THAT(refusal(replaced(good, "wangid='0,", "wangid='")), mentions("eight numbers"));
    CHECK_THAT(refusal(replaced(good, "<wangsets", "<terraintypes/><wangsets")), mentions("Tiled 1.4"));
    CHECK_THAT(refusal("<map/>"), mentions("is a map"));
    CHECK_THAT(refusal(good.substr(0, 200)), mentions("not a Tiled tileset"));
    CHECK_THAT(refusal("{\"name\":"), mentions("not valid JSON"));
    CHECK_THAT(refusal(R"({"wangsets": [3, {"colors": "x", "name": []}], "tiles": 1})"),
               mentions("no terrain"));

    const std::string png = box.read("art.png");
    box.write("art.png", png.substr(0, png.size() / 2));
    CHECK_THAT(refusal(good), mentions("art.png") && mentions("damaged"));
    // Only the header is there, so a reader that looked further would call it damaged.
    box.write("art.png", encodePng(Image(4097, 4096), "").substr(0, 100));
    CHECK_THAT(refusal(good), mentions("4097 x 4096 is past the limit"));
}

}  // namespace wrn::test
