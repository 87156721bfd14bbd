#include "core/text.hpp"
#include "image/png.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"
#include "support/tilesets.hpp"

namespace wrn::test {

TEST_CASE("an export that cannot be made is refused with its cause, and nothing is written", "[cli]") {
    const Sandbox box;
    // Enforcing would end these with another message, so they must be refused before any map is made.
    const std::string huge = "--width 4096 --height 4096 --rule 'rooms > 9999' --enforce ";
    for (const auto& [flags, message] : std::vector<std::pair<std::string, std::string>>{
             {"--style ink",
              "--style means nothing in the format text; it is for png, svg, pdf, dd2vtt, tmx, tmj"},
             {"--style inc -o m.png", "flat, ink, stone"},
             {"--style ink -o m.tmx", "flat or stone, not ink"},
             {"--layers grid -o m.tmj", "--layers means nothing in the format tmj"},
             {"--layers numbrs -o m.svg", "'numbers'"},
             {"--layers difference -o m.png", "compares two panes"},
             {"--audience players -o m.json", "--audience means nothing in the format json"},
             {"--audience player -o m.png", "gm, players"},
             {"--page letter -o m.png", "it is for pdf"},
             {"--page a5 -o m.pdf", "a4, letter"},
             {"--tile-size 8 -o m.pdf", "--tile-size means nothing in the format pdf"},
             {"--title Keep -o m.dd2vtt", "--title means nothing"},
             {"--title Keep --style stone -o m.png", "no place for --title"},
             {"-o m.pdf --title " + std::string(1001, 'x'), "at most 1000 bytes"},
             {"--terrains a,b -o m.png", "add --tileset"},
             {"--tileset art.tsx --terrains a,b --style ink -o m.png", "leave out --style ink"},
             {"--tileset art.tsx --terrains a,b -o m.png", "art.tsx"},
             {"--floors 1-2 -o m.dd2vtt", "need a file each"},
             {"-o missing/m.pdf", "missing"},
             {huge + "-o m.png", "(2 fits)"},
             {huge + "--style ink -o m.svg", "past the limit"},
             {huge + "-o m.dd2vtt", "past the limit"},
             {huge + "-o m.pdf", "1024 x 1024"},
             {"--preset keep --floors 1-100 --tile-size 128 -o 'm-{floor}.png'", "floor "},
             {"--preset crypt --corridor-width 4 --tile-size 256 -o m.png", "past the limit"}}) {
        CAPTURE(flags);
        const Sandbox::Result result = box.cli("generate " + flags);
        CHECK(result.status == 2);
        CHECK_THAT(result.err, mentions(message));
        CHECK(box.listing().empty());
    }
}

TEST_CASE("each look and format has a tile size of its own, unless one is given", "[cli]") {
    const Sandbox box;
    const auto made = [&](const std::string& flags) {
        return box.cli("generate --width 20 --height 12 " + flags).out;
    };
    CHECK(pngSize(made("--format png --style stone")) == Point{20 * 16, 12 * 16});
    CHECK(pngSize(made("--format png --style ink --layers none")) == Point{22 * 32, 14 * 32});
    CHECK(pngSize(made("--format png --style ink --layers grid --tile-size 5")) == Point{22 * 5, 14 * 5});
    CHECK_THAT(made("--format dd2vtt"), mentions(R"("pixels_per_grid":64)"));
    CHECK(made("--tile-size 5") == made(""));
}

TEST_CASE("layers that the players may not see are named, and their PNG holds no recipe", "[cli]") {
    const Sandbox box;
    const Sandbox::Result result = box.cli("generate --audience players --layers grid,numbers,path -o m.png");
    CHECK(result.status == 0);
    CHECK_THAT(result.err, mentions("leaves out these layers: path, numbers"));
    CHECK_THAT(box.cli("generate --recipe m.png").err, mentions("holds no recipe"));
}

TEST_CASE("a tileset gives the look and the tile size, and what it lacks is told", "[cli]") {
    const Sandbox box;
    SampleTileset sample = cornerSample();
    sample.write(box);
    CHECK_THAT(box.cli("generate --tileset art.tsx -o m.png").err,
               mentions("its terrains are 'Sand', 'Brick'"));
    const std::string command = "generate --tileset art.tsx --terrains Sand,Brick --layers none -o m.png";
    CHECK(box.cli(command).err.empty());
    CHECK(pngSize(box.read("m.png")) == Point{60 * kSampleSide, 30 * kSampleSide});

    sample.tiles.erase(sample.tiles.begin() + 1);
    sample.write(box);
    const Sandbox::Result lacking = box.cli(command);
    CHECK(lacking.status == 0);
    CHECK_THAT(lacking.err, mentions("warning: seed 3: the tileset has no tile"));
}

}  // namespace wrn::test
