#include "sources/greeting.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <mutex>

#include "core/text.hpp"
#include "serial/json.hpp"

namespace wrn {
namespace {

constexpr size_t kMaxGreetingBytes = 1 << 18;
constexpr size_t kMaxHelpBytes = 1000;
constexpr int kMostDecimals = 6;
constexpr double kLargestNumber = 4'294'967'296;

/// The program's own text, for one line of a panel or a table.
std::string wordsIn(const Json& object, const char* key, size_t limit) {
    if (!object.contains(key)) return "";
    const Json& value = object[key];
    const auto isControl = [](unsigned char c) { return c < ' '; };
    if (!value.is_string() || value.get_ref<const std::string&>().size() > limit ||
        std::ranges::any_of(value.get_ref<const std::string&>(), isControl))
        throw BadInput(cat('"', key, "\" must be one line of text, of up to ", limit, " bytes"));
    return value.get<std::string>();
}

/// "room_size" and "roomSize" become "Room size".
std::string labelFor(std::string_view name) {
    std::string label;
    for (size_t i = 0; i < name.size(); ++i) {
        const bool startsWord = i > 0 && std::isupper(static_cast<unsigned char>(name[i])) != 0 &&
                                std::islower(static_cast<unsigned char>(name[i - 1])) != 0;
        if (startsWord) label += ' ';
        label += name[i] == '_' ? ' ' : startsWord ? static_cast<char>(name[i] - 'A' + 'a') : name[i];
    }
    if (!label.empty() && label[0] >= 'a' && label[0] <= 'z')
        label[0] = static_cast<char>(label[0] - 'a' + 'A');
    return label;
}

/// Keys of the program's own are passed over, but a slip in one that matters would change its maps in
/// silence.
void refuseMisspeltKeys(const Json& entry) {
    for (const auto& item : entry.items()) {
        for (const std::string_view known : {"default", "step", "values"}) {
            if (!entry.contains(known) && isNearlySpelt(item.key(), known))
                throw BadInput(cat("it has ", inQuotes(item.key()), " where \"", known, "\" may be meant"));
        }
    }
}

int decimalsOf(double number) {
    constexpr double kRoundingError = 1e-6;
    int decimals = 0;
    for (; decimals < kMostDecimals && std::abs(number - std::round(number)) >
                                           kRoundingError * std::pow(10., decimals - kMostDecimals + 1);
         ++decimals)
        number *= 10;
    return decimals;
}

void declareNumbers(Parameter& parameter, const Json& entry) {
    const auto number = [&](const char* key, std::optional<double> usual = std::nullopt) {
        if (usual && !entry.contains(key)) return *usual;
        if (!entry.contains(key)) throw BadInput("it needs \"min\" and \"max\", or \"values\"");
        if (!entry[key].is_number() || std::abs(entry[key].get<double>()) > kLargestNumber)
            throw BadInput(
                cat("its \"", key, "\" must be a number within ", numberText(kLargestNumber), " of 0"));
        return entry[key].get<double>();
    };
    const double min = number("min");
    const double max = number("max");
    const double usual = number("default", min);
    const double step = number("step", 1);
    if (min > max) throw BadInput("its \"min\" is above its \"max\"");
    if (usual < min || usual > max) throw BadInput("its \"default\" is not between its \"min\" and \"max\"");

    parameter.decimals = std::max({decimalsOf(min), decimalsOf(max), decimalsOf(usual), decimalsOf(step)});
    if (!entry.contains("step") && (parameter.decimals > 0 || entry["max"].is_number_float())) {
        constexpr double kFewestSteps = 50;  // Of a slider of fractions that names no step.
        while (parameter.decimals < kMostDecimals && min < max &&
               (max - min) * std::pow(10., parameter.decimals) < kFewestSteps)
            ++parameter.decimals;
    }
    const auto inUnits = [&](double value) {
        return std::llround(value * std::pow(10., parameter.decimals));
    };
    parameter.field.type = ValueType::Integer;
    parameter.range = {inUnits(min), inUnits(max)};
    parameter.programDefault = inUnits(usual);
    parameter.step = entry.contains("step") ? inUnits(step) : 1;
    if (parameter.step < 1) throw BadInput("its \"step\" must be at least 0.000001");
}

}  // namespace

struct Greeting::Row {
    explicit Row(const Json& entry) {
        parameter.name = keep(wordsIn(entry, "name", kMaxNameBytes));
        const std::string label = wordsIn(entry, "label", kMaxNameBytes);
        parameter.label = keep(label.empty() ? labelFor(parameter.name) : label);
        const std::string help = wordsIn(entry, "help", kMaxHelpBytes);
        parameter.help = keep(help.empty() ? "A parameter of the program." : help);
        parameter.stage = "Parameters";
        refuseMisspeltKeys(entry);
        key = jsonText(parameter.name) + ':';
        if (entry.contains("values")) {
            declareChoices(entry, entry["values"]);
        } else if (entry.contains("default") && entry["default"].is_boolean()) {
            declareChoices(entry, {false, true});
        } else {
            declareNumbers(parameter, entry);
        }
        parameter.slider = parameter.range;
    }

    std::string_view keep(std::string text) { return words.emplace_back(std::move(text)); }

    void declareChoices(const Json& entry, const Json& values) {
        if (!values.is_array() || values.empty() || values.size() > kMaxProgramChoices)
            throw BadInput(cat("its \"values\" must be a list of 1 to ", kMaxProgramChoices));
        const bool isSwitch = values == Json{false, true};
        for (const Json& value : values) {
            const std::string text =
                wordsIn({{"values", scalarIn("each of its values", value)}}, "values", kMaxNameBytes);
            if (text.empty() || std::ranges::count(parameter.choices, text, &Choice::name) > 0)
                throw BadInput("its \"values\" must all differ, and none may be empty");
            parameter.choices.push_back({keep(text),
                                         keep(!isSwitch       ? labelFor(text)
                                              : value == true ? "On"
                                                              : "Off"),
                                         ""});
            choiceTexts.push_back(jsonText(value));
        }
        const auto usual = entry.contains("default")
                               ? std::find(values.begin(), values.end(), entry["default"])
                               : values.begin();
        if (usual == values.end()) throw BadInput("its \"default\" is none of its \"values\"");
        parameter.field.type = isSwitch ? ValueType::Switch : ValueType::Choice;
        parameter.range = {0, std::ssize(values) - 1};
        parameter.programDefault = usual - values.begin();
    }

    Parameter parameter{};
    std::deque<std::string> words;  ///< That the parameter's views look at.
    std::string key;                ///< As it stands in a request.
    std::vector<std::string>
        choiceTexts;  ///< As JSON, since a program gets back the very values that it listed.
};

const Greeting::Row& Greeting::rowFor(const std::string& declaration) {
    static std::mutex mutex;
    static std::map<std::string, Row> rows;
    const std::lock_guard lock(mutex);
    return rows.try_emplace(declaration, Json::parse(declaration)).first->second;
}

Greeting::Greeting(std::string_view line) {
    constexpr int kDeepest = 8;
    bool tooDeep = false;
    const auto limitDepth = [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        tooDeep = tooDeep || depth > kDeepest;
        return !tooDeep;
    };
    const Json json = line.size() <= kMaxGreetingBytes ? Json::parse(line, limitDepth, false) : Json();
    // The JSON writer puts U+FFFD for what is not UTF-8.
    if (json.is_discarded() && line.starts_with('{') && jsonText(line).find("\uFFFD") != std::string::npos)
        throw BadInput("it must print UTF-8");
    if (tooDeep || !json.is_object() || !json.contains("warren")) {
        throw BadInput(
            "its first line must be a greeting such as {\"warren\": 1}. For a program that prints one map "
            "and ends, put {seed} in the command");
    }
    if (json["warren"] != kProtocolVersion)
        throw BadInput(cat("this Warren speaks only version ", kProtocolVersion, " of the protocol"));
    name_ = wordsIn(json, "name", kMaxNameBytes);
    if (!json.contains("parameters")) return;
    for (const Json& entry : listIn("\"parameters\"", json["parameters"], kMaxProgramParameters)) {
        const std::string name = entry.is_object() ? wordsIn(entry, "name", kMaxNameBytes) : "";
        const auto isNamesake = [&](const Parameter* other) {
            return canonical(other->name) == canonical(name);
        };
        if (trimmed(name).empty() || name.find_first_of("=,") != std::string::npos)
            throw BadInput("each parameter needs a \"name\", without = or a comma in it");
        if (canonical(name) == "seed")
            throw BadInput("the seed is no parameter: it comes with every request");
        if (std::ranges::any_of(parameters_, isNamesake))
            throw BadInput(cat("it has two parameters named ", inQuotes(name)));
        try {
            parameters_.push_back(&rows_.emplace_back(&rowFor(jsonText(entry)))->parameter);
        } catch (const BadInput& error) {
            throw BadInput(cat("the parameter ", inQuotes(name), " cannot be used: ", error.what()));
        }
    }
}

std::string Greeting::request(uint32_t seed, const Overrides& values) const {
    std::string line = cat("{\"seed\":", seed, ",\"parameters\":{");
    for (const Row* row : rows_) {
        const Value value = values.find(row->parameter).value_or(row->parameter.defaultValue());
        line += cat(row == rows_.front() ? "" : ",", row->key,
                    row->choiceTexts.empty() ? row->parameter.text(value) : row->choiceTexts.at(value));
    }
    return line + "}}\n";
}

}  // namespace wrn
