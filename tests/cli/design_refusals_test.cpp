#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace wrn::test {

TEST_CASE("a design that can never work is refused with the thing and the cure, and writes nothing",
          "[cli]") {
    struct Case {
        const char* design;
        const char* thing;
        const char* cure;
    };
    const std::vector<Case> cases{
        {R"("special_rooms": [{"tag": "a{0}", "place": "goal"}, {"tag": "b", "place": "goal"}])",
         "'a{0}' and special room 'b' both hold the goal", "another place"},
        {R"("special_rooms": [{"tag": "camp", "place": "start", "count": 2}])", "'camp' holds the start",
         "count to 1"},
        {R"("pins": [{"x": 4, "y": 4, "width": 6, "height": 6, "tag": "well"},
                     {"x": 8, "y": 8, "width": 6, "height": 6}])",
         "pin 2 overlaps pin 1 ('well')", "move one"},
        {R"("pins": [{"x": 4, "y": 4, "width": 6, "height": 6}, {"x": 10, "y": 4, "width": 6, "height": 6}])",
         "pin 2 is too close to pin 1", "leave 1 tile"},
        {R"("pins": [{"x": 70, "y": 4, "width": 6, "height": 6}])", "pin 1 reaches off the map",
         "width to 77"},
        {R"("pins": [{"x": 0, "y": 4, "width": 6, "height": 6}])", "pin 1 lies on", "1 or more"},
        {R"("corridor_width": 3, "pins": [{"x": 4, "y": 4, "width": 2, "height": 6}])", "pin 1 is narrower",
         "3 tiles each way"},
        {R"("special_rooms": [{"tag": "boss", "shape": "throne"}])", "'boss' names the shape 'throne'",
         "add the shape"},
        {R"("drawn_shapes": ["throne"])", "drawn_shapes names the shape 'throne'", "add the shape"},
        {R"("shapes": {"den": {"rows": ["+..", "..."]}},
            "special_rooms": [{"tag": "boss", "place": "before_goal", "shape": "den"}])",
         "'den' has only one entrance", "second entrance"},
        {R"("special_rooms": [{"tag": "vault", "door": "locked"}])", "'vault' has a locked door", "dead_end"},
        {R"("special_rooms": [{"tag": "hall", "width": 80}])", "'hall' cannot fit", "width to 82"},
        {R"("special_rooms": [{"tag": "hall", "count": 40, "width": 12, "height": 12}])", "'hall'",
         "fewer or smaller"},
        {R"("special_rooms": [{"tag": "vault", "place": "dead_end", "door": "locked", "count": 6}])",
         "'vault' there may be 9 locks", "lower locks"},
        {R"("corridor": "elbow", "special_rooms": [{"tag": "shop"}])", "'shop' needs routed",
         "set corridor to routed"},
        {R"("align_stairs": true, "start_at": [200, 3])", "start_at is not inside", "remove it"}};
    const Sandbox box;
    for (const auto& [design, thing, cure] : cases) {
        box.write("r.json", cat(R"({"preset": "keep", )", design, '}'));
        const Sandbox::Result result = box.cli("generate --recipe r.json -o map.json");
        CHECK(result.status == 2);
        CHECK_THAT(result.err, mentions(thing) && mentions(cure));
        CHECK(box.listing() == "r.json");
    }
}

TEST_CASE("a map too crowded for corridors names the special room that crowds it", "[cli]") {
    const Sandbox box;
    box.write("r.json", R"({"preset": "keep", "width": 40, "height": 24,
        "shapes": {"cell": {"rows": ["#.+.#", ".....", "#...#"]}},
        "special_rooms": [{"tag": "shop"}, {"tag": "cell", "count": 30, "shape": "cell"}]})");
    const Sandbox::Result result = box.cli("generate --recipe r.json");
    CHECK(result.status == 1);
    CHECK_THAT(result.err, mentions("30 of special room 'cell'") && mentions("ask for fewer"));
}

}  // namespace wrn::test
