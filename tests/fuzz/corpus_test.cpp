#include "core/text.hpp"
#include "fuzz/designs.hpp"
#include "fuzz/targets.hpp"
#include "generate/generate.hpp"
#include "serial/document.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "system/files.hpp"

namespace wrn::test {

TEST_CASE("the inputs kept from fuzzing find no fault", "[fuzz]") {
    for (const FuzzTarget& target : fuzzTargets()) {
        for (const auto& file : std::filesystem::directory_iterator(
                 std::filesystem::path(WARREN_SOURCE "/tests/data/fuzz") / target.name)) {
            CAPTURE(file.path());
            CHECK_NOTHROW(target.run(readFile(file.path())));
        }
    }
}

TEST_CASE("random bytes spell designs that are read, and that find no fault", "[fuzz]") {
    const FuzzTarget& target = rowNamed(fuzzTargets(), "target", "design");
    Random random(11);
    int workable = 0;
    int flows = 0;
    for (int trial = 0; trial < trials(300); ++trial) {
        std::string bytes(600, '\0');
        for (char& byte : bytes) byte = static_cast<char>(random.next());
        CAPTURE(designFrom(bytes));
        const Recipe recipe = parseDocument(designFrom(bytes)).recipe;
        if (!findConflict(recipe)) {
            ++workable;
            flows += int{generatorOf(recipe).traits.flow};
        }
        CHECK_NOTHROW(target.run(bytes));
    }
    CHECK(workable > trials(300) / 4);
    CHECK(flows > trials(300) / 30);
}

}  // namespace wrn::test
