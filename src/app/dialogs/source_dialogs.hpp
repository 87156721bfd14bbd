#pragma once

#include "app/dialogs/dialogs.hpp"

/// The dialogs of outside sources. An `index` is that of an entry of `View::sources`.
namespace wrn {

/// Asks for a command, and explains what it must print. With an `index` it changes that pane's.
void openProgramDialog(const Ui& ui, std::optional<size_t> index = std::nullopt);

/// Shows the whole of a command that came from a file or the clipboard, and runs it if the user agrees.
void askToRun(const Ui& ui, size_t index);

/// Offers the middle 90% of the focused pane's figures as rules, toward which the recipe is then tuned.
void openLikenessDialog(const Ui& ui);

}  // namespace wrn
