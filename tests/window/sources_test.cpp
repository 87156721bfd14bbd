#include "core/text.hpp"
#include "image/png.hpp"
#include "support/catch.hpp"
#include "support/outside.hpp"
#include "window/driver.hpp"

namespace wrn::test {
namespace {

long long cutOffPixelsIn(Driver& window, const std::string& landmark) {
    const Image screen = window.screen();
    long long count = 0;
    forEachTile(Rect::spanning(window.at(landmark, 0, 0), window.at(landmark, 1, 1)),
                [&](Point p) { count += int{screen[p] == kCutOffColor}; });
    return count;
}

}  // namespace

TEST_CASE("a typed command gets a pane with sliders, and is asked about once it comes from a file") {
    const Sandbox box;
    writeGenerator(box, "echo >> log; answer");
    {
        Driver window(box, "--preset keep --tab none");
        window.key("Control_L+r");
        window.type("sh generator.sh");
        window.key("Return");
        window.waitUntil([&] { return window.has("source/set/length"); });
        CHECK(window.report()["panes"][1] == "Hall, seed 3");
        const int narrow = window.at("map1", 1).x - window.at("map1", 0).x;
        window.drag(window.at("source/set/length", 0.2), window.at("source/set/length", 0.99));
        CHECK(window.document().view.sources.at(0).settings.at("length") == "20");
        CHECK(window.at("map1", 1).x - window.at("map1", 0).x > 4 * narrow);

        window.key("F12");
        window.waitUntil([&] { return std::filesystem::exists(box / "warren-001.png"); });
        CHECK(recipeInPng(box.read("warren-001.png")).find("generator.sh") == std::string::npos);
        REQUIRE(window.terminate() == 0);
    }
    std::filesystem::remove(box / "log");
    Driver window(box, "");
    window.key("F5");
    window.click("pane1/run");
    window.click("dialog/Cancel");
    CHECK_FALSE(std::filesystem::exists(box / "log"));
    window.click("pane1/run");
    window.click("dialog/Run it");
    window.waitUntil([&] { return window.has("map1"); });
    CHECK(std::filesystem::exists(box / "log"));
}

TEST_CASE("floor that is cut off is marked in the pane and in the gallery") {
    const Sandbox box;
    box.run("mkdir maps; printf '1,1,1,1,1,1\\n1,0,0,2,0,1\\n1,1,1,1,1,1\\n' > maps/a.csv");
    Driver window(box, "--tab gallery");
    window.key("Control_L+Shift_L+o");
    window.click("picker/entry/maps");
    window.click("dialog/Open this folder");
    window.waitUntil([&] { return window.has("source/wall/2") && window.has("card0"); });
    CHECK(cutOffPixelsIn(window, "map1") == 0);
    CHECK(cutOffPixelsIn(window, "card0") == 0);
    window.click("source/wall/2");
    window.waitUntil([&] { return window.has("finding/unreachable"); });
    CHECK(cutOffPixelsIn(window, "map1") > 0);
    CHECK(cutOffPixelsIn(window, "card0") > 0);
}

}  // namespace wrn::test
