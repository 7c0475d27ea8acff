#pragma once

#include <chrono>
#include <optional>

namespace hanoi {

/// Tells systemd that the program lives, if it runs under systemd and was built for it.
class ServiceManager {
public:
    ServiceManager();

    /// For the main loop, at least once a second. The first call also says "ready".
    void feed_watchdog(std::chrono::milliseconds uptime);

private:
    std::optional<std::chrono::milliseconds> interval_;
    std::optional<std::chrono::milliseconds> fed_at_;
};

}  // namespace hanoi
