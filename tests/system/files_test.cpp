#include "system/files.hpp"
#include "export/csv.hpp"
#include "image/png.hpp"
#include "import/recipe_file.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace wrn::test {

TEST_CASE("a PNG carries its pixels and its recipe", "[system]") {
    const Sandbox box;
    Document document;
    document.view.title = "洞窟";
    Image image(3, 2, rgb(0x102030));
    image[Point{2, 1}] = rgb(0xFF8000);
    const std::string png = encodePng(image, documentJson(document));
    box.write("地図 1.png", png);
    CHECK(readPng(box / "地図 1.png") == image);
    CHECK(loadDocument(box / "地図 1.png") == document);
    CHECK_THAT(box.run("pngcheck -vt *.png").out,
               mentions("iTXt") && mentions("uncompressed") && mentions("No errors"));

    CHECK_THROWS_WITH(recipeInPng(encodePng(image, "")), mentions("no recipe"));
    CHECK_THROWS_WITH(recipeInPng(png.substr(0, 200)), mentions("cut short"));
    CHECK_THROWS_WITH(recipeInPng(std::string(png).replace(100, 1, "~")), mentions("damaged"));
}

TEST_CASE("files are replaced whole or not at all", "[system]") {
    const Sandbox box;
    box.write("a", "old");
    CHECK_THROWS_WITH(writeFiles(std::array{OutputFile{box / "a", "new"}, OutputFile{box / "none/b", "new"}}),
                      mentions("none/b"));
    CHECK(box.read("a") == "old");
    CHECK(box.listing() == "a");

    box.run("chmod 640 a && ln -s a link");
    writeFile(box / "link", "new");
    CHECK(box.run("cat a; stat -c ' %a' a; readlink link").out == "new 640\na\n");
}

TEST_CASE("text stays text in CSV", "[system]") {
    CHECK(csvField("gap=1") == "gap=1");
    CHECK(csvField("a,\"b\"") == R"("a,""b""")");
    CHECK(csvField("=1+1") == "\"'=1+1\"");
}

TEST_CASE("links are followed even to a file that does not exist yet", "[system]") {
    const Sandbox box;
    box.run("mkdir maps && ln -s second maps/first && ln -s ../new maps/second && ln -s circle circle");
    writeFile(box / "maps/first", "made");
    CHECK(box.run("cat new; readlink maps/first maps/second").out == "madesecond\n../new\n");
    CHECK_THROWS_WITH(writeFile(box / "circle", ""), mentions("symbolic links"));
    CHECK_THROWS_WITH(writeFile(box / "maps", ""), mentions("directory"));
    CHECK_THROWS_WITH(writeFile(box / "none/map", ""), mentions("no folder") && mentions("none'"));
}

TEST_CASE("a replaced file keeps its owner and group", "[system]") {
    const Sandbox box;
    box.write("a", "old");
    // Root can give the file away; other users can at most give it to another group of theirs.
    const std::string before =
        box.run("chown 1234:5678 a || chgrp $(id -G | sed 's/.* //') a; stat -c %u:%g a").out;
    writeFile(box / "a", "new");
    CHECK(box.run("stat -c %u:%g a").out == before);
}

TEST_CASE("a private folder and its new parents are the user's alone, and old parents stay as they are",
          "[system]") {
    const Sandbox box;
    box.run("mkdir -m 755 home old; touch file");
    makePrivateFolder(box / "home/state/warren");
    makePrivateFolder(box / "old");
    CHECK(box.run("stat -c %a home home/state home/state/warren old").out == "755\n700\n700\n700\n");
    CHECK_THROWS_AS(makePrivateFolder(box / "file"), BadInput);
    CHECK_THROWS_AS(makePrivateFolder(box / "file/warren"), BadInput);
}

TEST_CASE("a relative XDG_STATE_HOME is ignored", "[system]") {
    setenv("XDG_STATE_HOME", "/some/state", 1);
    CHECK(stateFolder() == "/some/state/warren");
    setenv("XDG_STATE_HOME", "state", 1);
    const std::filesystem::path despiteRelative = stateFolder();
    unsetenv("XDG_STATE_HOME");
    CHECK(despiteRelative == stateFolder());
    CHECK(despiteRelative.is_absolute());
}

TEST_CASE("a recipe is kept from being replaced, and nothing else is", "[system]") {
    const Sandbox box;
    const std::string newer = R"({"version": 2, "preset": "keep", "generator": "towers"})";
    for (const std::string& recipe : {documentJson({}), std::string("// Mine\n{\"Seed\": 5}"), newer}) {
        box.write("file", recipe);
        CHECK_THROWS_WITH(refuseToReplaceRecipe(box / "file"), mentions("is a recipe"));
    }
    for (const char* other : {"", "{}", "[1]", "7", "####", R"({"name": "game", "version": 1})"}) {
        box.write("file", other);
        CHECK_NOTHROW(refuseToReplaceRecipe(box / "file"));
    }
    box.run("for f in json png tmj; do warren-cli generate -o map.$f; done; mkfifo pipe");
    for (const char* name : {"map.json", "map.png", "map.tmj", "pipe", "none", "."})
        CHECK_NOTHROW(refuseToReplaceRecipe(box / name));
}

}  // namespace wrn::test
