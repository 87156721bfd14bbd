#include "looks/looks.hpp"

#include <climits>
#include <deque>
#include <set>
#include <utility>

#include "looks/rasterize.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/recipes.hpp"

namespace wrn::test {
namespace {

constexpr std::array kEveryLook{Look::Flat, Look::Ink, Look::Stone};

Image pictureOf(const Dungeon& map, const Styling& styling, Rect area, int scale) {
    Image image(area.width * scale, area.height * scale);
    rasterize(drawMap(map, styling, Projection::of(area, real(scale))), image);
    return image;
}

std::vector<Label> labelsOf(const Dungeon& map, const Styling& styling, int scale) {
    std::vector<Label> labels;
    for (const Primitive& primitive :
         drawMap(map, styling, Projection::of(map.tiles.bounds(), real(scale)))) {
        if (const auto* label = std::get_if<Label>(&primitive)) labels.push_back(*label);
    }
    return labels;
}

/// The pixels and the text, which the rasteriser leaves out.
std::string appearanceOf(const Dungeon& map, const Styling& styling, int scale) {
    std::string bytes;
    const Image image = pictureOf(map, styling, map.tiles.bounds(), scale);
    for (const Color pixel : image.cells())
        bytes += {static_cast<char>(pixel.r), static_cast<char>(pixel.g), static_cast<char>(pixel.b)};
    for (const Label& label : labelsOf(map, styling, scale)) bytes += label.text;
    return bytes;
}

Styling stylingWith(Look look, const std::vector<std::string>& layers) {
    return {look, Layers(layers)};
}

TEST_CASE("Each thing that a map can hold has a sign of its own in every look", "[looks]") {
    std::vector<Dungeon> maps;
    for (const char thing : std::string_view(",+m!abAB?}{"))
        maps.push_back(mapFromPicture({"#########", std::string("#S.,") + thing + ",.G#", "#########"}));
    for (const EntityKind kind : {EntityKind::Prop, EntityKind::Exit}) {
        maps.push_back(maps[0]);
        maps.back().entities.push_back({kind, {4, 1}});
    }
    for (const Look look : kEveryLook) {
        INFO(nameOf(look));
        std::set<std::string> appearances;
        for (const Dungeon& map : maps)
            appearances.insert(appearanceOf(map, stylingWith(look, {"contents", "ends"}), 32));
        CHECK(appearances.size() == maps.size());
    }
}

TEST_CASE("Every layer shows on top of every look", "[looks]") {
    const Dungeon parted = mapOf("width=36 height=22 locks=1 enemies=3 corridor=elbow loop_links=4", "bsp");
    const Dungeon tagged = mapOf("", "crypt");
    for (const Look look : kEveryLook) {
        const std::string bare = appearanceOf(parted, stylingWith(look, {}), 8);
        for (const char* layer : {"rooms", "heatmap", "zones", "centers", "ends", "contents", "links", "path",
                                  "trail", "findings", "partition", "grid", "numbers"}) {
            INFO(nameOf(look) << ", " << layer);
            CHECK((appearanceOf(parted, stylingWith(look, {layer}), 8) != bare));
        }
        CHECK(labelsOf(tagged, stylingWith(look, {}), 24).empty());
        CHECK(labelsOf(tagged, stylingWith(look, {"tags"}), 24).size() > 5);
    }
}

TEST_CASE("A part of a map is drawn as it is in the whole, so nothing shifts during a pan", "[looks]") {
    constexpr Rect kPart{21, 9, 17, 13};
    constexpr int kScale = 8;
    for (const char* preset : {"caves", "keep"}) {
        const Dungeon map = mapOf("", preset);
        for (const Look look : kEveryLook) {
            const Styling styling = stylingWith(look, {"heatmap", "grid", "contents"});
            const Image whole = pictureOf(map, styling, map.tiles.bounds(), kScale);
            const Image part = pictureOf(map, styling, kPart, kScale);
            int mostOff = 0;
            forEachTile(part.bounds(), [&](Point pixel) {
                mostOff =
                    std::max(mostOff, std::abs(part[pixel].g - whole[pixel + kPart.corner() * kScale].g));
            });
            INFO(preset << ", " << nameOf(look));
            CHECK(mostOff <= 3);
        }
    }
}

/// Whether a player who may enter only the rooms numbered up to `last` gets into that one, with the keys that
/// lie on the way and through no secret door. The search starts over whenever it finds a key.
bool reachesByLowerNumbers(const Dungeon& map, const std::vector<int>& numbers, int last) {
    Grid<int> numberAt(map.tiles.width(), map.tiles.height());
    for (size_t id = 0; id < map.rooms.size(); ++id)
        forEachTile(map.rooms[id],
                    [&](Point tile) { numberAt[tile] = map.tiles.floor[tile] ? numbers[id] : 0; });
    Grid<const Entity*> things(map.tiles.width(), map.tiles.height());
    for (const Entity& entity : map.entities) things[entity.at] = &entity;

    std::set<int> keys;
    for (size_t held = 0;; held = keys.size()) {
        BitGrid seen(map.tiles.width(), map.tiles.height());
        for (std::deque queue{map.start}; !queue.empty(); queue.pop_front()) {
            if (numberAt[queue.front()] == last) return true;
            for (int side = 0; side < 4; ++side) {
                const Point next = queue.front() + kSteps[side];
                if (!map.tiles.walkable(next) || seen[next] || numberAt[next] > last) continue;
                const Entity thing = things[next] != nullptr ? *things[next] : Entity();
                if (thing.kind == EntityKind::Secret ||
                    (thing.kind == EntityKind::OneWay && thing.side != side) ||
                    (thing.kind == EntityKind::Lock && !keys.contains(thing.lock)))
                    continue;
                if (thing.kind == EntityKind::Key) keys.insert(thing.lock);
                seen.set(next);
                queue.push_back(next);
            }
        }
        if (keys.size() == held) return false;
    }
}

TEST_CASE("Rooms are numbered in an order that can be walked, with the secret ones last", "[looks]") {
    for (const char* preset : {"classic", "keep", "fortress", "crypt", "board"}) {
        for (int seed = 0; seed < 3; ++seed) {
            INFO(preset << ", seed " << seed);
            const Dungeon map = mapOf("seed=" + std::to_string(seed), preset);
            const std::vector<int> numbers = roomNumbers(map);
            const int count = static_cast<int>(map.rooms.size());
            REQUIRE(std::set(numbers.begin(), numbers.end()).size() == map.rooms.size());
            // The crypt has one room that only a secret door leads to.
            const int open = std::string_view(preset) == "crypt" ? count - 1 : count;
            for (int number = 1; number <= count; ++number)
                REQUIRE(reachesByLowerNumbers(map, numbers, number) == (number <= open));
        }
    }
}

TEST_CASE("A side branch is numbered to its end before the way to the goal", "[looks]") {
    const std::vector<Rect> rooms{{1, 1, 1, 1}, {3, 1, 1, 1}, {5, 1, 1, 1}, {7, 1, 1, 1}, {9, 1, 1, 1}};
    CHECK(roomNumbers(mapFromPicture({"###########", "#.,.,S,.,G#", "###########"}, rooms)) ==
          std::vector{3, 2, 1, 4, 5});
    CHECK(roomNumbers(mapFromPicture({"###########", "#G,.,S,.,.#", "###########"}, rooms)) ==
          std::vector{5, 4, 1, 2, 3});
}

TEST_CASE("Only rooms that lie behind the goal's room or a secret door are numbered after it", "[looks]") {
    for (int seed = 0; seed < 10; ++seed) {
        INFO("seed " << seed);
        const Dungeon map = mapOf("floor=2 seed=" + std::to_string(seed), "descent");
        std::vector<int> numbers = roomNumbers(map);
        const auto goalRoom =
            std::ranges::find_if(map.rooms, [&](const Room& room) { return room.contains(map.goal); });
        const int goalNumber = std::exchange(numbers.at(goalRoom - map.rooms.begin()), INT_MAX);
        for (int number = goalNumber + 1; number <= std::ssize(numbers); ++number)
            REQUIRE_FALSE(reachesByLowerNumbers(map, numbers, number));
    }
}

TEST_CASE("A room's number lies on its floor, where there is no sign", "[looks]") {
    constexpr int kScale = 20;
    for (const char* preset : {"classic", "keep", "fortress", "crypt", "board"}) {
        INFO(preset);
        const Dungeon map = mapOf("", preset);
        const std::vector<int> numbers = roomNumbers(map);
        const std::vector<Label> labels = labelsOf(map, stylingWith(Look::Ink, {"numbers"}), kScale);
        REQUIRE(labels.size() == map.rooms.size());
        for (const Label& label : labels) {
            const Point tile{static_cast<int>(label.at.x) / kScale, static_cast<int>(label.at.y) / kScale};
            CHECK(map.rooms.at(std::ranges::find(numbers, std::stoi(label.text)) - numbers.begin())
                      .contains(tile));
            CHECK(map.tiles.floor[tile]);
            CHECK((tile != map.start && tile != map.goal &&
                   std::ranges::count(map.entities, tile, &Entity::at) == 0));
        }
    }
}

TEST_CASE("A number keeps clear of the inner corner of an L-shaped room", "[looks]") {
    constexpr int kScale = 20;
    const Dungeon map = mapFromPicture({"##########",  //
                                        "#S...#####",  //
                                        "#....#####",  //
                                        "#....#####",  //
                                        "#....#####",  //
                                        "#........#",  //
                                        "#........#",  //
                                        "#........#",  //
                                        "#.......G#",  //
                                        "##########"},
                                       {{1, 1, 8, 8}});
    const std::vector<Label> labels = labelsOf(map, stylingWith(Look::Ink, {"numbers"}), kScale);
    REQUIRE(labels.size() == 1);
    for (const Vec corner : {Vec{-0.9F, -0.7F}, Vec{0.9F, -0.7F}, Vec{-0.9F, 0.7F}, Vec{0.9F, 0.7F}}) {
        const Vec at = labels[0].at * (1.F / kScale) + corner;
        CHECK(map.tiles.floor[Point{static_cast<int>(at.x), static_cast<int>(at.y)}]);
    }
}

TEST_CASE("Detail drops away when zoomed out, so the list for a large map stays short", "[looks]") {
    const Dungeon map = mapOf("width=400 height=400", "caves");
    for (const Look look : {Look::Ink, Look::Stone}) {
        size_t points = 0;
        for (const Primitive& primitive : drawMap(map, {look}, Projection::of(map.tiles.bounds(), 2)))
            points += std::holds_alternative<Path>(primitive) ? std::get<Path>(primitive).points.size() : 1;
        CHECK(points < 50);
    }
}

TEST_CASE("A thumbnail is in its look and within its side, whatever the size of the map", "[looks]") {
    for (const char* size : {"width=30 height=20", "width=100 height=60", "width=600 height=300"}) {
        const Dungeon map = mapOf(size);
        for (const Look look : kEveryLook) {
            const Image image = thumbnail(map, {look}, 256);
            INFO(size << ", " << nameOf(look));
            CHECK((image.width() > 128 && image.width() <= 256));
            CHECK(std::ranges::count(image.cells(), paletteOf(look)[Tile::Wall]) >
                  std::ssize(image.cells()) / 5);
            CHECK(std::ranges::count(image.cells(), kLoopColor) > 0);
        }
    }
}

}  // namespace
}  // namespace wrn::test
