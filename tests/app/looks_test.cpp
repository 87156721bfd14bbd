#include "app/bench_fixture.hpp"
#include "app/tileset_fixture.hpp"
#include "support/catch.hpp"

namespace wrn::test {
namespace {

void showLook(TestBench& window, Look look) {
    window.perform([look](Workbench& bench) { bench.setLook(look); });
    window.settle();
}

/// The colour in which the tileset on show paints the start of the focused map.
std::optional<Color> floorColorOnShow(TestBench& window) {
    const std::shared_ptr<const Tileset> tileset = window->styling().tileset;
    if (!tileset) return std::nullopt;
    const Dungeon& map = window->currentMap(0)->map;
    return paintTerrain(*tileset, map.tiles, Rect::of(map.start), 8)[Point{4, 4}];
}

/// Draws frames until the watcher has brought something about. The deadline is long, as this is no test of
/// speed.
bool comesAbout(TestBench& window, const std::function<bool()>& done) {
    for (int tries = 0; tries < 3000 && !done(); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        window.update();
    }
    return done();
}

Document inStoneWith(const TilesetChoice& choice) {
    Document document;
    setLook(document.view, Mode::Tune, Look::Stone);
    document.view.tileset = choice;
    return document;
}

}  // namespace

TEST_CASE("a look brings its usual layers, keeps those that the user chose, and is one step of undo") {
    TestBench window;
    window.edit([](Document& document) { document.view.layers.show(Layer::Path); });
    const Document flat = window->document();
    Layers inked = usualLayers(Look::Ink);
    inked.show(Layer::Path);

    showLook(window, Look::Ink);
    CHECK(window->styling() == Styling{Look::Ink, inked});
    CHECK(window->document().recipe == flat.recipe);
    CHECK_FALSE(window->editor().unsaved());
    window.perform(&Workbench::undo);
    CHECK(window->document() == flat);
    window.perform(&Workbench::redo);
    CHECK(window->styling() == Styling{Look::Ink, inked});
}

TEST_CASE("each workspace has its own layers back after a round of the looks") {
    TestBench window;
    const auto go = [&](Mode mode) { window.perform([mode](Workbench& bench) { bench.setMode(mode); }); };
    go(Mode::Design);
    const Layers designing = window->styling().layers;
    showLook(window, Look::Ink);
    CHECK(window->styling().layers.shows(Layer::Tags));
    go(Mode::Tune);
    CHECK(window->styling().layers == usualLayers(Look::Ink));
    showLook(window, Look::Stone);
    go(Mode::Design);
    showLook(window, Look::Flat);
    CHECK(window->styling().layers == designing);
    go(Mode::Tune);
    CHECK(window->styling().layers == Layers());
}

TEST_CASE("a tileset is read again when its picture changes, and keeps its art while its file is broken") {
    const Sandbox box;
    writeTileset(box);
    const TilesetChoice choice = firstChoiceIn(box / "art.tsx");
    CHECK(choice == TilesetChoice{(box / "art.tsx").string(), "Sand", "Brick wall"});
    TestBench window(inStoneWith(choice));
    CHECK(floorColorOnShow(window) == kSandColor);
    CHECK_FALSE(window->liveTileset().warnings().empty());

    constexpr Color kMoss = rgb(0x40A040);
    writeTilesetPicture(box, kMoss);
    CHECK(comesAbout(window, [&] { return floorColorOnShow(window) == kMoss; }));

    box.write("art.tsx", "<tileset");
    CHECK(comesAbout(window, [&] { return window->notice.isError; }));
    CHECK(floorColorOnShow(window) == kMoss);
}

TEST_CASE("a missing tileset gives a notice, stays in the view, and is shown once it is there") {
    const Sandbox box;
    box.write("mine.json", documentJson(inStoneWith({"art.tsx", "Water", "Sand"})));
    TestBench window;
    window.perform([path = box / "mine.json"](Workbench& bench) { bench.open(path); });
    window.settle();
    CHECK(window->notice.isError);
    CHECK_THAT(window->notice.text, mentions("art.tsx"));
    CHECK(window->styling().tileset == nullptr);
    CHECK(documentJson(window->document()) == box.read("mine.json"));

    writeTileset(box);
    CHECK(comesAbout(window, [&] { return floorColorOnShow(window) == kWaterColor; }));
    CHECK_FALSE(window->notice.isError);
}

TEST_CASE("an unknown terrain leaves those of the tileset to choose from") {
    const Sandbox box;
    writeTileset(box);
    TestBench window(inStoneWith({(box / "art.tsx").string(), "Lava", "Sand"}));
    CHECK_THAT(window->liveTileset().error(), mentions("Lava"));
    CHECK(window->liveTileset().terrains() == std::vector<std::string>{"Sand", "Water", "Brick wall"});
}

}  // namespace wrn::test
