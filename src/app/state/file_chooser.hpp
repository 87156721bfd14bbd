#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace wrn {

/// The file dialog without its drawing: a folder, a typed name, and the entries that match it. The name may
/// be a path, from the folder, the root or `~`, and then the entries are those of the folder that it leads
/// to.
class FileChooser {
public:
    struct Entry {
        bool isFile;
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    /// Lists files that have one of the `extensions`, such as ".json". A `suggested` name filters nothing.
    FileChooser(const std::filesystem::path& folder, std::vector<std::string> extensions,
                std::string suggested);

    /// The folder whose entries are listed.
    const std::filesystem::path& folder() const { return listed_; }
    const std::string& name() const { return name_; }
    /// Those that contain what was typed, in any case: folders first, and each kind in order.
    const std::vector<Entry>& entries() const { return matches_; }
    /// The entry that the arrows or the mouse have gone to.
    std::optional<size_t> selected() const { return selected_; }
    /// Why the folder could not be listed, or empty.
    const std::string& error() const { return error_; }

    void type(std::string name);
    /// Completes the name as far as the entries that start with it agree.
    void complete();
    void select(size_t entry);
    void moveSelection(int by);

    /// The selected entry, or else what the name stands for.
    std::filesystem::path choice() const;
    /// Goes into a folder, and starts again from the suggested name.
    void enter(const std::filesystem::path& folder);
    /// Makes a folder in the listed one, and goes into it. Throws BadInput.
    void makeFolder(std::string_view name);

private:
    std::filesystem::path pathFor(std::string_view name) const;
    /// The name up to and including its last slash, and the rest.
    std::pair<std::string, std::string> splitName() const;
    void list(const std::filesystem::path& folder);
    void filter(const std::string& wanted);

    std::vector<std::string> extensions_;
    std::string suggested_;
    std::string name_;
    std::filesystem::path entered_;  ///< Where a relative name starts from.
    std::filesystem::path listed_;
    std::vector<Entry> all_;
    std::vector<Entry> matches_;
    std::optional<size_t> selected_;
    std::string error_;
};

}  // namespace wrn
