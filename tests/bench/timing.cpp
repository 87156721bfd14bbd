#include "timing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "core/text.hpp"

namespace wrn::bench {

double timeOf(const std::function<void(uint32_t)>& work, double roundSeconds, int rounds) {
    using Clock = std::chrono::steady_clock;
    double best = 1e30;
    uint32_t seed = 0;
    for (int round = 0; round < rounds; ++round) {
        const auto began = Clock::now();
        int calls = 0;
        std::chrono::duration<double> took{};
        for (int batch = 1; took.count() < roundSeconds; batch = std::min(2 * batch, 256)) {
            for (int i = 0; i < batch; ++i) work(++seed);
            calls += batch;
            took = Clock::now() - began;
        }
        best = std::min(best, 1e6 * took.count() / calls);
    }
    return best;
}

std::pair<double, double> inTurns(const std::function<double()>& first,
                                  const std::function<double()>& second) {
    std::pair best(1e30, 1e30);
    for (int turn = 0; turn < 3; ++turn) {
        best.first = std::min(best.first, first());
        best.second = std::min(best.second, second());
    }
    return best;
}

double timeCommand(const std::string& command) {
    return timeOf(
        [&](uint32_t) {
            // NOLINTNEXTLINE(bugprone-command-processor): whole commands are what is timed.
            if (std::system((command + " > /dev/null").c_str()) != 0) throw BadInput(command + " failed");
        },
        0.001, 3);
}

double timeRot(const std::string& script, const char* kind, int width, int height) {
    // NOLINTNEXTLINE(bugprone-command-processor): rot.js runs in Node.
    std::FILE* pipe = popen(fmt::format("node '{}' {} {} {}", script, kind, width, height).c_str(), "r");
    std::array<char, 64> line{};
    const bool read = pipe != nullptr && std::fgets(line.data(), line.size(), pipe) != nullptr;
    if (pipe == nullptr || pclose(pipe) != 0 || !read) throw BadInput("rot.js did not run");
    return parseNumber(line.data()).value_or(0);
}

}  // namespace wrn::bench
