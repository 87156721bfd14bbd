#include "app/state/tab.hpp"

#include <array>

#include "core/text.hpp"

namespace wrn {
namespace {

struct TabName {
    std::string_view name;
};

/// In the order of Tab.
constexpr std::array<TabName, 9> kTabNames{{{"none"},
                                            {"population"},
                                            {"scatter"},
                                            {"sweep"},
                                            {"gallery"},
                                            {"search"},
                                            {"tune"},
                                            {"replay"},
                                            {"rooms"}}};

/// In the order of Mode.
constexpr std::array<TabName, 2> kModeNames{{{"tune"}, {"design"}}};

}  // namespace

std::string_view nameOf(Tab tab) {
    return kTabNames[static_cast<size_t>(tab)].name;
}

bool hasTab(Mode mode, Tab tab) {
    if (mode == Mode::Tune) return tab != Tab::Rooms;
    return tab != Tab::Scatter && tab != Tab::Search && tab != Tab::Tune;
}

std::string_view nameOf(Mode mode) {
    return kModeNames[static_cast<size_t>(mode)].name;
}

Mode modeNamed(std::string_view name) {
    return static_cast<Mode>(&rowNamed(kModeNames, "workspace", name) - kModeNames.data());
}

Tab tabNamed(std::string_view name) {
    if (canonical(name) == "auto_tune") return Tab::Tune;  // Its label; files keep the shorter name.
    return static_cast<Tab>(&rowNamed(kTabNames, "tab", name) - kTabNames.data());
}

}  // namespace wrn
