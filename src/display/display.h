#pragma once

#include <span>

#include "display/options.h"
#include "display/screen.h"

namespace hanoi {

/// Where the scenes appear: in windows of our own, or in a host's.
class Display {
public:
    virtual ~Display() = default;

    /// Deals with all that has happened. False once it is time to leave.
    virtual bool handle_events(Now now) = 0;

    /// Whether another program has taken the keyboard, as a locker does.
    virtual bool lost_keyboard() { return false; }

    /// Valid until the next handle_events().
    virtual std::span<Screen> screens() = 0;

    virtual void set_power(MonitorPower /*power*/, Duration /*uptime*/) {}

    /// Sleeps that long, or until something happens.
    virtual void wait(std::chrono::milliseconds time) = 0;
};

std::unique_ptr<Display> open_own_windows(const DisplayOptions& options, const SceneSource& source);

/// Null unless there is a compositor on which SDL cannot do the job.
std::unique_ptr<Display> cover_wayland_monitors(const DisplayOptions& options,
                                                const SceneSource& source);

bool lacks_wayland_outputs();

/// Throws if the window does not exist.
std::unique_ptr<Display> enter_host_window(const HostWindow& window, const SceneSource& source);

}  // namespace hanoi
