#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/text.hpp"
#include "explore/likeness.hpp"
#include "explore/search.hpp"
#include "export/formats.hpp"

namespace wrn {

namespace {

void addCount(CLI::App& command, Options& options, long long usual) {
    addNumberFlag(command, "--count",
                  cat("How many seeds, from --seed upward (default ", usual, ", or all of --maps)."),
                  {1, kMaxSeedCount}, options.count);
}

void addThreads(CLI::App& command, Options& options) {
    addNumberFlag(command, "--threads",
                  "Worker threads (default: one for each core). The output does not depend on it.",
                  {1, kMaxThreads}, options.threads);
}

void addExportFlags(CLI::App& command, ExportArguments& arguments) {
    addTextFlag(command, "--style,--look", "NAME",
                "flat, ink or stone (default flat, and ink for pdf and dd2vtt).", arguments.style);
    addNamesFlag(command, "--layers",
                 "What a picture shows, such as numbers,tags,contents,ends,grid,heatmap.", arguments.layers);
    addTextFlag(command, "--audience", "NAME",
                "gm (default), or players for a picture that keeps its secrets.", arguments.audience);
    addTextFlag(command, "--title", "TEXT", "The heading of a pdf, or of a png or svg in ink.",
                arguments.title);
    addTextFlag(command, "--page", "NAME", "The paper of a pdf: a4 (default) or letter.", arguments.page);
    addNumberFlag(command, "--tile-size",
                  "Pixels for each tile (default 16; 32 in ink, 64 in dd2vtt, or a tileset's own).",
                  {1, kMaxTileSize}, arguments.tileSize);
    addTextFlag(command, "--tileset", "FILE", "A Tiled tileset with a Wang set, in place of the stone art.",
                arguments.tileset);
    addTextFlag(command, "--terrains", "FLOOR,WALL", "The two terrains of that Wang set to draw with.",
                arguments.terrains);
}

void addGenerateFlags(CLI::App& command, Options& options) {
    addTextFlag(command, "--format", "NAME",
                cat(join(namesOf(formats()), ", "), " (default: by the extension of -o, else text)."),
                options.format);
    addTextFlag(command, "-o,--output", "FILE",
                "Write here. {seed} in the name gives each map a file of its own, and {floor} is its floor.",
                options.output);
    addExportFlags(command, options.exported);
    addCount(command, options, 1);
    addTextFlag(command, "--floors", "A..B", "Make each of these floors, in place of --floor.",
                options.floors);
    addSwitchFlag(command, "--enforce", "Reroll from derived seeds until the map meets the rules.",
                  options.enforce);
    addSourceFlags(command, options.source);
    addRecipeFlags(command, options.recipe, false);
}

void addStatsFlags(CLI::App& command, Options& options) {
    addTextFlag(command, "--format", "NAME", "table (default), json, or csv with a row for each map.",
                options.format);
    addCount(command, options, kUsualSurveyCount);
    addSwitchFlag(command, "--chained",
                  "Draw all maps from one random stream, one after the other, in place of a seed each.",
                  options.chained);
    addNamesFlag(command, "--metrics", "Measure only these. 'params' lists them.", options.metrics);
    addTextFlag(command, "--min-pass", "PERCENT",
                "Exit with 1 if fewer maps than this meet the rules. The file's own comparison is left out.",
                options.minPass);
    addThreads(command, options);
    addSourceFlags(command, options.source);
    addRecipeFlags(command, options.recipe, true);
}

void addSearchFlags(CLI::App& command, Options& options) {
    addCount(command, options, kUsualSearchCount);
    addNumberFlag(command, "--limit", "Stop at this many matches (default 10).", {1, kMaxSeedCount},
                  options.limit);
    addThreads(command, options);
    addSourceFlags(command, options.source);
    addRecipeFlags(command, options.recipe, false);
}

void addTuneFlags(CLI::App& command, Options& options) {
    std::vector<std::string> usual;
    for (const Metric* metric : usualLikenessMetrics()) usual.emplace_back(metric->name);
    addNamesFlag(command, "--free", "The parameters that may be moved. With --like, Warren can choose them.",
                 options.free);
    addPathsFlag(command, "--like", "Make rules from the middle 90% of these maps, and tune toward them.",
                 options.like);
    addNamesFlag(command, "--metrics", cat("What --like makes rules of (default ", join(usual, ","), ")."),
                 options.metrics);
    addTextFlag(command, "-o,--output", "FILE", "Where the tuned recipe goes.", options.output);
    addTextFlag(command, "--min-pass", "PERCENT", "Exit with 1 if the tuned pass rate is lower.",
                options.minPass);
    addThreads(command, options);
    addSourceFlags(command, options.source);
    addRecipeFlags(command, options.recipe, false);
}

void addParamsFlags(CLI::App& command, Options& options) {
    addTextFlag(command, "--format", "NAME", "table (default), json or markdown.", options.format);
    addTextFlag(command, "--program", "COMMAND", "List the parameters of your own generator instead.",
                options.source.program);
}

struct Command {
    const char* name;
    const char* help;
    void (*addFlags)(CLI::App&, Options&);
    Exit (*run)(const Options&);
};

constexpr std::array kCommands{
    Command{"generate", "Make a map, or a batch of them.", addGenerateFlags, runGenerate},
    Command{"stats", "Measure many maps, and compare settings over the same seeds.", addStatsFlags, runStats},
    Command{"search", "Print the first seeds whose maps meet the rules.", addSearchFlags, runSearch},
    Command{"tune", "Move parameters toward the highest pass rate.", addTuneFlags, runTune},
    Command{"params", "List the parameters, metrics and presets.", addParamsFlags, runParams},
};

/// Its quotes are those that every system's shell understands.
constexpr const char* kFooter = R"(Examples:
  warren-cli generate --seed 42 --pairing nearest
  warren-cli generate --preset descent --floors 1..10 -o "floor-{floor}.tmx"
  warren-cli generate --preset crypt --title "The Sunken Keep" -o keep.pdf
  warren-cli stats --compare pairing --rule "farthest >= 70"
  warren-cli search --preset keep --rule "loops >= 3"
  warren-cli tune --rule "rooms in 20..24" --free attempts,room_width_max -o tuned.json
  warren-cli stats --maps levels/ --rule "connected = 1"
  warren-cli stats --program "python3 walk.py" --compare dug=20,40

Exit status: 0 done; 1 no map, no match or too low a pass rate; 2 bad input, or a file
that cannot be read or written; 130 interrupted.)";

Exit run(int argc, char** argv) {
    Options options;
    const auto program = makeProgram(
        "warren-cli", "Makes and measures dungeons, Warren's or yours, without a display.", kFooter);
    for (const Command& command : kCommands)
        command.addFlags(addCommand(*program, command.name, command.help), options);
    if (!parseArguments(*program, argc, argv)) return Exit::Done;

    options.cancel = cancelOnInterrupt();
    for (const Command& command : kCommands) {
        if (gotCommand(*program, command.name)) return command.run(options);
    }
    throw BadInput(cat("name a command\n\n", helpOf(*program)));
}

}  // namespace
}  // namespace wrn

int main(int argc, char** argv) {
    wrn::prepareStandardStreams();
    wrn::Exit result = wrn::Exit::BadInput;
    try {
        result = wrn::run(argc, argv);
    } catch (const wrn::Cancelled&) {
        result = wrn::Exit::Interrupted;
    } catch (const wrn::ClosedPipe&) {
        // The reader has all that it wants, so there is nothing to tell the user. The status still says
        // that the output was cut short.
        result = wrn::Exit::BadInput;
    } catch (const std::bad_alloc&) {
        wrn::say("out of memory; use a smaller map, a smaller scale or fewer --threads");
    } catch (const std::exception& error) {
        wrn::say(error.what());
    }
    if (result == wrn::Exit::Interrupted) wrn::say("interrupted; the output covers what was done so far");
    return static_cast<int>(result);
}
