#include <iostream>

#include "core/text.hpp"
#include "support/catch.hpp"
#include "window/control_tour.hpp"

namespace wrn::test {
namespace {

void checkEveryControl(const ControlTour::Start& start) {
    const ControlTour::Result tour = ControlTour::from(start);
    std::cout << "warren " << start.arguments << ": " << tour.operated.size() << " controls, "
              << tour.gestures << " gestures, " << tour.restarts << " restarts\n";
    CAPTURE(tour.missed);
    CHECK(tour.missed.empty());
    CHECK(tour.operated.contains("menu/File/Quit"));
}

/// The tabs' names, from their buttons.
std::vector<std::string> tabsOnShow() {
    const Sandbox box;
    std::vector<std::string> tabs;
    for (const Control& control : Driver(box, Launch::forExploring("")).controls()) {
        if (control.name.starts_with("tab/")) tabs.push_back(canonical(split(control.name, '/')[1]));
    }
    return tabs;
}

}  // namespace

TEST_CASE("every control works from the first start", "[every-control][first-start]") {
    checkEveryControl({""});
}

TEST_CASE("every control works with each generator", "[every-control][generators]") {
    for (const Choice& generator : parameterNamed("generator").choices)
        checkEveryControl({cat("--generator ", generator.name)});
}

TEST_CASE("every control works with one to four panes, and in play", "[every-control][panes]") {
    checkEveryControl({"--preset keep"});
    checkEveryControl({"--compare pairing=order,mst"});
    checkEveryControl({"--compare generator=rooms,caves,board"});
    checkEveryControl({"--preset keep --compare floor=1,2,3,4"});
    checkEveryControl({"--preset keep", "p"});
}

TEST_CASE("every control works from each tab, with rules to search and tune for", "[every-control][tabs]") {
    const std::vector<std::string> tabs = tabsOnShow();
    REQUIRE_FALSE(tabs.empty());
    for (const std::string& tab : tabs)
        checkEveryControl({"--rule 'rooms >= 15' --rule 'loops < 3' --tab " + tab});
}

}  // namespace wrn::test
