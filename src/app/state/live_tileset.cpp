#include "app/state/live_tileset.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "system/file_watch.hpp"
#include "system/platform.hpp"

namespace wrn {

LiveTileset::LiveTileset(const std::function<void()>& wake)
    : reader_(watch, wake),
      checker_([](const Check& check, Cancel,
                  const auto& publish) { publish(tilesetWarnings(*check.first, check.second->map.tiles)); },
               wake) {}

void LiveTileset::watch(const TilesetChoice& choice, Cancel cancel,
                        const std::function<void(Reading)>& publish) {
    const std::filesystem::path file = pathOf(choice.file);
    Reading reading;
    for (;;) {
        // A stamp is taken before its file is read, so that a change meanwhile is not missed.
        std::vector files{file};
        std::vector<FileStamp> stamps = stampsOf(files);
        try {
            const std::vector<std::filesystem::path> pictures = picturesOf(file);
            files.insert(files.end(), pictures.begin(), pictures.end());
            std::ranges::copy(stampsOf(pictures), std::back_inserter(stamps));
            reading.terrains = terrainsOf(file);
            reading.tileset = readTileset(file, choice.floor, choice.wall);
            reading.error.clear();
        } catch (const BadInput& error) {
            reading.error = error.what();
        }
        publish(reading);
        awaitChange(files, stamps, cancel);
    }
}

void LiveTileset::follow(const std::optional<TilesetChoice>& choice, const std::filesystem::path& folder,
                         const std::shared_ptr<const ShownMap>& map) {
    busy_ = false;
    if (choice) {
        reader_.request({textOf(folder / pathOf(choice->file)), choice->floor, choice->wall});
        const auto status = reader_.status();
        if (status.current) reading_ = *status.result;
        if (!status.error.empty()) reading_ = {nullptr, {}, status.error};
        busy_ = !status.current && status.error.empty();
    } else {
        reader_.reset();
        reading_ = {};
    }

    if (!reading_.tileset || !map) {
        checker_.reset();
        warnings_.clear();
        return;
    }
    checker_.request({reading_.tileset, map});
    const auto status = checker_.status();
    if (status.result) warnings_ = *status.result;
    busy_ = busy_ || status.busy;
}

TilesetChoice firstChoiceIn(const std::filesystem::path& file) {
    std::vector<std::string> terrains = terrainsOf(file);
    const auto isNamed = [](std::string_view word) {
        return [word](const std::string& name) { return canonical(name).find(word) != std::string::npos; };
    };
    // What is named like floor goes to the front, and what is named like wall to the second place.
    std::stable_partition(terrains.begin(), terrains.end(), std::not_fn(isNamed("wall")));
    std::stable_partition(terrains.begin(), terrains.end(), isNamed("floor"));
    std::stable_partition(terrains.begin() + 1, terrains.end(), isNamed("wall"));
    return {textOf(std::filesystem::absolute(file).lexically_normal()), terrains[0],
            terrains[terrains.size() > 1 ? 1 : 0]};
}

}  // namespace wrn
