#include "explore/survey.hpp"

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "core/random.hpp"
#include "generate/generate.hpp"

namespace wrn {
namespace {

/// Seeds in one piece of work: about a millisecond's worth, so that threads seldom meet.
long long chunkSize(const Survey& survey) {
    long long cost = 1;
    for (const Recipe& recipe : survey.recipes) cost += workEstimate(recipe);
    return std::clamp(std::min(500'000 / cost, survey.seeds.count / 8), 1LL, 256LL);
}

/// One for each core, but few for huge maps, each of which takes hundreds of megabytes.
long long usualThreads(const Survey& survey) {
    long long threads = std::thread::hardware_concurrency();
    for (const Recipe& recipe : survey.recipes)
        threads = std::min(threads, 200'000'000 / workEstimate(recipe));
    return threads;
}

/// Workers measure chunks in any order. Whoever completes the next one in line hands it over.
class Run {
public:
    Run(const Survey& survey, Cancel cancel, const std::function<bool(const Sample&)>& take, int threads)
        : survey_(survey),
          cancel_(cancel),
          take_(take),
          chunk_(chunkSize(survey)),
          ahead_(8 * chunk_ * threads),
          columns_(survey.metrics) {
        for (const Rule& rule : survey.rules) columns_.push_back(&rule.metric());
    }

    void work() {
        Dungeon map;
        Workspace workspace;
        std::unique_lock lock(mutex_);
        try {
            while (true) {
                progress_.wait(lock, [&] { return stopped_ || claimed_ - handed_ < ahead_; });
                if (stopped_ || claimed_ >= survey_.seeds.count) return;
                const long long first = claimed_;
                claimed_ += chunk_;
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
        const long long end = std::min(first + chunk_, survey_.seeds.count);
        std::vector<double> rows;
        rows.reserve((end - first) * survey_.recipes.size() * (1 + columns_.size()));
        for (long long index = first; index < end; ++index) {
            for (Recipe recipe : survey_.recipes) {
                cancel_.check();
                recipe.seed = survey_.seeds.at(index, recipe);
                const bool made = !generate(recipe, map, workspace, cancel_);
                Subject subject(map, cancel_);
                rows.push_back(made ? 1 : 0);
                for (const Metric* metric : columns_) {
                    rows.push_back(made && metric->applies.holds(recipe) ? metric->measure(subject) : NAN);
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
                    stopped_ = !take_(sampleOf(variant, rows.first(1 + columns_.size())));
                    rows = rows.subspan(1 + columns_.size());
                }
            }
            ready_.erase(ready_.begin());
        }
    }

    Sample sampleOf(size_t variant, std::span<const double> row) const {
        const bool made = row[0] != 0;
        const std::span<const double> ruleValues = row.last(survey_.rules.size());
        bool passed = made;
        for (size_t i = 0; i < ruleValues.size(); ++i)
            passed = passed && survey_.rules[i].holds(ruleValues[i]);
        return {handed_,   variant, survey_.seeds.at(handed_, survey_.recipes[variant]),
                made,      passed,  row.subspan(1, survey_.metrics.size()),
                ruleValues};
    }

    const Survey& survey_;
    Cancel cancel_;
    const std::function<bool(const Sample&)>& take_;
    long long chunk_;
    long long ahead_;
    std::vector<const Metric*> columns_;

    std::mutex mutex_;
    std::condition_variable progress_;
    std::map<long long, std::vector<double>> ready_;
    long long claimed_ = 0;
    long long handed_ = 0;
    bool stopped_ = false;
    std::exception_ptr error_;
};

}  // namespace

uint32_t Seeds::at(long long index, const Recipe& recipe) const {
    const uint32_t stride = chained ? 4U * recipe.attempts * Random::kIncrement : 1U;
    return recipe.seed + static_cast<uint32_t>(index) * stride;
}

bool runSurvey(const Survey& survey, Cancel cancel, const std::function<bool(const Sample&)>& take) {
    if (survey.recipes.empty()) return true;
    const long long wanted = survey.threads > 0 ? survey.threads : usualThreads(survey);
    const int threads = static_cast<int>(std::max(1LL, std::min(wanted, survey.seeds.count)));
    Run run(survey, cancel, take, threads);
    {
        std::vector<std::jthread> others;
        for (int i = 1; i < threads; ++i) others.emplace_back([&] { run.work(); });
        run.work();
    }
    try {
        run.rethrow();
    } catch (const Cancelled&) {
        return false;
    }
    return true;
}

}  // namespace wrn
