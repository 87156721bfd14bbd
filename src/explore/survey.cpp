#include "explore/survey.hpp"

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <map>
#include <mutex>
#include <numeric>
#include <thread>

#include "core/random.hpp"
#include "generate/generate.hpp"

namespace wrn {
namespace {

/// In the units of `workEstimate`, a chunk is about a millisecond: long enough that threads seldom meet at
/// the lock, and short enough that results come steadily.
constexpr long long kWorkPerChunk = 500'000;
constexpr long long kMostSeedsPerChunk = 256;
/// Even a short survey is cut into this many chunks, so that the threads can share it.
constexpr long long kFewestChunks = 8;
/// How far each thread may run ahead of a slow chunk. This bounds the memory of results that wait.
constexpr long long kChunksAheadPerThread = 8;
/// The most `workEstimate` under way at once, because a map of the largest size takes hundreds of megabytes.
constexpr long long kMostWorkAtOnce = 200'000'000;

/// The step from one seed to the next.
uint32_t strideOf(const Seeds& seeds, const MapSource& source) {
    constexpr uint32_t kDrawsPerAttempt = 4;  // A room's width, height, x and y.
    if (!seeds.chained || source.outside()) return 1;
    return kDrawsPerAttempt * inBand(source.recipe()).attempts * Random::kIncrement;
}

/// `workEstimate` for any source. A program may be slow, so each of its maps is a chunk by itself.
long long workPerMap(const MapSource& source) {
    constexpr long long kWorkPerFile = kWorkPerChunk / 32;
    if (!source.outside()) return workEstimate(source.recipe());
    return source.isFiles() ? kWorkPerFile : kWorkPerChunk;
}

/// One for each core, but fewer for huge maps.
long long usualThreads(const Survey& survey) {
    long long threads = std::thread::hardware_concurrency();
    for (const MapSource& source : survey.sources)
        threads = std::min(threads, kMostWorkAtOnce / workPerMap(source));
    return threads;
}

/// What is the same for all seeds of one source, worked out once because laying a band over a recipe is slow.
struct VariantPlan {
    VariantPlan(const Survey& survey, size_t variant, long long skipped)
        : source(survey.sources[variant]),
          first(skipped),
          end(survey.countOf(variant)),
          stride(strideOf(survey.seeds, source)),
          rules(survey.rulesOf(variant)),
          columns(survey.metrics) {
        for (const Rule& rule : rules) columns.push_back(&rule.metric());
        const MapSource laid = source.outside() ? source : inBand(source.recipe());
        for (const Metric*& metric : columns) {
            if (!laid.meets(metric->applies)) metric = nullptr;
        }
    }

    bool covers(long long index) const { return index >= first && index < end; }
    uint32_t seedAt(long long index) const { return source.seed() + static_cast<uint32_t>(index) * stride; }

    MapSource source;
    long long first;  ///< With `end`, the indexes of the seeds that are measured.
    long long end;
    uint32_t stride;
    std::vector<Rule> rules;
    /// The survey's metrics, and then those of the rules. Null where one does not apply.
    std::vector<const Metric*> columns;
};

/// The samples of a run of seeds.
struct Chunk {
    /// For each, 1 if the map was made and else 0, then a value for each column.
    std::vector<double> rows;
    std::vector<std::string> failures;  ///< One for each map that was not made.
};

/// Threads measure chunks of seeds in any order. Whichever completes the next chunk in line hands it over,
/// with any later ones that are ready, so that samples always arrive in the order of their seeds.
class ChunkQueue {
public:
    ChunkQueue(const Survey& survey, Cancel cancel, const std::function<bool(const Sample&)>& take,
               std::span<const long long> skipped, int threads)
        : survey_(survey), cancel_(cancel), take_(take) {
        long long workPerSeed = 1;
        for (size_t variant = 0; variant < survey.sources.size(); ++variant) {
            const VariantPlan& plan =
                plans_.emplace_back(survey, variant, skipped.empty() ? 0 : skipped[variant]);
            if (plan.first >= plan.end) continue;
            end_ = std::max(end_, plan.end);
            valuesPerSeed_ += 1 + plan.columns.size();
            workPerSeed += workPerMap(plan.source);
        }
        seedsPerChunk_ =
            std::clamp(std::min(kWorkPerChunk / workPerSeed, end_ / kFewestChunks), 1LL, kMostSeedsPerChunk);
        mostSeedsAhead_ = kChunksAheadPerThread * seedsPerChunk_ * threads;
    }

    /// Each thread calls this. It returns when no chunk is left, or the survey has stopped.
    void work() {
        Dungeon map;
        Workspace workspace;
        std::unique_lock lock(mutex_);
        try {
            while (true) {
                progress_.wait(lock, [&] { return stopped_ || claimed_ - handed_ < mostSeedsAhead_; });
                if (stopped_ || claimed_ >= end_) return;
                const long long first = claimed_;
                claimed_ += seedsPerChunk_;
                lock.unlock();
                Chunk chunk = measure(first, map, workspace);
                lock.lock();
                ready_.emplace(first, std::move(chunk));
                handOver();
                progress_.notify_all();
            }
        } catch (...) {
            if (!lock.owns_lock()) lock.lock();
            if (!stopped_) error_ = std::current_exception();
            stopped_ = true;
            progress_.notify_all();
        }
    }

    void rethrow() const {
        if (error_) std::rethrow_exception(error_);
    }

private:
    std::optional<std::string> make(const VariantPlan& plan, long long index, Dungeon& map,
                                    Workspace& workspace) const {
        try {
            return plan.source.withSeed(plan.seedAt(index)).make(map, workspace, cancel_);
        } catch (const BadInput& cause) {
            throw SourceFault(cause, &plan - plans_.data());
        }
    }

    Chunk measure(long long first, Dungeon& map, Workspace& workspace) const {
        const long long end = std::min(first + seedsPerChunk_, end_);
        Chunk chunk;
        chunk.rows.reserve((end - first) * valuesPerSeed_);
        for (long long index = first; index < end; ++index) {
            for (const VariantPlan& plan : plans_) {
                if (!plan.covers(index)) continue;
                cancel_.check();
                std::optional<std::string> failure = make(plan, index, map, workspace);
                Subject subject(map, cancel_);
                chunk.rows.push_back(failure ? 0 : 1);
                for (const Metric* metric : plan.columns) {
                    // Outside maps differ among themselves in what applies.
                    const bool has =
                        !failure && metric != nullptr && (!map.outside || metric->applies.holds(map));
                    chunk.rows.push_back(has ? metric->measure(subject) : NAN);
                }
                if (failure) chunk.failures.push_back(std::move(*failure));
            }
        }
        return chunk;
    }

    void handOver() {
        while (!stopped_ && !ready_.empty() && ready_.begin()->first == handed_) {
            std::span<const double> rows = ready_.begin()->second.rows;
            auto failure = ready_.begin()->second.failures.cbegin();
            for (const long long end = std::min(handed_ + seedsPerChunk_, end_); handed_ < end && !stopped_;
                 ++handed_) {
                for (size_t variant = 0; variant < plans_.size() && !stopped_; ++variant) {
                    if (!plans_[variant].covers(handed_)) continue;
                    const size_t length = 1 + plans_[variant].columns.size();
                    Sample sample = sampleOf(variant, rows.first(length));
                    if (!sample.made) sample.failure = *failure++;
                    stopped_ = !take_(sample);
                    rows = rows.subspan(length);
                }
            }
            ready_.erase(ready_.begin());
        }
    }

    Sample sampleOf(size_t variant, std::span<const double> row) const {
        const VariantPlan& plan = plans_[variant];
        const bool made = row[0] != 0;
        const std::span<const double> ruleValues = row.last(plan.rules.size());
        bool passed = made;
        for (size_t i = 0; i < ruleValues.size(); ++i) passed = passed && plan.rules[i].holds(ruleValues[i]);
        return {handed_,   variant, plan.seedAt(handed_),
                made,      passed,  row.subspan(1, survey_.metrics.size()),
                ruleValues};
    }

    const Survey& survey_;
    Cancel cancel_;
    const std::function<bool(const Sample&)>& take_;
    long long end_ = 0;  ///< Of the indexes of all variants.
    long long seedsPerChunk_ = 1;
    long long mostSeedsAhead_ = 1;
    std::vector<VariantPlan> plans_;
    size_t valuesPerSeed_ = 0;

    std::mutex mutex_;
    std::condition_variable progress_;
    std::map<long long, Chunk> ready_;  ///< Measured chunks, by the index of their first seed.
    long long claimed_ = 0;             ///< Seeds that a thread has taken on.
    long long handed_ = 0;              ///< Seeds whose samples `take_` has had.
    bool stopped_ = false;
    std::exception_ptr error_;
};

}  // namespace

uint32_t Seeds::at(long long index, const MapSource& source) const {
    return source.seed() + static_cast<uint32_t>(index) * strideOf(*this, source);
}

long long Seeds::period(const MapSource& source) const {
    return kMaxSeedCount / std::gcd(kMaxSeedCount, strideOf(*this, source));
}

long long Survey::longestCount() const {
    long long longest = 0;
    for (size_t variant = 0; variant < sources.size(); ++variant)
        longest = std::max(longest, countOf(variant));
    return longest;
}

bool Survey::hasFiles() const {
    return std::ranges::any_of(sources, &MapSource::isFiles);
}

bool runSurvey(const Survey& survey, Cancel cancel, const std::function<bool(const Sample&)>& take,
               std::span<const long long> skipped) {
    if (survey.sources.empty()) return true;
    const long long wanted = survey.threads > 0 ? survey.threads : usualThreads(survey);
    const int threads = static_cast<int>(std::max(1LL, std::min(wanted, survey.longestCount())));
    ChunkQueue queue(survey, cancel, take, skipped, threads);
    {
        std::vector<std::jthread> others;
        for (int i = 1; i < threads; ++i) others.emplace_back([&] { queue.work(); });
        queue.work();
    }
    try {
        queue.rethrow();
    } catch (const Cancelled&) {
        return false;
    }
    return true;
}

}  // namespace wrn
