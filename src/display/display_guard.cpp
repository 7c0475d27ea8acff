#include "display/display_guard.h"

#include <utility>

namespace hanoi {
namespace {

constexpr Duration pointer_linger = std::chrono::seconds{10};
/// X switches the monitors on again at the least twitch of the mouse.
constexpr Duration switch_off_again = std::chrono::seconds{30};

}  // namespace

void DisplayGuard::restore_window(const SDL_Event& event) const {
    if (owns_monitors_ && event.type == SDL_WINDOWEVENT &&
        event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
        SDL_Window* const window = SDL_GetWindowFromID(event.window.windowID);
        SDL_RestoreWindow(window);
        SDL_RaiseWindow(window);
    }
}

void DisplayGuard::show_moving_pointer(const SDL_Event& event, Duration uptime) {
    if (!owns_monitors_) return;
    const bool by_mouse = event.type == SDL_MOUSEMOTION && event.motion.which != SDL_TOUCH_MOUSEID;
    if (by_mouse && (event.motion.xrel != 0 || event.motion.yrel != 0) &&
        !std::exchange(mouse_moved_at_, uptime))
        SDL_ShowCursor(SDL_ENABLE);
}

void DisplayGuard::hide_idle_pointer(Duration uptime) {
    if (mouse_moved_at_ && uptime - *mouse_moved_at_ > pointer_linger) {
        mouse_moved_at_.reset();
        SDL_ShowCursor(SDL_DISABLE);
    }
}

void DisplayGuard::set_power(MonitorPower power, Duration uptime) {
    if (!owns_monitors_) return;
    const bool awake = power == MonitorPower::on;
    if (power == power_ && (awake || uptime - switched_at_ < switch_off_again)) return;
    power_ = power;
    switched_at_ = uptime;
    system_.power_monitors(awake);
}

}  // namespace hanoi
