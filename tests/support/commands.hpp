#pragma once

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace wrn::test {

/// Runs a shell command that must succeed, and returns what it printed.
inline std::string succeed(const Sandbox& box, const std::string& command) {
    const Sandbox::Result result = box.run(command);
    CAPTURE(command, result.out, result.err);
    REQUIRE(result.status == 0);
    return result.out;
}

}  // namespace wrn::test
