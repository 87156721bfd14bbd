#include "serial/document.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "parameters/presets.hpp"
#include "serial/json.hpp"

namespace wrn {
namespace {

/// Values go through text, so that a file and a flag are read by the same code.
std::string scalar(std::string_view key, const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_number() || value.is_boolean()) return value.dump();
    throw BadInput(cat(key, " needs a single value, not ", value.type_name()));
}

const Json::array_t& list(std::string_view key, const Json& value, size_t limit) {
    if (!value.is_array()) throw BadInput(cat(key, " needs a list in [ ], not ", value.type_name()));
    if (value.size() > limit) throw BadInput(cat(key, " is limited to ", limit, " entries"));
    return value.get_ref<const Json::array_t&>();
}

const Json::object_t& object(std::string_view key, const Json& value) {
    if (!value.is_object()) throw BadInput(cat(key, " needs an object in { }, not ", value.type_name()));
    return value.get_ref<const Json::object_t&>();
}

std::vector<std::string> strings(std::string_view key, const Json& value, size_t limit) {
    std::vector<std::string> texts;
    for (const Json& item : list(key, value, limit)) texts.push_back(scalar(key, item));
    return texts;
}

std::string caption(std::string_view key, const Json& value) {
    std::string text = scalar(key, value);
    if (text.size() > kMaxCaptionBytes)
        throw BadInput(cat(key, " is limited to ", kMaxCaptionBytes, " bytes"));
    return text;
}

const Json* member(const Json::object_t& json, std::string_view name) {
    for (const auto& [key, value] : json) {
        if (canonical(key) == name) return &value;
    }
    return nullptr;
}

void checkVersion(const Json::object_t& json) {
    const Json* value = member(json, "version");
    const Value version =
        value == nullptr ? 1 : parseInteger("version", scalar("version", *value), 1, INT32_MAX);
    if (version > kFormatVersion) {
        throw BadInput(cat("this is format version ", version,
                           ", from a newer Warren; this one reads up to version ", kFormatVersion,
                           ", so update it"));
    }
}

Overrides readOverrides(const Json& json) {
    Overrides overrides;
    for (const auto& [name, value] : object("each entry of compare", json)) {
        const Parameter& parameter = parameterNamed(name);
        overrides.set(parameter, parameter.parse(scalar(parameter.name, value)));
    }
    return overrides;
}

Point readPoint(const Json& json) {
    const std::vector<std::string> xy = strings("origin", json, 2);
    if (xy.size() != 2) throw BadInput("origin needs [x, y]");
    const auto coordinate = [](const std::string& text) {
        return static_cast<int>(parseInteger("origin", text, 0, kMaxMapSide - 1));
    };
    return {coordinate(xy[0]), coordinate(xy[1])};
}

bool readSwitch(const std::string& key, const Json& value) {
    const std::string word = canonical(scalar(key, value));
    if (word != "true" && word != "false")
        throw BadInput(cat(key, " must be true or false, not ", inQuotes(word)));
    return word == "true";
}

PopulationView readPopulation(const Json& json) {
    PopulationView view;
    for (const auto& [name, value] : object("population", json)) {
        const std::string key = canonical(name);
        if (key == "count") {
            view.count = static_cast<int>(parseInteger(key, scalar(key, value), 1, kMaxPopulation));
        } else if (key == "seed") {
            view.seed = static_cast<uint32_t>(parseInteger(key, scalar(key, value), 0, UINT32_MAX));
        } else if (key == "chained") {
            view.chained = readSwitch(key, value);
        } else if (key == "metrics") {
            view.metrics.clear();
            for (const std::string& metric : strings(key, value, 6))
                view.metrics.push_back(&metricNamed(metric));
        } else {
            throw BadInput(unknownName("population key", name, split("count seed chained metrics", ' ')));
        }
    }
    return view;
}

View readView(const Json& json) {
    View view;
    for (const auto& [name, value] : object("view", json)) {
        const std::string key = canonical(name);
        if (key == "layers") {
            view.layers = Layers(strings(key, value, 64));
        } else if (key == "origin") {
            view.origin = readPoint(value);
        } else if (key == "enforce") {
            view.enforce = readSwitch(key, value);
        } else if (key == "population") {
            view.population = readPopulation(value);
        } else if (key == "title") {
            view.title = caption(key, value);
        } else if (key == "captions") {
            for (const Json& text : list(key, value, kMaxVariants))
                view.captions.push_back(caption(key, text));
        } else {
            throw BadInput(
                unknownName("view key", name, split("layers origin title captions enforce population", ' ')));
        }
    }
    return view;
}

Json viewJson(const View& view) {
    Json json{{"layers", view.layers.names()}};
    if (view.origin) json["origin"] = {view.origin->x, view.origin->y};
    if (!view.title.empty()) json["title"] = view.title;
    if (!view.captions.empty()) json["captions"] = view.captions;
    json["enforce"] = view.enforce;
    const PopulationView& population = view.population;
    json["population"] = {{"count", population.count},
                          {"seed", population.seed},
                          {"chained", population.chained},
                          {"metrics", Json::array()}};
    for (const Metric* metric : population.metrics) json["population"]["metrics"].push_back(metric->name);
    return json;
}

void readParameter(Recipe& recipe, const std::string& key, const Json& value) {
    std::vector<std::string> known = namesOf(parameters());
    if (std::find(known.begin(), known.end(), canonical(key)) == known.end()) {
        known.insert(known.end(), {"version", "preset", "rules", "compare", "stars", "view"});
        throw BadInput(unknownName("key", key, known));
    }
    const Parameter& parameter = parameterNamed(key);
    parameter.field.set(recipe, parameter.parse(scalar(parameter.name, value)));
}

void readMember(Document& document, const std::string& name, const Json& value) {
    const std::string key = canonical(name);
    if (key == "rules") {
        document.rules = parseRules(strings(key, value, kMaxRules));
    } else if (key == "compare") {
        document.compare.clear();
        for (const Json& item : list(key, value, kMaxVariants))
            document.compare.push_back(readOverrides(item));
    } else if (key == "stars") {
        document.stars.clear();
        for (const std::string& seed : strings(key, value, kMaxStars)) {
            document.stars.push_back(
                static_cast<uint32_t>(parseInteger("a starred seed", seed, 0, UINT32_MAX)));
        }
    } else if (key == "view") {
        document.view = readView(value);
    } else if (key != "version" && key != "preset") {
        readParameter(document.recipe, name, value);
    }
}

/// The recipe inside a map or a report, or else the file itself.
const Json::object_t& unwrapped(const Json& json) {
    const Json::object_t& file = object("a recipe", json);
    if (member(file, "tilesets") != nullptr)
        throw BadInput("this is a Tiled map; save the text of its recipe property as a file, and open that");
    checkVersion(file);
    const Json* format = member(file, "format");
    if (format == nullptr) return file;
    const Json* recipe = member(file, "recipe");
    if (recipe == nullptr || !canonical(scalar("format", *format)).starts_with("warren_")) {
        throw BadInput("this has a format key, but is not a Warren map with a recipe inside");
    }
    checkVersion(object("recipe", *recipe));
    return object("recipe", *recipe);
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
}

Document parseDocument(std::string_view json, Document base, Reader reader) {
    const Json file = parseJson(json);
    const Json::object_t& members = unwrapped(file);
    if (const Json* preset = member(members, "preset")) base.usePreset(scalar("preset", *preset));
    for (const auto& [name, value] : members) {
        const std::string key = canonical(name);
        if (reader == Reader::Game && (key == "view" || key == "compare" || key == "stars")) continue;
        readMember(base, name, value);
    }
    return base;
}

bool wrapsRecipe(std::string_view json) {
    return member(object("a recipe", parseJson(json)), "format") != nullptr;
}

std::string documentJson(const Document& document) {
    Json json{{"version", kFormatVersion}, {"preset", document.preset}};
    json.update(recipeJson(document.recipe));
    json["rules"] = Json::array();
    for (const Rule& rule : document.rules) json["rules"].push_back(rule.text());
    json["compare"] = Json::array();
    for (const Overrides& variant : document.compare) json["compare"].push_back(overridesJson(variant));
    json["stars"] = document.stars;
    json["view"] = viewJson(document.view);
    return jsonText(json, 2) + '\n';
}

std::vector<Overrides> parseComparison(std::span<const std::string> specs) {
    std::vector<Overrides> variants(1);
    for (const std::string& spec : specs) {
        const Parameter& parameter = parameterNamed(spec.substr(0, spec.find('=')));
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
