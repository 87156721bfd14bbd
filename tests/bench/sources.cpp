#include "sources.hpp"

#include <fmt/core.h>

#include <fstream>
#include <iostream>
#include <thread>

#include "core/text.hpp"
#include "generate/generate.hpp"
#include "serial/json.hpp"
#include "serial/map_text.hpp"
#include "system/files.hpp"
#include "system/process.hpp"
#include "timing.hpp"

namespace wrn::bench {
namespace {

constexpr int kFileCount = 10'000;
constexpr int kRequestCount = 20'000;

Dungeon classicMap(uint32_t seed) {
    Recipe recipe;
    recipe.seed = seed;
    Dungeon map;
    Workspace work;
    if (generate(recipe, map, work)) throw BadInput("the classic recipe gave no map");
    return map;
}

/// One request and its answer, with nothing done to it. It waits without sleeping, as Warren does.
double timeBareExchange(const std::string& self) {
    Process program(cat('\'', self, "' answer"), {});
    std::string errors;
    const auto awaitLine = [&] {
        for (std::string line; !line.ends_with('\n'); std::this_thread::yield()) {
            if (!program.read(line, errors, {})) throw BadInput("the answering program has ended");
        }
    };
    awaitLine();
    return timeOf([&](uint32_t seed) {
        program.write(cat("{\"seed\":", seed, "}\n"));
        awaitLine();
    });
}

}  // namespace

void sources(const std::string& self) {
    const std::string stats = "'" WARREN_BIN "/warren-cli' stats ";
    const double bare = timeBareExchange(self);
    const double program =
        timeCommand(cat(stats, "--threads 1 --count ", kRequestCount, " --program \"'", self, "' answer\""));
    fmt::print(
        "\nA 60×30 map from a running program, with all its usual metrics: {:.1f} µs, of which the pipes "
        "alone take {:.1f} µs\n",
        program / kRequestCount, bare);

    const std::filesystem::path folder =
        unusedPath(std::filesystem::temp_directory_path(), "warren-bench", "maps");
    makeFolder(folder);
    for (int seed = 0; seed < kFileCount; ++seed)
        std::ofstream(folder / cat(seed, ".txt")) << mapText(classicMap(seed));
    const std::string quoted = cat('\'', textOf(folder), '\'');
    for (const char* threads : {"", " --threads 1"}) {
        const auto [ours, reading] =
            inTurns([&] { return timeCommand(cat(stats, "--maps ", quoted, threads)); },
                    [&] { return timeCommand(cat("cd ", quoted, " && cat *.txt")); });
        fmt::print("`stats{}` takes {:.0f} ms for {} text files, and `cat` {:.0f} ms: {:.2f}×\n", threads,
                   ours / 1000, kFileCount, reading / 1000, ours / reading);
    }
    std::filesystem::remove_all(folder);
}

void answerRequests() {
    constexpr uint32_t kReadyMaps = 100;
    std::vector<std::string> answers;
    for (uint32_t seed = 0; seed < kReadyMaps; ++seed) {
        std::string text = mapText(classicMap(seed));
        std::ranges::replace(text, ',', '.');
        answers.push_back(jsonText({{"tiles", split(text, '\n')}}) + '\n');
    }
    print("{\"warren\": 1}\n");
    for (std::string line; std::getline(std::cin, line);)
        print(answers[std::stoul(line.substr(line.find(':') + 1)) % kReadyMaps]);
}

}  // namespace wrn::bench
