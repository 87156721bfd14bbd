#include "support/pins.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "serial/json.hpp"
#include "support/commands.hpp"
#include "system/files.hpp"

namespace wrn::test {
namespace {

/// FNV-1a over the parts of a map's JSON that are the map, less the fields that came after the pin's release.
std::string hashOf(const std::string& mapJson, int release) {
    Json map = Json::parse(mapJson);
    if (release < 2) {
        for (Json& room : map["rooms"]) room.erase("openings");
        for (Json& entity : map["entities"]) entity.erase("room");
    }
    uint64_t hash = 0xCBF29CE484222325;
    for (const char* key : {"tiles", "rooms", "links", "start", "goal", "entities", "board"}) {
        for (const unsigned char byte : map[key].dump()) hash = (hash ^ byte) * 0x100000001B3;
    }
    return fmt::format("{:016x}", hash);
}

}  // namespace

int releaseOf(const std::string& pin) {
    return Json::parse(pin).value("release", 1);
}

void checkHashes(const std::vector<std::string>& maps) {
    const std::vector<std::string> pins = split(readFile(kPinned), '\n');
    REQUIRE(maps.size() == pins.size());
    for (size_t i = 0; i < pins.size(); ++i) {
        CAPTURE(i);
        CHECK(hashOf(maps[i], releaseOf(pins[i])) == Json::parse(pins[i])["hash"].get<std::string>());
    }
}

void checkPinnedMaps(const Sandbox& box, const std::string& printer) {
    checkHashes(split(succeed(box, cat('(', printer, ") <'", kPinned, '\'')), '\n'));
}

}  // namespace wrn::test
