#include "app/state/export_choices.hpp"
#include "app/state/export_preview.hpp"
#include "app/state/floor_export.hpp"
#include "support/catch.hpp"
#include "support/recipes.hpp"
#include "support/shell.hpp"

namespace wrn::test {

TEST_CASE("an export starts from the look on show, in a format that has it") {
    ExportChoices choices;
    choices.startFrom({Look::Flat});
    CHECK(choices.format->name == "tmx");
    CHECK(choices.optionsFor(formatOf("a.png")) == ExportOptions{});
    CHECK(choices.optionsFor(formatOf("a.pdf")).styling.look == Look::Ink);

    Styling onShow{Look::Ink};
    onShow.layers.show(Layer::Path);
    choices.startFrom(onShow);
    CHECK(choices.format->name == "png");
    CHECK(choices.options().styling == onShow);
    CHECK(choices.options().layersChosen);
    CHECK(choices.optionsFor(choices.formatFor("typed.tmx")).styling.look == Look::Flat);
}

TEST_CASE("what goes to players or to a printer gets the window's layers only on request") {
    Styling onShow{Look::Stone};
    onShow.layers.show(Layer::Heatmap);
    ExportChoices choices;
    choices.startFrom(onShow);
    CHECK(choices.optionsFor(formatOf("a.png")).layersChosen);
    CHECK_FALSE(choices.optionsFor(formatOf("a.dd2vtt")).layersChosen);
    CHECK_FALSE(choices.optionsFor(formatOf("a.pdf")).layersChosen);
    choices.audience = Audience::Players;
    CHECK_FALSE(choices.optionsFor(formatOf("a.png")).layersChosen);

    choices.withLayers = true;
    const Layers printed = choices.optionsFor(formatOf("a.pdf")).styling.layers;
    CHECK((printed.shows(Layer::Heatmap) && printed.shows(Layer::Numbers)));
}

TEST_CASE("the name suggested for the players' map is its own, and has no seed") {
    ExportChoices choices{.format = &formatOf("a.pdf")};
    CHECK(choices.fileNameFor(recipeOf("seed=705"), "") == "map-705.pdf");
    choices.audience = Audience::Players;
    CHECK(choices.fileNameFor(recipeOf("seed=705"), "2") == "map-for-players-floor-2.pdf");
}

TEST_CASE("every format has a preview: a picture that fits, or the lines that its file starts with") {
    const SceneRequest board{.recipes = {recipeOf("generator=board")}};
    const Dungeon map = mapOf(board.recipes[0]);
    const Rect room{0, 0, 120, 80};
    for (const Format& format : formats()) {
        CAPTURE(format.name);
        const ExportOptions options = ExportChoices().optionsFor(format);
        const std::string name = cat("map", format.extension);
        const ExportPreview preview =
            previewOf({nullptr, board, &format, options, name, {room.width, room.height}});
        CHECK(preview.picture.bounds().empty() == !format.takes.look);
        CHECK((preview.picture.width() <= room.width && preview.picture.height() <= room.height));
        if (format.takes.picture) continue;
        const std::string file = format.write({map, name, options}).back().bytes;
        REQUIRE(preview.lines.size() > 1);
        CHECK(file.starts_with(preview.lines[0]));
        CHECK(file.find(preview.lines.back()) != std::string::npos);
        CHECK_THAT(preview.summary, mentions(name));
    }
}

TEST_CASE("all floors go into one PDF, unless its name asks for a file for each") {
    const Sandbox box;
    const Format& pdf = formatOf("a.pdf");
    FloorExport job{.recipe = recipeOf("width=24 height=16"),
                    .floors = {1, 2},
                    .format = &pdf,
                    .options = ExportChoices().optionsFor(pdf),
                    .pattern = box / "all.pdf"};
    job.write();
    CHECK(box.run("pdfinfo all.pdf | grep -c '^Pages: *2$'").out == "1\n");
    job.pattern = box / "f{floor}.pdf";
    job.write();
    CHECK(box.listing() == "all.pdf f1.pdf f2.pdf");
}

TEST_CASE("an export of all floors names those with shortfalls") {
    const Sandbox box;
    FloorExport job{.recipe = recipeOf("target_rooms=3"),
                    .floors = {1, 2},
                    .format = &formatOf("f.txt"),
                    .pattern = box / "f.txt"};
    CHECK_THAT(job.write(), !mentions("shortfall"));
    job.recipe = recipeOf("target_rooms=90");
    CHECK_THAT(job.write(), mentions("shortfalls on floors 1, 2"));
}

}  // namespace wrn::test
