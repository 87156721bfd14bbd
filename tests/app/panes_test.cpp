#include "app/bench_fixture.hpp"
#include "app/state/pane_edits.hpp"
#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"

namespace wrn::test {

TEST_CASE("values past the fourth are named as left out") {
    const Panes panes = panesOf(comparing("attempts=10,20,40,80,160"));
    CHECK(panes.shown.size() == 4);
    CHECK(panes.leftOut == std::vector<std::string>{"Attempts 160"});
}

TEST_CASE("panes whose overrides stop applying fold into one, and come back") {
    Document document = comparing("pairing");
    document.recipe = recipeOf("generator=caves");
    CHECK(panesOf(document).shown.size() == 1);
    document.recipe = recipeOf("generator=bsp");
    CHECK(panesOf(document).shown.size() == 4);
}

TEST_CASE("any parameter can be compared in one action") {
    for (const Parameter& parameter : parameters()) {
        CAPTURE(parameter.name);
        if (!parameter.applies.holds(Recipe()) || parameter.range.max == 0) continue;
        Document document;
        compareBy(document, parameter);
        CHECK(panesOf(document).shown.size() >= 2);
    }
}

TEST_CASE("making a pane the base changes no pane's map") {
    Document document;
    document.compare = {Overrides("gap=1"), Overrides("pairing=order attempts=30")};
    const Panes before = panesOf(document);
    makeBase(document, 1);
    CHECK(document.recipe == before.shown[1].recipe);
    CHECK(panesOf(document).shown[0].recipe == before.shown[1].recipe);
    CHECK(panesOf(document).shown[1].recipe == before.shown[0].recipe);
    closePane(document, 0);
    CHECK(document.compare.empty());
    CHECK(document.recipe == before.shown[0].recipe);
}

TEST_CASE("an edit that names a pane which has gone does nothing") {
    const Document before = comparing("gap=1,2");
    Document document = before;
    closePane(document, 5);
    makeBase(document, 5);
    setCaption(document, 5, "Late");
    overrideInPane(document, 5, parameterNamed("gap"), 3);
    CHECK(document == before);
}

}  // namespace wrn::test
