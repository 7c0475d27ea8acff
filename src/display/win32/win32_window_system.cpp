#include <SDL_syswm.h>

#include <cstddef>
#include <span>
#include <utility>

#include "display/win32/gdi_presenter.h"
#include "display/window_system.h"
#include "os/windows/win32.h"

// After windows.h, which it needs.
#include <powrprof.h>

namespace hanoi {
namespace {

bool has_modern_standby() {
    SYSTEM_POWER_CAPABILITIES machine{};
    GetPwrCapabilities(&machine);
    // The member AoAc, which Debian 12's MinGW leaves unnamed.
    constexpr std::size_t place = offsetof(SYSTEM_POWER_CAPABILITIES, DiskSpinDown) - 1;
    return std::as_bytes(std::span{&machine, 1})[place] != std::byte{};
}

class Win32WindowSystem : public WindowSystem {
public:
    bool reports_modes() const override { return true; }

    /// SDL's full screen stays above the task bar only on the monitor that has the focus.
    SdlHandle<SDL_Window> cover(const Monitor& monitor) override {
        const Rect& area = monitor.area;
        auto window = owned(SDL_CreateWindow(window_title, area.x, area.y, area.width, area.height,
                                             SDL_WINDOW_BORDERLESS | SDL_WINDOW_ALWAYS_ON_TOP |
                                                 SDL_WINDOW_SKIP_TASKBAR),
                            "open a window");
        SDL_RaiseWindow(window.get());
        return window;
    }

    std::unique_ptr<Presenter> presenter_for(SDL_Window* window,
                                             const Stretching& /*stretching*/) override {
        SDL_SysWMinfo info{};
        SDL_GetVersion(&info.version);
        if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE) throw_sdl_error("find the window");
        window_ = info.info.win.window;
        return make_gdi_presenter(window_);
    }

    /// SDL's own request would lapse at night, and the PC would sleep through the morning.
    void power_monitors(bool on) override {
        if (!kiosk_mark_) kiosk_mark_.reset(CreateMutexW(nullptr, FALSE, kiosk_mark_name));
        // With Modern Standby a PC sleeps when its monitors go off, so they stay on and black.
        const bool stay_on = on || has_modern_standby();
        SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED |
                                (stay_on ? ES_DISPLAY_REQUIRED : 0));
        constexpr LPARAM power_off = 2;
        if (!stay_on) DefWindowProcW(window_, WM_SYSCOMMAND, SC_MONITORPOWER, power_off);
        if (std::exchange(are_monitors_on_, stay_on) || !stay_on) return;
        // Since Windows 8 only input wakes them.
        for (const LONG step : {1, -1}) {
            INPUT nudge{.type = INPUT_MOUSE, .mi = {.dx = step, .dwFlags = MOUSEEVENTF_MOVE}};
            SendInput(1, &nudge, sizeof nudge);
        }
    }

private:
    HWND window_ = nullptr;  ///< the newest
    KernelObject kiosk_mark_;
    bool are_monitors_on_ = true;
};

}  // namespace

std::unique_ptr<WindowSystem> make_win32_window_system() {
    return std::make_unique<Win32WindowSystem>();
}

}  // namespace hanoi
