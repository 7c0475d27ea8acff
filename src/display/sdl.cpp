#include "display/sdl.h"

#include "base/files.h"
#include "base/strings.h"
#include "display/runner.h"
#include "display/window_system.h"
#include "os/user.h"

namespace hanoi {
namespace {

/// Left alone, SDL prefers XWayland, which is blurred at scale 2, and in the end falls back on a
/// driver that shows nothing. SDL_VIDEODRIVER overrides this choice.
void choose_drivers() {
#ifdef __linux__
    std::string drivers;
    if (!environment_variable("WAYLAND_DISPLAY").empty()) drivers += "wayland,";
    drivers += environment_variable("DISPLAY").empty() ? "kmsdrm" : "x11";
    SDL_SetHint(SDL_HINT_VIDEODRIVER, drivers.c_str());
#endif
}

}  // namespace

void throw_no_display(const std::string& cause) {
    const std::string display = environment_variable("DISPLAY");
    throw std::runtime_error("no display to draw on: " + cause + " (DISPLAY is " +
                             (display.empty() ? "not set" : in_quotes(display)) +
                             ").\nTo draw into a file, add --screenshot FILE.png. "
                             "solve and monks also run with --terminal.");
}

void forbid_launching_a_bus() {
    const std::string runtime = environment_variable("XDG_RUNTIME_DIR");
    if (runtime.empty() || !is_present(runtime + "/bus")) {
        SDL_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 0);
    }
}

VideoSession::VideoSession(const DisplayOptions& options) {
#ifdef HANOI_X11
    forgive_late_wake_ups();
#endif
    choose_drivers();
    // By default SDL keeps the monitor from sleeping and the screen from locking.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, options.keep_awake ? "0" : "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // This leaves SDL_QUIT to mean that the session ends.
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    // It would switch Plasma's compositing off for as long as a window is open.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Where the compositor leaves the frames to its clients, SDL makes the first window again for
    // libdecor, and loses it or hangs. A covering window has no frame.
    if (options.placement == Placement::every_monitor)
        SDL_SetHint(SDL_HINT_VIDEO_WAYLAND_ALLOW_LIBDECOR, "0");
    // With this, which sdl2-compat turns on, a window's size is no longer in points.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    // A window grows with its monitor's scale, but monitors of several scales line up only in
    // pixels.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING,
                options.placement == Placement::every_monitor ? "0" : "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Hanoi Monks");

    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const std::string driver = started ? SDL_GetCurrentVideoDriver() : "";
    if (!started || driver == "offscreen" || driver == "dummy" || driver == "evdev") {
        SDL_Quit();
        throw_no_display(started ? "SDL's " + driver + " driver shows nothing"
                                 : "neither X11 nor Wayland answers");
    }
    SDL_StopTextInput();
}

VideoSession::~VideoSession() {
    SDL_Quit();
}

void copy_to_clipboard(const std::string& text) {
    if (SDL_SetClipboardText(text.c_str()) != 0) throw_sdl_error("copy to the clipboard");
}

}  // namespace hanoi
