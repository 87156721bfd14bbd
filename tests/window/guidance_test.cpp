// What a new user meets: rules, explanations, and controls that do what they seem to.

#include "core/text.hpp"
#include "import/recipe_file.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "window/driver.hpp"

namespace wrn::test {

TEST_CASE("from a first start, one pairing leaves one pane, and comparing a switch makes two") {
    const Sandbox box;
    Driver window(box, Launch::unseen(""));
    window.pick("pairing", "In order");
    CHECK((window.has("map0") && !window.has("map1")));
    window.key("Control_L+z");
    const Rect row = window.reveal("corner_rooms/On").value_or(Rect());
    window.moveTo(row.center());
    window.click("corner_rooms/compare");
    CHECK((window.has("map1") && !window.has("map2")));
}

TEST_CASE("from a first start, picking Keep and keeping one pane gives Keep") {
    const Sandbox box;
    Driver window(box, Launch::unseen("--tab none"));
    window.pick("preset", "Keep");
    window.key("o");
    CHECK(window.document().recipe == recipeOf("seed=42", "keep"));
    CHECK(window.document().compare.empty());
}

TEST_CASE("a pane's buttons stay put when there is room for another pane") {
    const Sandbox box;
    Driver window(box, Launch::unseen("--tab none"));
    const auto places = [&] { return std::array{window.at("pane0/edit").x, window.at("pane0/close").x}; };
    const auto withFour = places();
    window.click("pane3/close");
    CHECK(places() == withFour);
}

TEST_CASE("the rule editor keeps the keyboard, whether it takes a rule or refuses it") {
    const Sandbox box;
    Driver window(box, Launch::unseen("--seed 3 --tab none"));
    Document expected = window.document();
    window.enter("rule/add", "rooms 18-22");
    window.type("songs");  // Each of these letters but one is a shortcut.
    window.key("Return");
    CHECK(window.has("rule/refused"));
    window.type("ng");
    expected.rules = {Rule("rooms in 18..22")};
    CHECK(window.document() == expected);
}

TEST_CASE("a rule is made with the mouse alone, and the maps that fail it are marked and filtered") {
    const Sandbox box;
    Driver window(box, Launch::unseen("--seed 3 --tab gallery"));
    window.click("rule/add");
    window.click("rule/metric/rooms");
    window.drag(window.at("rule/bars", 0.9), window.at("rule/bars", 0.99));
    window.click("rule/commit");
    window.click("rule/done");
    const std::vector<Rule> rules = window.document().rules;
    REQUIRE(rules.size() == 1);
    CHECK_FALSE(rules[0].holds(static_cast<double>(mapOf("seed=3").rooms.size())));
    CHECK(window.has("finding/rule0"));

    window.pick("gallery/filter", "Failing");
    CHECK(window.has("card0/fails"));
    window.pick("gallery/filter", "Passing");
    CHECK_FALSE(window.has("card0/fails"));
    window.click("card0");
    CHECK(rules[0].holds(static_cast<double>(mapOf(window.document().recipe).rooms.size())));
    CHECK_FALSE(window.has("finding/rule0"));
}

TEST_CASE("choices, figures and findings explain themselves on hover, and F1 opens the guide") {
    const Sandbox box;
    Driver window(box, "");
    const auto explains = [&](const std::string& landmark) {
        window.moveTo({1, 719});
        REQUIRE_FALSE(window.has("tooltip"));
        window.moveTo(window.at(landmark));
        window.waitUntil([&] { return window.has("tooltip"); });
    };
    for (const char* landmark : {"figure0/farthest", "finding/breaches", "tab/Sweep"}) explains(landmark);
    window.click("pairing");
    explains("pairing/Siblings");
    window.key("Escape");
    window.key("F1");
    CHECK(window.report()["dialog"] == "Warren in one screen");
}

TEST_CASE("every pane shows the same figures") {
    const Sandbox box;
    const Driver window(box, Launch::unseen("--preset keep --seed 7 --compare pairing --tab none"));
    std::array<std::vector<std::string>, 4> figures;
    for (const auto& [name, place] : window.report()["landmarks"].items()) {
        if (name.starts_with("figure")) figures.at(name[6] - '0').push_back(name.substr(8));
    }
    REQUIRE_FALSE(figures[0].empty());
    CHECK(std::ranges::count(figures, figures[0]) == 4);
}

TEST_CASE("a sheet takes a text size and a choice of figures, and its PNG carries them") {
    const Sandbox box;
    Driver window(box, "--compare pairing=order,mst --tab none");
    const auto saveAs = [&](const std::string& name) {
        window.click("dialog/Save…");
        window.type(name);
        window.key("Return");
    };
    window.key("Control_L+p");
    saveAs("usual");
    window.key("Control_L+p");
    window.click("picture/Text/200%");
    window.click("picture/figure/rooms");
    window.click("picture/figure/dead_ends");
    saveAs("large");

    CHECK(readPng(box / "large.png").height() > readPng(box / "usual.png").height());
    const SheetView sheet = loadDocument(box / "large.png").view.sheet;
    const std::vector<const Metric*> figures = sheet.figures.value_or(std::vector<const Metric*>());
    CHECK(sheet.textPercent == 200);
    CHECK(std::ranges::count(figures, &metricNamed("rooms")) == 0);
    CHECK(std::ranges::count(figures, &metricNamed("dead_ends")) == 1);
}

TEST_CASE("each pane whose map breaks a rule is marked, whichever has the focus") {
    const Sandbox box;
    const Driver window(box, Launch::unseen("--compare target_rooms=5,8,6 --rule 'rooms < 7' --tab none"));
    CHECK_FALSE(window.has("pane0/broken"));
    CHECK(window.has("pane1/broken"));
    CHECK_FALSE(window.has("pane2/broken"));
}

}  // namespace wrn::test
