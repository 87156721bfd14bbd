#include "app/state/source_edits.hpp"

#include <algorithm>

#include "app/state/pane_edits.hpp"
#include "core/text.hpp"
#include "system/platform.hpp"

namespace wrn {
namespace {

std::string wholePath(const std::string& path) {
    std::error_code ignored;
    const std::filesystem::path whole =
        std::filesystem::absolute(pathOf(path.empty() ? "." : path), ignored).lexically_normal();
    return textOf(whole.has_filename() ? whole : whole.parent_path());
}

bool runsSameProgram(const SourceChoice& a, const SourceChoice& b) {
    return a.isProgram() && a.command == b.command && a.folder == b.folder;
}

std::optional<std::string> settingOf(const SourceChoice& choice, const Parameter& parameter) {
    for (const auto& [name, text] : choice.settings) {
        if (canonical(name) == canonical(parameter.name)) return text;
    }
    return std::nullopt;
}

/// A value at its default is not stored, so that it follows when the program's default is edited.
void storeSetting(SourceChoice& choice, const Parameter& parameter, Value value) {
    std::erase_if(choice.settings,
                  [&](const auto& entry) { return canonical(entry.first) == canonical(parameter.name); });
    if (value != parameter.defaultValue())
        choice.settings[std::string(parameter.name)] = parameter.text(value);
}

void markCompared(SourceChoice& choice, const Parameter& parameter) {
    if (std::ranges::count(choice.compared, parameter.name) == 0)
        choice.compared.emplace_back(parameter.name);
}

/// Folds the recipe's panes into one, or hides that too, until all sources can be shown.
void makeRoomForSources(Document& document, size_t keptVariant) {
    const size_t left = kMaxPanes - document.view.sources.size();
    if (left == 0) document.view.sourcesOnly = true;
    if (document.view.sourcesOnly || panesOf(document).shown.size() <= left) return;
    document = isolated(document, keptVariant < document.variants().size() ? keptVariant : 0);
}

}  // namespace

SourceChoice anchored(SourceChoice choice) {
    for (std::string& path : choice.paths) path = wholePath(path);
    if (choice.isProgram()) choice.folder = wholePath(choice.folder);
    return choice;
}

void requireRoomForSource(const Document& document) {
    if (document.view.sources.size() >= kMaxPanes) throw BadInput("four panes is the most; close one first");
}

void addSource(Document& document, const SourceChoice& choice, size_t keptVariant) {
    requireRoomForSource(document);
    document.view.sources.push_back(choice);
    makeRoomForSources(document, keptVariant);
    document.view.layers.show(Layer::Findings);  // It marks the floor that is cut off.
}

void closeSource(Document& document, size_t index) {
    std::vector<SourceChoice>& sources = document.view.sources;
    if (index < sources.size()) sources.erase(sources.begin() + static_cast<std::ptrdiff_t>(index));
    if (sources.empty()) document.view.sourcesOnly = false;
}

void setInSource(Document& document, size_t index, const Parameter& parameter, Value value) {
    std::vector<SourceChoice>& sources = document.view.sources;
    if (index >= sources.size()) return;
    const SourceChoice before = sources[index];
    if (parameter.ofProgram()) {
        std::vector<SourceChoice*> siblings;
        for (SourceChoice& choice : sources) {
            if (&choice != &sources[index] && runsSameProgram(choice, before)) siblings.push_back(&choice);
        }
        const bool isOwn = std::ranges::any_of(siblings, [&](const SourceChoice* other) {
            return other->settings == before.settings ||
                   settingOf(*other, parameter) != settingOf(before, parameter) ||
                   std::ranges::count(before.compared, parameter.name) > 0;
        });
        storeSetting(sources[index], parameter, value);
        if (isOwn) markCompared(sources[index], parameter);
        for (SourceChoice* other : siblings)
            isOwn ? markCompared(*other, parameter) : storeSetting(*other, parameter, value);
    } else if (parameter.name == "seed" && !before.isProgram()) {
        sources[index].mapNumber = static_cast<uint32_t>(std::max<Value>(1, value));
    } else {
        setParameter(document, parameter, value);
    }
}

void compareInSource(Document& document, size_t index, const Parameter& parameter,
                     std::span<const Value> values) {
    std::vector<SourceChoice>& sources = document.view.sources;
    if (index >= sources.size() || values.empty()) return;
    SourceChoice model = sources[index];
    model.caption.clear();
    model.compared = {std::string(parameter.name)};
    std::erase_if(sources, [&](const SourceChoice& choice) { return runsSameProgram(choice, model); });
    for (const Value value : values.first(std::min(values.size(), kMaxPanes - sources.size())))
        storeSetting(sources.emplace_back(model), parameter, value);
    makeRoomForSources(document, 0);
}

void toggleWall(Document& document, size_t index, std::span<const ValueCount> values,
                const std::string& value) {
    if (index >= document.view.sources.size()) return;
    MapReading& reading = document.view.sources[index].reading;
    if (reading.listed == MapReading::Listed::Nothing) reading.listed = MapReading::Listed::Wall;
    // The values that only other maps have stay listed. Several characters in one item do not.
    const bool ofCharacters =
        std::ranges::all_of(values, [](const ValueCount& one) { return isCharacterValue(one.value); });
    std::erase_if(reading.values, [&](const std::string& item) {
        const std::string normal = normalValue(item);
        return std::ranges::count(values, normal, &ValueCount::value) > 0 ||
               (ofCharacters && !isCharacterValue(normal) && !parseNumber(normal));
    });
    for (const ValueCount& one : values) {
        const bool wall = one.wall != (one.value == value);
        if (wall == (reading.listed == MapReading::Listed::Wall)) reading.values.push_back(one.value);
    }
}

}  // namespace wrn
