#include "api/data.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "measure/enforce.hpp"
#include "wording/wording.hpp"

namespace warren {
namespace {

using detail::checked;
using detail::converted;

/// The same rules and one more, as they are saved.
std::vector<std::string> withRule(std::vector<std::string> texts, std::string_view rule) {
    texts.emplace_back(rule);
    return converted(checked([&] { return wrn::parseRules(texts); }),
                     [](const wrn::Rule& parsed) { return parsed.text(); });
}

wrn::Dungeon make(const wrn::Recipe& recipe, std::span<const wrn::Rule> rules) {
    checked([&] {
        wrn::requireWorkable(recipe);
        wrn::requireApplies(rules, recipe);
    });
    wrn::Dungeon map;
    wrn::Workspace work;
    if (const auto problem = wrn::generateEnforced(recipe, rules, map, work))
        throw NoMap(describe(*problem, wrn::Voice::Names));
    return map;
}

}  // namespace

std::uint32_t seedOfText(std::string_view text) {
    return wrn::seedOfText(text);
}

Recipe::Recipe() : Recipe(Data()) {}

Recipe::Recipe(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

Recipe Recipe::preset(std::string_view name) {
    Data data;
    checked([&] { data.usePreset(name); });
    return Recipe(std::move(data));
}

Recipe Recipe::fromJson(std::string_view json) {
    if (json.ends_with(".json") && json.find('{') == std::string_view::npos)
        throw Error(
            wrn::cat(wrn::inQuotes(json), " is the name of a file; read the file, and pass its text"));
    return Recipe(Data{checked([&] { return wrn::parseDocument(json, {}, wrn::Reader::Game); })});
}

Recipe& Recipe::set(std::string_view parameter, std::string_view value) {
    if (wrn::canonical(parameter) == "preset")
        throw Error(R"(a preset is no parameter; start from the recipe {"preset": "NAME"})");
    Data data = *data_;
    checked([&] {
        const wrn::Parameter& row = wrn::parameterNamed(parameter);
        row.set(data.recipe, row.parse(value));
    });
    return *this = Recipe(std::move(data));
}

Recipe& Recipe::set(std::string_view parameter, long long value) {
    return set(parameter, std::to_string(value));
}

Recipe& Recipe::addRule(std::string_view rule) {
    Data data = *data_;
    data.rules = wrn::parseRules(
        withRule(converted(data.rules, [](const wrn::Rule& other) { return other.text(); }), rule));
    data.recipe.design.edit([&](wrn::Design& design) {
        for (wrn::Band& band : design.bands) {
            if (band.rules) band.rules = withRule(*band.rules, rule);
        }
    });
    return *this = Recipe(std::move(data));
}

std::string Recipe::get(std::string_view parameter) const {
    return checked([&] {
        const wrn::Parameter& row = wrn::parameterNamed(parameter);
        return row.text(row.get(wrn::inBand(data_->recipe)));
    });
}

std::string Recipe::json() const {
    return wrn::documentJson(*data_);
}

Map Recipe::generate() const {
    return Map(std::make_shared<const Map::Data>(make(data_->recipe, {})));
}

Map Recipe::generateEnforced() const {
    const std::vector<wrn::Rule> rules = wrn::rulesFor(data_->recipe, data_->rules);
    return Map(std::make_shared<const Map::Data>(make(data_->recipe, rules)));
}

}  // namespace warren
