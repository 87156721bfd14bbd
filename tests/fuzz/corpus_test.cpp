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
    for (int trial = 0; trial < trials(300); ++trial) {
        std::string bytes(400, '\0');
        for (char& byte : bytes) byte = static_cast<char>(random.next());
        CAPTURE(designFrom(bytes));
        workable += int{!findConflict(parseDocument(designFrom(bytes)).recipe)};
        CHECK_NOTHROW(target.run(bytes));
    }
    CHECK(workable > trials(300) / 4);
}

}  // namespace wrn::test
