#include "display/pacer.h"

#include <algorithm>

namespace hanoi {
namespace {

Duration a_little_less_than(Duration time) {
    return time * 99 / 100;
}

}  // namespace

void Pacer::set_rate(int most_frames_per_second, const std::optional<Refresh>& refresh,
                     std::chrono::steady_clock::time_point started) {
    const Duration shortest = Duration{std::chrono::seconds{1}} / most_frames_per_second;
    const Refresh monitor = refresh.value_or(Refresh{shortest});
    period_ = monitor.period;
    // The limit has some slack, or a 60 Hz monitor that runs at 60.05 would get half the rate.
    interval_ = period_ * (a_little_less_than(shortest) / period_ + 1);
    lag_ = monitor.lag;
    any_beat_ = monitor.beat ? std::optional<Duration>{*monitor.beat - started} : std::nullopt;
    not_before_ = monitor.answered ? Duration{*monitor.answered - started} : Duration::min();
    // With no known beat, run a little fast, so that the compositor's answers set the pace.
    if (monitor.answered && !monitor.beat && interval_ == period_)
        interval_ = a_little_less_than(period_);
}

Duration Pacer::due() const {
    const Duration slack = any_beat_ ? period_ / 2 : Duration{};
    Duration due = std::max(last_beat_ + interval_ - slack, changes_at_ - lag_);
    if (any_beat_) due += phase_of(*any_beat_ - due, period_);
    return std::max(due, not_before_);
}

/// Counting from when a frame was due keeps the rate exact, however late each wake-up is. After a
/// stall it starts afresh, and does not catch up in a burst.
Duration Pacer::beat_for(Duration uptime) const {
    return uptime - due() < period_ ? due() : uptime;
}

Duration Pacer::time_to_show(Duration uptime) const {
    // A compositor's answers come unevenly, so a small error is halved to keep the motion smooth.
    const Duration steady = last_shown_ + interval_;
    const Duration error = beat_for(uptime) + lag_ - steady;
    return steady + (std::chrono::abs(error) < interval_ / 2 ? error / 2 : error);
}

void Pacer::drew(Duration uptime, Duration lasts, bool heavy) {
    last_shown_ = time_to_show(uptime);
    last_beat_ = beat_for(uptime);
    changes_at_ = lasts > interval_ ? last_shown_ + std::min(lasts, longest_sleep) : Duration{};
    heavy_ = heavy;
}

}  // namespace hanoi
