#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"
#include "window/driver.hpp"

namespace wrn::test {

namespace {

std::vector<Color> pixelsOf(Driver& window, const std::string& landmark) {
    const Image screen = window.screen();
    std::vector<Color> pixels;
    forEachTile(Rect::spanning(window.at(landmark, 0, 0), window.at(landmark, 1, 1)),
                [&](Point p) { pixels.push_back(screen[p]); });
    return pixels;
}

}  // namespace

TEST_CASE("the histograms follow a drag, and their last bar opens the outlier") {
    const Sandbox box;
    Driver window(box, "--seed 3 --layers tiles");
    const std::vector<Color> before = pixelsOf(window, "histogram1/pane0");
    window.moveTo(window.at("attempts"));
    window.press(true);
    window.moveTo(window.at("attempts", 0.7));
    CHECK((pixelsOf(window, "histogram1/pane0") != before));
    window.press(false);

    Recipe recipe = window.document().recipe;
    int farthest = 0;
    for (recipe.seed = 0; recipe.seed < 1000; ++recipe.seed)
        farthest = std::max(farthest, mapOf(recipe).farthest);
    window.click(window.at("histogram1/pane0", 0.995));
    const Dungeon outlier = mapOf(window.document().recipe);
    CHECK(outlier.farthest == farthest);
    CHECK(window.tilesOnScreen(0, outlier) == oracle::rowsOf(outlier));

    window.click("tab/Gallery");
    window.click("gallery/order/Highest");
    window.click("card0/star");
    CHECK(mapOf(cat("attempts=", recipe.attempts, " seed=", window.document().stars.at(0))).farthest ==
          farthest);
}

TEST_CASE("a rule is searched for, enforced and tuned for in one undo step") {
    const Sandbox box;
    Driver window(box, "--seed 3 --layers tiles");
    window.enter("rule/add", "rooms >= 18");
    window.key("Escape");
    window.click("tab/Search");
    window.click("card1");
    CHECK(mapOf(window.document().recipe).rooms.size() >= 18);

    window.key("Right");
    window.click("rule/enforce");
    const std::string flags =
        cat("generate --enforce --rule 'rooms >= 18' --seed ", window.document().recipe.seed);
    CHECK(window.tilesOnScreen(0, mapOf("")) == split(box.cli(flags).out, '\n'));

    const Document untuned = window.document();
    window.click("tab/Auto-tune");
    CHECK(window.has("free/attempts/ticked"));
    CHECK_FALSE(window.has("free/door_percent/ticked"));
    window.click("tune/start");
    window.waitUntil([&] { return window.has("tune/outcome"); });
    CHECK(window.document().recipe != untuned.recipe);
    window.key("Control_L+z");
    CHECK(window.document() == untuned);
}

TEST_CASE("in Design, a plot's data is that of the base, whatever Tune compares") {
    const Sandbox box;
    Driver window(box, Launch::unseen("--compare pairing --workspace design --tab population"));
    window.pick("plot/export", "Data (CSV)");
    window.key("Return");
    CHECK(split(box.read("population.csv"), '\n').at(1).starts_with("base,0,"));
}

TEST_CASE("a click on the sweep sets the value, and plots export as CSV and PNG") {
    const Sandbox box;
    Driver window(box, "--seed 3 --tab sweep");
    window.pick("sweep/parameter", "Gap");
    window.click(window.at("sweep", 0.99));
    CHECK(window.document().recipe.gap == 8);
    window.pick("plot/export", "Data (CSV)");
    window.key("Return");
    CHECK(split(box.read("sweep.csv"), '\n').size() == 9);
    window.click("tab/Scatter");
    window.pick("plot/export", "Picture (PNG)");
    window.key("Return");
    CHECK(readPng(box / "scatter.png").width() == 2200);
}

}  // namespace wrn::test
