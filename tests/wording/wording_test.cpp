#include "wording/wording.hpp"

#include <set>

#include "core/text.hpp"
#include "measure/enforce.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"

namespace wrn::test {
namespace {

Problem problemOf(std::string_view settings, const std::vector<Rule>& rules = {}) {
    Dungeon map;
    Workspace work;
    return generateEnforced(recipeOf(settings), rules, map, work).value_or(Problem());
}

bool isFreeOfRawNames(const std::string& text) {
    return !text.empty() && text.find_first_of("_{}") == std::string::npos;
}

}  // namespace

TEST_CASE("a problem in names has the words of the first release, and in labels no raw name", "[wording]") {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"room_width_min=12",
         "room_width_min (12) is above room_width_max (9); lower it or raise room_width_max"},
        {"room_height_min=40 room_height_max=40",
         "room_height_min (40) cannot fit a map of height 30; lower it to 28 or raise height to 42"},
        {"corner_rooms=true width=7",
         "four corner rooms cannot fit; raise width and height to 8, lower gap or turn corner_rooms off"},
        {"width=2000 height=2000 attempts=300000 corridor=routed gap=1 room_width_min=2 room_height_min=2",
         "above 1024 x 1024 tiles, routed corridors among 2x2 rooms at gap 1 are limited to one attempt for "
         "16 "
         "tiles; lower attempts to 250000, or raise gap or room_width_min"},
        {"generator=board room_height_max=510",
         "the board would be more than 4096 tiles a side; lower room_height_max to 509"},
        {"attempts=1 room_width_max=4000 room_height_max=4000",
         "no map in 17 tries: no room fitted; raise attempts, or lower room_width_max and room_height_max"},
        {"generator=caves cave_wall_percent=100",
         "no map in 17 tries: no cave was left; lower cave_wall_percent or cave_min_region, or raise width "
         "and "
         "height"}};
    for (const auto& [settings, words] : cases) {
        CAPTURE(settings);
        CHECK(describe(problemOf(settings), Voice::Names) == words);
        CHECK(isFreeOfRawNames(describe(problemOf(settings), Voice::Labels)));
    }
    CHECK_THROWS_WITH(requireWorkable(recipeOf("room_width_min=12"), Voice::Labels),
                      "Room width min (12) is above Room width max (9); lower it or raise Room width max");
}

TEST_CASE("a rule that cannot be enforced is named in the voice", "[wording]") {
    const Problem unmet =
        problemOf("generator=board floor=2 room_width_max=200 room_height_max=200", {Rule("dead_ends > 99")});
    CHECK_THAT(describe(unmet, Voice::Names),
               mentions("on floor 1, which start_on_exit needs: no map met") && mentions("'dead_ends > 99'"));
    CHECK_THAT(describe(unmet, Voice::Labels),
               mentions("which Start on exit needs") && mentions("'Dead ends > 99'"));
    const Problem useless = problemOf("generator=caves", {Rule("planned_loops > 1")});
    // A new generator with rooms lengthens the list.
    CHECK(describe(useless, Voice::Names)
              .starts_with(
                  "the metric planned_loops does not apply to this recipe; it is for rooms, bsp, board"));
    CHECK(isFreeOfRawNames(describe(useless, Voice::Labels)));
}

TEST_CASE("a warning has its code, its numbers and its cure", "[wording]") {
    const Warning warning = mapOf("generator=caves cave_wall_percent=0 locks=2").warnings.at(0);
    CHECK(codeOf(warning) == "too_few_locks");
    CHECK(describe(warning, Voice::Names) ==
          "only 0 of 2 locks; a lock needs a narrow passage with no way round, so raise cave_wall_percent");
    CHECK_THAT(describe(warning, Voice::Labels), mentions("so raise Wall share"));
}

TEST_CASE("every finding explains itself in the words of the controls", "[wording]") {
    const std::vector<Rule> rules{Rule("floor_percent < 1"), Rule("path_length < 0")};
    std::set<std::string> seen;
    for (const char* settings :
         {"pairing=order", "pairing=order target_rooms=99 loop_links=999 locks=8 items=9999 enemies=9999",
          "corridor=routed loop_links=999", "corridor=routed loop_links=999 chokepoints=64 locks=8",
          "generator=board side_rooms=61 locks=8", "generator=caves cave_wall_percent=0 locks=1"}) {
        std::set<std::string> codes;
        for (const Finding& finding : findingsOf(mapOf(settings), rules)) {
            CAPTURE(settings, codeOf(finding));
            CHECK(codes.insert(codeOf(finding)).second);
            CHECK(isFreeOfRawNames(summaryOf(finding, Voice::Labels)));
            for (const std::string& sentence : {adviceOf(finding, Voice::Labels), meaningOf(finding)})
                CHECK((isFreeOfRawNames(sentence) && std::isupper(sentence[0]) != 0 &&
                       sentence.ends_with('.')));
        }
        seen.merge(codes);
    }
    CHECK(join(std::vector(seen.begin(), seen.end()), " ") ==
          "breaches crossings loops rule0 rule1 too_few_chokepoints too_few_enemies too_few_items "
          "too_few_locks "
          "too_few_loop_links too_few_rooms too_few_side_rooms trespasses");
}

TEST_CASE("every parameter, choice and metric has a sentence of help that suits both voices", "[wording]") {
    const auto isHelp = [](std::string_view help) {
        return isFreeOfRawNames(cat(help)) && help.ends_with('.');
    };
    for (const Parameter& parameter : parameters()) {
        CAPTURE(parameter.name);
        CHECK(isHelp(parameter.help));
        CHECK(isFreeOfRawNames(parameter.applies.text(Voice::Labels)));
        CHECK(parameter.choices.empty() == (parameter.field.type == ValueType::Integer));
        for (const Choice& choice : parameter.choices) CHECK(isHelp(choice.help));
    }
    for (const Metric& metric : metrics()) CHECK(isHelp(metric.help));
}

}  // namespace wrn::test
