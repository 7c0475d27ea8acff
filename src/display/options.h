#pragma once

#include <cstdint>
#include <optional>

#include "calendar/instant.h"
#include "frame/geometry.h"

namespace hanoi {

/// A window that a screensaver host provides.
struct HostWindow {
    std::optional<std::uint32_t> id;  ///< none for the root window
};

enum class Placement {
    window,
    full_screen_window,  ///< which f makes a window again
    every_monitor,       ///< or the one that `monitor` names
};

enum class ExitPolicy {
    any_input,   ///< a screensaver's
    escape_key,  ///< Esc or q
    window,      ///< Esc, q or the close button; f toggles full screen
    never,       ///< only a signal ends it, and a DisplayGuard keeps it on the screen
};

struct DisplayOptions {
    std::optional<HostWindow> host;
    Placement placement = Placement::every_monitor;
    ExitPolicy exit_policy = ExitPolicy::any_input;
    /// It also leaves when nobody can see it, or another program takes the keyboard.
    bool yields = false;
    bool scene_takes_input = false;
    /// While no input comes, small frames are queued for this long, since waking up for one costs
    /// several times as much as painting it.
    Duration look_ahead{};
    bool keep_awake = false;
    bool awake_in_full_screen = false;  ///< so that no saver covers a lecture
    bool sound = false;
    std::optional<Size> size;
    std::optional<int> monitor;  ///< counted from 1
    int frames_per_second = 60;
    std::optional<Duration> duration;
    Duration wall_shift{};  ///< from the real clock to the one that the scenes see

    /// The uptime at which to leave.
    Duration deadline() const { return duration.value_or(1000 * mean_year); }
};

}  // namespace hanoi
