#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "serial/document.hpp"

namespace CLI {
class App;
}

/// The command-line flags that the window and the CLI share.
namespace wrn {

/// What the recipe flags said, as typed.
struct RecipeArguments {
    std::optional<std::string> preset;
    std::optional<std::string> file;
    std::map<const Parameter*, std::string> values;
    std::vector<std::string> rules;
    std::vector<std::string> compare;

    bool empty() const { return !preset && !file && values.empty() && rules.empty() && compare.empty(); }

    /// The defaults, then the preset, then the file, then the flags. Throws BadInput.
    Document document() const;
};

/// Adds `--preset`, `--recipe`, `--rule`, a flag for each parameter and, if asked, `--compare`.
void addRecipeFlags(CLI::App& command, RecipeArguments& arguments, bool compares);

/// Adds a flag that takes one word; given twice, the later wins.
void addTextFlag(CLI::App& command, const std::string& names, const std::string& valueName,
                 const std::string& help, std::optional<std::string>& value);

/// Adds a flag that takes names with commas between them; given twice, it takes both lists.
void addNamesFlag(CLI::App& command, const std::string& name, const std::string& help,
                  std::optional<std::string>& names);

/// Adds a flag that takes a whole number, read as parameters are.
void addNumberFlag(CLI::App& command, const std::string& name, const std::string& help, Range range,
                   Value& value);

/// Parses the command line. Returns false if it only asked for help or the version, which is then printed.
/// Throws BadInput.
bool parseArguments(CLI::App& program, int argc, char** argv);

}  // namespace wrn
