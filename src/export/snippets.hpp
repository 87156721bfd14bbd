#pragma once

#include <string>

#include "serial/document.hpp"

/// Text to paste elsewhere, which makes the document's base map. Only what differs from the preset is spelt
/// out, and the rules only if the view enforces them. Tags and names are quoted so that they stay text.
namespace wrn {

/// For a POSIX shell.
std::string commandSnippet(const Document& document);
/// The command that gives one map of an outside source.
std::string sourceCommandSnippet(const SourceChoice& choice, uint32_t seed);
std::string cppSnippet(const Document& document);
std::string cSnippet(const Document& document);
std::string javaScriptSnippet(const Document& document);

}  // namespace wrn
