#pragma once

#include "app/state/export_choices.hpp"

namespace wrn {

/// Rows for the format, and for the options that it takes. The board's format is listed only with `boards`.
void drawExportOptions(ExportChoices& choices, bool boards);

}  // namespace wrn
