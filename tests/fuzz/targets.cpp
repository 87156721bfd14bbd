#include "fuzz/targets.hpp"

#include <zlib.h>

#include "core/text.hpp"
#include "generate/generate.hpp"
#include "image/png.hpp"
#include "serial/document.hpp"
#include "warren/warren.h"

namespace wrn::test {
namespace {

void ensure(bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
}

template <class Read>
auto accepted(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

void fuzzRule(std::string_view bytes) {
    const auto rule = accepted([&] { return Rule(bytes); });
    if (!rule) return;
    for (const Voice voice : {Voice::Names, Voice::Labels})
        ensure(Rule(rule->text(voice)) == *rule, "a rule reads back from its text");
}

void fuzzRecipe(std::string_view bytes) {
    const auto document = accepted([&] { return parseDocument(bytes); });
    if (!document) return;
    findConflict(document->recipe);
    ensure(parseDocument(documentJson(*document)) == *document, "a saved recipe opens whole");
}

/// Checksums are mended first, or no changed chunk would get past them.
void fuzzPng(std::string_view bytes) {
    std::string png(bytes);
    for (size_t at = 8; at + 12 <= png.size();) {
        size_t length = 0;
        for (size_t i = 0; i < 4; ++i) length = length << 8 | static_cast<unsigned char>(png[at + i]);
        if (length > png.size() - at - 12) break;
        const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(&png[at + 4]), length + 4);
        for (size_t i = 0; i < 4; ++i) png[at + 8 + length + i] = static_cast<char>(sum >> (24 - 8 * i));
        at += length + 12;
    }
    if (const auto recipe = accepted([&] { return recipeInPng(png); })) fuzzRecipe(*recipe);
}

/// A recipe on the first line, and then a parameter and its value on each.
void fuzzCalls(std::string_view bytes) {
    const std::vector<std::string> lines = split(bytes, '\n');
    warren_error error{};
    warren_recipe* recipe = warren_recipe_parse(lines.empty() ? nullptr : lines[0].c_str(), &error);
    Document mirror = accepted([&] {
                          return parseDocument(lines.empty() ? "" : lines[0].substr(0, lines[0].find('\0')));
                      }).value_or(Document());
    for (const std::string& line : lines) {
        const std::string name = line.substr(0, line.find_first_of(std::string_view("=\0", 2)));
        const char* value = line.c_str() + std::min(line.size(), name.size() + 1);
        if (warren_recipe_set(recipe, name.c_str(), value, &error) == 1)
            parameterNamed(name).field.set(mirror.recipe, parameterNamed(name).parse(value));
        warren_recipe_add_rule(recipe, line.c_str(), &error);
    }
    const Point size = mapSize(mirror.recipe);
    if (size.x * size.y <= 30'000 && resolved(mirror.recipe).attempts <= 5000) {
        warren_map* map = warren_generate(recipe, &error);
        ensure((map == nullptr) == (error.code != 0), "a failure has its code");
        double value = 0;
        if (map != nullptr) warren_map_metric(map, lines.back().c_str(), &value, &error);
        warren_string_free(warren_map_json(map, &error));
        warren_map_free(map);
    }
    warren_recipe_free(recipe);
}

}  // namespace

std::span<const FuzzTarget> fuzzTargets() {
    static constexpr std::array kTargets{FuzzTarget{"rule", fuzzRule}, FuzzTarget{"recipe", fuzzRecipe},
                                         FuzzTarget{"png", fuzzPng}, FuzzTarget{"c", fuzzCalls}};
    return kTargets;
}

}  // namespace wrn::test
