#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "core/errors.hpp"

namespace wrn {

/// How far a Job is with its newest request.
struct JobProgress {
    using Clock = std::chrono::steady_clock;

    bool current = false;  ///< The last result answers the newest request.
    bool busy = false;
    bool stopped = false;  ///< The newest request was stopped before it was done.
    std::string error;     ///< Why the newest request came to nothing.
    Clock::time_point requested;
    Clock::time_point staleSince;  ///< When the first request came that no result has followed.
};

/// A worker thread on which the newest request wins: a different request cancels the one before it.
/// One thread asks and reads; results are immutable, so it may keep them.
template <class Request, class Result>
class Job {
public:
    /// The work calls this with each partial result, and with the last.
    using Publish = std::function<void(Result)>;
    using Work = std::function<void(const Request&, Cancel, const Publish&)>;

    struct Status : JobProgress {
        std::shared_ptr<const Result> result;  ///< The last one published, for whichever request.
    };

    /// `notify` is called on the worker whenever the status changes.
    Job(Work work, std::function<void()> notify)
        : work_(std::move(work)), notify_(std::move(notify)), thread_([this] { serve(); }) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() {
        {
            const std::lock_guard lock(mutex_);
            closing_ = cancel_ = true;
        }
        requestArrived_.notify_one();
        thread_.join();
    }

    /// Does nothing if this is already the newest request, even one that was stopped, and then returns false.
    bool request(const Request& request) {
        const std::lock_guard lock(mutex_);
        if (newest_ == request) return false;
        newest_ = request;
        status_.requested = Status::Clock::now();
        if (status_.current || !status_.busy) status_.staleSince = status_.requested;
        requestPending_ = cancel_ = status_.busy = true;
        status_.current = status_.stopped = false;
        status_.error.clear();
        requestArrived_.notify_one();
        return true;
    }

    /// Waits a short while for the work to end, or with `anyResult` for its first result.
    void await(std::chrono::milliseconds limit, bool anyResult) {
        std::unique_lock lock(mutex_);
        statusChanged_.wait_for(lock, limit, [&] { return !status_.busy || (anyResult && status_.current); });
    }

    /// Stops work, and keeps what it has published.
    void stop() {
        const std::lock_guard lock(mutex_);
        cancel_ = true;
        status_.stopped = status_.busy;
        requestPending_ = status_.busy = false;
    }

    /// Stops work and drops its request and result.
    void reset() {
        stop();
        const std::lock_guard lock(mutex_);
        newest_.reset();
        status_ = {};
    }

    const std::optional<Request>& newest() const { return newest_; }

    Status status() const {
        const std::lock_guard lock(mutex_);
        return status_;
    }

private:
    /// Changes the status, unless the running request has been overtaken.
    template <class Change>
    void report(Change change) {
        {
            const std::lock_guard lock(mutex_);
            if (cancel_) return;
            change();
        }
        statusChanged_.notify_one();
        notify_();
    }

    /// Nothing once the job is being destroyed.
    std::optional<Request> awaitRequest() {
        std::unique_lock lock(mutex_);
        requestArrived_.wait(lock, [&] { return requestPending_ || closing_; });
        if (closing_) return std::nullopt;
        requestPending_ = cancel_ = false;
        return newest_;
    }

    void serve() {
        const Publish publish = [this](Result result) {
            auto shared = std::make_shared<const Result>(std::move(result));
            report([&] {
                status_.result.swap(shared);
                status_.current = true;
            });
        };
        while (const std::optional<Request> request = awaitRequest()) {
            try {
                work_(*request, Cancel(cancel_), publish);
            } catch (const std::exception& error) {
                report([&] { status_.error = error.what(); });
            }
            report([&] { status_.busy = false; });
        }
    }

    Work work_;
    std::function<void()> notify_;
    mutable std::mutex mutex_;
    std::condition_variable requestArrived_;
    std::condition_variable statusChanged_;
    std::optional<Request> newest_;
    Status status_;
    bool requestPending_ = false;  ///< The worker has not yet taken up `newest_`.
    bool closing_ = false;
    std::atomic<bool> cancel_ = false;
    std::thread thread_;  ///< Last, because it starts at once and uses the other members.
};

}  // namespace wrn
