#pragma once

#include <optional>
#include <span>

#include "app/widgets/interaction.hpp"
#include "app/widgets/rows.hpp"

/// Controls that are clicked. Each is drawn in a given box, and returns what the user did in this frame.
namespace wrn {

enum class Icon : uint8_t { Close, More, Previous, Next, Dice, Compare, Plus, Play, Pause, Star, StarFilled };

/// One of several things to choose from.
struct Item {
    std::string label;
    std::string help{};  ///< Shown on hover.
};

void drawIcon(Box box, Icon icon, ImU32 color);
bool button(const std::string& id, Box box, std::string_view label, bool primary = false);
bool iconButton(const std::string& id, Box box, Icon icon, const std::string& tip);
bool linkButton(const std::string& id, Box box, std::string_view label, Font font = Font::Regular);
/// A checkbox, or with `radio` a round one.
bool option(const std::string& id, Box box, std::string_view label, bool on, bool radio = false);
/// Buttons side by side, one of them chosen. Returns the index of another that was picked.
std::optional<size_t> segments(const std::string& id, Box box, std::span<const Item> items, size_t current);

}  // namespace wrn
