// A tree of JSON values takes many times longer to build than a map takes to make. So the long lists, which
// hold only numbers and Warren's own words, are written straight as text. All that users wrote, and all that
// is rare, goes through the JSON library.
#include "serial/map_json.hpp"

#include <charconv>
#include <cstring>
#include <utility>

#include "analysis/contents.hpp"
#include "analysis/rooms.hpp"
#include "generate/floors.hpp"
#include "generate/generators.hpp"
#include "measure/metrics.hpp"
#include "serial/design_json.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

/// One line of JSON, written from left to right.
class JsonLine {
public:
    /// Appends pieces: text as it is, integers, tiles as `[x,y]`, and JSON values.
    template <class... Pieces>
    void add(const Pieces&... pieces) {
        (append(pieces), ...);
    }

    /// Appends `[...]`, with `addItem` for each item.
    template <class Items, class AddItem>
    void addList(const Items& items, AddItem addItem) {
        append("[");
        for (const auto& item : items) {
            addItem(item);
            append(",");
        }
        close(']');
    }

    /// Ends a list or an object whose every entry is followed by a comma.
    void close(char bracket) {
        if (text_[size_ - 1] == ',') --size_;
        *extend(1) = bracket;
    }

    /// Makes the line longer, and returns where the new characters go.
    char* extend(size_t count) {
        if (size_ + count > text_.size()) [[unlikely]]
            text_.resize(2 * (size_ + count));
        return text_.data() + std::exchange(size_, size_ + count);
    }

    std::string finish() {
        text_.resize(size_);
        return std::move(text_);
    }

private:
    template <class Piece>
    void append(const Piece& piece) {
        if constexpr (std::is_same_v<Piece, Json>) {
            append(jsonText(piece));
        } else if constexpr (std::is_same_v<Piece, Point>) {
            add("[", piece.x, ",", piece.y, "]");
        } else if constexpr (std::is_integral_v<Piece>) {
            constexpr size_t kLongestInteger = 20;
            char* const first = extend(kLongestInteger);
            size_ = std::to_chars(first, first + kLongestInteger, piece).ptr - text_.data();
        } else if constexpr (std::is_array_v<Piece>) {
            std::memcpy(extend(sizeof piece - 1), piece, sizeof piece - 1);
        } else {
            const std::string_view text(piece);
            text.copy(extend(text.size()), text.size());
        }
    }

    static constexpr size_t kUsualLine = 8192;

    std::string text_ = std::string(kUsualLine, ' ');
    size_t size_ = 0;  ///< Of the part of `text_` that is written.
};

/// The same text as that of `recipeJson`.
void addRecipe(JsonLine& line, const Recipe& recipe) {
    line.add(R"({"version":)", kFormatVersion);
    for (const Parameter& parameter : parameters()) {
        const Value value = parameter.get(recipe);
        if (!isSaved(parameter, value)) continue;
        line.add(",\"", parameter.name, "\":");
        switch (parameter.field.type) {
            case ValueType::Integer: line.add(value); break;
            case ValueType::Choice: line.add("\"", parameter.choices[value].name, "\""); break;
            case ValueType::Switch: line.add(value != 0 ? "true" : "false"); break;
        }
    }
    const Json design = designJson(recipe);
    for (const auto& [key, value] : design.get_ref<const Json::object_t&>())
        line.add(",\"", key, "\":", value);
    line.add("}");
}

void addTiles(JsonLine& line, const Tiles& tiles) {
    line.add("[");
    for (int y = 0; y < tiles.height(); ++y) {
        line.add("\"");
        tiles.writeRow(y, line.extend(tiles.width()));
        line.add("\",");
    }
    line.close(']');
}

void addRoom(JsonLine& line, const Dungeon& map, const Room& room) {
    line.add(R"({"x":)", room.x, R"(,"y":)", room.y, R"(,"width":)", room.width, R"(,"height":)", room.height,
             R"(,"center":)", room.anchor);
    if (!idOf(map, room).empty()) line.add(R"(,"id":)", Json(idOf(map, room)));
    if (!map.tagOf(room).empty()) line.add(R"(,"tag":)", Json(map.tagOf(room)));
    if (const Shape* shape = map.shapeOf(room)) line.add(R"(,"shape":)", Json(shape->name()));
    line.add(R"(,"openings":)");
    line.addList(openingsOf(map.tiles, room), [&](const Doorway& opening) {
        line.add(R"({"at":)", opening.at, R"(,"side":")", kSideNames[opening.side], R"(","width":)",
                 opening.width, "}");
    });
    line.add("}");
}

void addEntity(JsonLine& line, const Entity& entity, RoomId room) {
    line.add(R"({"kind":")", nameOf(entity.kind), R"(","at":)", entity.at);
    if (entity.kind == EntityKind::Enemy) line.add(R"(,"level":)", entity.level);
    if (entity.lock >= 0) line.add(R"(,"lock":)", entity.lock);
    if (entity.kind == EntityKind::OneWay) line.add(R"(,"side":")", kSideNames[entity.side], "\"");
    if (!entity.name.empty()) line.add(R"(,"name":)", Json(entity.name));
    if (room != kNoRoom) line.add(R"(,"room":)", room);
    line.add("}");
}

void addMetrics(JsonLine& line, const Dungeon& map) {
    line.add("{");
    for (const auto& [metric, value] : measureAll(map)) {
        line.add("\"", metric->name, "\":");
        metric->whole() ? line.add(static_cast<long long>(value), ",") : line.add(numberJson(value), ",");
    }
    line.close('}');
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
    JsonLine line;
    line.add(R"({"format":"warren-map","version":)", kFormatVersion);
    if (!map.outside) {
        line.add(R"(,"recipe":)");
        addRecipe(line, map.recipe);
    } else if (!map.outside->fromFile) {
        line.add(R"(,"seed":)", map.recipe.seed);
    }
    line.add(R"(,"width":)", map.tiles.width(), R"(,"height":)", map.tiles.height(), R"(,"tiles":)");
    addTiles(line, map.tiles);
    line.add(R"(,"rooms":)");
    line.addList(map.rooms, [&](const Room& room) { addRoom(line, map, room); });
    line.add(R"(,"links":)");
    line.addList(map.links, [&](const Link& link) {
        line.add(R"({"from":)", link.from, R"(,"to":)", link.to, R"(,"kind":")", nameOf(link.kind), "\"}");
    });
    if (map.hasEnds()) {
        line.add(R"(,"start":)", map.start, R"(,"goal":)", map.goal);
    } else {
        line.add(R"(,"start":null,"goal":null)");
    }
    const std::vector<RoomId> rooms = roomsOfEntities(map);
    line.add(R"(,"entities":)");
    line.addList(map.entities, [&](const Entity& entity) {
        addEntity(line, entity, rooms[&entity - map.entities.data()]);
    });
    line.add(R"(,"metrics":)");
    addMetrics(line, map);
    line.add(R"(,"warnings":)");
    line.addList(map.warnings, [&](const Warning& warning) { line.add(warningJson(warning)); });
    line.add(R"(,"generator":")", generatorNameOf(map), "\"");
    if (const Band* band = bandOf(map.recipe)) line.add(R"(,"band":)", Json(band->name));
    if (map.board) line.add(R"(,"board":)", boardJson(*map.board));
    line.add("}");
    return line.finish();
}

}  // namespace wrn
