#include "core/text.hpp"
#include "generate/generators.hpp"
#include "parameters/bundled_flows.hpp"
#include "serial/document.hpp"
#include "support/catch.hpp"
#include "support/flows.hpp"

namespace wrn::test {
namespace {

Flow flowIn(std::string_view json) {
    return parseDocument(cat(R"({"flow": )", json, '}')).recipe.design->flow;
}

}  // namespace

TEST_CASE("each key of a flow reaches its field, however it is spelt", "[serial]") {
    const Flow flow = flowIn(R"({"Start": "門", "GOAL": 7,
        "links": [{"from": "門", "to": 7, "lock": "B"}, {"from": 7, "to": "門", "One-Way": true, "secret": false},
                  {"from": "門", "to": "7", "secret": "true"}],
        "rooms": [{"id": "門", "tag": "gate", "count": [2, 4], "key": "b", "shape": ["x", "y"], "random contents": false},
                  {"id": 7, "width": 5, "height": [3, 6]}]})");
    CHECK(flow == Flow{{{"門", "gate", {2, 4}, 1, {"x", "y"}, {}, {}, false},
                        {"7", "", {}, -1, {}, Interval{5, 5}, Interval{3, 6}}},
                       {{0, 1, Gate::Lock, 1}, {1, 0, Gate::OneWay}, {0, 1, Gate::Secret}},
                       0,
                       1});
}

TEST_CASE("a saved flow opens whole, in the base or a band, and also while it is unfinished", "[serial]") {
    Random random(31);
    for (int trial = 0; trial < trials(60); ++trial) {
        Document document;
        document.recipe = randomFlowDesign(random, 20);
        if (trial % 3 == 0) document.recipe.design.edit([](Design& design) { design.flow.goal = -1; });
        REQUIRE(parseDocument(documentJson(document)).recipe == document.recipe);
    }
}

TEST_CASE("a recipe can name a bundled flow, and an empty flow takes the place of its preset's", "[serial]") {
    for (const BundledFlow& bundled : bundledFlows())
        CHECK(flowIn(cat('"', bundled.name, '"')) == bundled.flow);

    const Document emptied = parseDocument(R"({"preset": "crypt", "flow": {}})");
    CHECK(emptied.recipe.design->flowInForce() == defaultFlow());
    CHECK(parseDocument(documentJson(emptied)).recipe == emptied.recipe);
}

TEST_CASE("a typed flow chooses its generator, unless the file names one or has bands", "[serial]") {
    const auto generatorIn = [](const char* json) { return generatorOf(parseDocument(json).recipe).name; };
    CHECK(generatorIn(R"({"flow": "hub"})") == "flow");
    CHECK(generatorIn(R"({"preset": "keep", "flow": "hub"})") == "flow");
    CHECK(generatorIn(R"({"generator": "bsp", "flow": "hub"})") == "bsp");
    CHECK(generatorIn(R"({"flow": "hub", "bands": [{"from": 2, "recipe": {"generator": "flow"}}]})") ==
          "rooms");
}

TEST_CASE("a flow that cannot be read names the entry, the cause and the cure", "[serial]") {
    const std::string rooms = R"("rooms": [{"id": "hall"}, {"id": "well"}])";
    const auto withLink = [&](std::string_view link) {
        return cat('{', rooms, R"(, "links": [)", link, "]}");
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("hubb")", "unknown flow 'hubb'; choose from two_ways"},
        {"[]", "flow: "},
        {R"({"rooms": [{"tag": "t"}]})", "flow: rooms entry 1 ('t'): a room needs an id"},
        {R"({"rooms": [{"id": "a"}, {"id": "b"}, {"id": "a"}]})", "entries 1 and 3 both have the id 'a'"},
        {R"({"rooms": [{"id": "a", "key": "z"}]})",
         "rooms entry 1 ('a'): key needs a letter from a to h, not 'z'"},
        {R"({"rooms": [{"id": "a", "count": 0}]})", "count"},
        {R"({"rooms": [{"id": "a", "count": "2-3"}]})", "count needs one number, or two as [min, max]"},
        {R"({"start": "a"})", "there are no rooms"},
        {cat('{', rooms, R"(, "goal": "wel"})"), "goal: unknown room 'wel'; choose from hall, well"},
        {cat('{', rooms, R"(, "extra_rooms": 2})"), "move it out of the flow"},
        {withLink(R"({"from": "hall"})"), "links entry 1: to is missing"},
        {withLink(R"({"from": "hall", "to": "hall"})"), "joins 'hall' to itself"},
        {withLink(R"({"from": "hall", "to": "well", "lock": true})"), "lock needs a letter"},
        {withLink(R"({"from": "hall", "to": "well", "lock": "a", "secret": true})"),
         "at most one of lock, secret and one_way"}};
    for (const auto& [text, cause] : cases) CHECK_THROWS_WITH(flowIn(text), mentions(cause));
}

}  // namespace wrn::test
