#pragma once

#include <string>
#include <string_view>

#include "system/platform.hpp"

/// Users' text as it must be written in a command or a program, so that it stays text.
namespace wrn {

enum class Shell : uint8_t { Posix, CommandPrompt, PowerShell };

/// The one that also runs the user's generator.
inline constexpr Shell kUsualShell = kOnWindows ? Shell::CommandPrompt : Shell::Posix;

std::string replacedAll(std::string_view text, char character, std::string_view replacement);

/// The same JSON with escapes for all but ASCII, which no code page and no editor can change.
std::string asciiJson(const std::string& json);

/// One argument of a program. Throws BadInput for a line break, which Command Prompt cannot pass on.
std::string shellWord(Shell shell, std::string_view text);

/// A command that prints this JSON, or the same with other escapes. A pipe may follow it.
std::string printingJson(Shell shell, const std::string& json);

/// What comes before a command that must run in this folder, and nowhere else.
std::string enteringFolder(Shell shell, std::string_view folder);

/// Returns the command, or throws BadInput if it is too long for the shell.
std::string withinLimit(Shell shell, std::string command);

}  // namespace wrn
