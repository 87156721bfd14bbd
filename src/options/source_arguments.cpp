#include "options/source_arguments.hpp"

#include "core/text.hpp"
#include "sources/meanings.hpp"

namespace wrn {
namespace {

double timeoutIn(std::string_view text) {
    text = trimmed(text);
    const std::optional<double> seconds =
        parseNumber(text.substr(0, text.size() - (text.ends_with('s') ? 1 : 0)));
    if (!seconds || *seconds <= 0 || *seconds > kMaxTimeoutSeconds)
        throw BadInput(cat("--timeout must be seconds, above 0 and up to ", numberText(kMaxTimeoutSeconds),
                           ", not ", inQuotes(text)));
    return *seconds;
}

}  // namespace

MapReading SourceArguments::reading() const {
    if (wall && open)
        throw BadInput("give --wall or --open, not both: every value that one leaves out is the other");
    MapReading result{.layer = layer.value_or(""), .tileSize = static_cast<int>(tileSize)};
    if (const std::optional<std::string>& list = wall ? wall : open) {
        result.listed = wall ? MapReading::Listed::Wall : MapReading::Listed::Open;
        if (!list->empty()) result.values = parseValueList(*list);
    }
    return result;
}

std::vector<SourceChoice> SourceArguments::choices() const {
    std::vector<SourceChoice> all;
    if (!maps.empty()) all.push_back({.paths = maps, .reading = reading()});
    if (!program) return all;
    if (trimmed(*program).empty()) throw BadInput("--program needs a command");
    SourceChoice& choice = all.emplace_back(SourceChoice{.command = *program, .reading = reading()});
    if (timeout) choice.timeoutSeconds = timeoutIn(*timeout);
    for (const std::string& setting : settings) {
        const size_t equals = setting.find('=');
        if (equals == std::string::npos)
            throw BadInput(cat("--set must look like dug=35, not ", inQuotes(setting)));
        choice.settings[canonical(setting.substr(0, equals))] = setting.substr(equals + 1);
    }
    return all;
}

void SourceArguments::requireUsed(bool readsOtherMaps) const {
    if (!program && !settings.empty())
        throw BadInput(
            "--set is for the parameters of a --program; Warren's own have a flag each, such as --width");
    if (!program && timeout) throw BadInput("--timeout is for a --program");
    if (empty() && !readsOtherMaps && reading() != MapReading())
        throw BadInput("--wall, --open, --map-layer and --map-tile-size are for --maps or a --program");
}

void addSourceFlags(CLI::App& command, SourceArguments& arguments) {
    const FlagGroup group(command, "Maps from outside");
    addPathsFlag(
        command, "--maps",
        "Take the maps from a file, a folder or a pattern: text, CSV, JSON, PNG or Tiled. Repeatable.",
        arguments.maps);
    addTextFlag(command, "--program", "COMMAND",
                "Take them from your own generator. With {seed} in it, the command prints one map. Without, "
                "it keeps running and speaks JSON lines.",
                arguments.program);
    addListFlag(command, "--set", "NAME=VALUE", "Set a parameter of the program. Repeatable.",
                arguments.settings);
    addTextFlag(
        command, "--timeout", "SECONDS",
        cat("How long the program may take for an answer (default ", numberText(kUsualTimeoutSeconds), ")."),
        arguments.timeout);
    addNamesFlag(command, "--wall",
                 "The values that are wall: characters, numbers, words, Tiled's GIDs or #rrggbb.",
                 arguments.wall);
    addNamesFlag(command, "--open", "The values that are not wall, in place of --wall.", arguments.open);
    addTextFlag(command, "--map-layer", "NAME", "The layer of a Tiled map (default: the first).",
                arguments.layer);
    addNumberFlag(command, "--map-tile-size", "Pixels for each tile of a PNG (default 1).",
                  {1, kMaxPixelsPerMapTile}, arguments.tileSize);
}

}  // namespace wrn
