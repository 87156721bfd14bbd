#include "serial/entry_json.hpp"

namespace wrn {
namespace {

EntityKind readPlaceableKind(const EntryReader& entry) {
    std::array<std::string_view, kPlaceableKinds.size()> names;
    for (size_t i = 0; i < names.size(); ++i) names[i] = nameOf(kPlaceableKinds[i]);
    return kPlaceableKinds[required(entry.choice("kind", names), "kind", R"("enemy", "item" or "prop")")];
}

Mark readMark(const std::string& symbol, const Json& json) {
    const EntryReader entry(json, {"kind", "name", "level"});
    return {checkedName("its character", symbol), readPlaceableKind(entry), entry.name("name"),
            entry.integer("level", 0, kMaxEnemyLevel).value_or(0)};
}

Json markJson(const Mark& mark) {
    Json json{{"kind", nameOf(mark.kind)}};
    if (!mark.name.empty()) json["name"] = mark.name;
    if (mark.level != 0) json["level"] = mark.level;
    return json;
}

Drawing readDrawing(const std::string& name, const Json& json) {
    if (name.empty()) throw BadInput("its name is empty; give it one");
    const EntryReader entry(json, {"rows", "marks", "turn"});
    const Json* rows = entry.find("rows");
    if (rows == nullptr) throw BadInput(R"(rows is missing; add it, as in "rows": ["...", "..."])");
    Drawing drawing{checkedName("its name", name), stringsIn("rows", *rows, kMaxShapeSide)};
    drawing.turn = entry.flag("turn").value_or(true);
    if (const Json* marks = entry.find("marks")) {
        for (const auto& mark : objectIn("marks", *marks)) {
            drawing.marks.push_back(readingIn(cat("mark ", inQuotes(mark.first)),
                                              [&] { return readMark(mark.first, mark.second); }));
        }
    }
    return drawing;
}

RoomRole readRole(const EntryReader& entry) {
    return {static_cast<RoomPlace>(entry.choice("place", kRoomPlaceNames).value_or(0)),
            static_cast<DoorKind>(entry.choice("door", kDoorKindNames).value_or(0)),
            entry.flag("random_contents").value_or(true)};
}

void writeRole(Json& json, RoomRole role) {
    if (role.place != RoomPlace::Anywhere) json["place"] = kRoomPlaceNames[static_cast<size_t>(role.place)];
    if (role.door != DoorKind::Plain) json["door"] = kDoorKindNames[static_cast<size_t>(role.door)];
    if (!role.randomContents) json["random_contents"] = false;
}

}  // namespace

Shape readShape(const std::string& name, const Json& json) {
    // A fault in the drawing names the shape by itself.
    return Shape(readingIn(cat("shape ", inQuotes(name)), [&] { return readDrawing(name, json); }));
}

Json shapeJson(const Shape& shape) {
    const Drawing& drawing = shape.drawing();
    Json json{{"rows", drawing.rows}};
    for (const Mark& mark : drawing.marks) json["marks"][mark.symbol] = markJson(mark);
    if (!drawing.turn) json["turn"] = false;
    return json;
}

std::string readShapeName(const Json& json) {
    std::string name = checkedName("shape", scalarIn("shape", json));
    if (name.empty()) throw BadInput("the name of a shape is empty; name one, or leave it out");
    return name;
}

std::vector<std::string> readShapeChoice(const EntryReader& room) {
    const Json* shape = room.find("shape");
    if (shape == nullptr) return {};
    if (!shape->is_array()) return {readShapeName(*shape)};
    std::vector<std::string> names;
    for (const Json& name : listIn("shape", *shape, kMaxShapes)) names.push_back(readShapeName(name));
    return names;
}

Json shapeChoiceJson(const std::vector<std::string>& names) {
    return names.size() == 1 ? Json(names[0]) : Json(names);
}

Json intervalJson(Interval ends) {
    return ends.min == ends.max ? Json(ends.min) : Json{ends.min, ends.max};
}

SpecialRoom readSpecialRoom(const Json& json) {
    const EntryReader entry(json,
                            {"tag", "place", "door", "random_contents", "count", "shape", "width", "height"});
    SpecialRoom room{entry.name("tag"), readRole(entry)};
    if (room.tag.empty()) throw BadInput(R"(a special room needs a tag; add one, as in "tag": "shop")");
    room.count = entry.interval("count", 0, kMaxSpecialRoomCount).value_or(Interval{});
    room.shapes = readShapeChoice(entry);
    room.width = entry.interval("width", 1, kMaxMapSide);
    room.height = entry.interval("height", 1, kMaxMapSide);
    return room;
}

Json specialRoomJson(const SpecialRoom& room) {
    Json json{{"tag", room.tag}};
    writeRole(json, room.role);
    if (room.count != Interval{}) json["count"] = intervalJson(room.count);
    if (!room.shapes.empty()) json["shape"] = shapeChoiceJson(room.shapes);
    if (room.width) json["width"] = intervalJson(*room.width);
    if (room.height) json["height"] = intervalJson(*room.height);
    return json;
}

Pin readPin(const Json& json) {
    if (findMember(objectIn("it", json), "count") != nullptr)
        throw BadInput("a pin is one room, so it takes no count; add a pin for each");
    const EntryReader entry(json, {"x", "y", "width", "height", "rock", "tag", "place", "door",
                                   "random_contents", "shape", "orientation"});
    Pin pin{{}, entry.flag("rock").value_or(false), entry.name("tag"), readRole(entry)};
    if (const Json* shape = entry.find("shape")) pin.shape = readShapeName(*shape);
    pin.orientation = entry.integer("orientation", 0, kOrientations - 1).value_or(0);
    if (pin.rock && pin != Pin{{}, true})
        throw BadInput("rock takes only x, y, width and height; remove the other keys");

    const auto coordinate = [&](std::string_view key) {
        return required(entry.integer(key, 0, kMaxMapSide - 1), key, "4");
    };
    const auto size = [&](std::string_view key) {
        const std::optional<int> tiles = entry.integer(key, 1, kMaxMapSide);
        return pin.shape.empty() ? required(tiles, key, "6") : tiles.value_or(0);
    };
    pin.area = {coordinate("x"), coordinate("y"), size("width"), size("height")};
    return pin;
}

Json pinJson(const Pin& pin) {
    Json json{{"x", pin.area.x}, {"y", pin.area.y}};
    if (pin.area.width > 0) json["width"] = pin.area.width;
    if (pin.area.height > 0) json["height"] = pin.area.height;
    if (pin.rock) {
        json["rock"] = true;
        return json;
    }
    if (!pin.tag.empty()) json["tag"] = pin.tag;
    writeRole(json, pin.role);
    if (!pin.shape.empty()) json["shape"] = pin.shape;
    if (pin.orientation != 0) json["orientation"] = pin.orientation;
    return json;
}

Spawn readSpawn(const Json& json) {
    const EntryReader entry(json, {"kind", "name", "count", "place", "tag", "floors", "level"});
    Spawn spawn{readPlaceableKind(entry),
                entry.name("name"),
                entry.interval("count", 0, kMaxSpawnCount).value_or(Interval{}),
                static_cast<SpawnPlace>(entry.choice("place", kSpawnPlaceNames).value_or(0)),
                entry.name("tag"),
                entry.interval("floors", 1, kMaxFloor),
                entry.integer("level", 0, kMaxEnemyLevel).value_or(0)};
    if (spawn.place == SpawnPlace::Tag && spawn.tag.empty())
        throw BadInput(R"(its place is tag, but it names none; add one, as in "tag": "shop")");
    return spawn;
}

Json spawnJson(const Spawn& spawn) {
    Json json{{"kind", nameOf(spawn.kind)}};
    if (!spawn.name.empty()) json["name"] = spawn.name;
    if (spawn.count != Interval{}) json["count"] = intervalJson(spawn.count);
    if (spawn.place != SpawnPlace::Anywhere)
        json["place"] = kSpawnPlaceNames[static_cast<size_t>(spawn.place)];
    if (!spawn.tag.empty()) json["tag"] = spawn.tag;
    if (spawn.floors) json["floors"] = {spawn.floors->min, spawn.floors->max};
    if (spawn.level != 0) json["level"] = spawn.level;
    return json;
}

}  // namespace wrn
