#include "export/quoting.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "serial/json.hpp"

namespace wrn {
namespace {

/// What Command Prompt acts on, outside quotes or within them.
constexpr std::string_view kCommandPromptSigns = R"(()%!^"<>&|)";

/// In quotes, by the rules with which a Windows program splits its command line: backslashes count double
/// only before a quote.
std::string windowsArgument(std::string_view text) {
    std::string word = "\"";
    size_t backslashes = 0;
    for (const char c : text) {
        if (c == '"') word.append(backslashes + 1, '\\');
        word += c;
        backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return word.append(backslashes, '\\') + '"';
}

std::string withCarets(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (kCommandPromptSigns.find(c) != std::string_view::npos) escaped += '^';
        escaped += c;
    }
    return escaped;
}

/// Command Prompt expands variables even within quotes, and knows no escape there. A word that needs one has
/// a caret before each sign, and before its own quotes too.
std::string commandPromptWord(std::string_view text) {
    if (text.find_first_of("\r\n") != std::string_view::npos)
        throw BadInput(cat("Command Prompt cannot take the line break in ", inQuotes(text)));
    if (text.find_first_of("%!\"") == std::string_view::npos) return windowsArgument(text);
    // Each percent sign also stands outside the quotes, so that no two of them enclose a variable's name.
    std::string word;
    for (size_t at = text.find('%'); at != std::string_view::npos; at = text.find('%')) {
        word += windowsArgument(text.substr(0, at)) + '%';
        text.remove_prefix(at + 1);
    }
    return withCarets(word + windowsArgument(text));
}

/// PowerShell takes the four curly single quotes for straight ones. Each is escaped by doubling it.
std::string powerShellWord(std::string_view text) {
    std::string word = "'";
    for (const char c : text) {
        word += c;
        for (const std::string_view quote : {"'", "‘", "’", "‚", "‛"}) {
            if (word.size() > quote.size() && word.ends_with(quote)) word += quote;
        }
    }
    return word + '\'';
}

/// Command Prompt reads the left side of a pipe twice, so its signs are hidden from it as escapes of JSON.
/// `echo` would also take `/?` for a call for help. All of these occur only within strings.
std::string withoutCommandPromptSigns(const std::string& json) {
    std::string plain;
    bool escaped = false;
    for (const char c : json) {
        if (c == '"' ? escaped : c == '?' || kCommandPromptSigns.find(c) != std::string_view::npos) {
            plain += fmt::format("{}u{:04x}", escaped ? "" : "\\", int{c});
        } else {
            plain += c;
        }
        escaped = c == '\\' && !escaped;
    }
    return plain;
}

}  // namespace

std::string replacedAll(std::string_view text, char character, std::string_view replacement) {
    std::string result;
    for (const char c : text) result += c == character ? replacement : std::string_view(&c, 1);
    return result;
}

std::string asciiJson(const std::string& json) {
    return Json::parse(json).dump(-1, ' ', true);
}

std::string shellWord(Shell shell, std::string_view text) {
    if (shell == Shell::CommandPrompt) return commandPromptWord(text);
    if (shell == Shell::PowerShell) return powerShellWord(text);
    return cat('\'', replacedAll(text, '\'', R"('\'')"), '\'');
}

std::string printingJson(Shell shell, const std::string& json) {
    if (shell == Shell::CommandPrompt) return "echo " + withoutCommandPromptSigns(asciiJson(json));
    if (shell == Shell::PowerShell) return powerShellWord(asciiJson(json));
    return "printf %s " + shellWord(shell, json);
}

std::string enteringFolder(Shell shell, std::string_view folder) {
    if (shell == Shell::PowerShell)
        return cat("Set-Location -LiteralPath ", powerShellWord(folder), " -ErrorAction Stop; ");
    return cat(shell == Shell::CommandPrompt ? "cd /d " : "cd ", shellWord(shell, folder), " && ");
}

std::string withinLimit(Shell shell, std::string command) {
    constexpr size_t kLongestCommandPromptLine =
        8'000;  // Its limit is 8,191, and it adds to the sides of a pipe.
    if (shell == Shell::CommandPrompt && command.size() > kLongestCommandPromptLine)
        throw BadInput(
            "this is too long for Command Prompt; copy it for PowerShell, or save the recipe and use "
            "--recipe");
    return command;
}

}  // namespace wrn
