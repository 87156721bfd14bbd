#include "app/state/flow_actions.hpp"

#include "analysis/distances.hpp"
#include "app/design_fixture.hpp"
#include "app/state/flow_edits.hpp"
#include "app/state/readout.hpp"

#include "parameters/flow_builder.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"

namespace wrn::test {
namespace {

Document flowDocument(const Flow& flow = {}) {
    Document document;
    document.recipe = recipeOf("generator=flow");
    rewriteDesign(document.recipe, [&](Design& design) { design.flow = flow; });
    return document;
}

void removePart(DesignBench& window, Selection part) {
    window.act([part](Workbench& bench) {
        selectRooms(bench, part);
        removeFromFlow(bench);
    });
}

}  // namespace

TEST_CASE("the first edit copies the default flow and moves no room, and the last removal brings it back") {
    DesignBench window(flowDocument());
    const Document first = window->document();
    std::vector<Point> places = window->diagram().places();
    window.act([](Workbench& bench) { addFlowRoomAt(bench, {-30, 4}, 0); });
    places.push_back({-30, 4});
    CHECK(window->diagram().places() == places);
    CHECK(window->design().flow.links.size() == defaultFlow().links.size() + 1);
    CHECK(window.map().rooms.size() == defaultFlow().rooms.size() + 1);

    for (size_t left = places.size(); left > 0; --left) removePart(window, Selection::ofFlowRoom(0));
    CHECK(window->document() == first);
    CHECK(window->diagram().flow() == defaultFlow());
}

TEST_CASE("moving a room changes no recipe, is one undo step, and is saved only once it is done") {
    DesignBench window(flowDocument());
    const Document first = window->document();
    CHECK(documentJson(first).find("diagrams") == std::string::npos);
    window.act([](Workbench& bench) { moveFlowRoom(bench, 1, {-12, -40}); });
    CHECK(window->document().recipe == first.recipe);
    const Document reread = parseDocument(documentJson(window->document()));
    CHECK(reread == window->document());
    CHECK(DesignBench(reread)->diagram().places()[1] == Point{-12, -40});
    window.act(arrangeFlow);
    CHECK(window->document() == first);
    window.act(&Workbench::undo);
    CHECK(window->document() == reread);
}

TEST_CASE("an unsound flow keeps the last map up, and is saved and opened as it is") {
    const Sandbox box;
    DesignBench window(flowDocument());
    const Dungeon* good = &window.map();
    removePart(window, Selection::ofFlowRoom(defaultFlow().start));
    CHECK_FALSE(window->notice.isError);
    CHECK(&window.map() == good);
    REQUIRE_FALSE(window->diagram().faults().empty());
    CHECK_THAT(window->diagram().faults()[0].text, mentions("start"));

    const Flow& flow = window->diagram().flow();
    const Selection hall = Selection::ofFlowRoom(flow.findRoom("hall"));
    CHECK(selectionIn(flow, defaultFlow(), flowPartAt(*good, window.roomTagged("hall")->anchor)) == hall);
    CHECK(selectionIn(flow, defaultFlow(), flowPartAt(*good, good->start)) == Selection{});

    window->save(box / "unsound.json");
    CHECK(loadWorkable(box / "unsound.json") == window->document());
}

TEST_CASE("the verdict on a sound flow names a key whose locks can be walked round, and no other") {
    DesignBench window(flowDocument());
    const auto verdictWith = [&](FlowBuilder flow) {
        window.act([&](Workbench& bench) { startFromFlow(bench, flow.between("in", "out")); });
        return window->diagram().verdict();
    };
    const FlowBuilder locked = FlowBuilder().lock("in", "out", 'b').key("in", 'b');
    CHECK(verdictWith(locked) == "Solvable, and no way to get stuck.");
    CHECK(verdictWith(FlowBuilder(locked).secret("in", "out")) == "Solvable, and no way to get stuck.");
    CHECK_THAT(verdictWith(FlowBuilder(locked).way({"in", "side", "out"})), mentions("does not need key B."));
}

TEST_CASE("links that must cross are marked, and removing the stressed one mends the flow") {
    Flow flow{.rooms = {{"a"}, {"b"}, {"c"}, {"d"}, {"e"}, {"f"}}, .links = {{4, 5}}, .start = 0, .goal = 5};
    for (int from = 0; from < 5; ++from) {
        for (int to = 0; to < from; ++to) flow.links.push_back({from, to});
    }
    DesignBench window(flowDocument(flow));
    REQUIRE(window->diagram().faults().size() == 1);
    const FlowFault fault = window->diagram().faults()[0];
    CHECK(fault.links.size() == 10);
    removePart(window, Selection::ofFlowLink(fault.linkToRemove));
    CHECK(window->diagram().faults().empty());
    CHECK(window->currentMap(0) != nullptr);
}

TEST_CASE("a renamed room keeps its place and its spawns, and a renamed shape keeps its room") {
    DesignBench window(flowDocument());
    const Point place = window->diagram().places()[1];
    window.act([](Workbench& bench) {
        changeDesign(bench, [](Design& design) {
            design.spawns.push_back({EntityKind::Item, "gold", {}, SpawnPlace::Tag, "hall"});
        });
        selectRooms(bench, Selection::ofFlowRoom(1));
        turnIntoShape(bench);
        renameInFlow(bench, 1, "Großer Saal");
    });
    window.change([](Document& document) { return renameShape(document, "hall", "nave"); });
    CHECK(window->diagram().places()[1] == place);
    CHECK(window->design().spawns[0].tag == "Großer Saal");
    REQUIRE(window.roomTagged("Großer Saal") != nullptr);
    CHECK(window->design().flow.rooms[1].shapes == std::vector<std::string>{"nave"});
}

TEST_CASE("a band with a flow of its own is edited apart, and its places follow the band") {
    DesignBench window(flowDocument(blankFlow()));
    window.act([](Workbench& bench) { moveFlowRoom(bench, 0, {50, 50}); });
    window.addBandAt(4, "");
    window.change([](Document& document) { return keepListInBand(document, 4, DesignList::Flow); });
    CHECK(window->diagram().places()[0] == Point{50, 50});
    window.act([](Workbench& bench) { addFlowRoomAt(bench, {70, 70}, 0); });
    window.change([](Document& document) { return moveBand(document, 4, 6); });
    CHECK(window->diagram().places().back() == Point{70, 70});
    CHECK(window.map().rooms.size() == 3);
    CHECK(parseDocument(documentJson(window->document())) == window->document());

    window.goToFloor(1);
    CHECK(window->diagram().flow() == blankFlow());
    window.change([](Document& document) { return removeBand(document, 6); });
    CHECK(window->document().view.diagrams.size() == 1);
}

TEST_CASE("a flow made from a map has its rooms and links, laid out as they were, and can be undone") {
    Document before;
    before.recipe = recipeOf("seed=3", "keep");
    DesignBench window(before);
    before = window->document();
    const Dungeon map = window.map();
    window.act(makeFlowFromMap);
    REQUIRE(window->editsFlow());
    REQUIRE(window->diagram().flow().rooms.size() == map.rooms.size());
    const std::vector<Point>& places = window->diagram().places();
    const auto [left, right] =
        std::ranges::minmax_element(map.rooms, {}, [](const Room& room) { return room.x; });
    CHECK(places[left - map.rooms.begin()].x < places[right - map.rooms.begin()].x);
    CHECK(window->diagram().faults().empty());
    CHECK(window.map().links.size() == map.links.size());
    window.act(&Workbench::undo);
    CHECK(window->document() == before);
}

TEST_CASE("a player is told why a one-way door does not open") {
    Flow flow = blankFlow();
    flow.rooms.push_back({"loft"});
    flow.links.insert(flow.links.end(), {{0, 2}, {2, 0, Gate::OneWay}});
    DesignBench window(flowDocument(flow));
    const Dungeon& map = window.map();
    const auto door = std::ranges::find(map.entities, EntityKind::OneWay, &Entity::kind);
    REQUIRE(door != map.entities.end());
    CHECK_THAT(entityText(*door), mentions("one-way"));

    BitGrid open = map.tiles.open;
    open.clear(door->at);
    const std::vector<Point> way = pathTo(distancesFrom(open, map.start), door->at + kSteps[door->side]);
    window->startPlay();
    std::optional<Play>& started = window->play;
    if (!started) throw std::runtime_error("there is no map to play");
    Play& play = *started;
    for (const Point tile : way) {
        if (tile != map.start) play.move(tile - play.walker().at());
    }
    play.move(door->at - play.walker().at());
    CHECK(play.walker().at() == way.back());
    CHECK_THAT(play.remark(), mentions("other side"));
}

TEST_CASE("a flow that is drawn in a band stays there, and no other floor shows its map") {
    DesignBench window;
    for (const int floor : {4, 8}) {
        window.addBandAt(floor, "");
        window.change([floor](Document& document) {
            return setInScope(document, floor, Scope::Band, Overrides("generator=flow"));
        });
    }
    CHECK(bandOf(window->document().recipe)->name == "Flow");
    window.act([](Workbench& bench) { addFlowRoomAt(bench, {-30, 4}); });
    const std::vector<Point> places = window->diagram().places();
    CHECK(places.back() == Point{-30, 4});
    CHECK(window->scene().panes[0].obstacle);

    window.goToFloor(4);
    CHECK(window->diagram().flow() == defaultFlow());
    CHECK_FALSE(window->scene().panes[0].obstacle);
    window.goToFloor(8);
    CHECK(window->diagram().places() == places);
    CHECK(window->scene().panes[0].shown == nullptr);
}

}  // namespace wrn::test
