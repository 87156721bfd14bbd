#include "app/state/file_chooser.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/text.hpp"
#include "sources/file_list.hpp"
#include "system/platform.hpp"

namespace wrn {

namespace fs = std::filesystem;

FileChooser::FileChooser(const fs::path& folder, std::vector<std::string> extensions, std::string suggested)
    : extensions_(std::move(extensions)), suggested_(std::move(suggested)) {
    enter(folder);
}

fs::path FileChooser::pathFor(std::string_view name) const {
    const char* home = std::getenv("HOME");
    if (home != nullptr && (name == "~" || name.starts_with("~/"))) return pathOf(cat(home, name.substr(1)));
    return entered_ / pathOf(name);
}

std::pair<std::string, std::string> FileChooser::splitName() const {
    const size_t afterSlash = name_.rfind('/') + 1;  // 0 if there is none.
    return {name_.substr(0, afterSlash), name_.substr(afterSlash)};
}

void FileChooser::list(const fs::path& folder) {
    std::error_code error;
    listed_ = fs::weakly_canonical(folder.empty() ? "." : folder, error);
    all_.clear();
    for (fs::directory_iterator at(listed_, error), end; !error && at != end; at.increment(error)) {
        std::error_code unknown;
        const Entry entry{!at->is_directory(unknown), textOf(at->path().filename())};
        const std::string extension = canonical(textOf(at->path().extension()));
        if (!entry.isFile || std::ranges::count(extensions_, extension) > 0) all_.push_back(entry);
    }
    std::ranges::sort(all_, [](const Entry& a, const Entry& b) {
        return a.isFile != b.isFile ? b.isFile : naturallyBefore(a.name, b.name);
    });
    if (listed_.has_relative_path()) all_.insert(all_.begin(), {false, ".."});
    error_ = error ? cat("Cannot list this folder: ", error.message()) : "";
}

void FileChooser::filter(const std::string& wanted) {
    selected_.reset();
    matches_.clear();
    for (const Entry& entry : all_) {
        const bool hidden = entry.name.starts_with('.') && entry.name != ".." && !wanted.starts_with('.');
        if (!hidden && canonical(entry.name).find(canonical(wanted)) != std::string::npos)
            matches_.push_back(entry);
    }
}

void FileChooser::enter(const fs::path& folder) {
    list(folder);
    entered_ = listed_;
    name_ = suggested_;
    filter("");
}

void FileChooser::type(std::string name) {
    const std::string before = splitName().first;
    name_ = std::move(name);
    const auto [folder, file] = splitName();
    if (folder != before) list(pathFor(folder));
    filter(file);
}

void FileChooser::complete() {
    const auto [folder, typed] = splitName();
    std::vector<Entry> candidates;
    for (const Entry& entry : matches_) {
        if (entry.name != ".." && canonical(entry.name).starts_with(canonical(typed)))
            candidates.push_back(entry);
    }
    if (selected_ || (candidates.empty() && matches_.size() == 1))
        candidates = {matches_[selected_.value_or(0)]};
    if (candidates.empty()) return;

    const std::string& first = candidates.front().name;
    size_t shared = first.size();
    for (const Entry& entry : candidates)
        shared = std::min<size_t>(shared, std::ranges::mismatch(first, entry.name).in1 - first.begin());
    const auto continuesCharacter = [](char byte) { return (byte & 0xC0) == 0x80; };  // In UTF-8.
    while (shared > 0 && shared < first.size() && continuesCharacter(first[shared])) --shared;
    if (candidates.size() > 1 && shared < typed.size()) return;
    const bool isFolder = candidates.size() == 1 && !candidates.front().isFile;
    type(cat(folder, first.substr(0, shared), isFolder ? "/" : ""));
}

void FileChooser::select(size_t entry) {
    if (entry < matches_.size()) selected_ = entry;
}

void FileChooser::moveSelection(int by) {
    const int last = static_cast<int>(matches_.size()) - 1;
    if (last < 0 || by == 0) return;
    const int from = selected_ ? static_cast<int>(*selected_) : by > 0 ? -1 : last + 1;
    selected_ = std::clamp(from + by, 0, last);
}

fs::path FileChooser::choice() const {
    return selected_ ? listed_ / pathOf(matches_[*selected_].name) : pathFor(trimmed(name_));
}

void FileChooser::makeFolder(std::string_view name) {
    if (trimmed(name).empty()) throw BadInput("a folder needs a name");
    const fs::path folder = listed_ / pathOf(trimmed(name));
    std::error_code error;
    fs::create_directory(folder, error);
    if (error) throw BadInput(cat("cannot make the folder ", inQuotes(trimmed(name)), ": ", error.message()));
    enter(folder);
}

}  // namespace wrn
