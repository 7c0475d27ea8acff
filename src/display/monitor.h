#pragma once

#include <vector>

#include "display/options.h"

namespace hanoi {

struct Monitor {
    Rect area;
    int display = 0;  ///< SDL's display, or on X11 the screen

    bool operator==(const Monitor&) const = default;
};

/// cage stretches every window over all its monitors: https://github.com/cage-kiosk/cage/issues/175
/// So each window shows its picture only on its own monitor, and is clear elsewhere.
struct Stretching {
    Size whole;
    Rect part;  ///< on the window's own monitor

    /// Where the picture goes in a window of that size.
    Rect picture_in(Size window) const { return window == whole ? part : Rect::of(window); }
};

/// In the order in which `--monitor` counts them: from the left, then from the top. A monitor that
/// only mirrors another, or a part of it, is left out.
std::vector<Monitor> arranged(std::vector<Monitor> monitors, bool displays_share_space);

/// Throws BadInput if `--monitor` names none of that many, unless nobody is there to correct it.
void check_monitor_number(const DisplayOptions& options, std::size_t count);

/// All, or the one that `--monitor` names. If that is unplugged, the last one stands in.
std::vector<Monitor> chosen_monitors(const DisplayOptions& options, std::vector<Monitor> all);

}  // namespace hanoi
