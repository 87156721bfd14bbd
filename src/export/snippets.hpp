#pragma once

#include <string>

#include "export/quoting.hpp"
#include "serial/document.hpp"

/// Text to paste elsewhere, which makes the document's base map. Only what differs from the preset is spelt
/// out, and the rules only if the view enforces them. Tags and names are quoted so that they stay text.
namespace wrn {

/// Both commands throw BadInput if the shell cannot take them.
std::string commandSnippet(const Document& document, Shell shell = kUsualShell);
/// The command that gives one map of an outside source.
std::string sourceCommandSnippet(const SourceChoice& choice, uint32_t seed, Shell shell = kUsualShell);
std::string cppSnippet(const Document& document);
std::string cSnippet(const Document& document);
std::string cSharpSnippet(const Document& document);
std::string pythonSnippet(const Document& document);
std::string javaScriptSnippet(const Document& document);

}  // namespace wrn
