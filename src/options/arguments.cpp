#include "options/arguments.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <filesystem>
#include <functional>

#include "core/random.hpp"
#include "core/text.hpp"
#include "import/recipe_file.hpp"
#include "parameters/presets.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

// Values stay text until Warren reads them: CLI11 would take 010 for 8, and refuse 25.0.
CLI::Option* addWord(CLI::App& command, const std::string& names, const std::string& valueName,
                     const std::string& help, const std::function<void(const std::string&)>& take) {
    return command.add_option_function<std::string>(names, take, help)->take_last()->option_text(valueName);
}

void addParameter(CLI::App& command, const Parameter& parameter, RecipeArguments& arguments) {
    const std::string help = cat(parameter.help, "\n[", parameter.accepted(), "; default ",
                                 parameter.text(parameter.defaultValue()), ']');
    const bool isSwitch = parameter.field.type == ValueType::Switch;
    const std::string valueName = parameter.choices.empty() ? "N" : "NAME";
    CLI::Option* option = addWord(command, parameter.flag(), isSwitch ? "[BOOL]" : valueName, help,
                                  [&parameter, &arguments, isSwitch](const std::string& text) {
                                      arguments.values[&parameter] = isSwitch && text.empty() ? "true" : text;
                                  });
    option->group(parameter.stage.empty() ? "Recipe" : cat("Recipe: ", parameter.stage));
    if (isSwitch) option->expected(0, 1);
}

bool namesFile(const std::string& word) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(pathOf(word), ignored);
}

/// Throws for the first word that CLI11 had no use for, with the name that was probably meant.
void refuseExtras(const CLI::App& command) {
    for (const std::string& word : command.remaining()) {
        std::vector<std::string> known;
        if (word.starts_with('-')) {
            for (const CLI::Option* option : command.get_options()) known.push_back(option->get_name());
            const std::string flag = word.substr(0, word.find('='));
            const CLI::Option* program = command.get_option_no_throw("--program");
            const bool mayBeTheirs = program != nullptr && program->count() > 0 && flag.starts_with("--");
            throw BadInput(cat(
                unknownName("flag", flag, known),
                mayBeTheirs ? cat(" A parameter of the program is set with --set ", flag.substr(2), "=VALUE")
                            : ""));
        }
        for (const CLI::App* other : command.get_subcommands({})) known.push_back(other->get_name());
        if (!known.empty()) throw BadInput(unknownName("command", word, known));
        throw BadInput(cat("unexpected argument ", inQuotes(word),
                           namesFile(word) ? "; --recipe FILE reads a file" : "; see --help"));
    }
    for (const CLI::App* chosen : command.get_subcommands()) refuseExtras(*chosen);
}

bool isValueOf(const Parameter& parameter, const std::string& word) {
    try {
        parameter.parse(word);
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

/// A switch's value is optional, so CLI11 would take the file in `--corner-rooms keep.json` for it. This
/// spells out the value of each switch that is followed by a file. In a program that takes no file, only one
/// that exists counts, since any other word is more likely a mistyped value.
void spellOutSwitches(std::vector<std::string>& words, bool programTakesFile) {
    for (size_t i = 0; i + 1 < words.size() && words[i] != "--"; ++i) {
        const std::string& next = words[i + 1];
        for (const Parameter& parameter : parameters()) {
            if (parameter.field.type != ValueType::Switch || words[i] != parameter.flag()) continue;
            if (!next.empty() && !isValueOf(parameter, next) && (programTakesFile || namesFile(next)))
                words[i] += "=true";
        }
    }
}

bool saysNone(const std::vector<std::string>& list) {
    return list.size() == 1 && canonical(list[0]) == "none";
}

/// Takes a parameter out of the file's panes, so that its flag counts in all of them. Panes that then no
/// longer differ become one.
void stopVarying(Document& document, const Parameter& parameter) {
    std::vector<Overrides>& panes = document.compare;
    if (std::none_of(panes.begin(), panes.end(), [&](const Overrides& pane) { return pane.has(parameter); }))
        return;
    std::vector<Overrides> distinct;
    for (Overrides& pane : panes) {
        pane.erase(parameter);
        if (std::find(distinct.begin(), distinct.end(), pane) == distinct.end()) distinct.push_back(pane);
    }
    const bool nothingVaries = distinct.size() == 1 && distinct[0].empty();
    panes = nothingVaries ? std::vector<Overrides>() : distinct;
    document.view.captions.clear();
}

}  // namespace

Document RecipeArguments::document() const {
    Document document;
    if (preset) document.usePreset(*preset);
    if (file) document = loadDocument(pathOf(*file), document);
    for (const auto& [parameter, text] : values) {
        parameter->set(document.recipe, parameter->parse(text));
        stopVarying(document, *parameter);
    }
    if (!rules.empty()) {
        document.rules = saysNone(rules) ? std::vector<Rule>() : parseRules(rules);
        // Like any flag, these count on every floor.
        document.recipe.design.edit([](Design& design) {
            for (Band& band : design.bands) band.rules.reset();
        });
    }
    if (!compare.empty()) {
        document.compare = saysNone(compare) ? std::vector<Overrides>() : parseComparison(compare);
        document.view.captions.clear();
    }
    return document;
}

bool RecipeArguments::compares() const {
    return !compare.empty() && !saysNone(compare);
}

std::shared_ptr<CLI::App> makeProgram(const std::string& name, const std::string& help,
                                      const std::string& footer) {
    auto program = std::make_shared<CLI::App>(help, name);
    program->footer(footer);
    return program;
}

CLI::App& addCommand(CLI::App& program, const std::string& name, const std::string& help) {
    return *program.require_subcommand(0, 1)->add_subcommand(name, help);
}

bool gotCommand(const CLI::App& program, const std::string& name) {
    return program.got_subcommand(name);
}

std::string helpOf(const CLI::App& program) {
    return program.help();
}

void addRecipeFlags(CLI::App& command, RecipeArguments& arguments, bool compares) {
    addTextFlag(command, "--preset", "NAME",
                cat("Start from a preset: ", join(namesOf(presets()), ", "), '.'), arguments.preset);
    addTextFlag(command, "--recipe", "FILE",
                "Read a recipe, a map's JSON or a PNG that Warren wrote. Flags win over it.", arguments.file);
    addListFlag(
        command, "--rule", "RULE",
        R"(Such as "rooms >= 15" or "loops in 2..4". Repeatable; replaces the file's, as does "none".)",
        arguments.rules);
    if (compares) {
        addListFlag(
            command, "--compare", "P[=A,B]",
            "Vary a parameter; without values, over all its choices. Replaces the file's, as does 'none'.",
            arguments.compare);
    }
    for (const Parameter& parameter : parameters()) addParameter(command, parameter, arguments);
    const Parameter* seed = &parameterNamed("seed");
    CLI::Option* seedFlag = command.get_option(seed->flag());
    addWord(command, "--seed-text", "WORDS", "Make the seed from any text, in place of --seed.",
            [seed, &arguments](const std::string& text) { arguments.values[seed] = cat(seedOfText(text)); })
        ->group(seedFlag->get_group())
        ->excludes(seedFlag);
}

void addSwitchFlag(CLI::App& command, const std::string& name, const std::string& help, bool& value) {
    command.add_flag(name, value, help);
}

void addTextFlag(CLI::App& command, const std::string& names, const std::string& valueName,
                 const std::string& help, std::optional<std::string>& value) {
    addWord(command, names, valueName, help, [&value](const std::string& text) { value = text; });
}

void addNamesFlag(CLI::App& command, const std::string& name, const std::string& help,
                  std::optional<std::string>& names) {
    addWord(command, name, "A,B", help, [&names](const std::string& text) { names = text; })->join(',');
}

void addListFlag(CLI::App& command, const std::string& name, const std::string& valueName,
                 const std::string& help, std::vector<std::string>& values) {
    command.add_option(name, values, help)->allow_extra_args(false)->option_text(valueName);
}

void addPathsFlag(CLI::App& command, const std::string& name, const std::string& help,
                  std::vector<std::string>& paths) {
    command.add_option(name, paths, help)->option_text("PATH");
}

FlagGroup::FlagGroup(CLI::App& command, const std::string& heading)
    : command_(command), before_(command.option_defaults()->get_group()) {
    command.option_defaults()->group(heading);
}

FlagGroup::~FlagGroup() {
    command_.option_defaults()->group(before_);
}

void addNumberFlag(CLI::App& command, const std::string& name, const std::string& help, Range range,
                   Value& value) {
    addWord(command, name, "N", help, [&value, name, range](const std::string& text) {
        value = parseInteger(name, text, range.min, range.max);
    });
}

bool parseArguments(CLI::App& program, int argc, char** argv) {
    program.set_version_flag("--version", cat(program.get_name(), ' ', WARREN_VERSION));
    program.allow_extras();
    for (CLI::App* command : program.get_subcommands({})) command->allow_extras();
    std::vector<std::string> words = argumentsOf(argc, argv);
    const bool takesFile = !program.get_options(std::mem_fn(&CLI::Option::get_positional)).empty();
    spellOutSwitches(words, takesFile);
    std::ranges::reverse(words);  // CLI11 takes them from the back.
    try {
        program.parse(words);
    } catch (const CLI::Success& request) {
        program.exit(request);
        return false;
    } catch (const CLI::ParseError& error) {
        throw BadInput(error.what());
    }
    refuseExtras(program);
    return true;
}

}  // namespace wrn
