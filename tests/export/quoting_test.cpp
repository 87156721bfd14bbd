#include "export/quoting.hpp"

#include "core/text.hpp"
#include "serial/json.hpp"
#include "support/catch.hpp"

namespace wrn::test {

TEST_CASE("a word for Command Prompt keeps its quotes, backslashes and percent signs", "[export]") {
    const auto word = [](std::string_view text) { return shellWord(Shell::CommandPrompt, text); };
    CHECK(word("rooms >= 15") == R"("rooms >= 15")");
    CHECK(word(R"(C:\my maps\)") == R"("C:\my maps\\")");
    CHECK(word(R"(run "a b" & c)") == R"(^"run \^"a b\^" ^& c^")");
    CHECK(word(R"(a\"b)") == R"(^"a\\\^"b^")");
    CHECK(word("a%PATH%") == R"(^"a^"^%^"PATH^"^%^"^")");
    CHECK_THROWS_WITH(word("two\nlines"), mentions("line break"));
}

TEST_CASE("a word for PowerShell doubles every kind of single quote", "[export]") {
    CHECK(shellWord(Shell::PowerShell, "'it’s' $HOME") == "'''it’’s'' $HOME'");
}

TEST_CASE("JSON that Command Prompt echoes has none of its signs, and the same value", "[export]") {
    const Json value{{"a\"b\\", R"(%PATH% ^&|<>!() /? \" 迷宮)"}};
    const std::string echoed = printingJson(Shell::CommandPrompt, jsonText(value)).substr(std::size("echo"));
    CHECK(echoed.find_first_of("%^&|<>!()?") == std::string::npos);
    CHECK(std::ranges::count(echoed, '"') == 4);
    CHECK(Json::parse(echoed) == value);
}

TEST_CASE("a command that is too long for Command Prompt is refused, with a cure", "[export]") {
    const std::string command(8'200, 'x');
    CHECK_THROWS_WITH(withinLimit(Shell::CommandPrompt, command), mentions("--recipe"));
    CHECK(withinLimit(Shell::PowerShell, command) == command);
}

}  // namespace wrn::test
