#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace wrn {

struct FileRequest {
    enum class Kind : uint8_t { Open, Folder, Save };

    Kind kind;
    std::string title;
    std::filesystem::path folder;  ///< Where it starts. Empty for the current folder.
    std::vector<std::string>
        extensions;  ///< Such as ".json". A name that is saved without one gets the first.
    std::string suggested;
};

/// Shows the file dialog of Windows over this thread's active window, and waits for it. It asks before it
/// lets a file be replaced. Nothing if the user cancels. Throws BadInput. Only Windows defines it.
std::optional<std::filesystem::path> askSystemForPath(const FileRequest& request);

}  // namespace wrn
