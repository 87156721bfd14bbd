#include "app/state/flow_actions.hpp"

#include <algorithm>
#include <utility>

#include "analysis/corridors.hpp"
#include "analysis/flow_of_map.hpp"
#include "app/state/flow_edits.hpp"
#include "app/state/pane_edits.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

/// With no places, the rooms are arranged.
void savePlaces(Document& document, const Flow& flow, std::span<const Point> places) {
    const int key = diagramKeyOf(document.recipe);
    document.view.diagrams.erase(key);
    if (!places.empty()) document.view.diagrams[key] = placesById(flow, places);
}

std::string storeFlow(Document& document, const Flow& flow, std::span<const Point> places) {
    std::string news = editDesign(document, [&](Design& design) { design.flow = flow; });
    savePlaces(document, flow, places);
    return news;
}

void showFlow(Workbench& bench, const Flow& flow, std::span<const Point> places) {
    if (!bench.editsFlow() || flow == bench.diagram().flow()) return;
    editAndReport(bench, [&](Document& document) { return storeFlow(document, flow, places); });
}

}  // namespace

void changeFlow(Workbench& bench, const std::function<void(Flow&)>& change) {
    Flow flow = bench.diagram().flow();
    change(flow);
    showFlow(bench, flow, bench.diagram().places());
}

void addFlowRoomAt(Workbench& bench, Point place, int linkedFrom) {
    Flow flow = bench.diagram().flow();
    std::vector<Point> places = bench.diagram().places();
    const int room = addFlowRoom(flow);
    linkFlowRooms(flow, linkedFrom, room);
    places.push_back(freePlaceNear(place, places));
    showFlow(bench, flow, places);
    selectRooms(bench, Selection::ofFlowRoom(room));
}

void addFlowRoomBeside(Workbench& bench) {
    if (!bench.editsFlow()) return;
    const Diagram& diagram = bench.diagram();
    const int selected = bench.designer.selection.flowRoom();
    const int from = selected >= 0 ? selected : std::max(0, diagram.flow().start);
    Point place = diagram.places()[from] + Point{0, kDiagramCell.y};
    for (const Point step : kSteps) {
        const Point beside = diagram.places()[from] + Point{step.x * kDiagramCell.x, step.y * kDiagramCell.y};
        if (freePlaceNear(beside, diagram.places()) != beside) continue;
        place = beside;
        break;
    }
    addFlowRoomAt(bench, place, from);
}

void linkAndSelect(Workbench& bench, int from, int to) {
    int link = -1;
    changeFlow(bench, [&](Flow& flow) { link = linkFlowRooms(flow, from, to); });
    if (link >= 0) selectRooms(bench, Selection::ofFlowLink(link));
}

void removeFromFlow(Workbench& bench) {
    const Selection selection = bench.designer.selection;
    Flow flow = bench.diagram().flow();
    std::vector<Point> places = bench.diagram().places();
    removeFlowLink(flow, selection.flowLink());
    removeFlowRoom(flow, selection.flowRoom());
    if (flow.rooms.size() < places.size()) places.erase(places.begin() + selection.flowRoom());
    showFlow(bench, flow, places);
    if (flow.empty()) bench.notice = {"That was the last room, so the default flow is back"};
    // A draft knows its rooms by their place in the list, which another room may now have.
    if (bench.designer.draft && !bench.designer.draft->replaces) bench.designer.draft.reset();
    selectRooms(bench, {});
}

void renameInFlow(Workbench& bench, int room, std::string_view id) {
    Flow flow = bench.diagram().flow();
    renameFlowRoom(flow, room, id);
    if (!bench.editsFlow() || flow == bench.diagram().flow()) return;
    const std::string old = bench.diagram().flow().rooms[room].id;
    const Recipe& recipe = bench.document().recipe;
    const bool spawnsFollow = flow.rooms[room].tag.empty() && !hasRoomTagged(flow, old) &&
                              (!bandOwns(recipe, DesignList::Flow) || bandOwns(recipe, DesignList::Spawns));
    editAndReport(bench, [&](Document& document) {
        editDesign(document, [&](Design& design) {
            for (Spawn& spawn : design.spawns) {
                if (spawnsFollow && spawn.tag == old) spawn.tag = flow.rooms[room].id;
            }
        });
        return storeFlow(document, flow, bench.diagram().places());
    });
}

void moveFlowRoom(Workbench& bench, int room, Point place) {
    std::vector<Point> places = bench.diagram().places();
    if (!bench.editsFlow() || std::cmp_greater_equal(room, places.size()) || places[room] == place) return;
    places[room] = place;
    editAndReport(bench, [&](Document& document) {
        savePlaces(document, bench.diagram().flow(), places);
        return "";
    });
}

void arrangeFlow(Workbench& bench) {
    editAndReport(bench, [](Document& document) {
        savePlaces(document, {}, {});
        return "";
    });
}

void startFromFlow(Workbench& bench, const Flow& flow) {
    editAndReport(bench, [&](Document& document) { return storeFlow(document, flow, {}); });
    selectRooms(bench, Selection::ofFlowRoom(0));
}

bool canMakeFlowFromMap(const Workbench& bench) {
    const ShownMap* shown = bench.currentMap(bench.focus());
    return shown != nullptr && !shown->map.outside && !shown->map.rooms.empty();
}

void makeFlowFromMap(Workbench& bench) {
    if (!canMakeFlowFromMap(bench)) return;
    const Dungeon& map = bench.currentMap(bench.focus())->map;
    const Flow flow = flowOfMap(map);
    const std::vector<Point> places = placesFromMap(map);
    const bool whole = flow.rooms.size() == map.rooms.size();
    editAndReport(bench, [&](Document& document) {
        if (!bench.designing()) document = isolated(document, bench.focusedPane().variant);
        const int floor = document.recipe.floor;
        // The side rooms of this map are in the new flow, so no more are hung on.
        setInScope(document, floor, Scope::Band, Overrides("generator=flow extra_rooms=0"));
        keepListInBand(document, floor, DesignList::Flow);
        return storeFlow(document, flow, places);
    });
    bench.setMode(Mode::Design);
    selectRooms(bench, Selection::ofFlowRoom(0));
    bench.notice = {
        cat("Made a flow of ", counted(static_cast<long long>(flow.rooms.size()), "room"), " and ",
            counted(static_cast<long long>(flow.links.size()), "link"),
            whole ? "" : ". A flow holds no more, so the rooms farthest from the start are left out.")};
}

Selection selectionIn(const Flow& other, const Flow& flow, Selection selection) {
    if (!selection.isOfFlow() || other == flow) return selection;
    const auto roomInOther = [&](int room) { return other.findRoom(flow.rooms[room].id); };
    if (const int room = selection.flowRoom(); room >= 0)
        return roomInOther(room) >= 0 ? Selection::ofFlowRoom(roomInOther(room)) : Selection{};
    const FlowLink& link = flow.links[selection.index];
    const int from = roomInOther(link.from);
    const int to = roomInOther(link.to);
    Selection found;
    for (size_t i = 0; i < other.links.size(); ++i) {
        const FlowLink& candidate = other.links[i];
        if (std::minmax(candidate.from, candidate.to) != std::minmax(from, to)) continue;
        if (!found.isOfFlow() || candidate.gate == link.gate)
            found = Selection::ofFlowLink(static_cast<int>(i));
    }
    return found;
}

Selection flowPartAt(const Dungeon& map, Point tile) {
    if (!generatorOf(map.settings).traits.flow || !map.tiles.bounds().contains(tile)) return {};
    for (const Room& room : map.rooms) {
        if (room.contains(tile)) return room.flowRoom >= 0 ? Selection::of(room) : Selection{};
    }
    const Link* link = map.tiles.open[tile] ? linkThrough(map, tile) : nullptr;
    if (link == nullptr) return {};
    const auto index = static_cast<int>(link - map.links.data());
    if (std::cmp_less(index, map.settings.design->flowInForce().links.size()))
        return Selection::ofFlowLink(index);
    const int chain = map.rooms[link->from].flowRoom;
    return chain >= 0 && chain == map.rooms[link->to].flowRoom ? Selection::ofFlowRoom(chain) : Selection{};
}

}  // namespace wrn
