#include "flow/separation.hpp"

#include <climits>

#include "core/random.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"

namespace wrn::test {
namespace {

constexpr int kPlaceCount = 5;
constexpr int kPlaceRange = 6;

/// A constraint with its distance, or a pull with its weight.
struct PlacePair {
    int behind;
    int ahead;
    int amount;
};

using Places = std::array<int, kPlaceCount>;

/// INT_MAX if a constraint is broken.
int sumOfPulls(const Places& at, const std::vector<PlacePair>& constraints,
               const std::vector<PlacePair>& pulls) {
    for (const PlacePair c : constraints) {
        if (at[c.ahead] - at[c.behind] < c.amount) return INT_MAX;
    }
    int sum = 0;
    for (const PlacePair pull : pulls) sum += pull.amount * (at[pull.ahead] - at[pull.behind]);
    return sum;
}

}  // namespace

TEST_CASE("places are pulled to the least sum that trying all positions finds", "[flow]") {
    Random random(5);
    int improved = 0;
    for (int trial = 0; trial < trials(100); ++trial) {
        // The first place is the origin, and holds all others within the range.
        Places start{};
        std::vector<PlacePair> constraints;
        std::vector<PlacePair> pulls;
        for (int place = 1; place < kPlaceCount; ++place) {
            start[place] = random.below(kPlaceRange);
            constraints.insert(constraints.end(), {{0, place, 0}, {place, 0, 1 - kPlaceRange}});
        }
        for (int i = 0; i < 5; ++i) {
            const int behind = random.below(kPlaceCount);
            const int ahead = (behind + random.between(1, kPlaceCount - 1)) % kPlaceCount;
            constraints.push_back({behind, ahead, start[ahead] - start[behind] - random.below(4)});
            pulls.push_back({random.below(kPlaceCount), random.below(kPlaceCount), random.between(1, 3)});
        }

        SeparationProblem problem;
        for (const int position : start) problem.add(position);
        for (const PlacePair c : constraints) problem.separate(c.behind, c.ahead, c.amount);
        for (const PlacePair pull : pulls) problem.pull(pull.behind, pull.ahead, pull.amount);
        problem.solve();
        Places solved{};
        for (int place = 0; place < kPlaceCount; ++place) problem.center(place);
        for (int place = 0; place < kPlaceCount; ++place) solved[place] = problem[place];

        int least = INT_MAX;
        for (int code = 0; code < kPlaceRange * kPlaceRange * kPlaceRange * kPlaceRange; ++code) {
            Places at{};
            for (int place = 1, rest = code; place < kPlaceCount; ++place, rest /= kPlaceRange)
                at[place] = rest % kPlaceRange;
            least = std::min(least, sumOfPulls(at, constraints, pulls));
        }
        CAPTURE(trial);
        REQUIRE(sumOfPulls(solved, constraints, pulls) == least);
        improved += int{least < sumOfPulls(start, constraints, pulls)};
    }
    CHECK(improved > trials(50));
}

}  // namespace wrn::test
