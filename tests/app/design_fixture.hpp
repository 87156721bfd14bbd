#pragma once

#include <algorithm>
#include <string_view>

#include "app/bench_fixture.hpp"
#include "app/state/design_actions.hpp"

namespace wrn::test {

/// A workbench in the Design workspace. Each action is one gesture, and so one undo step.
class DesignBench : public TestBench {
public:
    explicit DesignBench(const Document& document = {}) : TestBench(document) {
        act([](Workbench& bench) {
            bench.setMode(Mode::Design);
            bench.preferences.showTab(Tab::None);
        });
    }

    /// Dismisses the last notice first, so that the one afterwards is the action's own.
    void act(const EditQueue::Action& action) {
        (*this)->notice = {};
        perform(action);
        settle();
    }

    void change(const ReportingEdit& edit) {
        act([edit](Workbench& bench) { editAndReport(bench, edit); });
    }

    /// Takes the label of an entry of "+ Add room".
    void addRoom(std::string_view label) {
        const SpecialRoom room = std::ranges::find(roomTemplates(), label, &RoomTemplate::label)->room;
        act([room](Workbench& bench) { addAndSelectRoom(bench, room); });
    }

    void goToFloor(int floor) {
        edit([floor](Document& document) { showFloor(document, floor); });
    }

    void addBandAt(int floor, std::string_view preset) {
        goToFloor(floor);
        change(addBand);
        change([=](Document& document) { return setBandPreset(document, floor, preset); });
    }

    /// The action's error, or a text that says what it did in place of being refused.
    std::string refusalOf(const EditQueue::Action& action) {
        const Document before = (*this)->document();
        act(action);
        if ((*this)->document() != before) return "the document has changed";
        return (*this)->notice.isError ? (*this)->notice.text : "there was no error";
    }

    const Dungeon& map() { return (*this)->scene().panes[0].shown->map; }

    /// The first room of the map with this tag, or null.
    const Room* roomTagged(std::string_view tag) {
        const auto found =
            std::ranges::find_if(map().rooms, [&](const Room& room) { return map().tagOf(room) == tag; });
        return found == map().rooms.end() ? nullptr : &*found;
    }
};

}  // namespace wrn::test
