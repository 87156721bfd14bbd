#pragma once

#include "core/flow.hpp"
#include "serial/json.hpp"

namespace wrn {

/// Reads a flow, or the name of a bundled one. Throws BadInput that names the room or link at fault. Whether
/// the flow can be laid out and played is the question of `problemsOfFlow`.
Flow readFlow(const Json& json);

/// Leaves out what is at its default.
Json flowJson(const Flow& flow);

}  // namespace wrn
