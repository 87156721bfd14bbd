#include "serial/flow_json.hpp"

#include "parameters/bundled_flows.hpp"
#include "serial/entry_json.hpp"
#include "serial/entry_reader.hpp"

namespace wrn {
namespace {

/// The key that a room holds or a lock needs, or -1.
int readKeyLetter(const EntryReader& entry, std::string_view member) {
    const Json* value = entry.find(member);
    if (value == nullptr) return -1;
    const std::string text = scalarIn(member, *value);
    for (int key = 0; key < kFlowKeys; ++key) {
        if (canonical(text) == std::string{letterOfKey(key)}) return key;
    }
    throw BadInput(
        cat(member, " needs a letter from a to ", letterOfKey(kFlowKeys - 1), ", not ", inQuotes(text)));
}

FlowRoom readFlowRoom(const Json& json) {
    const EntryReader entry(json,
                            {"id", "tag", "count", "key", "shape", "width", "height", "random_contents"});
    FlowRoom room{entry.name("id"),
                  entry.name("tag"),
                  entry.interval("count", 1, kMaxFlowRooms).value_or(Interval{}),
                  readKeyLetter(entry, "key"),
                  readShapeChoice(entry),
                  entry.interval("width", 1, kMaxMapSide),
                  entry.interval("height", 1, kMaxMapSide),
                  entry.flag("random_contents").value_or(true)};
    if (room.id.empty()) throw BadInput(R"(a room needs an id; add one, as in "id": "hall")");
    return room;
}

/// The index of the room that a member names, or nothing if the member is left out.
std::optional<int> readRoomReference(const Flow& flow, const EntryReader& entry, std::string_view member) {
    if (entry.find(member) == nullptr) return std::nullopt;
    const std::string id = entry.name(member);
    if (const int room = flow.findRoom(id); room >= 0) return room;
    if (flow.empty())
        throw BadInput(cat(member, " names the room ", inQuotes(id), ", but there are no rooms; add it"));
    std::vector<std::string> ids;
    ids.reserve(flow.rooms.size());
    for (const FlowRoom& room : flow.rooms) ids.push_back(room.id);
    throw BadInput(cat(member, ": ", unknownName("room", id, ids)));
}

FlowLink readFlowLink(const Flow& flow, const Json& json) {
    const EntryReader entry(json, {"from", "to", "lock", "secret", "one_way"});
    FlowLink link{required(readRoomReference(flow, entry, "from"), "from", R"("hall")"),
                  required(readRoomReference(flow, entry, "to"), "to", R"("stairs")"), Gate::None,
                  readKeyLetter(entry, "lock")};
    if (link.from == link.to)
        throw BadInput(
            cat("it joins ", inQuotes(flow.rooms[link.from].id), " to itself; name two different rooms"));
    const auto shutWith = [&](Gate gate, bool asked) {
        if (asked && link.gate != Gate::None)
            throw BadInput(
                "a link has at most one of lock, secret and one_way; put a room between the two doors");
        if (asked) link.gate = gate;
    };
    shutWith(Gate::Lock, link.key >= 0);
    shutWith(Gate::Secret, entry.flag("secret").value_or(false));
    shutWith(Gate::OneWay, entry.flag("one_way").value_or(false));
    return link;
}

Flow readDrawnFlow(const Json& json) {
    if (findMember(objectIn("it", json), "extra_rooms") != nullptr)
        throw BadInput("extra_rooms is a parameter of the recipe; move it out of the flow, beside generator");
    const EntryReader entry(json, {"start", "goal", "rooms", "links"});
    Flow flow;
    if (const Json* rooms = entry.find("rooms"))
        flow.rooms = readEntries("rooms", *rooms, kMaxFlowRooms, readFlowRoom);
    for (int room = 0; room < std::ssize(flow.rooms); ++room) {
        if (const int first = flow.findRoom(flow.rooms[room].id); first != room) {
            throw BadInput(cat("rooms entries ", first + 1, " and ", room + 1, " both have the id ",
                               inQuotes(flow.rooms[room].id),
                               "; rename one, and give both that tag if they are alike"));
        }
    }
    if (const Json* links = entry.find("links"))
        flow.links = readEntries("links", *links, kMaxFlowLinks,
                                 [&](const Json& link) { return readFlowLink(flow, link); });
    flow.start = readRoomReference(flow, entry, "start").value_or(-1);
    flow.goal = readRoomReference(flow, entry, "goal").value_or(-1);
    return flow;
}

Json flowRoomJson(const FlowRoom& room) {
    Json json{{"id", room.id}};
    if (!room.tag.empty()) json["tag"] = room.tag;
    if (room.count != Interval{}) json["count"] = intervalJson(room.count);
    if (room.key >= 0) json["key"] = std::string{letterOfKey(room.key)};
    if (!room.shapes.empty()) json["shape"] = shapeChoiceJson(room.shapes);
    if (room.width) json["width"] = intervalJson(*room.width);
    if (room.height) json["height"] = intervalJson(*room.height);
    if (!room.randomContents) json["random_contents"] = false;
    return json;
}

Json flowLinkJson(const Flow& flow, const FlowLink& link) {
    Json json{{"from", flow.rooms[link.from].id}, {"to", flow.rooms[link.to].id}};
    if (link.gate == Gate::Lock) json["lock"] = std::string{letterOfKey(link.key)};
    if (link.gate == Gate::Secret) json["secret"] = true;
    if (link.gate == Gate::OneWay) json["one_way"] = true;
    return json;
}

}  // namespace

Flow readFlow(const Json& json) {
    if (json.is_string()) return rowNamed(bundledFlows(), "flow", json.get<std::string>()).flow;
    return readingIn("flow", [&] { return readDrawnFlow(json); });
}

Json flowJson(const Flow& flow) {
    Json json = Json::object();
    if (flow.start >= 0) json["start"] = flow.rooms[flow.start].id;
    if (flow.goal >= 0) json["goal"] = flow.rooms[flow.goal].id;
    json["rooms"] = listJson(flow.rooms, flowRoomJson);
    json["links"] = listJson(flow.links, [&](const FlowLink& link) { return flowLinkJson(flow, link); });
    return json;
}

}  // namespace wrn
