#include "release.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "timing.hpp"

namespace wrn::bench {

void release(const std::string& earlierCli) {
    const auto row = [&](const std::string& work, const std::string& arguments, int count) {
        const auto timeWith = [&](const std::string& cli) {
            return timeCommand(cat('\'', cli, "' ", arguments, " --count ", count, " 2> /dev/null")) / count;
        };
        const auto [before, now] =
            inTurns([&] { return timeWith(earlierCli); }, [&] { return timeWith(WARREN_BIN "/warren-cli"); });
        fmt::print("| {} | {:.1f} µs | {:.1f} µs | {:.2f}× |\n", work, before, now, before / now);
        std::fflush(stdout);
    };
    const std::string stats = "stats --threads 1 --preset ";
    const std::string explorer = " --metrics explorer_steps,explorer_backtrack_percent,explorer_seen_percent";

    fmt::print("\n| work | first release | now | speed |\n|---|---|---|---|\n");
    row("`stats`, `classic`", stats + "classic", 100'000);
    row("`stats`, `keep`", stats + "keep", 3000);
    row("`stats`, `bsp`", stats + "bsp", 8000);
    row("`stats`, `caves`", stats + "caves", 10'000);
    row("the explorer's metrics, `classic`", stats + "classic" + explorer, 3000);
    row("the explorer's metrics, `keep`", stats + "keep" + explorer, 1000);
    row("`generate --format json`, `classic`", "generate --format json", 10'000);
    row("`generate --format json`, `keep`", "generate --format json --preset keep", 2000);
}

}  // namespace wrn::bench
