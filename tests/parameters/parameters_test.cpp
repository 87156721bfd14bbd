#include "parameters/parameters.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "support/catch.hpp"

namespace wrn::test {

TEST_CASE("the random numbers are Mulberry32's", "[parameters]") {
    Random random(3);
    for (const uint32_t expected : {3093350482U, 166052715U, 1959330548U}) CHECK(random.next() == expected);
    CHECK(Random(3).below(10) == 7);
}

TEST_CASE("every parameter holds its whole range, and refuses what is past it", "[parameters]") {
    for (const Parameter& parameter : parameters()) {
        CAPTURE(parameter.name);
        for (const Value value : {parameter.range.min, parameter.range.max, parameter.defaultValue()}) {
            Recipe recipe;
            parameter.field.set(recipe, parameter.parse(parameter.text(value)));
            CHECK(parameter.get(recipe) == value);
            CHECK(differences({}, recipe).settings().size() == (value == parameter.defaultValue() ? 0 : 1));
        }
        CHECK_THROWS_WITH(parameter.parse(cat(parameter.range.max + 1)), mentions(cat(parameter.name)));
        CHECK_THROWS_WITH(parameter.parse(cat(parameter.range.min - 1)), mentions(cat(parameter.name)));
    }
}

TEST_CASE("numbers are read as people type them, and never wrapped or guessed", "[parameters]") {
    const Parameter& seed = parameterNamed("Seed");
    for (const char* ten : {"10", "010", " 10 ", "+10", "10.0", "1e1"}) CHECK(seed.parse(ten) == 10);
    for (const char* bad : {"-1", "4294967296", "1.5", "", "0x10", "1,000", "1.000", "nan", "1e999", "1 2"}) {
        CHECK_THROWS_WITH(seed.parse(bad), mentions("seed"));
    }
    CHECK(parameterNamed("loop-percent").parse("25%") == 25);
    CHECK(parameterNamed("bend").parse("Vertical First") == 1);
    CHECK_THROWS_WITH(parameterNamed("atempts"), mentions("'attempts'"));
}

TEST_CASE("in labels, a parameter and its choices go by the words on its control", "[parameters]") {
    CHECK(parameterNamed("room_width_min").nameIn(Voice::Labels) == "Room width min");
    CHECK(parameterNamed("pairing").parse("spanning tree", Voice::Labels) ==
          parameterNamed("pairing").parse("mst"));
    CHECK_THROWS_WITH(parameterNamed("pairing").parse("x", Voice::Labels),
                      mentions("In order, Nearest chain"));
    CHECK_THROWS_WITH(parameterNamed("cave_wall_percent").parse("x", Voice::Labels),
                      mentions("Wall share must"));
}

}  // namespace wrn::test
