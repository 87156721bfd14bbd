#include "import/recipe_file.hpp"

#include "core/text.hpp"
#include "image/png.hpp"
#include "serial/json.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

namespace fs = std::filesystem;

/// Many times the size of a recipe with the most stars and panes. A larger file is taken for a map, unread.
constexpr uintmax_t kLargestRecipeBytes = 8 << 20;

/// True also of a recipe that Warren saved but cannot open, because it is newer or has a slip in one value.
bool holdsRecipe(const fs::path& path) {
    std::error_code notAFile;
    if (fs::file_size(path, notAFile) > kLargestRecipeBytes || notAFile) return false;
    try {
        const std::string text = readFile(path);
        const Json json = parseJson(text);
        if (json.empty() || wrapsRecipe(text)) return false;
        // Every recipe that Warren saves has these three keys.
        if (json.contains("version") && json.contains("preset") && json.contains("generator")) return true;
        parseDocument(text);
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

}  // namespace

Document loadDocument(const fs::path& path, Document base) {
    const std::string bytes = readFile(path);
    try {
        if (isPng(bytes)) return withoutSources(parseDocument(recipeInPng(bytes), std::move(base)));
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

void refuseToReplaceRecipe(const fs::path& path) {
    if (holdsRecipe(path))
        throw BadInput(
            cat('\'', textOf(path), "' is a recipe, which a map would replace; choose another name"));
}

}  // namespace wrn
