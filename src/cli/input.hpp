#pragma once

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "explore/survey.hpp"

namespace wrn {

/// What a command works on, as its flags describe it.
struct Subjects {
    Document document;
    MapSource source;                    ///< The document's recipe, unless `--maps` or `--program` is given.
    std::vector<Overrides> variants;     ///< Of `source`. There is at least one.
    std::optional<SourceChoice> choice;  ///< Of an outside source.
    std::vector<std::filesystem::path> sourceFiles;  ///< That the maps come from, and no output may replace.

    /// `--count`, or else all that the files have, or else `usual`.
    Value count(const Options& options, Value usual) const;
    /// "pairing=mst", or for a variant that changes nothing "base" or the name of the outside source.
    std::string labelOf(const Overrides& variant) const;
};

/// Opens the files, or starts the program that was typed after `--program`. No other command is ever run.
/// Throws BadInput and Cancelled.
Subjects subjectsOf(const Options& options);

/// Names a file that gave no map. A program's seeds without one are only counted, as a recipe's are.
void reportBadFile(const MapSource& source, const Sample& sample, ProgressBar& progress);

}  // namespace wrn
