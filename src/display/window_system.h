#pragma once

#include "display/monitor.h"
#include "display/presenter.h"
#include "display/sdl.h"

namespace hanoi {

inline constexpr const char* window_title = "Hanoi Monks";

/// Monitors and windows by SDL alone. X11, Wayland and Windows each replace a part.
class WindowSystem {
public:
    virtual ~WindowSystem() = default;

    virtual std::vector<Monitor> monitors();

    /// Whether monitors() follows a change of mode.
    virtual bool reports_modes() const { return false; }

    /// A window that fills the monitor.
    virtual SdlHandle<SDL_Window> cover(const Monitor& monitor);

    virtual Stretching stretching_on(const Monitor& /*monitor*/) { return {}; }

    virtual std::unique_ptr<Presenter> presenter_for(SDL_Window* window,
                                                     const Stretching& stretching);

    /// Makes keys say what they type outside a text field. True if that comes as SDL's text events.
    virtual bool prepare_typing() { return true; }

    /// Whether another program has grabbed it from a covering window.
    virtual bool lost_keyboard() { return false; }

    /// For a kiosk. Where a program may not switch them off, it lets the desktop do so.
    virtual void power_monitors(bool on) {
        (on ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
    }
};

/// For SDL's present video driver.
std::unique_ptr<WindowSystem> make_window_system();

std::unique_ptr<WindowSystem> make_x_window_system();
std::unique_ptr<WindowSystem> make_wayland_window_system();
std::unique_ptr<WindowSystem> make_win32_window_system();

/// For X11. It must come before SDL starts, which puts back the earlier handler before it quits.
void forgive_late_wake_ups();

/// For any other video driver. Only a renderer has the full resolution at scale 2, but it presents
/// the whole window every time, which with OpenGL in software takes a whole core.
std::unique_ptr<Presenter> make_texture_presenter(SDL_Window* window);

}  // namespace hanoi
