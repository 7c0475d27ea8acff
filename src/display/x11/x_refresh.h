#pragma once

#include "display/presenter.h"
#include "display/x11/x_connection.h"

namespace hanoi {

/// Follows the monitor that a window is on: the rate of its mode from RandR, the moment of a
/// refresh from the Present extension, and its power from DPMS. Present gets no pixmaps, which
/// would need a copy of the picture for each queued frame. So with no compositor a large frame can
/// tear.
class XRefresh {
public:
    explicit XRefresh(xcb_window_t window);

    /// Asks the server again, at most once a second while the monitor is on.
    void update();

    std::optional<Refresh> refresh() const { return refresh_; }
    bool is_monitor_off() const { return is_monitor_off_; }

private:
    struct VerticalBlank {
        std::chrono::microseconds time;
        std::uint64_t count;
    };

    std::optional<Duration> mode_period() const;
    std::optional<VerticalBlank> latest_blank();

    /// A separate connection, since one with queued frames answers only after showing them.
    XConnection x_;
    xcb_window_t window_;
    std::chrono::steady_clock::time_point next_update_;
    std::optional<VerticalBlank> first_blank_;
    std::optional<Refresh> refresh_;
    bool is_monitor_off_ = false;
};

}  // namespace hanoi
