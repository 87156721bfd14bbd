#include <utility>

#include "app/panels/dialogs.hpp"
#include "core/text.hpp"
#include "system/platform.hpp"

namespace wrn {
namespace {

namespace fs = std::filesystem;

class FilePicker {
public:
    /// An empty `name` picks a file to open.
    FilePicker(const fs::path& folder, const std::string& name, PathAction action)
        : saving_(!name.empty()),
          extension_(pathOf(name).extension()),
          name_(name),
          action_(std::move(action)) {
        enter(folder);
    }

    bool operator()(Ui& ui) {
        drawText(nextRow(18), textOf(folder_), {ink::kFaint, Font::Small});
        bool chosen = drawEntries();
        chosen = textBox("picker/name", nextRow(), name_, "A name, or a whole path",
                         std::exchange(refocus_, false)) ||
                 chosen;
        if (!error_.empty()) paragraph(error_, ink::kError);
        const std::optional<size_t> clicked = dialogButtons({"Cancel", saving_ ? "Save" : "Open"});
        if (clicked == 0) return false;
        return !(chosen || clicked) || !accept(ui);
    }

private:
    struct Entry {
        bool isFile;
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    bool lists(const fs::path& file) const {
        const std::string extension = canonical(textOf(file.extension()));
        return saving_ ? extension == textOf(extension_) : extension == ".json" || extension == ".png";
    }

    void enter(const fs::path& folder) {
        std::error_code error;
        folder_ = fs::weakly_canonical(folder.empty() ? "." : folder, error);
        entries_.clear();
        for (fs::directory_iterator at(folder_, error), end; !error && at != end; at.increment(error)) {
            std::error_code unknown;
            const Entry entry{!at->is_directory(unknown), textOf(at->path().filename())};
            if (!entry.name.starts_with('.') && (!entry.isFile || lists(at->path())))
                entries_.push_back(entry);
        }
        std::sort(entries_.begin(), entries_.end());
        entries_.insert(entries_.begin(), {false, ".."});
        error_ = error ? cat("Cannot list this folder: ", error.message()) : "";
    }

    /// Returns whether a file was double-clicked.
    bool drawEntries() {
        bool chosen = false;
        std::optional<fs::path> next;
        ImGui::PushStyleColor(ImGuiCol_ChildBg, ink::kBackdrop);
        ImGui::BeginChild("entries", {0, 264});
        for (const Entry& entry : entries_) {
            const Box row = nextRow(kRowHeight, 0);
            if (!ImGui::IsItemVisible()) continue;
            const Touch state = touch("picker/entry/" + entry.name, row);
            if (state.hovered || entry.name == name_)
                fillBox(row, entry.name == name_ ? ink::kFill : ink::kControl, kRounding);
            drawText(row.inset(10, 0), entry.isFile ? entry.name : entry.name + '/',
                     {entry.isFile ? ink::kText : ink::kAccent});
            if (state.clicked && !entry.isFile) next = folder_ / pathOf(entry.name);
            if (state.clicked && entry.isFile) name_ = entry.name;
            chosen = chosen || (state.hovered && entry.name == name_ && ImGui::IsMouseDoubleClicked(0));
        }
        ImGui::EndChild();
        ImGui::PopStyleColor();
        if (next) enter(*next);
        return chosen;
    }

    /// Returns whether the picker is done.
    bool accept(Ui& ui) {
        std::error_code ignored;
        fs::path path = folder_ / pathOf(trimmed(name_));
        refocus_ = true;
        if (fs::is_directory(path, ignored)) {
            enter(path);
            name_.clear();
            return false;
        }
        if (saving_ && !path.has_extension()) path += extension_;
        if (!fs::is_directory(path.parent_path(), ignored)) {
            error_ = cat("There is no folder ", textOf(path.parent_path()));
            return false;
        }
        ui.folder = path.parent_path();
        const auto act = [action = action_, path] { action(path); };
        if (saving_ && fs::exists(path, ignored)) {
            confirm(ui, "Replace the file?", cat(textOf(path), " exists already."), "Replace", act);
        } else {
            ui.bench.attempt(act);
        }
        return true;
    }

    bool saving_;
    fs::path extension_;
    std::string name_;
    PathAction action_;
    fs::path folder_;
    std::vector<Entry> entries_;
    std::string error_;
    bool refocus_ = true;
};

}  // namespace

void pickFileToOpen(Ui& ui, const PathAction& action) {
    ui.dialog = Dialog{"Open a recipe, a map or a picture", 560, FilePicker(ui.folder, "", action)};
}

void pickFileToSave(Ui& ui, const std::string& title, const std::string& suggested,
                    const PathAction& action) {
    ui.dialog = Dialog{title, 560, FilePicker(ui.folder, suggested, action)};
}

}  // namespace wrn
