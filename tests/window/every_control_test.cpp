#include <iostream>

#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/outside.hpp"
#include "support/recipes.hpp"
#include "window/control_tour.hpp"

namespace wrn::test {
namespace {

ControlTour::Result checkedTour(const ControlTour::Start& start) {
    ControlTour::Result tour = ControlTour::from(start);
    std::cout << "warren " << start.arguments << ": " << tour.operated.size() << " controls, "
              << tour.gestures << " gestures, " << tour.restarts << " restarts\n";
    CAPTURE(tour.missed);
    CHECK(tour.missed.empty());
    return tour;
}

void checkEveryControl(ControlTour::Start start) {
    start.leftOut = {"menu/File/Export all floors",  // The tour of Design opens this dialog.
                                                     // That of outside sources opens these two.
                     "menu/File/Open maps", "menu/File/Run a program"};
    CHECK(checkedTour(start).operated.contains("menu/File/Quit"));
}

/// For a start that is there for its own tab, parameters and panes. A quick run leaves the menus and the
/// other tabs to the tours from the first start and with mixed generators.
void checkOwnControls(ControlTour::Start start) {
    if (!isQuickRun()) return checkEveryControl(start);
    start.leftOut = {"menu/", "tab/"};
    CHECK(checkedTour(start).operated.contains("seed"));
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

/// Starts that between them have each tab, each generator and one to four panes, with rules to search and
/// tune for.
std::vector<std::string> variedStarts() {
    constexpr std::array kPanes{"", " --compare seed=1,2", " --compare locks=0,1,2",
                                " --compare floor=1,2,3,4"};
    const std::vector<std::string> tabs = tabsOnShow();
    const auto& generators = parameterNamed("generator").choices;
    REQUIRE_FALSE(tabs.empty());
    std::vector<std::string> starts;
    for (size_t i = 0; i < std::max({tabs.size(), generators.size(), kPanes.size()}); ++i) {
        // Each time that the generators come round, they meet other numbers of panes.
        starts.push_back(cat(ControlTour::kRecipeFile,
                             " --rule 'floor_percent >= 25' --rule 'loops < 9' --tab ", tabs[i % tabs.size()],
                             " --generator ", generators[i % generators.size()].name,
                             kPanes[(i + i / generators.size()) % kPanes.size()]));
    }
    return starts;
}

}  // namespace

TEST_CASE("every control works from the first start", "[every-control][first-start]") {
    checkEveryControl({""});
}

TEST_CASE("every control works with each tab, each generator and one to four panes",
          "[every-control][varied]") {
    for (const std::string& arguments : variedStarts()) checkOwnControls({arguments});
}

TEST_CASE("every control works with contents, with mixed generators and in play",
          "[every-control][special]") {
    checkOwnControls({cat(ControlTour::kRecipeFile, " --preset keep --compare pairing")});
    checkEveryControl({cat(ControlTour::kRecipeFile, " --compare generator=rooms,caves,board")});
    checkEveryControl({"--preset keep", "p"});
}

TEST_CASE("every control of a program's pane and of a pane of files works", "[every-control][special]") {
    const Sandbox maps;
    maps.write("a.csv", "1,1,1,1\n1,0,2,1\n1,1,1,1\n");
    maps.write("b.txt", "..#.\n");
    // A command is typed only by tests that know what it does.
    const std::vector<std::string> leftOut{
        "menu/",          "layer/", "rule",      "look/",   "workspace/",
        "subject",        "tab",    "histogram", "picker/", "program/command",
        "program/folder", "pane",   "seeds",     "plot/",   "dialog/Make"};
    const std::string program = cat(" --program \"", writeGenerator(maps), '"');
    const std::string files = cat(" --maps '", (maps / "").string(), '\'');
    CHECK(checkedTour({.arguments = "--tab none" + program, .leftOut = leftOut})
              .operated.contains("source/set/style/Very rough"));
    CHECK(checkedTour({.arguments = "--tab none" + files, .leftOut = leftOut})
              .operated.contains("source/wall/2"));
}

TEST_CASE("every control of the Design workspace works", "[every-control][design]") {
    ControlTour::Start start{.arguments = cat(ControlTour::kRecipeFile, " --workspace design"),
                             .recipe = Json::parse(R"({
        "width": 44, "height": 26, "corridor": "routed", "floor": 2,
        "shapes": {"den": {"rows": ["#...#", "+.B.+", "#...#"], "marks": {"B": {"kind": "enemy"}}}},
        "special_rooms": [{"tag": "den", "place": "dead_end", "shape": "den"}, {"tag": "shop"}],
        "pins": [{"x": 2, "y": 2, "width": 5, "height": 4}],
        "spawns": [{"kind": "enemy", "place": "tag", "tag": "den"}],
        "bands": [{"name": "Deep", "from": 2, "recipe": {"gap": 3}}]})")};
    // These are the same in both workspaces.
    start.leftOut = {"tab/",      "rule/",        "stage/",    "layer/",    "picker/",  "preset",
                     "menu/View", "menu/Compare", "menu/Help", "menu/Edit", "menu/File"};
    start.leftOut.emplace_back("map/flow");  // The flow editor has a tour of its own.
    for (const Parameter& parameter : parameters()) {
        if (parameter.name != "floor") start.leftOut.emplace_back(parameter.name);
    }
    const ControlTour::Result tour = checkedTour(start);
    for (const char* control : {"shape/grid", "mark/letter", "room/x", "spawn/tag", "band/first"}) {
        CAPTURE(control);
        CHECK(tour.operated.contains(control));
    }
}

TEST_CASE("every control of the flow editor works", "[every-control][design]") {
    ControlTour::Start start{.arguments = cat(ControlTour::kRecipeFile, " --workspace design"),
                             .recipe = Json::parse(R"({
        "generator": "flow",
        "flow": {"start": "in", "goal": "out", "rooms": [{"id": "in", "key": "a"}, {"id": "out"}],
                 "links": [{"from": "in", "to": "out", "lock": "a"}]}})")};
    // The other tours have these. A drag of the canvas would pan the rooms away for the steps after it.
    start.leftOut = {"tab",   "rule",       "stage/", "layer/",   "preset",  "menu/",    "floors/",
                     "spawn", "workspace/", "shape/", "library/", "dialog/", "map/play", "flow/canvas"};
    for (const Parameter& parameter : parameters()) start.leftOut.emplace_back(parameter.name);
    const ControlTour::Result tour = checkedTour(start);
    for (const char* control :
         {"flow/starters/A hub", "flow/room1", "room/name", "room/Goal", "link/lock/Key B"}) {
        CAPTURE(control);
        CHECK(tour.operated.contains(control));
    }
}

}  // namespace wrn::test
