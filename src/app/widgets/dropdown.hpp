#pragma once

#include "app/widgets/buttons.hpp"

namespace wrn {

/// What a dropdown shows while it is closed.
struct DropdownFace {
    size_t current = SIZE_MAX;  ///< Past the end for none.
    std::string_view text{};    ///< Shown where there is no current item.
    ImU32 color = ink::kText;
    bool quiet = false;  ///< Small text without a box, as beside a heading.
};

/// Returns the index of the item picked in this frame.
std::optional<size_t> dropdown(const std::string& id, Box box, std::span<const Item> items,
                               DropdownFace face);

/// Begins a popup of this width, with its corner `pivot` (each 0 or 1) at `place`, if it is open. The caller
/// ends it with ImGui::EndPopup.
bool beginPopup(const std::string& id, ImVec2 place, ImVec2 pivot, float width);

}  // namespace wrn
