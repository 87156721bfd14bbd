#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "export/formats.hpp"
#include "options/arguments.hpp"

namespace wrn {

/// The exit status. `Unmet` is no map, no match or too low a pass rate, and `BadInput` covers failed writes
/// too.
enum class Exit : uint8_t { Done = 0, Unmet = 1, BadInput = 2, Interrupted = 130 };

/// The flags of all commands. Each command is given only those that it takes.
struct Options {
    RecipeArguments recipe;
    std::optional<std::string> format;
    std::optional<std::string> output;
    std::optional<std::string> metrics;
    std::optional<std::string> minPass;
    std::optional<std::string> free;
    std::optional<std::string> floors;
    Value count = 0;  ///< 0 for the command's default.
    Value threads = 0;
    Value limit = 10;
    Value tileSize = kUsualTileSize;
    bool chained = false;
    bool enforce = false;
    Cancel cancel;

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
Exit runGenerate(const Options& options);
Exit runStats(const Options& options);
Exit runSearch(const Options& options);
Exit runTune(const Options& options);
Exit runParams(const Options& options);

}  // namespace wrn
