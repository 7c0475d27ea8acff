#pragma once

#include <condition_variable>
#include <deque>
#include <expected>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "base/errors.h"

namespace hanoi {

/// The result of work on another thread. Asking for it never waits.
template <typename Value>
class Pending {
public:
    using Result = std::expected<Value, std::string>;

    explicit Pending(std::shared_future<Result> result)
        : result_(std::make_shared<std::shared_future<Result>>(std::move(result))) {}

    bool is_waiting() const {
        return result_->wait_for(std::chrono::seconds{0}) != std::future_status::ready;
    }

    // Both are null while it waits, and one of them afterwards.
    const Value* value() const {
        return is_waiting() || !result_->get().has_value() ? nullptr : &result_->get().value();
    }
    const std::string* failure() const {
        return is_waiting() || result_->get().has_value() ? nullptr : &result_->get().error();
    }

    /// Expires when nobody has a copy of this any more.
    std::weak_ptr<void> interest() const { return result_; }

private:
    std::shared_ptr<std::shared_future<Result>> result_;
};

/// For work that may never end, such as reading from a share that hangs. None if it has not ended
/// in time, and it is then left to its own thread. Throws what the work throws.
template <typename Work, typename Value = std::invoke_result_t<Work>>
std::optional<Value> result_within(std::chrono::milliseconds patience, Work work) {
#ifdef __EMSCRIPTEN__
    return static_cast<void>(patience), work();
#else
    std::packaged_task<Value()> task{std::move(work)};
    std::future<Value> result = task.get_future();
    std::thread{std::move(task)}.detach();
    if (result.wait_for(patience) == std::future_status::timeout) return std::nullopt;
    return result.get();
#endif
}

/// A job throws this to be tried again at once, so it should have waited a little first.
class HeldUp : public std::exception {};

/// Does jobs in their order, on a thread that starts with the first of them. A job is a function of
/// a std::stop_token, which asks it to hurry once the worker is ending. Whatever it throws becomes
/// the failure of its Pending.
class Worker {
public:
    /// The job is dropped if nobody keeps its result, or the worker ends first.
    template <typename Work>
    auto ask(Work work) {
        return add(std::move(work), true);
    }

    /// The job is done whether or not its result is kept, and the worker's end waits for it.
    template <typename Work>
    auto order(Work work) {
        return add(std::move(work), false);
    }

    bool is_held_up() const;
    /// Waits until all jobs are done or held up.
    void settle() const;

private:
    struct Job {
        std::function<bool(const std::stop_token&)> attempt;  ///< false if it was held up
        std::optional<std::weak_ptr<void>> asker;

        bool is_abandoned() const { return asker && asker->expired(); }
    };

    template <typename Work, typename Value = std::invoke_result_t<Work, std::stop_token>>
    Pending<Value> add(Work work, bool may_be_dropped) {
        using Result = typename Pending<Value>::Result;
        const auto promise = std::make_shared<std::promise<Result>>();
        Pending<Value> result{promise->get_future().share()};
        const auto attempt = [promise, work = std::move(work)](const std::stop_token& stop) {
            try {
                promise->set_value(Result{std::in_place, work(stop)});
            } catch (const HeldUp&) {
                return false;
            } catch (const std::exception& error) {
                promise->set_value(std::unexpected{describe(error)});
            }
            return true;
        };
        enqueue({attempt, may_be_dropped ? std::optional{result.interest()} : std::nullopt});
        return result;
    }

    void enqueue(Job job);
    void run(const std::stop_token& stop);

    mutable std::mutex mutex_;
    mutable std::condition_variable_any changed_;
    std::deque<Job> jobs_;  ///< the first stays until it is done
    bool held_up_ = false;
    std::jthread thread_;
};

}  // namespace hanoi
