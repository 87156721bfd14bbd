#include "app/state/design_text.hpp"

#include <algorithm>

#include "app/state/flow_edits.hpp"
#include "app/state/readout.hpp"
#include "app/state/typed.hpp"
#include "core/text.hpp"
#include "generate/generators.hpp"

namespace wrn {
namespace {

/// The user's name in the plural, if it looks like an English noun that has one.
std::string pluralOf(const std::string& name) {
    constexpr std::array kUncounted{"gold", "silver", "food", "ammo", "loot", "rubble", "water", "undead"};
    const bool uncounted =
        std::ranges::any_of(kUncounted, [&](const char* noun) { return name.ends_with(noun); });
    const char last = name.back();
    if (uncounted || last < 'a' || last > 'z' || (last == 's' && !name.ends_with("ss"))) return name;
    if (last == 's' || last == 'x' || name.ends_with("ch") || name.ends_with("sh")) return name + "es";
    if (last == 'y' && name.size() > 1 &&
        std::string_view("aeou").find(name[name.size() - 2]) == std::string::npos)
        return name.substr(0, name.size() - 1) + "ies";
    return name + 's';
}

std::string spotText(const Spawn& spawn) {
    switch (spawn.place) {
        case SpawnPlace::Anywhere: return "anywhere";
        case SpawnPlace::EachRoom: return "in each room";
        case SpawnPlace::DeadEndRooms: return "in each dead end";
        case SpawnPlace::Keys: return "by each key";
        case SpawnPlace::Goal: return "by the goal";
        case SpawnPlace::Tag: return "in " + spawn.tag;
    }
    return "";
}

}  // namespace

std::string intervalText(Interval interval) {
    return interval.min == interval.max ? cat(interval.min) : cat(interval.min, "–", interval.max);
}

std::string spawnText(const Spawn& spawn) {
    const std::string noun = spawn.name.empty() ? std::string(nameOf(spawn.kind)) : spawn.name;
    std::string text = cat(intervalText(spawn.count), ' ', spawn.count.max == 1 ? noun : pluralOf(noun), ' ',
                           spotText(spawn));
    if (spawn.floors)
        text += cat(spawn.floors->min == spawn.floors->max ? ", floor " : ", floors ",
                    intervalText(*spawn.floors));
    return text;
}

std::string roomSummary(const Design& design, const SpecialRoom& room) {
    constexpr std::array kPlaces{"", "start", "goal", "before goal", "dead end"};
    if (room.role.door != DoorKind::Plain)
        return std::string(kDoorKindNames[static_cast<size_t>(room.role.door)]);
    if (room.role.place != RoomPlace::Anywhere) return kPlaces[static_cast<size_t>(room.role.place)];
    if (room.count != Interval{}) return cat("× ", intervalText(room.count));
    if (const int shape = room.shapes.size() == 1 ? design.findShape(room.shapes[0]) : -1; shape >= 0)
        return cat(design.shapes[shape].size().x, " × ", design.shapes[shape].size().y);
    if (room.shapes.empty() && room.width && room.height)
        return cat(intervalText(*room.width), " × ", intervalText(*room.height));
    return "anywhere";
}

std::string flowRoomSummary(const Flow& flow, int index) {
    const FlowRoom& room = flow.rooms[index];
    std::vector<std::string> parts;
    if (index == flow.start) parts.emplace_back("start");
    if (index == flow.goal) parts.emplace_back("goal");
    if (room.key >= 0) parts.push_back("key " + lockLetter(room.key));
    if (room.count != Interval{}) parts.push_back("× " + intervalText(room.count));
    if (parts.empty() && room.width && room.height)
        return cat(intervalText(*room.width), " × ", intervalText(*room.height));
    return parts.empty() && room.shapes.size() == 1 ? room.shapes[0] : join(parts, ", ");
}

std::string flowLinkTitle(const Flow& flow, const FlowLink& link) {
    const bool directed =
        link.gate == Gate::OneWay || flow.rooms[link.from].count.max > 1 || flow.rooms[link.to].count.max > 1;
    return cat(flow.rooms[link.from].id, directed ? " → " : " – ", flow.rooms[link.to].id);
}

std::string pinTitle(const Pin& pin, size_t index) {
    return cat(index + 1, "  ", pin.rock ? "Rock" : pin.tag.empty() ? "Room" : pin.tag);
}

std::string whySpawnIsIdle(const Recipe& settings, const Spawn& spawn) {
    const Design& design = *settings.design;
    if (spawn.floors && !spawn.floors->contains(settings.floor)) return "It is not on this floor.";
    const bool tagged = generatorOf(settings).traits.flow
                            ? hasRoomTagged(design.flowInForce(), spawn.tag)
                            : design.findSpecialRoom(spawn.tag) >= 0 ||
                                  std::ranges::count(design.pins, spawn.tag, &Pin::tag) > 0;
    if (spawn.place != SpawnPlace::Tag || tagged) return "";
    return cat("No room on this floor has the tag ", inQuotes(spawn.tag), '.');
}

Interval parseInterval(std::string_view what, std::string_view text, Interval accepted) {
    const std::array<std::string, 2> ends = endsOfSpan(text);
    const auto read = [&](const std::string& end) {
        return static_cast<int>(parseInteger(what, end, accepted.min, accepted.max));
    };
    const Interval interval{read(ends[0]), read(ends[1])};
    if (interval.min > interval.max)
        throw BadInput(cat("the minimum (", interval.min, ") is above the maximum (", interval.max, ')'));
    return interval;
}

}  // namespace wrn
