#include "serial/document.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "generate/generators.hpp"
#include "parameters/bands.hpp"
#include "parameters/presets.hpp"
#include "serial/design_json.hpp"
#include "serial/json.hpp"
#include "serial/view_json.hpp"

namespace wrn {
namespace {

void checkVersion(const Json::object_t& json) {
    const Json* value = findMember(json, "version");
    const Value version =
        value == nullptr ? 1 : parseInteger("version", scalarIn("version", *value), 1, INT32_MAX);
    if (version > kFormatVersion) {
        throw BadInput(cat("this is format version ", version,
                           ", from a newer Warren; this one reads up to version ", kFormatVersion,
                           ", so update it"));
    }
}

Overrides readOverrides(const Json& json) {
    Overrides overrides;
    for (const auto& [name, value] : objectIn("each entry of compare", json)) {
        const Parameter& parameter = parameterNamed(name);
        overrides.set(parameter, parameter.parse(scalarIn(parameter.name, value)));
    }
    return overrides;
}

void readParameter(Recipe& recipe, const std::string& key, const Json& value) {
    std::vector<std::string> otherKeys{"version", "preset", "rules", "compare", "stars", "view"};
    otherKeys.insert(otherKeys.end(), designKeys().begin(), designKeys().end());
    const Setting setting = readSetting(key, value, std::move(otherKeys));
    // A file's value is the base's alone, so that its bands keep their own.
    if (bandsMaySet(*setting.parameter)) {
        setting.parameter->field.set(recipe, setting.value);
    } else {
        setting.parameter->set(recipe, setting.value);
    }
}

/// Whether the recipe has all that Warren always writes. What it leaves out is then unused, and must not come
/// from a preset. Some of the first release's files lack `start_cell`.
bool isComplete(const Json::object_t& members) {
    return std::all_of(parameters().begin(), parameters().end(), [&](const Parameter& parameter) {
        return parameter.since > 1 || parameter.name == "start_cell" ||
               findMember(members, parameter.name) != nullptr;
    });
}

/// A flow that no generator lays out would be ignored in silence. With bands, it may be there for one of
/// them.
bool impliesFlowGenerator(const Json::object_t& members) {
    return findMember(members, "flow") != nullptr && findMember(members, "generator") == nullptr &&
           findMember(members, "bands") == nullptr;
}

/// Takes the name of a preset that the first library lacks from among the view's other keys. One that this
/// release lacks too stays there.
void takePresetFromView(Document& document) {
    if (document.preset != presets()[0].name) return;
    std::erase_if(document.view.unknown.ofView, [&](const auto& member) {
        for (const Preset& preset : presets()) {
            if (canonical(member.first) != "preset" || member.second != jsonText(preset.name)) continue;
            document.preset = preset.name;
            return true;
        }
        return false;
    });
}

void readMember(Document& document, const std::string& name, const Json& value) {
    const std::string key = canonical(name);
    if (key == "rules") {
        document.rules = parseRules(stringsIn(key, value, kMaxRules));
    } else if (key == "compare") {
        document.compare.clear();
        for (const Json& item : listIn(key, value, kMaxVariants))
            document.compare.push_back(readOverrides(item));
    } else if (key == "stars") {
        document.stars.clear();
        for (const std::string& seed : stringsIn(key, value, kMaxStars)) {
            document.stars.push_back(
                static_cast<uint32_t>(parseInteger("a starred seed", seed, 0, UINT32_MAX)));
        }
    } else if (key != "version" && key != "preset" && !isDesignKey(key)) {
        readParameter(document.recipe, name, value);
    }
}

/// The recipe inside a map or a report, or else the file itself.
const Json::object_t& unwrapped(const Json& json) {
    const Json::object_t& file = objectIn("a recipe", json);
    if (findMember(file, "tilesets") != nullptr)
        throw BadInput("this is a Tiled map; save the text of its recipe property as a file, and open that");
    checkVersion(file);
    const Json* format = findMember(file, "format");
    if (findMember(file, "tiles") != nullptr && findMember(file, "recipe") == nullptr)
        throw BadInput("this map has no recipe; read its tiles with --maps, or with File → Open maps");
    if (format == nullptr) return file;
    const Json* recipe = findMember(file, "recipe");
    if (recipe == nullptr || !canonical(scalarIn("format", *format)).starts_with("warren_")) {
        throw BadInput("this has a format key, but is not a Warren map with a recipe inside");
    }
    checkVersion(objectIn("recipe", *recipe));
    return objectIn("recipe", *recipe);
}

std::vector<Value> comparedValues(const Parameter& parameter, const std::string& spec) {
    std::vector<Value> values;
    if (const size_t equals = spec.find('='); equals != std::string::npos) {
        for (const std::string& text : split(spec.substr(equals + 1), ','))
            values.push_back(parameter.parse(text));
    } else {
        for (size_t i = 0; i < parameter.choices.size(); ++i) values.push_back(static_cast<Value>(i));
    }
    if (values.empty())
        throw BadInput(cat("comparing ", parameter.name, " needs values: ", parameter.name, "=A,B"));
    return values;
}

}  // namespace

void Document::usePreset(std::string_view name) {
    const Preset& chosen = presetNamed(name);
    preset = chosen.name;
    recipe = chosen.recipe;
    std::erase_if(view.unknown.ofView,
                  [](const auto& member) { return canonical(member.first) == "preset"; });
}

Document parseDocument(std::string_view json, Document base, Reader reader) {
    const Json file = parseJson(json);
    const Json::object_t& members = unwrapped(file);
    if (const Json* preset = findMember(members, "preset")) {
        base.usePreset(scalarIn("preset", *preset));
    } else if (isComplete(members)) {
        base.recipe = {};
    }
    for (const auto& [name, value] : members) {
        const std::string key = canonical(name);
        if (reader == Reader::Game && (key == "view" || key == "compare" || key == "stars")) continue;
        if (key == "view") {
            base.view = readView(value);
            // Read as typed, a later window's 1.5 would be written back as a string.
            const Json plain = parseJson(json, Decimals::AsNumbers);
            keepUnknownKeys(base.view, *findMember(unwrapped(plain), "view"));
            takePresetFromView(base);
        } else {
            readMember(base, name, value);
        }
    }
    readDesign(base.recipe, members);
    if (impliesFlowGenerator(members)) base.recipe.generator = generatorNamed("flow");
    return base;
}

bool wrapsRecipe(std::string_view json) {
    return findMember(objectIn("a recipe", parseJson(json)), "format") != nullptr;
}

std::string documentJson(const Document& document) {
    // The first library refuses a preset that it does not know, and skips the view.
    const bool isNewPreset = presetNamed(document.preset).since > 1;
    Json json{{"version", kFormatVersion}, {"preset", isNewPreset ? presets()[0].name : document.preset}};
    json.update(recipeJson(document.recipe));
    json["rules"] = Json::array();
    for (const Rule& rule : document.rules) json["rules"].push_back(rule.text());
    json["compare"] = Json::array();
    for (const Overrides& variant : document.compare) json["compare"].push_back(overridesJson(variant));
    json["stars"] = document.stars;
    json["view"] = viewJson(document.view);
    if (isNewPreset) json["view"]["preset"] = document.preset;
    return jsonText(json, 2) + '\n';
}

Document withoutSources(Document document) {
    document.view.sources.clear();
    document.view.sourcesOnly = false;
    return document;
}

std::vector<Overrides> parseComparison(std::span<const std::string> specs, const ParameterLookup& named) {
    std::vector<Overrides> variants(1);
    for (const std::string& spec : specs) {
        const Parameter& parameter = named(spec.substr(0, spec.find('=')));
        if (variants[0].has(parameter))
            throw BadInput(cat(parameter.name, " is compared twice; list its values once"));
        const std::vector<Value> values = comparedValues(parameter, spec);
        if (variants.size() * values.size() > kMaxVariants) {
            throw BadInput(cat("a comparison is limited to ", kMaxVariants, " variants"));
        }
        std::vector<Overrides> combined;
        for (const Overrides& variant : variants) {
            for (const Value value : values) combined.emplace_back(variant).set(parameter, value);
        }
        variants = std::move(combined);
    }
    return variants;
}

}  // namespace wrn
