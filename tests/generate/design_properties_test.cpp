#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/designs.hpp"

namespace wrn::test {

TEST_CASE("every map of a random design keeps every rule", "[designs]") {
    const int count = trials(10'400);
    const DesignTrials result = tryRandomDesigns(11, count, {});
    for (const auto& [rule, found] : result.faults)
        FAIL_CHECK(found.first << " maps break: " << found.second);
    std::string refusals;
    for (const auto& [words, found] : result.refusals)
        refusals += cat(found.first, " times: ", found.second, '\n');
    INFO(refusals);
    CHECK(result.made >= count * 0.97);
    CHECK(result.whole >= result.made * 0.97);
}

}  // namespace wrn::test
