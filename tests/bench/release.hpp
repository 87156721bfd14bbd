#pragma once

#include <string>

namespace wrn::bench {

/// Times whole runs of `warren-cli` on one thread, in turns with the same runs of an earlier release's.
void release(const std::string& earlierCli);

}  // namespace wrn::bench
