#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "serial/document.hpp"

namespace CLI {
class App;
}

/// The command line of the window and the CLI. CLI11 is slow to compile, so only arguments.cpp includes it.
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
    /// Whether `--compare` asks for variants, rather than for none.
    bool compares() const;
};

std::shared_ptr<CLI::App> makeProgram(const std::string& name, const std::string& help,
                                      const std::string& footer = "");
CLI::App& addCommand(CLI::App& program, const std::string& name, const std::string& help);
bool gotCommand(const CLI::App& program, const std::string& name);
std::string helpOf(const CLI::App& program);

/// Adds `--preset`, `--recipe`, `--rule`, `--seed-text`, a flag for each parameter and, if asked,
/// `--compare`.
void addRecipeFlags(CLI::App& command, RecipeArguments& arguments, bool compares);

/// Adds a flag that takes no value.
void addSwitchFlag(CLI::App& command, const std::string& name, const std::string& help, bool& value);

/// Adds a flag that takes one word; given twice, the later wins.
void addTextFlag(CLI::App& command, const std::string& names, const std::string& valueName,
                 const std::string& help, std::optional<std::string>& value);

/// Adds a flag that takes names with commas between them; given twice, it takes both lists.
void addNamesFlag(CLI::App& command, const std::string& name, const std::string& help,
                  std::optional<std::string>& names);

/// Adds a flag that takes one word, and may be repeated.
void addListFlag(CLI::App& command, const std::string& name, const std::string& valueName,
                 const std::string& help, std::vector<std::string>& values);

/// The same, but it takes all the words into which a shell has expanded a pattern.
void addPathsFlag(CLI::App& command, const std::string& name, const std::string& help,
                  std::vector<std::string>& paths);

/// The flags that are added while this lives stand under a heading of their own in the help.
class FlagGroup {
public:
    FlagGroup(CLI::App& command, const std::string& heading);
    FlagGroup(const FlagGroup&) = delete;
    FlagGroup& operator=(const FlagGroup&) = delete;
    ~FlagGroup();

private:
    CLI::App& command_;
    std::string before_;
};

/// Adds a flag that takes a whole number, read as parameters are.
void addNumberFlag(CLI::App& command, const std::string& name, const std::string& help, Range range,
                   Value& value);

/// Parses the command line. Returns false if it only asked for help or the version, which is then printed.
/// Throws BadInput.
bool parseArguments(CLI::App& program, int argc, char** argv);

}  // namespace wrn
