#pragma once

#include "display/display.h"
#include "os/lock_watch.h"

namespace hanoi {

/// Keeps a Display's screens up to date. It reads no clock and never sleeps: its owner calls step()
/// with the time, and is told when to call again. A step takes the events, paints each screen whose
/// Pacer says so, and shows the frames whose beat has come.
class Loop {
public:
    struct Surroundings {
        std::chrono::steady_clock::time_point
            started;  ///< uptime zero, to place a monitor's refreshes
        LockWatch* lock = nullptr;
        std::function<MonitorPower(Now)> after_frames;  ///< as in a SceneSource
        std::function<void(std::optional<Instant>)>
            thunder;  ///< hears the first screen, if sound is on
    };

    /// The display outlives it.
    Loop(const DisplayOptions& options, Display& display, Surroundings surroundings)
        : options_(options), display_(display), surroundings_(std::move(surroundings)) {}

    /// The uptime at which the next step is due, or none once it is time to leave. An earlier step
    /// does no harm.
    std::optional<Duration> step(Now now);

    /// Makes the next step ask for events, which between frames it otherwise seldom does.
    void expect_events() { next_events_ = {}; }

    /// A screen whose window system has yet to take its last frame, and may do so before the next
    /// step is due. Null if there is none.
    Screen* awaited_screen() const;

private:
    bool take_events(Now now);
    bool follow_session(Duration uptime);
    void draw(Now now);
    std::optional<Now> paint_if_due(Screen& screen, Now now, bool is_heard);
    void queue_frames(Screen& screen, Now now) const;
    Duration next_due(Duration uptime) const;
    bool is_any_visible() const;

    DisplayOptions options_;
    Display& display_;
    Surroundings surroundings_;
    std::optional<Duration> last_in_front_;
    Duration busy_until_{};  ///< since a scene has had input
    Duration next_events_{};
};

}  // namespace hanoi
