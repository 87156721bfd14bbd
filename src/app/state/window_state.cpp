#include "app/state/window_state.hpp"

#include "core/text.hpp"
#include "serial/json.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

using WallClock = std::chrono::system_clock;

Preferences preferencesIn(const Json& json) {
    Preferences preferences;
    try {
        preferences.tab = tabNamed(json.value("tab", "population"));
    } catch (const BadInput&) {
        preferences.tab = Tab::Population;  // A later window may have tabs that this one lacks.
    }
    preferences.tabsHeight = json.value("tabs_height", 0);
    for (const std::string& file : json.value("recent_files", std::vector<std::string>()))
        preferences.recentFiles.push_back(pathOf(file));
    return preferences;
}

WallClock::time_point timeWritten(const std::filesystem::path& path) {
    std::error_code ignored;
    const auto age = std::filesystem::file_time_type::clock::now() - last_write_time(path, ignored);
    return WallClock::now() - std::chrono::duration_cast<WallClock::duration>(age);
}

}  // namespace

std::string stateJson(const StoredState& stored) {
    const auto& [document, source, preferences] = stored.state;
    const auto sinceEpoch = stored.time.time_since_epoch();
    Json json{{"format", "warren-state"},
              {"version", kFormatVersion},
              {"microseconds", std::chrono::duration_cast<std::chrono::microseconds>(sinceEpoch).count()},
              {"file", textOf(source.file)},
              {"tab", nameOf(preferences.tab)},
              {"tabs_height", preferences.tabsHeight},
              {"recent_files", Json::array()},
              {"recipe", Json::parse(documentJson(document))}};
    for (const std::filesystem::path& file : preferences.recentFiles)
        json["recent_files"].push_back(textOf(file));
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
