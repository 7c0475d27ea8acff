#include "base/worker.h"

#include <algorithm>

namespace hanoi {

void Worker::enqueue(Job job) {
    const std::lock_guard lock{mutex_};
    // Abandoned jobs are dropped, or they would pile up for as long as the first is held up.
    if (!jobs_.empty())
        jobs_.erase(std::remove_if(jobs_.begin() + 1, jobs_.end(), std::mem_fn(&Job::is_abandoned)),
                    jobs_.end());
    jobs_.push_back(std::move(job));
    if (!thread_.joinable())
        thread_ = std::jthread{[this](const std::stop_token& stop) { run(stop); }};
    changed_.notify_all();
}

bool Worker::is_held_up() const {
    const std::lock_guard lock{mutex_};
    return held_up_;
}

void Worker::settle() const {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return jobs_.empty() || held_up_; });
}

void Worker::run(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (changed_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
        const Job job = jobs_.front();
        const bool wanted = !job.is_abandoned() && !(job.asker && stop.stop_requested());
        lock.unlock();
        const bool done = !wanted || job.attempt(stop);
        lock.lock();
        if (done) jobs_.pop_front();
        if (wanted || jobs_.empty()) held_up_ = !done;
        changed_.notify_all();
    }
}

}  // namespace hanoi
