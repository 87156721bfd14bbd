#include "export/snippets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "generate/generators.hpp"
#include "parameters/presets.hpp"
#include "serial/design_json.hpp"
#include "serial/json.hpp"

namespace wrn {
namespace {

/// The document's preset, unless that has a design which the user has changed: a recipe cannot take a shape
/// away from its preset.
const Preset& startingPreset(const Document& document) {
    const Preset& preset = presetNamed(document.preset);
    return preset.recipe.design.empty() || preset.recipe.design == document.recipe.design ? preset
                                                                                          : presets()[0];
}

Overrides changesOf(const Document& document) {
    return differences(startingPreset(document).recipe, document.recipe);
}

bool anyBandHasRules(const Recipe& recipe) {
    return std::ranges::any_of(recipe.design->bands, [](const Band& band) { return band.rules.has_value(); });
}

bool enforces(const Document& document) {
    return document.view.enforce && (!document.rules.empty() || anyBandHasRules(document.recipe));
}

std::vector<std::string> enforcedRules(const Document& document) {
    std::vector<std::string> texts;
    for (const Rule& rule : document.rules) {
        if (document.view.enforce) texts.push_back(rule.text());
    }
    return texts;
}

std::string shortJson(const Document& document) {
    const Preset& preset = startingPreset(document);
    Json json{{"preset", preset.name}};
    json.update(overridesJson(changesOf(document)));
    Recipe added = document.recipe;
    if (added.design == preset.recipe.design) added.design = {};
    json.update(designJson(added));
    // A flow alone would choose its own generator.
    if (json.contains("flow")) json["generator"] = generatorOf(document.recipe).name;
    if (!enforcedRules(document).empty()) json["rules"] = enforcedRules(document);
    return jsonText(json);
}

/// No flag holds a design, and a flag sets every band as well as the base.
bool flagsSuffice(const Document& document) {
    return changesOf(document).appliedTo(startingPreset(document).recipe) == document.recipe &&
           (enforcedRules(document).empty() || !anyBandHasRules(document.recipe));
}

std::string cppRawString(const std::string& text) {
    std::string delimiter;
    for (int tried = 0; text.find(cat(')', delimiter, '"')) != std::string::npos; ++tried)
        delimiter = cat("json", tried);
    return cat("R\"", delimiter, '(', text, ')', delimiter, '"');
}

/// Two question marks would start a trigraph.
std::string cString(const std::string& text) {
    return replacedAll(jsonText(text), '?', "\\?");
}

/// A design goes as a string, because an object literal loses a shape that is named `__proto__`. A `<` could
/// end the script element of a page.
std::string javaScriptRecipe(const Document& document) {
    const std::string json = shortJson(document);
    return document.recipe.design.empty() ? json : replacedAll(jsonText(json), '<', "\\x3C");
}

}  // namespace

std::string commandSnippet(const Document& document, Shell shell) {
    const std::string_view enforce = enforces(document) ? " --enforce" : "";
    if (!flagsSuffice(document)) {
        return withinLimit(shell, cat(printingJson(shell, shortJson(document)),
                                      " | warren-cli generate --recipe /dev/stdin", enforce));
    }
    std::string command = cat("warren-cli generate --preset ", startingPreset(document).name);
    const Overrides changes = changesOf(document);
    for (const auto& [parameter, value] : changes.settings())
        command += cat(' ', parameter->flag(), ' ', parameter->text(value));
    for (const std::string& rule : enforcedRules(document))
        command += cat(" --rule ", shellWord(shell, rule));
    return withinLimit(shell, cat(command, enforce));
}

std::string sourceCommandSnippet(const SourceChoice& choice, uint32_t seed, Shell shell) {
    std::string command =
        cat(choice.folder.empty() ? "" : enteringFolder(shell, choice.folder), "warren-cli generate");
    for (const std::string& path : choice.paths) command += cat(" --maps ", shellWord(shell, path));
    command += cat(choice.isProgram() ? " --program " + shellWord(shell, choice.command) : " --count 1",
                   " --seed ", seed);
    for (const auto& [name, text] : choice.settings)
        command += cat(" --set ", shellWord(shell, cat(name, '=', text)));
    const MapReading& reading = choice.reading;
    if (reading.listed != MapReading::Listed::Nothing)
        command += cat(reading.listed == MapReading::Listed::Wall ? " --wall " : " --open ",
                       shellWord(shell, join(reading.values, ",")));
    if (!reading.layer.empty()) command += cat(" --map-layer ", shellWord(shell, reading.layer));
    if (reading.tileSize != 0) command += cat(" --map-tile-size ", reading.tileSize);
    return withinLimit(shell, command);
}

std::string cppSnippet(const Document& document) {
    return fmt::format(
        "// #include <warren/warren.hpp>\n"
        "warren::Recipe recipe = warren::Recipe::fromJson({});\n"
        "warren::Map map = recipe.generate{}();\n",
        cppRawString(shortJson(document)), enforces(document) ? "Enforced" : "");
}

std::string cSnippet(const Document& document) {
    return fmt::format(
        "/* #include <warren/warren.h> */\n"
        "warren_error error;\n"
        "warren_recipe* recipe = warren_recipe_parse({}, &error);\n"
        "warren_map* map = warren_generate{}(recipe, &error);\n"
        "warren_recipe_free(recipe);\n",
        cString(shortJson(document)), enforces(document) ? "_enforced" : "");
}

std::string cSharpSnippet(const Document& document) {
    return fmt::format(
        "// using Warren;\n"
        "using Recipe recipe = Recipe.FromJson(@\"{}\");\n"
        "using Map map = recipe.Generate{}();\n",
        replacedAll(asciiJson(shortJson(document)), '"', R"("")"), enforces(document) ? "Enforced" : "");
}

std::string pythonSnippet(const Document& document) {
    // A raw string keeps the escapes of JSON, and one of those stands for each quote that would end it.
    return fmt::format(
        "import warren\n"
        "dungeon = warren.generate(r'{}'{})\n",
        replacedAll(asciiJson(shortJson(document)), '\'', R"(\u0027)"),
        enforces(document) ? ", enforce=True" : "");
}

std::string javaScriptSnippet(const Document& document) {
    return fmt::format(
        "import {{loadWarren}} from \"./warren.mjs\"; // With the npm package: from \"warren\"\n"
        "const warren = await loadWarren();\n"
        "const map = warren.generate({}{});\n",
        javaScriptRecipe(document), enforces(document) ? ", {enforce: true}" : "");
}

}  // namespace wrn
