#pragma once

#include <filesystem>

#include "serial/document.hpp"

namespace wrn {

/// Opens a recipe, a map's JSON or a PNG that Warren wrote. See `parseDocument`.
Document loadDocument(const std::filesystem::path& path, Document base = {});

/// Whether the file is a recipe and no more, unlike a map or a picture with one inside.
bool isRecipeFile(const std::filesystem::path& path);

/// Throws BadInput if the path leads to a recipe, which a map must never replace. Anything else may be
/// replaced: a map, a picture, other JSON or nothing.
void refuseToReplaceRecipe(const std::filesystem::path& path);

}  // namespace wrn
