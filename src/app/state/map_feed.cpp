#include "app/state/map_feed.hpp"

#include <utility>

namespace wrn {
namespace {

/// The longest that a frame waits for a map.
constexpr std::chrono::milliseconds kFetchWait{8};
/// A request of at most this age is left to finish, since otherwise a drag would show no map until it ends.
constexpr std::chrono::milliseconds kLongestOvertakenRequest{200};

void fetchMap(const MapSource& source, Cancel cancel, const std::function<void(FetchedMap)>& publish) {
    const auto& outside = dynamic_cast<const ReadSource&>(*source.outside());
    const auto began = std::chrono::steady_clock::now();
    FetchedMap fetched;
    try {
        const RawResult raw = outside.raw().fetch(source.seed(), source.values(), outside.options(), cancel);
        fetched.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        if (const RawMap* map = std::get_if<RawMap>(&raw)) {
            fetched.values = valueCountsOf(*map, outside.options());
            fetched.layers = map->layers;
            fetched.tileSize = map->tileSize;
        }
        Workspace work;
        fetched.failure = outside.build(source.seed(), raw, fetched.map, work, cancel);
        source.sign(fetched.map);
    } catch (const BadInput& fault) {
        fetched.failure = fault.what();
    }
    publish(std::move(fetched));
}

std::shared_ptr<const FetchedMap> failureOfFeed(const std::string& reason) {
    const auto failed = std::make_shared<FetchedMap>();
    failed->failure = reason;
    return failed;
}

}  // namespace

MapFeed::MapFeed(const std::function<void()>& wake) : job_(fetchMap, wake) {}

bool MapFeed::letsRequestFinish(const MapSource& next) const {
    const std::optional<MapSource>& running = job_.newest();
    return running && running->outside() == next.outside() && job_.status().busy && !job_.status().current &&
           Clock::now() - asked_ < kLongestOvertakenRequest &&
           (!fetched_ || std::chrono::duration<double>(fetched_->seconds) < kLongestOvertakenRequest);
}

void MapFeed::take() {
    const auto status = job_.status();
    if (status.current && status.result != fetched_) {
        fetched_ = status.result;
        quick_ = std::chrono::duration<double>(fetched_->seconds) < kFetchWait;
    }
    if (!status.error.empty() && (!fetched_ || fetched_->failure != status.error))
        fetched_ = failureOfFeed(status.error);
    stale_ = !status.current && status.error.empty();
}

void MapFeed::follow(const MapSource& source) {
    take();
    if (job_.newest() == source) return;
    stale_ = true;
    if (letsRequestFinish(source)) return;
    job_.request(source);
    asked_ = Clock::now();
    if (std::exchange(quick_, false)) job_.await(kFetchWait, true);
    take();
}

void MapFeed::pause(const std::string& reason) {
    job_.reset();
    stale_ = reason.empty();
    if (!reason.empty() && (!fetched_ || fetched_->failure != reason)) fetched_ = failureOfFeed(reason);
}

}  // namespace wrn
