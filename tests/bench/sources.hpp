#pragma once

#include <string>

namespace wrn::bench {

/// Times the command line on a running program and on many small files. `self` is this program's path.
void sources(const std::string& self);

/// Plays a program that takes no time: it answers every request with one of a few maps that it has ready.
void answerRequests();

}  // namespace wrn::bench
