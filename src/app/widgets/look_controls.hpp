#pragma once

#include "app/widgets/buttons.hpp"
#include "serial/view.hpp"

namespace wrn {

inline constexpr std::array kAllLooks{Look::Flat, Look::Ink, Look::Stone};

/// A button for each of `looks`. Returns another than `current` that was picked.
std::optional<Look> lookSwitch(const std::string& id, Box box, Look current,
                               std::span<const Look> looks = kAllLooks);

/// Fills a card whose `map` part has the ground of a look. The strips above and below stay dark, as their
/// text and buttons are those of the window.
void fillMapCard(Box card, Box map, Look look);

/// Veils a map that is out of date, by `opacity`.
void veilMap(Box map, Look look, float opacity);

}  // namespace wrn
