#include "serial/source_json.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace wrn {
namespace {

/// Of paths, and of values.
constexpr size_t kMaxListed = 20'000;

double readTimeout(const Json& value) {
    const std::optional<double> seconds = parseNumber(scalarIn("timeout", value));
    if (!seconds || *seconds <= 0 || *seconds > kMaxTimeoutSeconds)
        throw BadInput(cat("timeout must be seconds, above 0 and up to ", numberText(kMaxTimeoutSeconds)));
    return *seconds;
}

}  // namespace

void requirePlainCommand(std::string_view command) {
    if (trimmed(command).empty()) throw BadInput("the command is empty");
    if (command.size() > kMaxCommandBytes)
        throw BadInput(
            cat("a command is limited to ", kMaxCommandBytes, " bytes; put a longer one in a script"));
    if (std::any_of(command.begin(), command.end(), [](unsigned char c) { return c < ' ' || c == 0x7F; }))
        throw BadInput("a command must be one line without control characters; put a longer one in a script");
}

SourceChoice readSourceChoice(const Json& json) {
    SourceChoice choice;
    for (const auto& [name, value] : objectIn("each entry of sources", json)) {
        const std::string key = canonical(name);
        if (key == "maps") {
            choice.paths = stringsIn(key, value, kMaxListed);
        } else if (key == "program") {
            choice.command = scalarIn(key, value);
            requirePlainCommand(choice.command);
        } else if (key == "folder") {
            choice.folder = scalarIn(key, value);
        } else if (key == "timeout") {
            choice.timeoutSeconds = readTimeout(value);
        } else if (key == "wall" || key == "open") {
            choice.reading.listed = key == "wall" ? MapReading::Listed::Wall : MapReading::Listed::Open;
            choice.reading.values = stringsIn(key, value, kMaxListed);
        } else if (key == "map_layer") {
            choice.reading.layer = scalarIn(key, value);
        } else if (key == "map_tile_size") {
            choice.reading.tileSize =
                static_cast<int>(parseInteger(key, scalarIn(key, value), 1, kMaxPixelsPerMapTile));
        } else if (key == "map") {
            choice.mapNumber = static_cast<uint32_t>(parseInteger(key, scalarIn(key, value), 1, UINT32_MAX));
        } else if (key == "compared") {
            choice.compared = stringsIn(key, value, kMaxListed);
        } else if (key == "caption") {
            choice.caption = scalarIn(key, value);
        } else if (key == "set") {
            for (const auto& [parameter, text] : objectIn(key, value))
                choice.settings[parameter] = scalarIn(parameter, text);
        }
    }
    if (choice.paths.empty() != choice.isProgram())
        throw BadInput("each entry of sources needs either maps or program");
    return choice;
}

Json sourceChoiceJson(const SourceChoice& choice) {
    Json json = choice.isProgram() ? Json{{"program", choice.command}}
                                   : Json{{"maps", choice.paths}, {"map", choice.mapNumber}};
    if (!choice.folder.empty()) json["folder"] = choice.folder;
    if (choice.timeoutSeconds != kUsualTimeoutSeconds) json["timeout"] = numberJson(choice.timeoutSeconds);
    const MapReading& reading = choice.reading;
    if (reading.listed != MapReading::Listed::Nothing)
        json[reading.listed == MapReading::Listed::Wall ? "wall" : "open"] = reading.values;
    if (!reading.layer.empty()) json["map_layer"] = reading.layer;
    if (reading.tileSize != 0) json["map_tile_size"] = reading.tileSize;
    for (const auto& [name, text] : choice.settings) json["set"][name] = text;
    if (!choice.compared.empty()) json["compared"] = choice.compared;
    if (!choice.caption.empty()) json["caption"] = choice.caption;
    return json;
}

}  // namespace wrn
