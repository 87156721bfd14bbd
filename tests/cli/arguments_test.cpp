#include "options/arguments.hpp"
#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace wrn::test {
namespace {

/// Parses as the window does, which takes a file without a flag.
RecipeArguments parsedWithFile(const std::string& line) {
    RecipeArguments arguments;
    const auto program = makeProgram("warren", "");
    addTextFlag(*program, "file", "FILE", "", arguments.file);
    addRecipeFlags(*program, arguments, true);
    std::vector<std::string> words = split("warren " + line, ' ');
    std::vector<char*> argv;
    argv.reserve(words.size());
    for (std::string& word : words) argv.push_back(word.data());
    parseArguments(*program, static_cast<int>(argv.size()), argv.data());
    return arguments;
}

}  // namespace

TEST_CASE("a switch takes a value that follows it, and never a file", "[cli]") {
    for (const Parameter& parameter : parameters()) {
        if (parameter.field.type != ValueType::Switch) continue;
        const std::vector<std::pair<std::string, Value>> cases{
            {" k.json", 1}, {" false k.json", 0}, {"=false k.json", 0}, {" --seed 1 k.json", 1}};
        for (const auto& [rest, value] : cases) {
            const std::string line = parameter.flag() + rest;
            CAPTURE(line);
            const RecipeArguments arguments = parsedWithFile(line);
            CHECK(arguments.file.value_or("") == "k.json");
            CHECK(parameter.parse(arguments.values.at(&parameter)) == value);
        }
    }
}

TEST_CASE("the command line tells a stray file after a switch from a mistyped value", "[cli]") {
    const Sandbox box;
    box.write("k.json", "{}");
    CHECK_THAT(box.cli("generate --corner-rooms k.json").err, mentions("'k.json'; --recipe FILE"));
    CHECK_THAT(box.cli("generate --corner-rooms ture").err, mentions("corner_rooms"));
}

}  // namespace wrn::test
