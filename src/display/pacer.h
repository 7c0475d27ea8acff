#pragma once

#include "display/presenter.h"

namespace hanoi {

/// Says when a screen's next frame is due, and which time it should show. All times are uptimes.
///
/// A beat is a good moment to hand a frame to the window system, and there is one for each refresh
/// of the monitor. Frames lie a whole number of beats apart, since any other interval judders, and
/// so each screen has a Pacer of its own. A picture at rest skips beats until it changes.
class Pacer {
public:
    /// The wall clock may be set at any time, and nothing tells us.
    static constexpr Duration longest_sleep = std::chrono::seconds{1};

    /// Keeps to the fastest whole fraction of the monitor's rate that the limit allows, or with no
    /// monitor to the limit itself. Uptimes count from `started`.
    void set_rate(int most_frames_per_second, const std::optional<Refresh>& refresh = {},
                  std::chrono::steady_clock::time_point started = {});

    /// When the next frame should be handed in.
    Duration due() const;

    /// When to begin painting it.
    Duration start() const { return heavy_ ? due() - interval_ * 2 / 3 : due(); }

    /// When a frame that is begun now will be seen.
    Duration time_to_show(Duration uptime) const;

    /// The frame that was begun then stays true for `lasts`.
    void drew(Duration uptime, Duration lasts, bool heavy = false);

    /// When that frame should be handed in.
    Duration last_beat() const { return last_beat_; }

    /// Asks for a frame as soon as the rate allows.
    void hurry() { changes_at_ = {}; }

    /// Asks for one now, without waiting for the times of those that are queued.
    void cut_in(Duration uptime) { last_beat_ = last_shown_ = uptime - interval_; }

private:
    Duration beat_for(Duration uptime) const;

    Duration period_ = longest_sleep;
    Duration interval_ = longest_sleep;
    Duration lag_{};
    std::optional<Duration> any_beat_;
    Duration not_before_ = Duration::min();
    Duration last_beat_ = -longest_sleep;
    Duration last_shown_ = -2 * longest_sleep;
    Duration changes_at_{};
    bool heavy_ = false;
};

}  // namespace hanoi
