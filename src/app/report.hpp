#pragma once

#include "app/panels/ui.hpp"
#include "app/platform/window.hpp"

namespace wrn {

/// For the window tests. If WARREN_UI_REPORT names a file, writes there where this frame's controls are, and
/// the document and notice on show. Not a public format.
void reportFrame(const Ui& ui, const Input& input, bool idle);

}  // namespace wrn
