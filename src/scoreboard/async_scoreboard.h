#pragma once

#include <atomic>

#include "base/worker.h"
#include "scoreboard/scoreboard.h"

namespace hanoi {

/// The Worker that does a program's work on scoreboards, so that no frame waits for a disk. A job
/// that meets another program's lock is tried again for as long as the lock lasts.
class StorageThread {
public:
    /// At its end it waits `last_wait` for a lock that still keeps something from being stored.
    explicit StorageThread(Log log, std::chrono::milliseconds last_wait = std::chrono::seconds{10})
        : log_(std::move(log)), last_wait_(last_wait) {}
    ~StorageThread() { give_up_at_ = std::chrono::steady_clock::now() + last_wait_; }

    /// Waits until all jobs are done or locked out. Only for a screenshot and for tests.
    void settle() const { worker_.settle(); }

private:
    friend class AsyncScoreboard;

    /// Logs a failed attempt, and throws HeldUp if it is worth another. `loss` is empty for a read.
    void report(const std::exception& error, const std::string& loss) {
        const bool again = dynamic_cast<const ScoreboardLocked*>(&error) != nullptr &&
                           std::chrono::steady_clock::now() < give_up_at_.load();
        const bool is_new = std::exchange(logged_, describe(error)) != describe(error);
        if (!again && !loss.empty()) {
            log_(loss + ": " + logged_);
        } else if (is_new) {
            log_(logged_);
        }
        if (again) throw HeldUp{};
    }

    Log log_;
    std::chrono::milliseconds last_wait_;
    std::string logged_;  ///< since the last success
    std::atomic<std::chrono::steady_clock::time_point> give_up_at_{
        std::chrono::steady_clock::time_point::max()};
    Worker worker_;  ///< last, so that it ends while its jobs can still use the rest
};

/// The scoreboard as scenes get it. Work is a function of a `Scoreboard`, which runs on the storage
/// thread after all earlier work, and perhaps several times; so it must capture only values.
class AsyncScoreboard {
public:
    AsyncScoreboard(StorageThread& thread, std::filesystem::path file)
        : thread_(&thread), scoreboard_(std::move(file), patience) {}

    /// Is dropped if nobody keeps the result.
    template <typename Work>
    auto read(Work work) const {
        return thread_->worker_.ask(job_of(std::move(work), ""));
    }

    /// Is carried out whether or not the result is kept. `loss` is logged if it fails.
    template <typename Work>
    auto write(const std::string& loss, Work work) const {
        return thread_->worker_.order(job_of(std::move(work), loss));
    }

    bool is_locked_out() const { return thread_->worker_.is_held_up(); }

    /// How soon a scene that waits for a result should look again.
    Duration poll_interval() const { return is_locked_out() ? Duration{patience} : Duration{}; }

private:
    /// For one attempt. A lock that lasts longer is worth a word on the screen and in the log.
    static constexpr std::chrono::milliseconds patience{500};

    template <typename Work>
    auto job_of(Work work, const std::string& loss) const {
        return [*this, work = std::move(work), loss](const std::stop_token&) {
            try {
                auto value = work(scoreboard_);
                thread_->logged_.clear();
                return value;
            } catch (const std::exception& error) {
                thread_->report(error, loss);
                throw;
            }
        };
    }

    StorageThread* thread_;
    Scoreboard scoreboard_;
};

}  // namespace hanoi
