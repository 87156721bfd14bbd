#include "fuzz/targets.hpp"
#include "support/catch.hpp"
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

}  // namespace wrn::test
