#pragma once

#include <optional>

#include "display/monitor.h"
#include "display/x11/x_connection.h"

namespace hanoi {

/// The monitors of every screen, as they are now. SDL's list is that of its start, and lacks
/// monitors that come from `xrandr --setmonitor` or Xinerama.
std::vector<Monitor> x_monitors(const XConnection& x);

struct DpmsState {
    bool is_enabled = false;
    bool is_monitor_off = false;
};

/// Neither, on a server without DPMS.
DpmsState dpms_state(const XConnection& x);

/// Switches the monitors off and on by DPMS, and leaves them on and its setting as it was.
class XPower {
public:
    explicit XPower(const XConnection& x) : x_(x) {}
    ~XPower() { set_on(true); }
    XPower(const XPower&) = delete;
    XPower& operator=(const XPower&) = delete;

    /// Does nothing on a server without DPMS.
    void set_on(bool on);

private:
    const XConnection& x_;
    std::optional<bool> was_enabled_;  ///< while they are off
};

}  // namespace hanoi
