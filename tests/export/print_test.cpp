#include <pugixml.hpp>

#include "image/png.hpp"
#include "parameters/presets.hpp"
#include "picture_support.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "support/pictures.hpp"

namespace wrn::test {
namespace {

std::string pdfOf(const Dungeon& map, const std::string& title = "") {
    return exportedBytes("pdf", map, {.styling = {Look::Ink}, .title = title});
}

size_t occurrencesIn(const std::string& text, const std::string& part) {
    size_t count = 0;
    for (size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

/// Every pixel of the pages' margins of this many points is white.
bool marginsAreClear(const std::string& pdf, int margin) {
    const Image page =
        decodePng(popplerOutput(pdf, "pdftoppm -r 72 -png -singlefile x.pdf"), kMaxImagePixels);
    bool clear = true;
    forEachTile(page.bounds(), [&](Point pixel) {
        clear = clear && (page.bounds().grown(-margin).contains(pixel) || page[pixel] == rgb(0xFFFFFF));
    });
    return clear;
}

}  // namespace

TEST_CASE("the key tells of each room's things, and of each door on both of its sides", "[export]") {
    Dungeon map = mapFromPicture({"#####################",  //
                                  "#S.a#######...###...#",  //
                                  "#mm.,!,,,,A.m.},,.G.#",  //
                                  "#...#######...###...#",  //
                                  "############?########",  //
                                  "###########...#######",  //
                                  "#####################"},
                                 {{1, 1, 3, 3}, {11, 1, 3, 3}, {17, 1, 3, 3}, {11, 5, 3, 1}});
    for (Entity& entity : map.entities) {
        if (entity.kind == EntityKind::Enemy) entity.level = entity.at.x;
    }
    map.entities.push_back({.kind = EntityKind::Prop, .at = {11, 5}, .name = "idol"});
    CHECK_THAT(
        textOfPdf(pdfOf(map)),
        mentions(
            "1 Room 15 × 15 ft Stairs up: the way in 2 enemies (levels 1, 2) Key A East corridor: 1 item "
            "East: locked door A to 2 "
            "2 Room 15 × 15 ft 1 enemy (level 12) West: locked door A to 1 East: one-way door to 3 "
            "South: secret door to 4 "
            "3 Room 15 × 15 ft Stairs down: the goal West: one-way door from 2 "
            "4 Room 15 × 5 ft idol North: secret door to 2 "));
}

TEST_CASE("every preset prints on one page, inside its margins, with an entry for each room", "[export]") {
    for (const Preset& preset : presets()) {
        CAPTURE(preset.name);
        const Dungeon map = mapOf("seed=5", preset.name);
        const std::string pdf = pdfOf(map, "The Deep");
        const std::string text = textOfPdf(pdf);
        CHECK(occurrencesIn(text, "\f") == 1);
        CHECK(text.starts_with("The Deep Floor 1 · "));
        CHECK(occurrencesIn(text, " ft") == map.rooms.size() + 1);
        CHECK_THAT(text, mentions("seed 5") && mentions("Stairs up: the way in") &&
                             mentions("Stairs down: the goal"));
        for (const Room& room : map.rooms) CHECK_THAT(text, mentions(std::string(map.tagOf(room))));
        for (const Entity& entity : map.entities) CHECK_THAT(text, mentions(entity.name));
        CHECK(marginsAreClear(pdf, 32));
    }
}

TEST_CASE("floors share one PDF, whose pages have the paper asked for and turn to suit the map", "[export]") {
    const Sandbox box;
    REQUIRE(box.cli("generate --preset descent --floors 3-4 --count 2 -o 'mine-{seed}.pdf'").status == 0);
    CHECK(box.listing() == "mine-3.pdf mine-4.pdf");
    const std::string text = textOfPdf(box.read("mine-4.pdf"));
    CHECK(occurrencesIn(text, "\f") == 2);
    CHECK_THAT(text, mentions("Floor 3 Cellars · seed 4") && mentions("\fFloor 4 Caverns · seed 4"));
    const auto infoFor = [&](const std::string& flags) {
        return popplerOutput(box.cli("generate --format pdf " + flags).out, "pdfinfo x.pdf");
    };
    CHECK_THAT(infoFor("--width 30 --height 60"), mentions("595.276 x 841.89 pts (A4)"));
    CHECK_THAT(infoFor("--width 90 --height 24 --page letter"), mentions("792 x 612 pts (letter)"));
}

TEST_CASE("a map too large to read is printed on sheets too, and its key goes on over pages", "[export]") {
    const Dungeon map = mapOf("width=170 height=130 attempts=3000");
    const std::vector<std::string> pages = split(textOfPdf(pdfOf(map)), '\f');
    std::string sheets;
    std::string key;
    for (const std::string& page : pages) {
        if (page.starts_with("Floor 1 Sheet ")) sheets += page + ' ';
        if (page.starts_with("Floor 1 Key ")) key += page + ' ';
    }
    CHECK_THAT(pages[0], mentions("A1") && mentions("B2"));
    CHECK(occurrencesIn(sheets, "Sheet ") >= 4);
    CHECK(occurrencesIn(key, "Key ") >= 2);
    for (size_t number = 1; number <= map.rooms.size(); ++number) {
        CAPTURE(number);
        CHECK(occurrencesIn(sheets, cat(' ', number, ' ')) >= 1);
        CHECK(occurrencesIn(key, cat(' ', number, " Room ")) +
                  occurrencesIn(key, cat(' ', number, " Empty room ")) ==
              1);
    }
}

TEST_CASE("an entry longer than a page loses none of its things", "[export]") {
    Dungeon map = mapOf("width=30 height=20");
    for (int i = 0; i < 256; ++i)
        map.entities.push_back({.kind = EntityKind::Item,
                                .at = map.start,
                                .name = cat("relic", i, "x of the ninth forgotten emperor of the east")});
    const std::string text = textOfPdf(pdfOf(map));
    CHECK(occurrencesIn(text, "relic") == 256);
    CHECK(occurrencesIn(text, "\f") >= 3);
}

TEST_CASE("titles, tags and names stay text in PDF and SVG, in Japanese too", "[export]") {
    const std::string title = R"x(沈んだ砦 </text><b>&amp; (\) "%s" ]]>)x";
    const std::string tag = "王の間<i>&";
    const std::string name = "宝箱)Tj(->";
    const Json recipe{{"corridor", "routed"},
                      {"special_rooms", {{{"tag", tag}}}},
                      {"spawns", {{{"kind", "item"}, {"name", name}}}}};
    const Dungeon map = mapOf(parseDocument(recipe.dump()).recipe);
    const std::string pdf = pdfOf(map, title);
    CHECK_THAT(popplerOutput(pdf, "pdftotext x.pdf -"), mentions(title) && mentions(tag) && mentions(name));
    CHECK_THAT(popplerOutput(pdf, "pdfinfo x.pdf"), mentions(title));
    CHECK_THAT(popplerOutput(pdf, "pdffonts x.pdf"), mentions("Inter") && mentions("VL-PGothic"));

    const auto svgWith = [&](const std::string& heading) {
        return exportedBytes(
            "svg", map,
            {.styling = {Look::Ink, Layers(split("tags", ','))}, .layersChosen = true, .title = heading});
    };
    pugi::xml_document svg;
    REQUIRE(svg.load_string(svgWith(title).c_str()));
    std::vector<std::string> texts;
    for (const pugi::xpath_node& text : svg.select_nodes("//text"))
        texts.emplace_back(text.node().text().get());
    CHECK(texts == std::vector<std::string>{tag, title, "Floor 1 · seed 3 · one square is 5 ft"});
    CHECK(parseDocument(svg.child("svg").child_value("metadata")).recipe == map.recipe);

    // No file can hold a control character, a byte that is not UTF-8, or U+FFFF.
    const std::string broken = "a\x01\nb\xFF\uFFFF!";
    CHECK_THAT(svgWith(broken), mentions(">a  b\uFFFD\uFFFD!<"));
    CHECK_THAT(textOfPdf(pdfOf(map, broken)), mentions("a b"));
    CHECK(marginsAreClear(pdfOf(map, std::string(kMaxCaptionBytes, 'W')), 32));
}

}  // namespace wrn::test
