#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "export/formats.hpp"
#include "options/source_arguments.hpp"

namespace wrn {

/// The exit status. `Unmet` is no map, no match or too low a pass rate, and `BadInput` covers failed writes
/// too.
enum class Exit : uint8_t { Done = 0, Unmet = 1, BadInput = 2, Interrupted = 130 };

/// What the flags of `generate` said about the export, as typed.
struct ExportArguments {
    Value tileSize = 0;  ///< 0 for what is usual.
    std::optional<std::string> style;
    std::optional<std::string> layers;
    std::optional<std::string> audience;
    std::optional<std::string> page;
    std::optional<std::string> title;
    std::optional<std::string> tileset;
    std::optional<std::string> terrains;

    /// Reads the tileset, if there is one. Throws BadInput, also for a flag that means nothing to the format.
    ExportOptions optionsFor(const Format& format) const;
};

/// The flags of all commands. Each command is given only those that it takes.
struct Options {
    RecipeArguments recipe;
    SourceArguments source;
    std::vector<std::string> like;
    ExportArguments exported;
    std::optional<std::string> format;
    std::optional<std::string> output;
    std::optional<std::string> metrics;
    std::optional<std::string> minPass;
    std::optional<std::string> free;
    std::optional<std::string> floors;
    Value count = 0;  ///< 0 for the command's default.
    Value threads = 0;
    Value limit = 10;
    bool chained = false;
    bool enforce = false;
    Cancel cancel;
    std::vector<std::filesystem::path> sourceFiles;  ///< Once the source is open: what no output may replace.

    Value countOr(Value usual) const { return count == 0 ? usual : count; }
    /// `--format`, which must be one of `choices` (space-separated); the first is the default.
    std::string formatAmong(std::string_view choices) const;
    /// `--min-pass`, or 0.
    double minimumPass() const;
    /// `--floors`, or else the one floor of the recipe.
    Interval floorsOr(int floor) const;
    /// `-o`, or nothing for standard output.
    std::optional<std::string> outputFile() const { return output == "-" ? std::nullopt : output; }
    /// Whether this is the very file that `--recipe` reads, by whatever name or link.
    bool readsFrom(const std::filesystem::path& path) const;
};

/// Whether a name looks as if the user expects part of it to be filled in.
bool hasBraces(std::string_view name);

/// Each throws BadInput and Cancelled.
Exit runGenerate(const Options& typed);
Exit runStats(const Options& options);
Exit runSearch(const Options& options);
Exit runTune(const Options& options);
Exit runParams(const Options& options);

}  // namespace wrn
