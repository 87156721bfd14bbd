// Special rooms, their shapes, pins and spawns, as the Design workspace edits them.

#include "app/design_fixture.hpp"
#include "app/state/design_text.hpp"
#include "app/state/drawing_edits.hpp"
#include "app/state/pin_drag.hpp"
#include "export/snippets.hpp"
#include "serial/json.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace wrn::test {
namespace {

EditQueue::Action pasting(const std::string& rows) {
    return [rows](Workbench& bench) { pasteShape(bench, rows); };
}

EditQueue::Action stroke(Point from, Point to, const std::string& symbol) {
    return [=](Workbench& bench) {
        redraw(bench, [&](Drawing& drawing) { paintLine(drawing, from, to, symbol); });
    };
}

EditQueue::Action addingPin(const Pin& pin) {
    return
        [pin](Workbench& bench) { changeDesign(bench, [&](Design& design) { design.pins.push_back(pin); }); };
}

}  // namespace

TEST_CASE("a special room or rock switches to routed corridors, and the window says so") {
    DesignBench window;
    REQUIRE(window->settings().corridor != Corridor::Routed);
    SECTION("a special room") {
        window.addRoom("Shop");
        CHECK(window.roomTagged("shop") != nullptr);
    }
    SECTION("rock") {
        window.act(addingPin({{20, 10, 6, 5}, true}));
    }
    CHECK(window->settings().corridor == Corridor::Routed);
    CHECK_THAT(window->notice.text, mentions("Routed"));
    CHECK_FALSE(window->notice.isError);
}

TEST_CASE("every room that the window offers is placed, all of them together") {
    DesignBench window;
    for (const RoomTemplate& kind : roomTemplates()) window.addRoom(kind.label);
    for (const RoomTemplate& kind : roomTemplates()) CHECK(window.roomTagged(kind.room.tag) != nullptr);
}

TEST_CASE("the map follows each stroke, and a stroke that splits the floor is shown but not stored") {
    DesignBench window;
    window.addRoom("Boss room");
    window.act(pasting(".....\n.....\n.....\n"));
    window.act(stroke({2, 1}, {2, 1}, "#"));
    REQUIRE(window.roomTagged("boss") != nullptr);
    CHECK(window.map().shapeOf(*window.roomTagged("boss"))->drawing().rows[1] == "..#..");

    const Document sound = window->document();
    window.act(stroke({2, 0}, {2, 2}, "#"));
    CHECK(window->document() == sound);
    REQUIRE(window->designer.fault() != nullptr);
    CHECK_FALSE(window->designer.fault()->tiles.empty());

    SECTION("the stroke that mends it stores it") {
        window.act(stroke({2, 2}, {2, 2}, "."));
        CHECK(window->design().shapes[0].drawing().rows[0] == "..#..");
    }
    SECTION("undo drops the draft and nothing else") {
        window.act([](Workbench& bench) { bench.undo(); });
        CHECK(window->document() == sound);
    }
    CHECK(window->designer.fault() == nullptr);
}

TEST_CASE("rows are pasted from a text file or a recipe, and other characters become marks") {
    Drawing drawing{"hall", {}};
    pasteRows(drawing, "[\"#.#\",\r\n \"+龍+\",\r\n \"#.#\"]\r\n\r\n");
    CHECK(drawing.rows == std::vector<std::string>{"#.#", "+龍+", "#.#"});
    CHECK(markWith(drawing, "龍") != nullptr);
    CHECK_FALSE(findFault(drawing));
}

TEST_CASE("a shape grows and shrinks in the middle, so that its rim and its marks stay") {
    const Drawing small{"hall", {"#.+.#", ".....", "+.B.+", ".....", "#.+.#"}, {{"B"}}};
    Drawing drawing = small;
    resizeDrawing(drawing, {9, 8});
    CHECK(symbolsOf(drawing).bounds() == Rect{0, 0, 9, 8});
    CHECK(std::ranges::count(join(drawing.rows, ""), 'B') == 1);
    CHECK(std::ranges::count(join(drawing.rows, ""), '+') == 4);
    resizeDrawing(drawing, {5, 5});
    CHECK(drawing == small);
}

TEST_CASE("bad input names the thing and the cure, and leaves the document as it was") {
    DesignBench window;
    window.addRoom("Stairs");
    window.act(addingPin({{4, 4, 8, 6}}));

    CHECK_THAT(window.refusalOf(pasting("...\n..\n")), mentions("row 2") && mentions("equally long"));
    CHECK_THAT(window.refusalOf(pasting("\n")), mentions("no rows"));
    CHECK_THAT(window.refusalOf(pasting(std::string(65, '.'))), mentions("64"));
    CHECK_THAT(window.refusalOf(addingPin({{6, 6, 8, 6}})), mentions("pin") && mentions("move"));
    CHECK_THAT(window.refusalOf(addingPin({{500, 4, 8, 6}})), mentions("pin") && mentions("map"));
    CHECK_THAT(
        window.refusalOf([](Workbench& bench) { addAndSelectRoom(bench, {"exit", {RoomPlace::Goal}}); }),
        mentions("exit") && mentions("goal"));
    CHECK_THAT(window.refusalOf([](Workbench& bench) {
        addAndSelectRoom(bench, {"arena", {}, {}, {}, Interval{200, 200}, Interval{200, 200}});
    }),
               mentions("arena"));
    CHECK_THAT(window.refusalOf([](Workbench& bench) {
        editAndReport(bench, [](Document& document) { return retagRoom(document, 0, " "); });
    }),
               mentions("needs a tag"));
}

TEST_CASE("pasted rows that cannot work leave the document as it was, and show where") {
    const std::string rows = GENERATE("..#..\n..#..\n..#..\n", ".....\n..+..\n.....\n");
    DesignBench window;
    window.addRoom("Shop");
    const Document before = window->document();
    window.act(pasting(rows));
    CHECK(window->document() == before);
    REQUIRE(window->designer.fault() != nullptr);
    CHECK_FALSE(window->designer.fault()->tiles.empty());

    window.addRoom("Boss room");
    CHECK(window->designer.fault() == nullptr);
    window.act([](Workbench& bench) { selectRooms(bench, {Selection::Kind::Special, 0}); });
    REQUIRE(window->designer.fault() != nullptr);

    window.act(stroke({2, 1}, {2, 1}, "."));
    CHECK(window->designer.fault() == nullptr);
    CHECK(window.map().shapeOf(*window.roomTagged("shop")) != nullptr);
}

TEST_CASE("a dragged room is pinned for every seed, and the rooms that it does not touch stay") {
    DesignBench window;
    const std::vector<Room> rooms = window.map().rooms;
    const Rect area = rooms[0].bounds();
    const PinDrag drag{.before = window->document().recipe,
                       .grabbed = area.corner(),
                       .area = area,
                       .map = window->scene().panes[0].shown,
                       .room = 0};
    const auto hasRoomAt = [&](Rect place) {
        return std::ranges::count(window.map().rooms, place, &Room::bounds) == 1;
    };
    window.edit([&](Document& document) { document.recipe = drag.outcomeAt(area.corner()).recipe; });
    for (const Room& room : rooms) CHECK(hasRoomAt(room.bounds()));

    window.edit([&](Document& document) { document.recipe = drag.outcomeAt({-50, -50}).recipe; });
    for (const char* seed : {"seed=1", "seed=2"}) {
        window.set(seed);
        CHECK(hasRoomAt({1, 1, area.width, area.height}));
    }
}

TEST_CASE("a room that is turned into a shape keeps its place and its floor") {
    DesignBench window;
    window.set("room_shape=mixed");
    const Dungeon before = window.map();
    const Room& room = before.rooms[1];
    window.act([&](Workbench& bench) { selectRooms(bench, Selection::of(room)); });
    window.act(turnIntoShape);
    REQUIRE(window->design().pins.size() == 1);
    CHECK(window->design().boundsOf(window->design().pins[0]) == room.bounds());
    REQUIRE(window->designer.drawingIn(window->design()) != nullptr);
    CHECK(window->designer.drawingIn(window->design())->rows == outlineOf(before, room, "").rows);
}

TEST_CASE("spawns and pins follow a room's new tag, and rooms a shape's new name") {
    DesignBench window;
    window.addRoom("Shop");
    window.act(turnIntoShape);
    window.act(pinSelection);
    window.act([](Workbench& bench) {
        changeDesign(bench, [](Design& design) {
            design.spawns.push_back({EntityKind::Item, "gold", {}, SpawnPlace::Tag, "shop"});
        });
    });
    window.change([](Document& document) { return retagRoom(document, 0, "market"); });
    window.change([](Document& document) { return renameShape(document, "shop", "stalls"); });
    CHECK(window->design().spawns.at(0).tag == "market");
    CHECK(window->design().pins.at(0).tag == "market");
    CHECK(window->design().pins.at(0).shape == "stalls");
    CHECK(window->design().specialRooms.at(0).shapes == std::vector<std::string>{"stalls"});
}

TEST_CASE("a name stays text in the saved file and in the copied command") {
    const std::string name = "##%s \"it's\" $(touch x) 玉座";
    DesignBench window;
    window.addRoom("Shop");
    window.change([&](Document& document) { return retagRoom(document, 0, name); });
    CHECK(parseDocument(documentJson(window->document())) == window->document());

    const Sandbox box;
    const Sandbox::Result result = box.run(commandSnippet(window->document()) + " --format json");
    REQUIRE(result.status == 0);
    CHECK_THAT(result.out, mentions(Json(name).dump()));
    CHECK(box.listing().empty());
}

TEST_CASE("a spawn that puts nothing on the floor on show says why") {
    Recipe recipe;
    recipe.design = SharedDesign(Design{.specialRooms = {{"shop"}}});
    CHECK(whySpawnIsIdle(recipe, {EntityKind::Item, "", {}, SpawnPlace::Tag, "shop"}).empty());
    CHECK_THAT(whySpawnIsIdle(recipe, {EntityKind::Item, "", {}, SpawnPlace::Tag, "vault"}),
               mentions("vault"));
    const Spawn deep{EntityKind::Enemy, "", {}, SpawnPlace::Goal, "", Interval{4, 7}};
    CHECK(whySpawnIsIdle(onFloor(recipe, 4), deep).empty());
    CHECK_THAT(whySpawnIsIdle(onFloor(recipe, 3), deep), mentions("floor"));

    const Spawn inHall{EntityKind::Item, "", {}, SpawnPlace::Tag, "hall"};
    CHECK_THAT(whySpawnIsIdle(recipe, inHall), mentions("hall"));
    CHECK(whySpawnIsIdle(Overrides("generator=flow").appliedTo(recipe), inHall).empty());
}

TEST_CASE("a spawn reads as a short sentence") {
    CHECK(spawnText({EntityKind::Enemy, "skeleton", {1, 2}, SpawnPlace::Keys}) ==
          "1–2 skeletons by each key");
    CHECK(spawnText({EntityKind::Item, "gold", {3, 3}, SpawnPlace::Tag, "vault"}) == "3 gold in vault");
    CHECK(spawnText({EntityKind::Enemy, "", {2, 2}, SpawnPlace::Goal, "", Interval{4, 7}}) ==
          "2 enemies by the goal, floors 4–7");
}

}  // namespace wrn::test
