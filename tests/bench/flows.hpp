#pragma once

#include <string>

namespace wrn::bench {

/// Lays out each flow on a thousand seeds, and prints its time against rot.js's `Digger` and how compact its
/// maps are. Each line of `file` is a recipe, or `{"name": ..., "recipe": ...}`. Without a file it takes the
/// bundled flows, and flows made from the maps of other generators. Throws BadInput.
void flows(const std::string& rotScript, const std::string& file);

}  // namespace wrn::bench
