#include "export/snippets.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "parameters/presets.hpp"
#include "serial/json.hpp"

namespace wrn {
namespace {

Overrides changesOf(const Document& document) {
    return differences(presetNamed(document.preset).recipe, document.recipe);
}

/// A rule's text is made from its metric and numbers, so it holds nothing that could end a quotation.
std::vector<std::string> enforcedRules(const Document& document) {
    std::vector<std::string> texts;
    for (const Rule& rule : document.rules) {
        if (document.view.enforce) texts.push_back(rule.text());
    }
    return texts;
}

std::string shortJson(const Document& document) {
    Json json{{"preset", document.preset}};
    json.update(overridesJson(changesOf(document)));
    if (!enforcedRules(document).empty()) json["rules"] = enforcedRules(document);
    return jsonText(json);
}

}  // namespace

std::string commandSnippet(const Document& document) {
    std::string command = cat("warren-cli generate --preset ", document.preset);
    const Overrides changes = changesOf(document);
    for (const auto& [parameter, value] : changes.settings())
        command += cat(' ', parameter->flag(), ' ', parameter->text(value));
    for (const std::string& rule : enforcedRules(document)) command += cat(" --rule '", rule, '\'');
    return enforcedRules(document).empty() ? command : command + " --enforce";
}

std::string cppSnippet(const Document& document) {
    return fmt::format(
        "// #include <warren/warren.hpp>\n"
        "warren::Recipe recipe = warren::Recipe::fromJson(R\"({})\");\n"
        "warren::Map map = recipe.generate{}();\n",
        shortJson(document), enforcedRules(document).empty() ? "" : "Enforced");
}

std::string cSnippet(const Document& document) {
    return fmt::format(
        "/* #include <warren/warren.h> */\n"
        "warren_error error;\n"
        "warren_recipe* recipe = warren_recipe_parse({}, &error);\n"
        "warren_map* map = warren_generate{}(recipe, &error);\n"
        "warren_recipe_free(recipe);\n",
        jsonText(shortJson(document)), enforcedRules(document).empty() ? "" : "_enforced");
}

std::string javaScriptSnippet(const Document& document) {
    return fmt::format(
        "import {{loadWarren}} from \"./warren.mjs\";\n"
        "const warren = await loadWarren();\n"
        "const map = warren.generate({}{});\n",
        shortJson(document), enforcedRules(document).empty() ? "" : ", {enforce: true}");
}

}  // namespace wrn
