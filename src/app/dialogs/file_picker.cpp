#include "app/dialogs/file_picker.hpp"

#include "app/state/file_chooser.hpp"
#include "app/state/readout.hpp"
#include "app/widgets/text_fields.hpp"
#include "import/recipe_file.hpp"
#include "system/file_dialog.hpp"
#include "system/platform.hpp"

namespace wrn {
namespace {

namespace fs = std::filesystem;

enum class Purpose : uint8_t { Open, Maps, Tileset, SaveRecipe, Export };

/// Those of the files that are listed. `saved` is that of the suggested name.
std::vector<std::string> extensionsFor(Purpose purpose, const std::string& saved) {
    if (purpose == Purpose::Open) return {".json", ".png"};
    if (purpose == Purpose::Maps) return {mapExtensions().begin(), mapExtensions().end()};
    if (purpose == Purpose::Tileset) return {".tsx", ".tsj"};
    return {saved};
}

bool writes(Purpose purpose) {
    return purpose == Purpose::SaveRecipe || purpose == Purpose::Export;
}

/// Why the file may not be written, or empty.
std::string refusalOf(const Ui& ui, Purpose purpose, const fs::path& path) {
    try {
        if (writes(purpose)) refuseToReplaceSource(path, ui.bench.sourceFiles());
    } catch (const BadInput&) {
        return cat("The maps on show come from ", textOf(path.filename()), ", which Warren never changes");
    }
    try {
        if (purpose == Purpose::Export) refuseToReplaceRecipe(path);
    } catch (const BadInput&) {
        return cat(textOf(path.filename()), " is a recipe, which an export never replaces");
    }
    return "";
}

void usePicked(const Ui& ui, Purpose purpose, const fs::path& path, const PathAction& action) {
    // The next export or recipe belongs neither among the art nor among the maps that are measured.
    if (purpose != Purpose::Tileset && purpose != Purpose::Maps) ui.dialogs.folder = path.parent_path();
    action(ui, path);
}

/// Warren's own file dialog, for systems that have no single one.
class FilePicker {
public:
    FilePicker(const Ui& ui, Purpose purpose, std::string title, const std::string& suggested,
               PathAction action)
        : purpose_(purpose),
          saving_(writes(purpose)),
          title_(std::move(title)),
          extension_(textOf(pathOf(suggested).extension())),
          chooser_(usualFolder(ui), extensionsFor(purpose, extension_), suggested),
          action_(std::move(action)) {
        for (const fs::path& file : ui.bench.preferences.recentFiles) {
            const fs::path place = purpose == Purpose::Open ? file : file.parent_path();
            std::error_code ignored;
            if (fs::exists(place, ignored) && std::ranges::count(recent_, place) == 0)
                recent_.push_back(place);
        }
    }

    Dialog dialog() const { return {title_, 640, *this}; }

    bool operator()(const Ui& ui) {
        ui.dialogs.listedFolder = chooser_.folder();
        drawFolderRow();
        Box lists = nextRow(std::clamp(ImGui::GetIO().DisplaySize.y - 260, 120.F, 288.F));
        std::optional<fs::path> chosen = recent_.empty() ? std::nullopt : drawRecent(lists.cutLeft(180));
        if (drawEntries(lists)) chosen = chooser_.choice();
        if (drawName()) chosen = chooser_.choice();

        const std::string& error = error_.empty() ? chooser_.error() : error_;
        const char* hint = purpose_ == Purpose::Maps
                               ? "Text, CSV, JSON, PNG or Tiled. Open one file or the whole folder, or type "
                                 "a pattern such as cave-*.txt."
                               : "Type to filter. Up and Down choose, and Tab completes.";
        drawText(nextRow(18, 0), error.empty() ? hint : error,
                 {error.empty() ? ink::kFaint : ink::kError, Font::Small});
        const std::optional<size_t> clicked = purpose_ == Purpose::Maps
                                                  ? dialogButtons({"Cancel", "Open this folder", "Open"})
                                                  : dialogButtons({"Cancel", saving_ ? "Save" : "Open"});
        if (clicked == 0) return false;
        if (clicked == 1 && purpose_ == Purpose::Maps) {
            ui.attempt([&] { action_(ui, chooser_.folder()); });
            return false;
        }
        if (clicked) chosen = chooser_.choice();
        return !chosen || !accept(ui, *chosen);
    }

private:
    void drawFolderRow() {
        Box row = nextRow();
        const Box right = row.cutRight(170);
        const bool naming = typeInto("picker/folder", right, [&](const std::string& name) {
            chooser_.makeFolder(name);
            restartName();
        });
        if (!naming && button("picker/folder", Box(right).cutRight(110), "New folder"))
            startTyping("picker/folder", "");
        // Of a path that is too long, the end says most.
        std::string path = textOf(chooser_.folder());
        tooltip(row, path);
        while (textWidth(path, Font::Small) > row.width() - 8 && path.find('/', 4) != std::string::npos)
            path = "…" + path.substr(path.find('/', 4));
        drawText(row, naming ? "Name the new folder, and press Enter:" : path, {ink::kFaint, Font::Small});
        showRefusal("picker/folder");
    }

    /// Returns the one that was clicked.
    std::optional<fs::path> drawRecent(Box box) const {
        box.cutRight(8);
        drawText(box.cutTop(kRowHeight), purpose_ == Purpose::Open ? "RECENT FILES" : "RECENT FOLDERS",
                 {ink::kFaint, Font::SmallBold});
        std::optional<fs::path> clicked;
        for (size_t i = 0; i < recent_.size() && box.height() >= kRowHeight; ++i) {
            const Box row = box.cutTop(kRowHeight);
            const Interaction state = interact(cat("picker/recent", i), row);
            if (state.hovered) fillBox(row, ink::kControl, kRounding);
            drawText(row.inset(6, 0), textOf(recent_[i].has_filename() ? recent_[i].filename() : recent_[i]));
            tooltip(row, textOf(recent_[i]));
            if (state.clicked) clicked = recent_[i];
        }
        return clicked;
    }

    /// Returns whether the selected entry was opened: a folder by a click, and a file by a double click.
    bool drawEntries(Box box) {
        const ImVec2 below = ImGui::GetCursorScreenPos();
        fillBox(box, ink::kBackdrop, kRounding);
        ImGui::SetCursorScreenPos(box.min);
        ImGui::BeginChild("entries", box.size());
        const std::vector<FileChooser::Entry>& entries = chooser_.entries();
        if (entries.empty())
            drawNote(box, saving_ ? "No file here has such a name yet." : "Nothing here matches.");
        if (std::exchange(showSelected_, false))
            ImGui::SetScrollY(real(chooser_.selected().value_or(0)) * kRowHeight - box.height() / 2);
        bool opened = false;
        for (size_t i = 0; i < entries.size(); ++i) {
            const Box row = nextRow(kRowHeight, 0);
            if (!ImGui::IsItemVisible()) continue;
            const FileChooser::Entry& entry = entries[i];
            const Interaction state = interact("picker/entry/" + entry.name, row);
            const bool selected = chooser_.selected() == i;
            if (state.hovered || selected) fillBox(row, selected ? ink::kFill : ink::kControl, kRounding);
            drawText(row.inset(10, 0), entry.isFile ? entry.name : entry.name + '/',
                     {entry.isFile ? ink::kText : ink::kAccent});
            if (state.clicked) chooser_.select(i);
            if (state.clicked) focusName_ = true;
            const bool twice = state.hovered && selected && ImGui::IsMouseDoubleClicked(0);
            opened = opened || (entry.isFile ? twice : state.clicked);
        }
        ImGui::EndChild();
        ImGui::SetCursorScreenPos(below);
        return opened;
    }

    /// Returns whether Enter was pressed.
    bool drawName() {
        const auto moveSelection = [&](int by) {
            chooser_.moveSelection(by);
            showSelected_ = true;
        };
        const auto complete = [&] {
            chooser_.complete();
            return chooser_.name();
        };
        std::string name = chooser_.name();
        const std::string before = name;
        const bool entered = textField("picker/name", nextRow(), name,
                                       {.hint = "A name, or a whole path",
                                        .takeFocus = std::exchange(focusName_, false),
                                        .onArrow = moveSelection,
                                        .onTab = complete});
        if (name != before) {
            chooser_.type(name);
            error_.clear();
            showSelected_ = true;
        }
        return entered;
    }

    void restartName() {
        error_.clear();
        focusName_ = showSelected_ = true;
    }

    /// Returns whether the picker is done.
    bool accept(const Ui& ui, fs::path path) {
        std::error_code ignored;
        restartName();
        if (fs::is_directory(path, ignored)) {
            chooser_.enter(path);
            return false;
        }
        if (saving_ && !path.has_extension()) path += extension_;
        const bool isPattern =
            purpose_ == Purpose::Maps && textOf(path.filename()).find_first_of("*?") != std::string::npos;
        const bool exists = isPattern || fs::exists(path, ignored);
        if (!saving_ && !exists && chooser_.entries().size() == 1 && !chooser_.selected()) {
            chooser_.select(0);  // What was typed matches one entry alone.
            return accept(ui, chooser_.choice());
        }
        if (!fs::is_directory(path.parent_path(), ignored)) {
            error_ = cat("There is no folder ", textOf(path.parent_path()));
        } else if (!saving_ && !exists) {
            error_ = cat("There is no file ", textOf(path.filename()), " here");
        }
        if (const std::string refusal = refusalOf(ui, purpose_, path); !refusal.empty()) error_ = refusal;
        if (!error_.empty()) return false;

        const UiAction act = [action = action_, path, purpose = purpose_](const Ui& now) {
            usePicked(now, purpose, path, action);
        };
        if (saving_ && exists) {
            confirm(ui, "Replace the file?", cat(textOf(path), " exists already."), "Replace", act, dialog());
        } else {
            ui.attempt([&] { act(ui); });
        }
        return true;
    }

    Purpose purpose_;
    bool saving_;
    std::string title_;
    std::string extension_;
    FileChooser chooser_;
    PathAction action_;
    std::vector<fs::path> recent_;
    std::string error_;
    bool focusName_ = true;
    bool showSelected_ = false;
};

void pick(const Ui& ui, Purpose purpose, const std::string& title, const std::string& suggested,
          const PathAction& action, [[maybe_unused]] bool folder = false) {
    if constexpr (kOnWindows) {
        using enum FileRequest::Kind;
        const FileRequest request{folder            ? Folder
                                  : writes(purpose) ? Save
                                                    : Open,
                                  title, usualFolder(ui),
                                  extensionsFor(purpose, textOf(pathOf(suggested).extension())), suggested};
        ui.dialogs.onceClosed([request, purpose, action](const Ui& now) {
            const std::optional<fs::path> path = askSystemForPath(request);
            if (!path) return;
            if (const std::string refusal = refusalOf(now, purpose, *path); !refusal.empty())
                throw BadInput(refusal);
            usePicked(now, purpose, *path, action);
        });
    } else {
        ui.dialogs.open(FilePicker(ui, purpose, title, suggested, action).dialog());
    }
}

}  // namespace

fs::path usualFolder(const Ui& ui) {
    return ui.dialogs.folder.empty() ? ui.bench.editor().file().parent_path() : ui.dialogs.folder;
}

void pickFileToOpen(const Ui& ui, const PathAction& action) {
    pick(ui, Purpose::Open, "Open a recipe, a map or a picture", "", action);
}

void pickMaps(const Ui& ui, const PathAction& action) {
    constexpr const char* kTitle = "Open maps";
    if (!kOnWindows) return pick(ui, Purpose::Maps, kTitle, "", action);
    // The dialog of Windows takes either a file or a folder, and must be told which.
    const auto askWhich = [action](const Ui& now) {
        drawText(nextRow(), "Maps may be text, CSV, JSON, PNG or Tiled files.", {ink::kFaint});
        const std::optional<size_t> clicked = dialogButtons({"Cancel", "A folder…", "A file…"});
        if (clicked > 0) pick(now, Purpose::Maps, kTitle, "", action, clicked == 1);
        return !clicked;
    };
    ui.dialogs.open({kTitle, 420, askWhich});
}

void pickTileset(const Ui& ui, const PathAction& action) {
    pick(ui, Purpose::Tileset, "Choose a Tiled tileset", "", action);
}

void pickRecipeToSave(const Ui& ui, const std::string& suggested, const PathAction& action) {
    pick(ui, Purpose::SaveRecipe, "Save the recipe", suggested, action);
}

void pickFileToExport(const Ui& ui, const std::string& title, const std::string& suggested,
                      const PathAction& action) {
    pick(ui, Purpose::Export, title, suggested, action);
}

}  // namespace wrn
