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

}  // namespace wrn::test
