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
uint32_t strideOf(const Seeds& seeds, const Recipe& recipe) {
    constexpr uint32_t kDrawsPerAttempt = 4;  // A room's width, height, x and y.
    return seeds.chained ? kDrawsPerAttempt * inBand(recipe).attempts * Random::kIncrement : 1U;
}

long long seedsPerChunk(const Survey& survey) {
    long long workPerSeed = 1;
    for (const Recipe& recipe : survey.recipes) workPerSeed += workEstimate(recipe);
    return std::clamp(std::min(kWorkPerChunk / workPerSeed, survey.seeds.count / kFewestChunks), 1LL,
                      kMostSeedsPerChunk);
}

/// One for each core, but fewer for huge maps.
long long usualThreads(const Survey& survey) {
    long long threads = std::thread::hardware_concurrency();
    for (const Recipe& recipe : survey.recipes)
        threads = std::min(threads, kMostWorkAtOnce / workEstimate(recipe));
    return threads;
}

/// What is the same for all seeds of one recipe, worked out once because laying a band over it is slow.
struct VariantPlan {
    VariantPlan(const Survey& survey, size_t variant)
        : recipe(survey.recipes[variant]),
          stride(strideOf(survey.seeds, recipe)),
          rules(survey.rulesOf(variant)),
          columns(survey.metrics) {
        for (const Rule& rule : rules) columns.push_back(&rule.metric());
        const Recipe laid = inBand(recipe);
        for (const Metric*& metric : columns) {
            if (!metric->applies.holds(laid)) metric = nullptr;
        }
    }

    uint32_t seedAt(long long index) const { return recipe.seed + static_cast<uint32_t>(index) * stride; }

    Recipe recipe;
    uint32_t stride;
    std::vector<Rule> rules;
    /// The survey's metrics, and then those of the rules. Null where one does not apply.
    std::vector<const Metric*> columns;
};

/// Threads measure chunks of seeds in any order. Whichever completes the next chunk in line hands it over,
/// with any later ones that are ready, so that samples always arrive in the order of their seeds.
class ChunkQueue {
public:
    ChunkQueue(const Survey& survey, Cancel cancel, const std::function<bool(const Sample&)>& take,
               int threads)
        : survey_(survey),
          cancel_(cancel),
          take_(take),
          seedsPerChunk_(seedsPerChunk(survey)),
          mostSeedsAhead_(kChunksAheadPerThread * seedsPerChunk_ * threads) {
        for (size_t variant = 0; variant < survey.recipes.size(); ++variant)
            valuesPerSeed_ += 1 + plans_.emplace_back(survey, variant).columns.size();
    }

    /// Each thread calls this. It returns when no chunk is left, or the survey has stopped.
    void work() {
        Dungeon map;
        Workspace workspace;
        std::unique_lock lock(mutex_);
        try {
            while (true) {
                progress_.wait(lock, [&] { return stopped_ || claimed_ - handed_ < mostSeedsAhead_; });
                if (stopped_ || claimed_ >= survey_.seeds.count) return;
                const long long first = claimed_;
                claimed_ += seedsPerChunk_;
                lock.unlock();
                std::vector<double> rows = measure(first, map, workspace);
                lock.lock();
                ready_.emplace(first, std::move(rows));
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
    /// A row is 1 if the map was made and else 0, then a value for each column.
    std::vector<double> measure(long long first, Dungeon& map, Workspace& workspace) const {
        const long long end = std::min(first + seedsPerChunk_, survey_.seeds.count);
        std::vector<double> rows;
        rows.reserve((end - first) * valuesPerSeed_);
        for (long long index = first; index < end; ++index) {
            for (const VariantPlan& plan : plans_) {
                cancel_.check();
                Recipe recipe = plan.recipe;
                reseed(recipe, plan.seedAt(index));
                const bool made = !generate(recipe, map, workspace, cancel_);
                Subject subject(map, cancel_);
                rows.push_back(made ? 1 : 0);
                for (const Metric* metric : plan.columns) {
                    rows.push_back(made && metric != nullptr ? metric->measure(subject) : NAN);
                }
            }
        }
        return rows;
    }

    void handOver() {
        while (!stopped_ && !ready_.empty() && ready_.begin()->first == handed_) {
            std::span<const double> rows = ready_.begin()->second;
            for (; !rows.empty() && !stopped_; ++handed_) {
                for (size_t variant = 0; variant < survey_.recipes.size() && !stopped_; ++variant) {
                    const size_t length = 1 + plans_[variant].columns.size();
                    stopped_ = !take_(sampleOf(variant, rows.first(length)));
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
    long long seedsPerChunk_;
    long long mostSeedsAhead_;
    std::vector<VariantPlan> plans_;
    size_t valuesPerSeed_ = 0;

    std::mutex mutex_;
    std::condition_variable progress_;
    std::map<long long, std::vector<double>> ready_;  ///< Measured chunks, by the index of their first seed.
    long long claimed_ = 0;                           ///< Seeds that a thread has taken on.
    long long handed_ = 0;                            ///< Seeds whose samples `take_` has had.
    bool stopped_ = false;
    std::exception_ptr error_;
};

}  // namespace

uint32_t Seeds::at(long long index, const Recipe& recipe) const {
    return recipe.seed + static_cast<uint32_t>(index) * strideOf(*this, recipe);
}

long long Seeds::period(const Recipe& recipe) const {
    return kMaxSeedCount / std::gcd(kMaxSeedCount, strideOf(*this, recipe));
}

bool runSurvey(const Survey& survey, Cancel cancel, const std::function<bool(const Sample&)>& take) {
    if (survey.recipes.empty()) return true;
    const long long wanted = survey.threads > 0 ? survey.threads : usualThreads(survey);
    const int threads = static_cast<int>(std::max(1LL, std::min(wanted, survey.seeds.count)));
    ChunkQueue queue(survey, cancel, take, threads);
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
