#include <cmath>

#include "measure/rules.hpp"
#include "support/catch.hpp"

namespace wrn::test {

TEST_CASE("each operator of a rule means what it says", "[measure]") {
    const std::vector<std::pair<const char*, std::string>> cases{
        {"rooms < 3", "yynnn"},     {"rooms<=3", "yyynn"},       {"rooms = 3", "nnynn"},
        {"ROOMS == 3", "nnynn"},    {"rooms != 3", "yynyy"},     {"rooms ≥ 3", "nnyyy"},
        {" rooms > 2.5 ", "nnyyy"}, {"rooms IN 2 .. 4", "nyyyn"}};
    for (const auto& [text, expected] : cases) {
        CAPTURE(text);
        const Rule rule(text);
        std::string got;
        for (const double value : {1, 2, 3, 4, 5}) {
            got += rule.holds(value) ? 'y' : 'n';
            CHECK((rule.miss(value) == 0) == rule.holds(value));
        }
        CHECK(got == expected);
        CHECK_FALSE(rule.holds(NAN));
        CHECK(Rule(rule.text()) == rule);
        CHECK(Rule(rule.text(Voice::Labels)) == rule);
    }
}

TEST_CASE("a rule that cannot be read says why", "[measure]") {
    CHECK_THROWS_WITH(Rule("roms > 3"), mentions("'rooms'"));
    CHECK_THROWS_WITH(Rule("rooms 3"), mentions("no operator"));
    CHECK_THROWS_WITH(Rule("rooms ! 3"), mentions("operator"));
    CHECK_THROWS_WITH(Rule("rooms > many"), mentions("'many'"));
    CHECK_THROWS_WITH(Rule("path_length in 900..1.500"), mentions("thousands"));
    CHECK(Rule("floor_percent > 1.500") == Rule("floor_percent > 1.5"));
    CHECK_THROWS_WITH(Rule("rooms in 5..2"), mentions("empty"));
    CHECK_THROWS_WITH(Rule("rooms in 0...5"), mentions("two dots"));
    CHECK_THROWS_WITH(Rule("rooms > " + std::string(300, '1')), mentions("200"));
}

TEST_CASE("a range is read as the sliders show it, and saved as every library reads it", "[measure]") {
    for (const char* text : {"rooms 18-22", "rooms 18–22", "rooms 18..22", "rooms 18 to 22", "rooms in 18-22",
                             "Rooms 18 - 22", "rooms in 18 TO 22"})
        CHECK(Rule(text).text() == "rooms in 18..22");
    CHECK(Rule("loops -5--2").text() == "loops in -5..-2");
    CHECK(Rule("floor % 1e-1-2.5").text() == "floor_percent in 0.1..2.5");
    CHECK_THROWS_WITH(Rule("rooms -3"), mentions("no operator"));
    CHECK_THROWS_WITH(Rule("rooms 22-18"), mentions("empty"));
}

TEST_CASE("a rule can be written and shown in labels", "[measure]") {
    CHECK(Rule("rooms >= 15").text(Voice::Labels) == "Rooms ≥ 15");
    CHECK(Rule("rooms in 18..22").text(Voice::Labels) == "Rooms 18–22");
    for (const Metric& metric : metrics()) {
        for (const char* demand : {" < 200", " 1-2"})
            CHECK(&Rule(std::string(metric.label) + demand).metric() == &metric);
    }
    CHECK_THROWS_WITH(Rule("corridor tils < 9", Voice::Labels), mentions("'Corridor tiles'"));
}

}  // namespace wrn::test
