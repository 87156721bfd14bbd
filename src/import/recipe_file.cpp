#include "import/recipe_file.hpp"

#include "core/text.hpp"
#include "image/png.hpp"
#include "system/files.hpp"

namespace wrn {

namespace fs = std::filesystem;

Document loadDocument(const fs::path& path, Document base) {
    std::string bytes = readFile(path);
    try {
        if (isPng(bytes)) bytes = recipeInPng(bytes);
        return parseDocument(bytes, std::move(base));
    } catch (const BadInput& error) {
        throw BadInput(cat(textOf(path), ": ", error.what()));
    }
}

bool isRecipeFile(const fs::path& path) {
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored)) return false;
    const std::string bytes = readFile(path);
    return !isPng(bytes) && !wrapsRecipe(bytes);
}

}  // namespace wrn
