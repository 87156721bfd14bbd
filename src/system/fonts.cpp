#include "system/fonts.hpp"

#include "system/platform.hpp"

namespace wrn {

namespace fs = std::filesystem;

std::optional<fs::path> ownFontFolder() {
    // The first is that of a build folder and of the archive for Windows, and the second that of an install.
    for (const char* way : {"fonts", "../share/warren/fonts"}) {
        fs::path folder = programFolder() / way;
        if (std::error_code ignored; folder.is_absolute() && fs::is_directory(folder, ignored)) return folder;
    }
    return std::nullopt;
}

std::optional<fs::path> findFont(std::string_view name) {
    std::vector<fs::path> folders = systemFontFolders();
    if (const std::optional<fs::path> own = ownFontFolder()) folders.insert(folders.begin(), *own);
    for (const fs::path& folder : folders) {
        std::error_code error;
        for (fs::recursive_directory_iterator
                 at(folder, fs::directory_options::skip_permission_denied, error),
             end;
             !error && at != end; at.increment(error)) {
            const fs::path& file = at->path();
            if (file.stem() == name && (file.extension() == ".otf" || file.extension() == ".ttf"))
                return file;
        }
    }
    return std::nullopt;
}

}  // namespace wrn
