#include "serial/json.hpp"

#include <cmath>
#include <istream>
#include <set>

#include "core/text.hpp"
#include "serial/document.hpp"

namespace wrn {
namespace {

/// Feeds text to the parser and can look back at it, because the parser reports a number's value but not how
/// it was typed.
class Source : public std::streambuf {
public:
    explicit Source(std::string_view text) {
        char* first = const_cast<char*>(text.data());  // setg takes no const, though nothing is written.
        setg(first, first, first + text.size());
    }

    /// The number just parsed. The parser has read one character past it.
    std::string lastNumber() const {
        const std::string_view before(eback(), gptr() - eback() - 1);
        return std::string(before.substr(before.find_last_not_of("0123456789+-.eE") + 1));
    }
};

/// The parser's callback. It refuses repeated keys and excessive sizes, which the parser would accept, and
/// returns false for the values that are to be skipped.
class Guard {
public:
    Guard(const Source& source, Decimals decimals) : source_(&source), decimals_(decimals) {}

    bool operator()(int depth, Json::parse_event_t event, Json& parsed) {
        using Event = Json::parse_event_t;
        if (depth >= kMaxDepth) throw BadInput(cat("the JSON is nested more than ", kMaxDepth, " deep"));
        if (depth == 1 && event == Event::key) beginTopKey(canonical(parsed.get_ref<const std::string&>()));
        if (depth > 1 && skipping_) return false;

        if (++values_ > kMaxValues) throw BadInput(cat("a recipe is limited to ", kMaxValues, " values"));
        if (decimals_ == Decimals::AsTyped && depth > 0 && parsed.is_number_float())
            parsed = source_->lastNumber();
        if (event == Event::object_start) keys_[depth + 1].clear();
        if (event == Event::key) {
            const auto& key = parsed.get_ref<const std::string&>();
            if (keys_[depth].size() == kMaxKeys)
                throw BadInput(cat("an object is limited to ", kMaxKeys, " keys"));
            if (!keys_[depth].insert(canonical(key)).second) {
                throw BadInput(cat("the key ", inQuotes(key), " is given twice; keep one"));
            }
        }
        return true;
    }

private:
    static constexpr int kMaxDepth = 32;
    static constexpr size_t kMaxKeys = 1000;
    static constexpr int kMaxValues = 50'000;

    /// Decides whether to skip what is inside a key at the top of the file. Of a map or a report, which has a
    /// `format` key, only the recipe is wanted, and the rest may be far past the limits. Warren writes
    /// `format` first, but another tool may have reordered the keys, so a map's long lists are skipped by
    /// name until it is seen.
    void beginTopKey(const std::string& key) {
        sawFormat_ = sawFormat_ || key == "format";
        skipping_ = sawFormat_ ? key != "recipe"
                               : key == "tiles" || key == "rooms" || key == "links" || key == "entities";
    }

    const Source* source_;
    Decimals decimals_;

    std::array<std::set<std::string>, kMaxDepth + 1> keys_;  ///< So far, of the open object at each depth.
    int values_ = 0;
    bool sawFormat_ = false;
    bool skipping_ = false;
};

}  // namespace

Json parseJson(std::string_view text, Decimals decimals) {
    if (text.size() > kMaxFileBytes)
        throw BadInput(cat("a recipe is limited to ", kMaxFileBytes >> 20, " MB"));
    if (text.find('\0') != std::string_view::npos)
        throw BadInput("this is not UTF-8 text; save the recipe as UTF-8");
    if (trimmed(text).empty()) throw BadInput("there is no recipe: the text is empty");
    if (trimmed(text).starts_with('<'))
        throw BadInput("this is XML; open the recipe, the map's JSON or a PNG that Warren wrote");
    try {
        Source source(text);
        return Json::parse(std::istream(&source), Guard(source, decimals), true, true);
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        const bool hasSecondObject = what.ends_with("unexpected '{'; expected end of input");
        // The parser's message starts with an identifier in brackets, and may quote a very long token.
        constexpr size_t kMaxCauseBytes = 200;
        throw BadInput(cat("broken JSON: ", what.substr(what.find("] ") + 2, kMaxCauseBytes),
                           hasSecondObject ? "; of a batch of maps, open one line" : ""));
    }
}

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

Json valueJson(const Parameter& parameter, Value value) {
    switch (parameter.field.type) {
        case ValueType::Choice: return parameter.text(value);
        case ValueType::Switch: return value != 0;
        default: return value;
    }
}

Json overridesJson(const Overrides& overrides) {
    Json json = Json::object();
    for (const auto& [parameter, value] : overrides.settings()) {
        json[std::string(parameter->name)] = valueJson(*parameter, value);
    }
    return json;
}

Json recipeJson(const Recipe& recipe, std::span<const Parameter> table) {
    Json json{{"version", kFormatVersion}};
    for (const Parameter& parameter : table) {
        const Value value = parameter.get(recipe);
        if (parameter.since == 1 || value != parameter.defaultValue()) {
            json[std::string(parameter.name)] = valueJson(parameter, value);
        }
    }
    return json;
}

}  // namespace wrn
