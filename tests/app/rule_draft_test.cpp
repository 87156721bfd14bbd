#include "app/state/rule_draft.hpp"

#include <cmath>

#include "support/catch.hpp"

namespace wrn::test {

TEST_CASE("a rule is typed by name or by label, and a dash makes a range") {
    const Panes panes = panesOf({});
    for (const char* text : {"rooms 18-22", "Rooms 18–22", "rooms in 18..22"})
        CHECK(readDraft(text, panes).rule == Rule("rooms in 18..22"));
    const RuleDraft unfinished = readDraft("Corridor tiles ≥", panes);
    CHECK(unfinished.metric == &metricNamed("corridor_tiles"));
    CHECK_FALSE(unfinished.rule.has_value());
    CHECK_FALSE(readDraft("route_length > 3", panes).error.empty());
}

TEST_CASE("what the rule editor writes for any metric reads back as a rule on that metric") {
    const std::array values{2.0, std::nan(""), 1200.0, 7.0};
    for (const Metric& metric : metrics()) {
        CAPTURE(metric.name);
        const Rule first(firstRuleFor(metric, values), Voice::Labels);
        CHECK(&first.metric() == &metric);
        CHECK((!first.holds(2) && first.holds(7)));

        const Bins bins{.low = 0, .width = 500, .count = 4};
        const Rule middle(ruleOverBins(metric, bins, 2, 1), Voice::Labels);
        CHECK((!middle.holds(499) && middle.holds(500) && middle.holds(1499) && !middle.holds(1501)));
        CHECK(Rule(ruleOverBins(metric, bins, 0, 1), Voice::Labels).holds(-1));
        CHECK(Rule(ruleOverBins(metric, bins, 2, 3), Voice::Labels).holds(9999));
    }
}

TEST_CASE("a metric is offered with the range that the population has") {
    const Metric& rooms = metricNamed("rooms");
    CHECK(rangeText(rooms, std::array{19.0, std::nan(""), 12.0}) == "12 – 19");
    CHECK(rangeText(rooms, std::array{3.0, 3.0}) == "always 3");
}

}  // namespace wrn::test
