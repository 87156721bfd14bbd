// Bands of floors in the Design workspace, and what holds of all its edits.

#include "analysis/distances.hpp"
#include "app/design_fixture.hpp"
#include "app/state/drawing_edits.hpp"
#include "app/state/floor_export.hpp"
#include "app/state/typed.hpp"
#include "serial/json.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"

namespace wrn::test {
namespace {

Recipe inForceOn(DesignBench& window, int floor) {
    return inBand(onFloor(window->document().recipe, floor));
}

bool hasRoomOn(DesignBench& window, int floor, std::string_view tag) {
    return inForceOn(window, floor).design->findSpecialRoom(tag) >= 0;
}

}  // namespace

TEST_CASE("a control changes either the band on show or the whole dungeon") {
    DesignBench window;
    window.addBandAt(4, "caves");
    const int width = inForceOn(window, 1).width;

    window.change(
        [](Document& document) { return setInScope(document, 4, Scope::Band, Overrides("width=90")); });
    CHECK(inForceOn(window, 3).width == width);
    CHECK(inForceOn(window, 4).width == 90);

    window.change(
        [](Document& document) { return setInScope(document, 1, Scope::Band, Overrides("width=50")); });
    CHECK(inForceOn(window, 3).width == 50);
    CHECK(inForceOn(window, 4).width == 90);

    window.change(
        [](Document& document) { return setInScope(document, 1, Scope::Dungeon, Overrides("width=70")); });
    for (const int floor : {1, 4}) CHECK(inForceOn(window, floor).width == 70);
}

TEST_CASE("a change of a list reaches the floors that share the list, and no others") {
    DesignBench window;
    window.addBandAt(4, "caves");
    window.addRoom("Shop");
    window.change([](Document& document) { return keepListInBand(document, 4, DesignList::SpecialRooms); });
    window.addRoom("Boss room");
    for (const int floor : {1, 4}) CHECK(hasRoomOn(window, floor, "shop"));
    CHECK_FALSE(hasRoomOn(window, 1, "boss"));
    CHECK(hasRoomOn(window, 4, "boss"));

    window.change([](Document& document) { return spreadList(document, 4, DesignList::SpecialRooms); });
    CHECK(hasRoomOn(window, 1, "boss"));
}

TEST_CASE("a band whose preset brings rooms can follow the whole dungeon's, also as they change") {
    DesignBench window;
    window.addRoom("Shop");
    window.addBandAt(8, "fortress");
    CHECK_FALSE(hasRoomOn(window, 8, "shop"));
    CHECK_THAT(window->notice.text, mentions("its own rooms") && mentions("Whole dungeon"));
    window.change(
        [](Document& document) { return followDungeonList(document, 8, DesignList::SpecialRooms); });
    window.goToFloor(1);
    window.addRoom("Boss room");
    CHECK(inForceOn(window, 8).design->specialRooms == inForceOn(window, 1).design->specialRooms);
    window.goToFloor(8);
    CHECK(window.roomTagged("boss") != nullptr);

    window.change([](Document& document) { return setBandPreset(document, 8, "caves"); });
    CHECK_FALSE(bandOwns(window->document().recipe, DesignList::SpecialRooms));
}

TEST_CASE("a band cannot be moved past its neighbour") {
    DesignBench window;
    window.addBandAt(4, "caves");
    window.addBandAt(8, "keep");
    CHECK_THAT(window.refusalOf([](Workbench& bench) {
        editAndReport(bench, [](Document& document) { return moveBand(document, 4, 8); });
    }),
               mentions("Caves") && mentions("1 to 7"));
}

TEST_CASE("undo takes back each edit of the design, and redo makes it again") {
    DesignBench window;
    std::vector<Document> steps{window->document()};
    const auto record = [&] {
        REQUIRE(window->document() != steps.back());
        steps.push_back(window->document());
    };
    window.addRoom("Boss room");
    record();
    const std::vector<EditQueue::Action> edits{
        turnIntoShape,
        [](Workbench& bench) {
            redraw(bench, [](Drawing& drawing) { paintLine(drawing, {1, 1}, {1, 1}, "#"); });
        },
        pinSelection,
        removeSelection,
        [](Workbench& bench) { changeDesign(bench, [](Design& design) { design.spawns.emplace_back(); }); },
        [](Workbench& bench) { editAndReport(bench, addBand); }};
    for (const EditQueue::Action& edit : edits) {
        window.act(edit);
        record();
    }
    for (size_t step = steps.size() - 1; step-- > 0;) {
        window.act([](Workbench& bench) { bench.undo(); });
        CHECK(window->document() == steps[step]);
    }
    for (size_t step = 1; step < steps.size(); ++step) {
        window.act([](Workbench& bench) { bench.redo(); });
        CHECK(window->document() == steps[step]);
    }
}

TEST_CASE("all floors are exported in one action, each as the command line makes it") {
    const Sandbox box;
    const FloorExport job{.recipe = recipeOf("seed=5", "descent"),
                          .floors = {3, 4},
                          .format = &formatOf("f.json"),
                          .pattern = box / "f{floor}.json"};
    CHECK_THAT(job.write(), mentions("2 floors"));
    CHECK(box.listing() == "f3.json f4.json");
    CHECK(Json::parse(box.read("f4.json")) ==
          Json::parse(box.cli("generate --preset descent --seed 5 --floor 4 --format json").out));
}

TEST_CASE("a word typed as the seed is hashed, and a number is not") {
    CHECK(parseSeed("foobar") == 0xBF9CF968);  // The published FNV-1a value.
    CHECK(parseSeed(" 42 ") == 42);
    CHECK_THROWS_AS(parseSeed("4294967296"), BadInput);
}

TEST_CASE("in play a secret door looks like wall until it is walked into") {
    DesignBench window;
    window.addRoom("Secret room");
    window.act([](Workbench& bench) { bench.startPlay(); });
    std::optional<Play>& started = window->play;
    if (!started) throw std::runtime_error("play has not started");
    Play& play = *started;
    const Dungeon& map = play.map();
    const auto secret = std::ranges::find(map.entities, EntityKind::Secret, &Entity::kind);
    REQUIRE(secret != map.entities.end());
    const auto drawnTile = [&] {
        return static_cast<Tile>(play.texels(Rect::of(secret->at))[Point{}] & ((1U << kFogShift) - 1));
    };

    const std::vector<Point> way = pathTo(distancesFrom(map.tiles.open, map.start), secret->at);
    for (const Point tile : way) {
        CHECK(drawnTile() == Tile::Wall);
        CHECK(std::ranges::count(play.known().map().entities, secret->at, &Entity::at) == 0);
        play.move(tile - play.walker().at());
    }
    REQUIRE(play.walker().at() == secret->at);
    CHECK(drawnTile() != Tile::Wall);
}

}  // namespace wrn::test
