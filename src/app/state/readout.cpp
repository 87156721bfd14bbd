#include "app/state/readout.hpp"

#include <fmt/core.h>

#include <cmath>

#include "analysis/corridors.hpp"
#include "analysis/rooms.hpp"
#include "core/text.hpp"
#include "generate/generators.hpp"

namespace wrn {
namespace {

std::string diggerOf(const Dungeon& map, Point tile) {
    if (const RoomId id = roomAt(map, tile); id != kNoRoom) {
        const Room& room = map.rooms[id];
        const std::string_view tag = map.tagOf(room);
        return cat(tag.empty() ? cat("room ", id) : std::string(tag), " (", room.width, " × ", room.height,
                   ')');
    }
    if (map.outside) return "no room";
    if (!generatorOf(map.settings).traits.hasRooms) return map.tiles.floor[tile] ? "cave rounds" : "a tunnel";
    const Link* link = linkThrough(map, tile);
    if (link != nullptr && map.rooms[link->from].flowRoom >= 0 && map.rooms[link->to].flowRoom >= 0)
        return cat(map.flowRoomOf(map.rooms[link->from])->id, " → ", map.flowRoomOf(map.rooms[link->to])->id);
    return link == nullptr
               ? ""
               : cat(link->kind == LinkKind::Loop ? "loop " : "link ", link->from, " → ", link->to);
}

std::string rejection(const Dungeon& map, Rect tried) {
    const std::string start =
        cat("Tried ", tried.width, " × ", tried.height, " at ", tried.x, ", ", tried.y, ": ");
    const std::optional<RoomId> other = obstacleTo(map, tried);
    return other ? cat(start, "too near room ", *other) : cat(start, "too large for the map");
}

}  // namespace

std::vector<Fact> inspect(const ShownMap& shown, Point tile) {
    const Dungeon& map = shown.map;
    if (!map.tiles.bounds().contains(tile)) return {};
    std::vector<Fact> facts{{"Tile", cat(tile.x, ", ", tile.y)}, {"Kind", cat(nameOf(map.tiles[tile]))}};
    if (map.board) {
        const Point cell{tile.x * kBoardSide / map.tiles.width(), tile.y * kBoardSide / map.tiles.height()};
        facts[0].value += cat(" in ", cellId(cell), " (", nameOf(map.board->kindAt(cell)), ')');
    }
    if (!map.tiles.open[tile]) return facts;
    if (tile == map.start) facts.back().value += ", start";
    if (tile == map.goal) facts.back().value += ", goal";
    facts.push_back(
        {shown.origin == map.start ? "From start" : "From mark",
         shown.distances[tile] == kUnreached ? "no way" : counted(shown.distances[tile], "step")});
    facts.push_back({map.outside ? "Lies in" : "Dug by", diggerOf(map, tile)});
    for (const Entity& entity : map.entities) {
        if (entity.at == tile) facts.push_back({"Holds", entityText(entity)});
    }
    return facts;
}

std::vector<Fact> summaryOf(const Dungeon& map, const Walker& walker) {
    const Progress& progress = walker.progress();
    std::vector<std::string> levels;
    levels.reserve(progress.enemies.size());
    for (const auto& [level, count] : progress.enemies) levels.push_back(cat(count, " at level ", level));
    Subject subject(map);
    const double shortest = metricNamed("solve_length").measure(subject);
    return {{"Steps", cat(progress.steps,
                          std::isnan(shortest) ? "" : "; the solving route takes " + numberText(shortest))},
            {"Explored", cat(static_cast<int>(walker.seenPercent()), '%')},
            {"Enemies met", levels.empty() ? "none" : join(levels, ", ")},
            {"Items", cat(progress.items, " of ", numberText(metricNamed("items").measure(subject)))}};
}

std::string narrate(const ShownMap& shown) {
    if (shown.map.outside) return "Warren cannot see how a map from outside was made.";
    if (!shown.replay) return "Finished. Press play, or drag along the stages.";
    if (!shown.replay->last) return "";
    const auto [kind, area, a, b] = *shown.replay->last;
    const std::string place = cat(area.x, ", ", area.y);
    const auto room = [&](RoomId id) {
        const FlowRoom* drawn =
            id < std::ssize(shown.map.rooms) ? shown.map.flowRoomOf(shown.map.rooms[id]) : nullptr;
        return drawn != nullptr ? inQuotes(drawn->id) : cat("room ", id);
    };
    switch (kind) {
        case Event::Kind::Room:
            return cat("Placed ", room(a), ": ", area.width, " × ", area.height, " at ", place);
        case Event::Kind::Rejected: return rejection(shown.map, area);
        case Event::Kind::Carve:
            return cat("Made ", counted(area.area(), "tile"), " of ", nameOf(static_cast<Tile>(a)), " at ",
                       place);
        case Event::Kind::Link: return cat("Linked ", room(a), " to ", room(b));
        case Event::Kind::LoopLink: return cat("Chose a loop from ", room(a), " to ", room(b));
        case Event::Kind::Wave: return cat("The search has come ", counted(a, "step"), " from the start");
        case Event::Kind::Split: return cat("Split a cell at depth ", a);
        case Event::Kind::Candidate: return cat(cellId(area.corner()), " scores ", a);
        case Event::Kind::Step: return cat(a == 0 ? "Started at " : "Walked on to ", cellId(area.corner()));
        case Event::Kind::Backtrack: return cat("Stuck: backed out of ", cellId(area.corner()));
        case Event::Kind::SideRoom: return cat("Added a side room at ", cellId(area.corner()));
    }
    return "";
}

std::string entityText(const Entity& entity) {
    if (entity.kind == EntityKind::Enemy)
        return cat(entity.name.empty() ? "enemy" : entity.name, ", level ", entity.level);
    if (entity.kind == EntityKind::Secret) return "secret door";
    if (entity.kind == EntityKind::OneWay) return cat("one-way door, going ", kSideNames[entity.side]);
    if (!entity.name.empty()) return cat(entity.name, " (", nameOf(entity.kind), ')');
    return cat(nameOf(entity.kind), entity.lock < 0 ? "" : ' ' + lockLetter(entity.lock));
}

std::string metricText(const Metric& metric, double value) {
    return fmt::format("{:.{}f}", value, metric.decimals);
}

std::string durationText(double seconds) {
    if (seconds < 1e-3) return fmt::format("{:.0f} µs", seconds * 1e6);
    return seconds < 1 ? fmt::format("{:.1f} ms", seconds * 1e3) : fmt::format("{:.1f} s", seconds);
}

std::string ageText(std::chrono::seconds age) {
    using namespace std::chrono;
    if (age < minutes(1)) return "a moment ago";
    if (age < hours(1)) return counted(duration_cast<minutes>(age).count(), "minute") + " ago";
    if (age < days(1)) return counted(duration_cast<hours>(age).count(), "hour") + " ago";
    return counted(duration_cast<days>(age).count(), "day") + " ago";
}

std::string grouped(long long number) {
    return number < 1000 ? cat(number) : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string sentence(std::string text) {
    const bool startsWithName = text.find_first_of("_/.") < text.find(' ');
    if (!startsWithName && !text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

}  // namespace wrn
