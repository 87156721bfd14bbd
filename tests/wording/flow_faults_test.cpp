#include "core/text.hpp"
#include "generate/generate.hpp"
#include "parameters/flow_builder.hpp"
#include "support/catch.hpp"
#include "support/flows.hpp"
#include "wording/wording.hpp"

namespace wrn::test {
namespace {

std::string refusalOf(const Flow& flow, std::string_view settings = "") {
    Recipe recipe = flowRecipe(flow, settings);
    recipe.design.edit([](Design& design) {
        design.shapes = {Shape({"cell", {"+..", "..."}}), Shape({"booth", {".+.+.", "....."}}),
                         Shape({"spot", {"."}})};
    });
    const std::optional<Problem> problem = findConflict(recipe);
    return problem ? describe(*problem, Voice::Names) : "";
}

}  // namespace

TEST_CASE("a flow that cannot work is refused in a sentence that names its rooms and the cure", "[wording]") {
    const auto hall = [] { return FlowBuilder().way({"in", "hall", "out"}); };
    const auto says = [](FlowBuilder& flow, const char* sentence, const char* settings = "") {
        CHECK_THAT(refusalOf(flow.between("in", "out"), settings), mentions(sentence));
    };
    says(hall().way({"attic", "loft"}), "no links lead from the start to 'attic' and 'loft'; link them");
    says(hall().way({"hall", "in"}), "the link from 'hall' to 'in' joins rooms that are linked already");
    says(hall().lock("hall", "safe", 'c'), "no room holds key c, which the lock from 'hall' to 'safe' needs");
    says(hall().lock("hall", "safe", 'a').key("safe", 'a'),
         "key a, in 'safe', cannot be fetched before its lock from 'hall' to 'safe'");
    says(hall().key("in", 'b').key("hall", 'b'), "key b lies in both 'in' and 'hall'");
    says(hall().oneWay("ledge", "hall"),
         "room 'ledge' cannot be reached, as the one-way door from 'ledge' to 'hall'");
    says(hall().oneWay("hall", "pit"), "the one-way door from 'hall' to 'pit' is stuck");
    says(FlowBuilder().oneWay("in", "pit").lock("pit", "out", 'a').key("in", 'a'),
         "from 'in' to 'pit' without key a is stuck");
    says(FlowBuilder().secret("in", "out"),
         "the goal cannot be reached without the secret door from 'in' to 'out'");
    says(hall().chain("hall", {1, 199}), "the flow has up to 201 rooms, and the most is 200");
    says(hall().shapes("hall", {"cell"}),
         "room 'hall' has 2 links, but its shape 'cell' has only 1 entrance");
    says(hall().shapes("hall", {"booth"}), "corridors fit only 1 round its shape 'booth'",
         "corridor_width=4");
    says(hall().shapes("hall", {"dome"}), "room 'hall' names the shape 'dome', which is not in shapes");
    says(hall().shapes("out", {"vault"}), "copy it in with the window's");
    says(hall().shapes("in", {"spot"}).key("in", 'a'), "room 'in' needs 2 free tiles");

    CHECK_THAT(refusalOf(starFlow(9, 1)), mentions("room 'r0' has 9 links, and the most is 8"));
    CHECK_THAT(refusalOf(Flow{{{"only"}}, {}, 0}), mentions("the flow has no goal"));
    CHECK_THAT(refusalOf(utilitiesFlow()), mentions("9 links cannot all be laid out without a crossing ('r"));

    FlowBuilder tangle;
    for (const char* house : {"a", "b", "c"}) tangle.way({"gas", house, "water"});
    tangle.way({"a", "power", "b"}).way({"c", "lane", "yard", "power"}).way({"yard", "shed"});
    CHECK_THAT(
        refusalOf(tangle.between("a", "c")),
        mentions("'c' to 'lane' to 'yard' to 'power'); removing the link from 'yard' to 'power' is enough"));
}

}  // namespace wrn::test
