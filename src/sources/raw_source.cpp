#include "sources/raw_source.hpp"

#include "core/text.hpp"
#include "sources/outside_map.hpp"
#include "system/platform.hpp"

namespace wrn {

std::optional<std::string> ReadSource::make(uint32_t seed, const Overrides& values, Dungeon& map,
                                            Workspace& work, Cancel cancel) const {
    return build(seed, raw_->fetch(seed, values, options_, cancel), map, work, cancel);
}

std::optional<std::string> ReadSource::build(uint32_t seed, const RawResult& fetched, Dungeon& map,
                                             Workspace& work, Cancel cancel) const {
    if (const NoMap* none = std::get_if<NoMap>(&fetched)) return none->reason;
    try {
        buildOutsideMap(std::get<RawMap>(fetched), options_, map, work, cancel);
    } catch (const MapFault& fault) {
        return raw_->refuse(seed, fault).reason;
    }
    if (std::optional<OutsideFacts>& facts = map.outside) {
        facts->fromFile = count().has_value();
        facts->origin = facts->fromFile ? placeOf(seed) : name();
    }
    return std::nullopt;
}

void refuseToReplaceSource(const std::filesystem::path& path, std::span<const std::filesystem::path> files) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return;
    for (const std::filesystem::path& file : files) {
        if (std::filesystem::equivalent(path, file, ignored))
            throw BadInput(
                cat('\'', textOf(path),
                    "' is where the maps come from, and Warren never changes that; choose another name"));
    }
}

}  // namespace wrn
