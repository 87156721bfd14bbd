#include "support/tilesets.hpp"

#include "core/text.hpp"
#include "image/png.hpp"

namespace wrn::test {
namespace {

constexpr int kSampleColumns = 5;
constexpr int kSampleMargin = 2;
constexpr int kSampleSpacing = 1;

SampleTileset sixteenTiles(const std::string& type, int firstPoint) {
    SampleTileset sample{type, std::vector<WangId>(16)};
    for (int tile = 0; tile < 16; ++tile) {
        for (int i = 0; i < 4; ++i) sample.tiles[tile][firstPoint + 2 * i] = 1 + (tile >> i & 1);
    }
    return sample;
}

}  // namespace

std::string SampleTileset::text() const {
    std::string wangTiles;
    for (size_t id = 0; id < tiles.size(); ++id) {
        std::vector<std::string> numbers;
        for (const int terrain : tiles[id]) numbers.push_back(cat(terrain));
        wangTiles += cat("<wangtile tileid='", id, "' wangid='", join(numbers, ","), "'/>\n");
    }
    return cat("<?xml version='1.0' encoding='UTF-8'?>\n<tileset name='Art' tilewidth='", kSampleSide,
               "' tileheight='", kSampleSide, "' margin='", kSampleMargin, "' spacing='", kSampleSpacing,
               "'>\n<image source='art.png'/>\n", extra, "<wangsets><wangset name='Ground' type='", type,
               "' tile='-1'>\n<wangcolor name='Sand' color='#ff0000' tile='-1' probability='1'/>\n",
               "<wangcolor name='Brick' color='#00ff00' tile='-1' probability='1'/>\n", wangTiles,
               "</wangset></wangsets></tileset>\n");
}

Image SampleTileset::picture() const {
    constexpr int kPitch = kSampleSide + kSampleSpacing;
    constexpr int kBlock = kSampleSide / 3;
    const int rows = (static_cast<int>(tiles.size()) + kSampleColumns - 1) / kSampleColumns;
    Image image(2 * kSampleMargin + kSampleColumns * kPitch - kSampleSpacing,
                2 * kSampleMargin + rows * kPitch - kSampleSpacing, rgb(0x00FFFF));
    for (int id = 0; id < std::ssize(tiles); ++id) {
        const auto fill = [&](Point step, Color color) {
            const Point corner = Point{id % kSampleColumns, id / kSampleColumns} * kPitch +
                                 (step + Point{1, 1}) * kBlock + Point{kSampleMargin, kSampleMargin};
            forEachTile({corner.x, corner.y, kBlock, kBlock}, [&](Point p) { image[p] = color; });
        };
        fill({0, 0}, rgb(id));
        for (size_t i = 0; i < kWangSteps.size(); ++i) fill(kWangSteps[i], kSampleColors.at(tiles[id][i]));
    }
    return image;
}

void SampleTileset::write(const Sandbox& box, const std::string& folder) const {
    box.write(folder + "/art.tsx", text());
    box.write(folder + "/art.png", encodePng(picture(), ""));
}

SampleTileset cornerSample() {
    return sixteenTiles("corner", 1);
}

SampleTileset edgeSample() {
    return sixteenTiles("edge", 0);
}

SampleTileset blobSample(int terrain) {
    SampleTileset sample{"mixed", {}};
    for (int bits = 0; bits < 256; ++bits) {
        const auto has = [&](int point) { return (bits >> point % 8 & 1) != 0; };
        WangId id{};
        bool possible = true;
        for (int point = 0; point < 8; ++point) {
            id[point] = has(point) ? terrain : 3 - terrain;
            if (point % 2 == 1 && has(point) && !(has(point - 1) && has(point + 1))) possible = false;
        }
        if (possible) sample.tiles.push_back(id);
    }
    return sample;
}

Dungeon mapOfEveryPattern() {
    Dungeon map;
    map.reset(32 * 3, 16 * 3);
    for (int block = 0; block < 512; ++block) {
        const Point center{block % 32 * 3 + 1, block / 32 * 3 + 1};
        if (block >= 256) map.tiles.carve(Rect::of(center), Tile::Floor);
        for (size_t i = 0; i < kWangSteps.size(); ++i) {
            if ((block >> i & 1) != 0)
                map.tiles.carve(Rect::of(center + kWangSteps[i]),
                                block % 3 == 0 ? Tile::Corridor : Tile::Floor);
        }
    }
    map.start = {1, 25};
    map.goal = {4, 25};
    return map;
}

bool allTouchingAre(bool open, const Tiles& tiles, Point tile, Point step) {
    bool all = true;
    forEachTile(Rect::spanning(tile, tile + step), [&](Point p) { all = all && tiles.walkable(p) == open; });
    return all;
}

Image partOf(const Image& image, Rect area) {
    if (!image.bounds().contains(area)) throw std::runtime_error("the area is not inside the picture");
    Image part(area.width, area.height);
    forEachTile(part.bounds(), [&](Point p) { part[p] = image[area.corner() + p]; });
    return part;
}

int differingPixels(const Image& a, const Image& b) {
    if (a.bounds() != b.bounds())
        throw std::runtime_error(cat(a.width(), " x ", a.height(), " is not ", b.width(), " x ", b.height()));
    int count = 0;
    for (size_t i = 0; i < a.cells().size(); ++i) count += int{a.cells()[i] != b.cells()[i]};
    return count;
}

}  // namespace wrn::test
