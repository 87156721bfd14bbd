#include "app/state/tab.hpp"

#include <array>

#include "core/text.hpp"

namespace wrn {
namespace {

struct TabName {
    std::string_view name;
};

/// In the order of Tab.
constexpr std::array<TabName, 8> kTabNames{
    {{"none"}, {"population"}, {"scatter"}, {"sweep"}, {"gallery"}, {"search"}, {"tune"}, {"replay"}}};

}  // namespace

std::string_view nameOf(Tab tab) {
    return kTabNames[static_cast<size_t>(tab)].name;
}

Tab tabNamed(std::string_view name) {
    return static_cast<Tab>(&rowNamed(kTabNames, "tab", name) - kTabNames.data());
}

}  // namespace wrn
