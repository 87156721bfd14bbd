#include "app/state/flow_edits.hpp"

#include "app/state/diagram_layout.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "parameters/bundled_flows.hpp"
#include "support/catch.hpp"

namespace wrn::test {
namespace {

Flow rowOfFour() {
    return {.rooms = {{"a"}, {"b"}, {"c"}, {"d"}}, .links = {{0, 1}, {1, 2}, {2, 3}}, .start = 0, .goal = 3};
}

bool anyBoxesOverlap(const std::vector<Point>& places) {
    for (size_t i = 0; i < places.size(); ++i) {
        for (size_t j = 0; j < i; ++j) {
            const Point way = places[i] - places[j];
            if (std::abs(way.x) <= kDiagramRoom.x && std::abs(way.y) <= kDiagramRoom.y) return true;
        }
    }
    return false;
}

}  // namespace

TEST_CASE("a removed room takes its links along, and the other links and ends keep their rooms") {
    Flow flow = rowOfFour();
    removeFlowRoom(flow, 1);
    CHECK(flow == Flow{.rooms = {{"a"}, {"c"}, {"d"}}, .links = {{1, 2}}, .start = 0, .goal = 2});
    removeFlowRoom(flow, 0);
    CHECK(flow == Flow{.rooms = {{"c"}, {"d"}}, .links = {{0, 1}}, .start = -1, .goal = 1});
}

TEST_CASE("an edit of a room or link that has gone does nothing") {
    Flow flow = rowOfFour();
    for (const int gone : {-1, 4}) {
        removeFlowRoom(flow, gone);
        renameFlowRoom(flow, gone, "x");
        placeKey(flow, gone, 0);
        removeFlowLink(flow, gone);
        reverseFlowLink(flow, gone);
        setGate(flow, gone, Gate::Secret);
        lockFlowLink(flow, gone, 0);
        CHECK(linkFlowRooms(flow, 0, gone) == -1);
    }
    CHECK(flow == rowOfFour());
}

TEST_CASE("rooms of a flow never share a name, and never exceed the limit") {
    Flow flow = rowOfFour();
    CHECK_THROWS_WITH(renameFlowRoom(flow, 0, " b "), mentions("already"));
    CHECK_THROWS_AS(renameFlowRoom(flow, 0, " "), BadInput);
    CHECK(flow == rowOfFour());
    renameFlowRoom(flow, 0, "B");
    renameFlowRoom(flow, 1, "room1");
    while (flow.rooms.size() < kMaxFlowRooms) {
        const int added = addFlowRoom(flow);
        REQUIRE(flow.findRoom(flow.rooms[added].id) == added);
    }
    CHECK_THROWS_WITH(addFlowRoom(flow), mentions(cat(kMaxFlowRooms)));
}

TEST_CASE("two rooms get a second link only beside one with a gate") {
    Flow flow = rowOfFour();
    CHECK(linkFlowRooms(flow, 2, 2) == -1);
    CHECK(linkFlowRooms(flow, 2, 1) == 1);
    CHECK(flow == rowOfFour());
    setGate(flow, 1, Gate::OneWay);
    CHECK(linkFlowRooms(flow, 2, 1) == 3);
    CHECK(flow.links.back() == FlowLink{2, 1});
}

TEST_CASE("a key lies in one room, and a new lock takes a key that opens nothing yet") {
    Flow flow = rowOfFour();
    placeKey(flow, 0, 2);
    placeKey(flow, 1, 2);
    CHECK(flow.rooms[0].key == -1);
    CHECK(holderOfKey(flow, 2) == 1);
    setGate(flow, 1, Gate::Lock);
    setGate(flow, 2, Gate::Lock);
    CHECK(flow.links[1].key == 2);
    CHECK(flow.links[2].key == 0);
    setGate(flow, 1, Gate::OneWay);
    reverseFlowLink(flow, 1);
    CHECK(flow.links[1] == FlowLink{2, 1, Gate::OneWay, -1});
}

TEST_CASE("a diagram keeps the saved places, and finds a free one for each other room") {
    for (const BundledFlow& bundled : bundledFlows()) {
        CAPTURE(bundled.name);
        CHECK_FALSE(anyBoxesOverlap(placesOf(bundled.flow, {})));
        const std::vector<Point> places = placesOf(bundled.flow, {{bundled.flow.rooms[1].id, {-7, 3}}});
        REQUIRE(places.size() == bundled.flow.rooms.size());
        CHECK(places[1] == Point{-7, 3});
        CHECK_FALSE(anyBoxesOverlap(places));
    }
}

TEST_CASE("a link in a diagram bends round a room in its way, and apart from its twin") {
    Flow flow = rowOfFour();
    flow.links.push_back({0, 2});
    flow.links.push_back({3, 2, Gate::Secret});
    const std::vector<Point> places{{0, 0}, {9, 0}, {18, 0}, {27, 0}};
    const std::vector<LinkCurve> curves = curvesOf(flow, places);
    CHECK(curves[0].at(0.5F).y == 0);
    CHECK(curves[3].distanceTo({9, 0}) > kDiagramRoom.y / 2.F);
    CHECK(curves[2].distanceTo(curves[4].at(0.5F)) > 1);
}

}  // namespace wrn::test
