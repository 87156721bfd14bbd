#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>

namespace wrn::bench {

/// Microseconds for each call of `work(seed)`, in the best of several rounds over varied seeds.
double timeOf(const std::function<void(uint32_t)>& work, double roundSeconds = 0.2, int rounds = 5);

/// The best of each of two timings. They take turns, so that a slow spell of the machine falls on both.
std::pair<double, double> inTurns(const std::function<double()>& first,
                                  const std::function<double()>& second);

/// Microseconds for a shell command, in the best of three runs. Throws BadInput if it fails.
double timeCommand(const std::string& command);

/// Microseconds for one map of a rot.js generator. Throws BadInput if Node cannot run the script.
double timeRot(const std::string& script, const char* kind, int width, int height = 30);

}  // namespace wrn::bench
