#pragma once

#include <string>

#include "window/driver.hpp"

/// What the random user does, as lines of text that can be printed, read back and taken again.
///
///     click X Y BUTTON     press X Y BUTTON     move X Y             key CHORD     resize WIDTH HEIGHT
///     drag X Y X Y BUTTON  release              scroll X Y NOTCHES   type TEXT     wait
///
/// Several steps on one line, with `;` between them, go in one burst. A `#` begins a comment.
namespace wrn::test {

/// Throws BadInput for a line that it cannot read, and whatever the driver throws.
void takeSteps(Driver& window, const std::string& line);

}  // namespace wrn::test
