#include "serial/json.hpp"

#include <cmath>

#include "core/text.hpp"
#include "serial/design_json.hpp"
#include "serial/document.hpp"

namespace wrn {

std::string scalarIn(std::string_view key, const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_number() || value.is_boolean()) return value.dump();
    throw BadInput(cat(key, " needs a single value, not ", value.type_name()));
}

const Json::array_t& listIn(std::string_view key, const Json& value, size_t limit) {
    if (!value.is_array()) throw BadInput(cat(key, " needs a list in [ ], not ", value.type_name()));
    if (value.size() > limit) throw BadInput(cat(key, " is limited to ", limit, " entries"));
    return value.get_ref<const Json::array_t&>();
}

const Json::object_t& objectIn(std::string_view key, const Json& value) {
    if (!value.is_object()) throw BadInput(cat(key, " needs an object in { }, not ", value.type_name()));
    return value.get_ref<const Json::object_t&>();
}

bool switchIn(std::string_view key, const Json& value) {
    const std::string word = canonical(scalarIn(key, value));
    if (word == "true" || word == "1" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "0" || word == "no" || word == "off") return false;
    throw BadInput(cat(key, " must be true or false, not ", inQuotes(word)));
}

Point pointIn(std::string_view key, const Json& value) {
    if (!value.is_array() || value.size() != 2) throw BadInput(cat(key, " needs [x, y]"));
    const auto coordinate = [&](const Json& number) {
        return static_cast<int>(parseInteger(key, scalarIn(key, number), 0, kMaxMapSide - 1));
    };
    return {coordinate(value[0]), coordinate(value[1])};
}

std::vector<std::string> stringsIn(std::string_view key, const Json& value, size_t limit) {
    std::vector<std::string> texts;
    for (const Json& item : listIn(key, value, limit)) texts.push_back(scalarIn(key, item));
    return texts;
}

const Json* findMember(const Json::object_t& json, std::string_view name) {
    for (const auto& [key, value] : json) {
        if (canonical(key) == name) return &value;
    }
    return nullptr;
}

std::string jsonText(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json numberJson(double value) {
    return value == std::floor(value) ? Json(static_cast<long long>(value)) : Json(value);
}

Json pointJson(Point tile) {
    return {tile.x, tile.y};
}

Json valueJson(const Parameter& parameter, Value value) {
    switch (parameter.field.type) {
        case ValueType::Choice: return parameter.text(value);
        case ValueType::Switch: return value != 0;
        default: return parameter.decimals == 0 ? Json(value) : Json::parse(parameter.text(value));
    }
}

Json overridesJson(const Overrides& overrides) {
    Json json = Json::object();
    for (const auto& [parameter, value] : overrides.settings()) {
        json[std::string(parameter->name)] = valueJson(*parameter, value);
    }
    return json;
}

bool isSaved(const Parameter& parameter, Value value) {
    return parameter.since == 1 || value != parameter.defaultValue();
}

Json recipeJson(const Recipe& recipe, std::span<const Parameter> table) {
    Json json{{"version", kFormatVersion}};
    for (const Parameter& parameter : table) {
        const Value value = parameter.get(recipe);
        if (isSaved(parameter, value)) {
            json[std::string(parameter.name)] = valueJson(parameter, value);
        }
    }
    json.update(designJson(recipe));
    return json;
}

}  // namespace wrn
