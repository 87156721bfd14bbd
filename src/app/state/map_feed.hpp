#pragma once

#include "explore/job.hpp"
#include "sources/meanings.hpp"
#include "sources/raw_source.hpp"

namespace wrn {

/// One map of an outside source, with what its file says before anything is made of it.
struct FetchedMap {
    Dungeon map;
    std::optional<std::string> failure;  ///< Then `map` holds nothing of use.
    double seconds = 0;
    std::vector<ValueCount> values;
    std::vector<std::string> layers;  ///< Of a Tiled map.
    int tileSize = 0;                 ///< Of a PNG.
};

/// Gets one pane its outside map, on a thread of its own, so that a slow program holds up no other pane.
class MapFeed {
public:
    explicit MapFeed(const std::function<void()>& wake);

    /// Asks for the map of a source whose outside is a ReadSource, and takes what has come. It waits a
    /// moment only while maps have been seen to come that quickly. Call for each frame.
    void follow(const MapSource& source);
    /// In place of `follow`, for a source that is not open. Without a `reason`, the last map stays as stale.
    void pause(const std::string& reason);

    /// The last one that came, or null.
    const std::shared_ptr<const FetchedMap>& fetched() const { return fetched_; }
    /// A newer request is held back until the running one has had its moment, and needs a frame then.
    bool holdsBack(const MapSource& source) const { return job_.newest() && job_.newest() != source; }
    /// It is not the one that was last asked for.
    bool stale() const { return stale_; }

private:
    using Clock = std::chrono::steady_clock;

    bool letsRequestFinish(const MapSource& next) const;
    void take();

    std::shared_ptr<const FetchedMap> fetched_;
    bool stale_ = true;
    bool quick_ = true;
    Clock::time_point asked_;
    Job<MapSource, FetchedMap> job_;
};

}  // namespace wrn
