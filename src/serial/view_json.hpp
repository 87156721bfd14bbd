#pragma once

#include "serial/json.hpp"
#include "serial/view.hpp"

/// The `view` of a recipe file. A later window may add keys, layers and metrics to it, so none is refused for
/// being unknown.
namespace wrn {

/// Passes over unknown keys. Throws BadInput for a known key with a bad value.
View readView(const Json& json);

/// Stores the keys that `readView` passed over in `view.unknown`.
void keepUnknownKeys(View& view, const Json& json);

Json viewJson(const View& view);

}  // namespace wrn
