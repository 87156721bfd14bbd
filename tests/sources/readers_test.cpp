#include <zlib.h>
#include <zstd.h>

#include "core/text.hpp"
#include "export/formats.hpp"
#include "image/png.hpp"
#include "parameters/presets.hpp"
#include "pictures/encoding.hpp"
#include "sources/meanings.hpp"
#include "support/catch.hpp"
#include "support/outside.hpp"
#include "support/recipes.hpp"

namespace wrn::test {
namespace {

TextRows hookRows() {
    return {"#####", "#..##", "##..#", "#####"};
}

TextRows rowsInFile(const std::string& name, const std::string& bytes, const MapReading& reading = {}) {
    return openRowsOf(mapInFile(name, bytes, reading));
}

MapReading listing(MapReading::Listed listed, std::string_view values) {
    return {listed, parseValueList(values)};
}

std::string zlibOf(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
             bytes.size());
    return packed.substr(0, size);
}

std::string zstandardOf(const std::string& bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    return packed.substr(0, ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
}

/// The hook as Tiled's numbers: 1 for wall and 2 for floor, each flipped in another way.
std::vector<uint32_t> gidsOfHook() {
    std::vector<uint32_t> gids;
    for (const char tile : join(hookRows(), ""))
        gids.push_back((tile == '#' ? 1U : 2U) | static_cast<uint32_t>(gids.size() % 16) << 28U);
    return gids;
}

std::string bytesOfGids(const std::vector<uint32_t>& gids) {
    std::string bytes;
    for (const uint32_t gid : gids) {
        for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(gid >> shift);
    }
    return bytes;
}

std::string tmxWith(const std::string& data, const std::string& attributes = R"(orientation="orthogonal")",
                    const std::string& size = R"(width="5" height="4")") {
    return cat("<?xml version=\"1.0\"?>\n<map ", attributes, ">\n<group>\n<layer name=\"Walls\" ", size,
               ">\n", data,
               "\n</layer></group>\n<layer name=\"Top\" width=\"1\" height=\"1\"><data "
               "encoding=\"csv\">0</data></layer></map>");
}

std::string packedData(std::string_view compression, const std::string& bytes) {
    return cat(R"(<data encoding="base64" compression=")", compression, "\">\n   ", base64(bytes),
               "\n  </data>");
}

}  // namespace

TEST_CASE("what Warren has exported has the same open tiles when it is read back", "[sources]") {
    for (const Preset& preset : presets()) {
        const Dungeon made = mapOf(preset.recipe);
        for (const char* name : {"text", "csv", "json", "png", "tmx", "tmj"}) {
            CAPTURE(preset.name, name);
            const Format& format = rowNamed(formats(), "format", name);
            const std::string file = cat("map", format.extension);
            ExportOptions options;
            options.tileSize = 4;
            CHECK(rowsInFile(file, format.write({made, file, options}).back().bytes) == openRowsOf(made));
        }
    }
}

TEST_CASE("an export that shows art is not taken for tiles", "[sources]") {
    const Dungeon outside = mapInFile("a.txt", "#########\n#########\n###...###\n#########\n#########\n");
    for (const auto& [name, look] :
         {std::pair("png", Look::Ink), std::pair("tmx", Look::Stone), std::pair("tmj", Look::Stone)}) {
        const std::string file = cat("map.", name);
        ExportOptions options;
        options.styling = {look, usualLayers(look)};
        CHECK_THROWS_WITH(
            mapInFile(file, rowNamed(formats(), "format", name).write({outside, file, options}).back().bytes),
            mentions("of a drawing") || mentions("a tileset's art"));
    }
}

TEST_CASE("a map gives the same tiles however it was saved or typed", "[sources]") {
    const std::vector<std::pair<std::string, std::string>> files{
        {"a.txt", "#####\n#..##\n##..#\n#####"},
        {"a.txt", "\xEF\xBB\xBF\r\n\r\n#####\r\n#..##\r\n##..#\r\n#####\r\n\r\n  \r\n\x1A"},
        {"a.txt", "#####\n#..##\n\n##..#\n#####\n"},
        {"a.txt", "#####\n \n#..##\n\n##..#\n\n#####\n"},
        {"a.csv", "0,0,0,0,0\n0,1,1,0,0\n0,0,1,1,0\n,,,,\n0,0,0,0,0\n"},
        {"a.txt", "# # # # #\n# . . # #\n# # . . #\n# # # # #\n"},
        {"a.txt", "#,#,#,#,#\n#,.,.,#,#\n#,#,.,.,#\n#,#,#,#,#\n"},
        {"a.txt", "[1, 1, 1, 1, 1]\n[1, 0, 0, 1, 1]\n[1, 1, 0, 0, 1]\n[1, 1, 1, 1, 1]\n"},
        {"a.txt",
         "{'#','#','#','#','#'},\n{'#','.','.','#','#'},\n{'#','#','.','.','#'},\n{'#','#','#','#','#'}\n"},
        {"a.csv", "V1,V2,V3,V4,V5\n1,1,1,1,1\n1,0,0,1,1\n1,1,0,0,1\n1,1,1,1,1\n"},
        {"a.txt", "#####\r#..##\r##..#\r#####\r"},
        {"a.txt", "#####  \n#..##\t\n##..# \n##### \n"},
        {"a.txt", "#####\n#..\n  ..\n#\n"},
        {"a.txt", "█████\n█·@██\n██·<█\n█████\n"},
        {"a.txt", "XXXXX\nX  XX\nXX  X\nXXXXX\n"},
        {"a.txt", "11111\n10011\n11001\n11111\n"},
        {"a.txt", "1 1 1 1 1\n1 0 0 1 1\n1 1 0 0 1\n1  1  1  1  1.0e0\n"},
        {"a.map", "type octile\r\nheight 4\r\nwidth 5\r\nmap\r\n@@OTW\r\n@.G@@\r\nTTS.W\r\n@@@@@\r\n"},
        {"A.CSV", "0,0,0,0,0\n0,1,2,0,0\n0,0,3,1,0\n0,0,0,0,0\n"},
        {"a.csv", "\xEF\xBB\xBFsep=;\r\n1;1;1;1;1;\r\n1;0;0;1;1;\r\n1;1;0;0;1.0;\r\n1;1;1;1;1;\r\n;;;;;\r\n"},
        {"a.csv", "\"1\", \"1\", 1, 1, 1\n1, 0, 0, 1, 1\n1, 1, 0, 0, 1\n1, 1, 1, 1, 01\n"},
        {"a.csv", ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,1,1\n2,1,1,0,0,1\n3,1,1,1,1,1\n"},
        {"a.csv", "x,x,x,x,x\nx,,,x,x\nx,x,,,x\nx,x,x,x,x\n"},
        {"a.tsv",
         "Wall\twall\tWALL\twall\twall\nwall\tfloor\tdoor\twall\twall\nwall\twall\tfloor\tfloor\twall\nwall\t"
         "wall\twall\twall\twall\n"},
        {"a.json", "[\n[1,1,1,1,1],\n[1,0,0,1,1],\n[1,1,0,0,1.0],\n[1,1,1,1,\"1\"]\n]\n"},
        {"a.json", "\xEF\xBB\xBF// Level one\n[\"#####\", \"#..##\", \"##..#\", \"#####\"]"},
        {"no-extension", R"({"tiles": ["#####", "#..", "##..#", "#"], "start": null})"}};
    for (const auto& [name, bytes] : files) {
        CAPTURE(bytes);
        CHECK(rowsInFile(name, bytes) == hookRows());
    }
    CHECK(rowsInFile("a.txt", "#.#\n   \n#.#\n") == TextRows{"#.#", "###", "#.#"});
}

TEST_CASE("a file that cannot be read with certainty is refused with its name, the line and the cause",
          "[sources]") {
    const std::vector<std::array<std::string, 3>> files{
        {"a.txt", "", "a.txt, line 1: there are no tiles"},
        {"a.txt", std::string("\xFF\xFE#\0#\0", 6), "a.txt, line 1: this is not UTF-8"},
        {"a.txt", "\n###\n#\xDB#\n", "a.txt, line 3: this is not UTF-8"},
        {"a.txt", "###\n#\t.#\n", "a.txt, line 2: a tab"},
        {"a.txt", "Level one\n###\n#.#\n###\n", "a.txt, line 1: 'Level one' does not look like a row"},
        {"a.txt", "----   \n|..+###\n----  #\n", "drawn like Rogue"},
        {"a.txt", "3\n2\n###\n#.#\n", "a.txt, line 1: '3' does not look like a row"},
        {"a.txt", "###\n#.#\n---\n###\n#.#\n", "a.txt, line 3: '---' does not look like a row"},
        {"a.txt", "[\"#\", \".\"]\n[\"#\", \"#\"]\n", "a.txt, line 1: this is a list of single tiles"},
        {"a.txt", "###\n# #\n###\n",
         "'#' (8 tiles), 'space' (1 tile), since it may be a maze with spaces for floor; list them with "
         "--wall"},
        {"a.map", "type octile\nheight 3\nwidth 2\nmap\n..\n..\n",
         "a.map, line 2: the header gives a height of 3, but 2 rows"},
        {"a.csv", "1,1,0\n1,0,0\n",
         "cannot tell which values are wall, among '1' (3 tiles), '0' (3 tiles), since the outer ring has "
         "'1' at [0, 0] and '0' at [2, 0]"},
        {"a.csv", "1,1,1\n1,0\n1,1,1\n", "a.csv, line 2: '1,0' has 2 cells, where other rows have 3"},
        {"a.csv", "1,1,1,1\n1,0,,1\n1,1,1,1\n", "a.csv, line 2: cell 3 is empty"},
        {"a.csv", "1,1,1,1\n\n1,0,#REF!,1\n1,1,1,1\n", "a.csv, line 3: cell 3 is '#REF!'"},
        {"a.csv", "My map\n\n1,1\n1,1\n", "a.csv, line 1: 'My map' stands alone"},
        {"a.json", "[[1, 1],\n [1, 1,]]", "a.json, line 2: broken JSON"},
        {"a.json", "[[1, 1], [1]]", "row 2 has 1 tile, where the first has 2"},
        {"a.json", R"({"preset": "keep"})", "this is a recipe"},
        {"a.json", R"({"tiles": [".."], "goal": [2, 0]})",
         "the x of goal must be a whole number from 0 to 1, not '2'"},
        {"a.png", "GIF89a", "a.png: this is not a PNG"},
        {"a.tmx", "<map>\n<layer>", "a.tmx, line 2: broken XML"},
        {"a.tmx", tmxWith("<data encoding=\"csv\">1,2</data>"),
         "a.tmx, line 4: the layer is 5 x 4, but holds 2 tiles"},
        {"a.tmx", tmxWith("", R"(orientation="isometric")"), "a.tmx, line 2: this map is 'isometric'"},
        {"a.tmx", tmxWith("", R"(orientation="hexagonal")"), "this map is 'hexagonal'"},
        {"a.tmx", tmxWith("", R"(infinite="1")"), "this map is infinite"},
        {"a.tmj", R"({"tilewidth": 8, "layers": [], "orientation": "staggered"})", "this map is 'staggered'"},
        {"a.tmj", R"({"tilewidth": 8, "layers": [], "infinite": true})", "this map is infinite"}};
    for (const auto& [name, bytes, message] : files) {
        CAPTURE(bytes);
        CHECK_THROWS_WITH(mapInFile(name, bytes), mentions(message));
    }
}

TEST_CASE("the user's list says which values are wall, or which are not", "[sources]") {
    using enum MapReading::Listed;
    CHECK(rowsInFile("a.txt", "# ~\n,.T\n", listing(Wall, "~,T")) == TextRows{"..#", "..#"});
    CHECK(rowsInFile("a.txt", "# ~\n,.T\n", listing(Wall, "#T")) == TextRows{"#..", "..#"});
    CHECK(rowsInFile("a.txt", "# ~\n,.T\n", listing(Open, "space,comma")) == TextRows{"#.#", ".##"});
    CHECK(rowsInFile("a.txt", "# ~\n,.T\n", listing(Open, ".,")) == TextRows{"###", "..#"});
    CHECK(rowsInFile("a.csv", "1,12,2\n", listing(Wall, "12, 2.0")) == TextRows{".##"});
    CHECK(rowsInFile("a.csv", "w,,w\n,,\nw,,w\n,,\n", listing(Wall, "w")) == TextRows{"#.#", "...", "#.#"});
    CHECK(mapInFile("a.txt", std::string(2000, 'f'), listing(Open, "f")).entities.empty());
    CHECK(rowsInFile("a.csv", "0,0\n", listing(Open, "0")) == TextRows{".."});
    CHECK_THROWS_WITH(mapInFile("a.csv", "0,1\n", listing(Wall, "7")),
                      mentions("none of the values of --wall"));
}

TEST_CASE("a PNG has a pixel for each tile, or as many as the user says", "[sources]") {
    Image image(15, 12);
    forEachTile(image.bounds(), [&](Point p) {
        image[p] = p.x % 3 == 0                          ? rgb(0x808080)
                   : hookRows()[p.y / 3][p.x / 3] == '#' ? rgb(0x102030)
                                                         : rgb(0xFFEEDD);
    });
    const std::string png = encodePng(image, "");
    CHECK(rowsInFile("a.png", png, {.tileSize = 3}) == hookRows());
    CHECK(rowsInFile("a.png", png, listing(MapReading::Listed::Open, "#FFEEDD"))[3] == "####..#..######");
    CHECK_THROWS_WITH(mapInFile("a.png", png, {.tileSize = 4}), mentions("no whole number of tiles of 4"));
}

TEST_CASE("Tiled maps are read in each of its encodings, whatever their flips", "[sources]") {
    const std::string bytes = bytesOfGids(gidsOfHook());
    std::vector<std::string> numbers;
    std::string elements;
    for (const uint32_t gid : gidsOfHook())
        elements += cat("<tile gid=\"", numbers.emplace_back(cat(gid)), "\"/>");
    const Sandbox box;
    box.write("bytes", bytes);
    for (const std::string& data :
         {cat("<data encoding=\"csv\">\r\n", join(numbers, ",\r\n"), "\r\n</data>"),
          cat("<data>", elements, "</data>"), packedData("", bytes), packedData("zlib", zlibOf(bytes)),
          packedData("gzip", box.run("gzip < bytes").out), packedData("zstd", zstandardOf(bytes))}) {
        CAPTURE(data);
        CHECK(rowsInFile("a.tmx", tmxWith(data)) == hookRows());
    }
    for (const std::string& data : {cat('[', join(numbers, ","), ']'),
                                    cat('"', base64(zlibOf(bytes)), R"(", "compression": "zlib")")}) {
        CHECK(rowsInFile(
                  "a.tmj",
                  cat(R"({"tilewidth": 8, "layers": [{"type": "objectgroup"}, {"type": "group", "layers": [)",
                      R"({"type": "tilelayer", "width": 5, "height": 4, "data": )", data, "}]}]}")) ==
              hookRows());
    }
    CHECK(rowsInFile("a.tmx", tmxWith(""), {.layer = "top"}) == TextRows{"#"});
    CHECK_THROWS_WITH(mapInFile("a.tmx", tmxWith(""), {.layer = "Floor"}),
                      mentions("choose from Walls, Top"));
}

TEST_CASE("sizes past the limits are refused before memory is taken", "[memory]") {
    const Sandbox box;
    const std::string zeros(size_t{200} << 20, '\0');
    box.write("zlib.tmx", tmxWith(packedData("zlib", zlibOf(zeros))));
    box.write("zstd.tmx", tmxWith(packedData("zstd", zstandardOf(zeros))));
    box.write("wide.tmx", tmxWith(packedData("zlib", zlibOf("")), "", R"(width="60000" height="60000")"));
    box.write("wide.map", "type octile\nheight 60000\nwidth 60000\nmap\n.\n");
    box.write("wide.txt", std::string(4097, '.') + "\n.\n");
    box.write("wide.png", encodePng(Image(4097, 4), ""));
    box.write("deep.json", std::string(5'000'000, '['));
    box.run("yes . | head -n 5000000 > tall.txt; yes 1, | head -n 5000000 | tr -d '\\n' > wide.csv");
    for (const std::string& file : split(box.listing(), ' ')) {
        const Sandbox::Result result = box.run(cat("ulimit -v 180000; warren-cli generate --maps ", file));
        CAPTURE(file);
        CHECK(result.status == 1);
        CHECK_THAT(result.err, mentions(file) && (mentions("limit") ||
                                                  mentions("more tiles than its width and height allow")));
    }
    CHECK(mapInFile("a.txt", std::string(4096, '.')).pathLength == 4095);
}

}  // namespace wrn::test
