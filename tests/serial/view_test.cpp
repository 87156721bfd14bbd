#include "core/text.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "support/catch.hpp"
#include "system/files.hpp"

namespace wrn::test {
namespace {

Json storedView(const View& view) {
    Document document;
    document.view = view;
    return Json::parse(documentJson(document))["view"];
}

}  // namespace

TEST_CASE("a view that uses nothing new is written as the first release wrote it", "[serial]") {
    CHECK(storedView({}).dump() ==
          R"({"layers":["heatmap","centers","ends","contents","board"],"enforce":false,"population":)"
          R"({"count":1000,"seed":0,"chained":false,"metrics":["corridor_tiles","farthest","loops"]}})");

    for (const char* name : {"recipe.json", "state.json"}) {
        const std::string released = readFile(cat(WARREN_SOURCE "/tests/data/version-1/", name));
        const View view = parseDocument(released).view;
        CHECK(view.look == Look::Flat);
        CHECK(view.layers.shows(Layer::Tags));
        CHECK_FALSE(view.layers.shows(Layer::Numbers));
        CHECK(storedView(view).dump() == Json::parse(released)["view"].dump());
    }
}

TEST_CASE("a look, a tileset, numbers and tags come back from a file, and add no name to its layers",
          "[serial]") {
    Document document;
    View& view = document.view;
    view.look = GENERATE(Look::Flat, Look::Ink, Look::Stone);
    view.layers.show(Layer::Numbers, GENERATE(false, true));
    view.layers.show(Layer::Tags, GENERATE(false, true));
    view.tileset = TilesetChoice{"絵/a \"b\".tsx", "床", "1.50"};
    CHECK(parseDocument(documentJson(document)) == document);
    CHECK(storedView(view)["layers"] == storedView({})["layers"]);
}

TEST_CASE("a file that names only a look gets the layers that are usual in it", "[serial]") {
    CHECK(parseDocument(R"({"view": {"style": "Ink"}})").view.layers == usualLayers(Look::Ink));
}

TEST_CASE("a look of a later release is shown flat, and written back", "[serial]") {
    const View view = parseDocument(R"({"view": {"style": "chalk"}})").view;
    CHECK(view.look == Look::Flat);
    CHECK(storedView(view)["style"] == "chalk");
}

}  // namespace wrn::test
