#pragma once

#include <optional>

#include "display/screen.h"
#include "display/window_system.h"

namespace hanoi {

/// For windows that stay on the monitors: switches their power, hides an idle pointer, and restores
/// minimised windows.
class DisplayGuard {
public:
    DisplayGuard(WindowSystem& system, bool owns_monitors)
        : system_(system), owns_monitors_(owns_monitors) {}

    bool is_asleep() const { return power_ == MonitorPower::off; }
    void restore_window(const SDL_Event& event) const;
    void show_moving_pointer(const SDL_Event& event, Duration uptime);
    void hide_idle_pointer(Duration uptime);
    void set_power(MonitorPower power, Duration uptime);

private:
    WindowSystem& system_;
    bool owns_monitors_;
    std::optional<MonitorPower> power_;
    Duration switched_at_{};
    std::optional<Duration> mouse_moved_at_;
};

}  // namespace hanoi
