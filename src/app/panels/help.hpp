#pragma once

#include "app/widgets/ui.hpp"

namespace wrn {

/// One screen that takes a newcomer from the first slider to a map in their game.
void openGuide(const Ui& ui);
void openShortcuts(const Ui& ui);

}  // namespace wrn
