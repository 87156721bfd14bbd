#include "serial/map_text.hpp"

#include "analysis/contents.hpp"
#include "analysis/rooms.hpp"
#include "core/text.hpp"
#include "generate/floors.hpp"
#include "generate/generators.hpp"
#include "measure/metrics.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

Json openingJson(const Doorway& opening) {
    return {{"at", pointJson(opening.at)}, {"side", kSideNames[opening.side]}, {"width", opening.width}};
}

Json roomJson(const Dungeon& map, const Room& room) {
    Json json{{"x", room.x},
              {"y", room.y},
              {"width", room.width},
              {"height", room.height},
              {"center", pointJson(room.anchor)}};
    if (!idOf(map, room).empty()) json["id"] = idOf(map, room);
    if (!map.tagOf(room).empty()) json["tag"] = map.tagOf(room);
    if (const Shape* shape = map.shapeOf(room)) json["shape"] = shape->name();
    json["openings"] = listJson(openingsOf(map.tiles, room), openingJson);
    return json;
}

Json linkJson(const Link& link) {
    return {{"from", link.from}, {"to", link.to}, {"kind", nameOf(link.kind)}};
}

Json entityJson(const Entity& entity, RoomId room) {
    Json json{{"kind", nameOf(entity.kind)}, {"at", pointJson(entity.at)}};
    if (entity.kind == EntityKind::Enemy) json["level"] = entity.level;
    if (entity.lock >= 0) json["lock"] = entity.lock;
    if (entity.kind == EntityKind::OneWay) json["side"] = kSideNames[entity.side];
    if (!entity.name.empty()) json["name"] = entity.name;
    if (room != kNoRoom) json["room"] = room;
    return json;
}

Json boardJson(const Board& board) {
    const auto idOf = [](const BoardRoom& room) { return cellId(room.cell); };
    Json json{{"route", listJson(std::span(board.rooms).first(board.routeLength), idOf)},
              {"exit", cellId(board.exit)}};
    json["rooms"] = listJson(board.rooms, [&](const BoardRoom& room) {
        Json item{{"id", idOf(room)}, {"x", room.cell.x}, {"y", room.cell.y}, {"kind", nameOf(room.kind)}};
        for (const char* key : {"neighbors", "doors", "door_sides"}) item[key] = Json::array();
        for (size_t side = 0; side < 4; ++side) {
            const Point cell = room.cell + kSteps[side];
            if (board.roomAt(cell) >= 0) item["neighbors"].push_back(cellId(cell));
            if (!room.opens(side)) continue;
            item["doors"].push_back(cellId(cell));
            item["door_sides"].push_back(kSideNames[side]);
        }
        return item;
    });
    return json;
}

Json warningJson(const Warning& warning) {
    Json json{{"code", codeOf(warning)},
              {"parameter", warning.parameter},
              {"asked", warning.asked},
              {"got", warning.got},
              {"message", describe(warning, Voice::Names)}};
    if (warning.entry >= 0) json["entry"] = warning.entry;
    if (!warning.subject.empty()) json["subject"] = warning.subject;
    return json;
}

}  // namespace

std::string_view generatorNameOf(const Dungeon& map) {
    return map.outside ? "outside" : generatorOf(map.settings).name;
}

std::string mapJson(const Dungeon& map) {
    Json json{{"format", "warren-map"}, {"version", kFormatVersion}};
    if (!map.outside) {
        json["recipe"] = recipeJson(map.recipe);
    } else if (!map.outside->fromFile) {
        json["seed"] = map.recipe.seed;
    }
    json["width"] = map.tiles.width();
    json["height"] = map.tiles.height();
    // Every key goes in first: an ordered object copies its values when it grows.
    for (const char* key : {"tiles", "rooms", "links", "start", "goal", "entities", "metrics", "warnings"})
        json[key];
    json["generator"] = generatorNameOf(map);
    if (const Band* band = bandOf(map.recipe)) json["band"] = band->name;
    if (map.board) json["board"] = boardJson(*map.board);
    for (int y = 0; y < map.tiles.height(); ++y) json["tiles"].push_back(map.tiles.row(y));
    json["rooms"] = listJson(map.rooms, [&](const Room& room) { return roomJson(map, room); });
    json["links"] = listJson(map.links, linkJson);
    if (map.hasEnds()) {
        json["start"] = pointJson(map.start);
        json["goal"] = pointJson(map.goal);
    }
    const std::vector<RoomId> rooms = roomsOfEntities(map);
    json["entities"] = listJson(map.entities, [&](const Entity& entity) {
        return entityJson(entity, rooms[&entity - map.entities.data()]);
    });
    for (const auto& [metric, value] : measureAll(map))
        json["metrics"][std::string(metric->name)] = numberJson(value);
    json["warnings"] = listJson(map.warnings, warningJson);
    return jsonText(json);
}

std::string mapText(const Dungeon& map) {
    std::string text;
    for (int y = 0; y < map.tiles.height(); ++y) text += map.tiles.row(y) + '\n';
    for (const Entity& entity : map.entities) {
        if (entity.kind != EntityKind::Exit)
            text[entity.at.y * (map.tiles.width() + 1) + entity.at.x] = symbolOf(entity);
    }
    return text;
}

std::string boardText(const Board& board) {
    std::string text;
    forEachTile(kBoardCells, [&](Point cell) {
        text += cat(symbolOf(board.kindAt(cell)), cell.x + 1 < kBoardSide ? ' ' : '\n');
    });
    text += '\n';
    for (const BoardRoom& room : board.rooms) {
        std::vector<std::string> doors;
        for (size_t side = 0; side < 4; ++side) {
            const Point cell = room.cell + kSteps[side];
            if (room.opens(side))
                doors.push_back(
                    cat(kSideNames[side], ' ', cellId(cell), cell == board.exit ? " (exit)" : ""));
        }
        text += cat(cellId(room.cell), ' ', nameOf(room.kind), ": ", join(doors, ", "), '\n');
    }
    return text;
}

}  // namespace wrn
