#include "app/state/window_state.hpp"

#include <utility>

#include "core/text.hpp"
#include "serial/json.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

using WallClock = std::chrono::system_clock;

/// An earlier window did not store every choice, and a later one may have choices that this one lacks.
template <class Kind>
Kind storedChoice(const Json& json, const char* key, Kind (*named)(std::string_view), Kind usual) {
    try {
        return named(json.value(key, ""));
    } catch (const BadInput&) {
        return usual;
    }
}

Preferences preferencesIn(const Json& json) {
    Preferences preferences;
    preferences.mode = storedChoice(json, "workspace", modeNamed, preferences.mode);
    const Tab tab = storedChoice(json, "tab", tabNamed, preferences.tab);
    if (hasTab(Mode::Tune, tab)) preferences.tab = tab;
    const Tab designTab = storedChoice(json, "design_tab", tabNamed, preferences.designTab);
    if (hasTab(Mode::Design, designTab)) preferences.designTab = designTab;
    preferences.designTabsHeight = json.value("design_tabs_height", 0);
    preferences.tabsHeight = json.value("tabs_height", 0);
    std::vector<std::string> layers = json.value("other_layers", std::vector<std::string>());
    std::erase_if(layers, [](const std::string& name) { return !findLayer(name); });
    if (!layers.empty()) preferences.otherLayers.emplace(layers);
    for (const std::string& file : json.value("recent_files", std::vector<std::string>()))
        preferences.recentFiles.push_back(pathOf(file));
    return preferences;
}

WallClock::time_point timeWritten(const std::filesystem::path& path) {
    const auto age = std::filesystem::file_time_type::clock::now() - timeOfChange(path);
    return WallClock::now() - std::chrono::duration_cast<WallClock::duration>(age);
}

Layers usualLayersIn(Mode mode, Look look) {
    Layers layers = usualLayers(look);
    if (mode == Mode::Design) {
        layers.show(Layer::Tiles);
        layers.show(Layer::Centers, false);
        layers.show(Layer::Tags);
    }
    return layers;
}

}  // namespace

Layers layersAfterChange(const Layers& layers, Mode mode, Look from, Look to) {
    return layersAfterChange(layers, usualLayersIn(mode, from), usualLayersIn(mode, to));
}

void setLook(View& view, Mode mode, Look look) {
    view.layers = layersAfterChange(view.layers, mode, view.look, look);
    view.look = look;
    view.unknown.look.clear();
}

void Preferences::switchTo(Mode next, Layers& shown, Look look) {
    if (std::exchange(mode, next) == next) return;
    const Layers first =
        next == Mode::Design && shown == usualLayers(look) ? usualLayersIn(next, look) : shown;
    shown = std::exchange(otherLayers, shown).value_or(first);
}

void Preferences::followLook(Look from, Look to) {
    const Mode other = mode == Mode::Tune ? Mode::Design : Mode::Tune;
    if (otherLayers) otherLayers = layersAfterChange(*otherLayers, other, from, to);
}

std::string stateJson(const StoredState& stored) {
    const auto& [document, source, preferences] = stored.state;
    const auto sinceEpoch = stored.time.time_since_epoch();
    Json json{{"format", "warren-state"},
              {"version", kFormatVersion},
              {"microseconds", std::chrono::duration_cast<std::chrono::microseconds>(sinceEpoch).count()},
              {"file", textOf(source.file)},
              {"tab", nameOf(preferences.tab)},
              {"tabs_height", preferences.tabsHeight},
              {"workspace", nameOf(preferences.mode)},
              {"design_tab", nameOf(preferences.designTab)},
              {"design_tabs_height", preferences.designTabsHeight},
              {"recent_files", Json::array()},
              {"recipe", Json::parse(documentJson(document))}};
    for (const std::filesystem::path& file : preferences.recentFiles)
        json["recent_files"].push_back(textOf(file));
    if (preferences.otherLayers) json["other_layers"] = preferences.otherLayers->names();
    if (source.saved) json["saved"] = Json::parse(documentJson(*source.saved));
    return jsonText(json, 2) + '\n';
}

StoredState readState(const std::filesystem::path& path) {
    const std::string text = readFile(path);
    StoredState stored{{parseDocument(text)}, timeWritten(path), path};
    if (!wrapsRecipe(text)) return stored;
    try {
        const Json json = Json::parse(text);
        stored.time =
            WallClock::time_point(std::chrono::microseconds(json.at("microseconds").get<int64_t>()));
        stored.state.source.file = pathOf(json.value("file", ""));
        if (json.contains("saved")) stored.state.source.saved = parseDocument(jsonText(json["saved"]));
        stored.state.preferences = preferencesIn(json);
    } catch (const Json::exception& error) {
        throw BadInput(error.what());
    }
    return stored;
}

}  // namespace wrn
