#include "app/state/last_state.hpp"

#include "core/text.hpp"
#include "import/recipe_file.hpp"
#include "system/files.hpp"

namespace wrn {

namespace fs = std::filesystem;

Document welcomeDocument() {
    Document document;
    document.recipe.seed = 42;
    compareBy(document, parameterNamed("pairing"));
    return document;
}

Document LastState::restore(Notice& notice) {
    std::error_code ignored;
    if (!fs::exists(file(), ignored)) return welcomeDocument();
    try {
        return stored_.emplace(loadDocument(file()));
    } catch (const BadInput& error) {
        const fs::path aside = unusedPath(folder_, "damaged", "json");
        fs::rename(file(), aside, ignored);
        notice = {
            cat("The last state could not be opened, and is kept as ", textOf(aside), ". ", error.what()),
            true};
        return welcomeDocument();
    }
}

void LastState::setAside(const Document& given) const {
    const fs::path lastGiven = folder_ / "given.json";
    std::error_code ignored;
    if (fs::exists(file(), ignored) &&
        (!fs::exists(lastGiven, ignored) || readFile(lastGiven) != readFile(file())))
        writeFile(previousFile(), readFile(file()));
    fs::create_directories(folder_, ignored);
    writeFile(lastGiven, documentJson(given));
}

void LastState::store(const Document& document) {
    if (holds(document)) return;
    stored_ = document;  // A failure is reported once, not for each frame.
    std::error_code reportedByTheWrite;
    fs::create_directories(folder_, reportedByTheWrite);
    writeFile(file(), documentJson(document));
}

}  // namespace wrn
