#pragma once

#include <ctime>

#include "display/presenter.h"
#include "display/wayland/wayland_connection.h"

namespace hanoi {

/// Learns from the compositor just when its monitor refreshes. A frame callback does not tell: a
/// compositor with nothing else to do answers at once.
class PresentationClock {
public:
    explicit PresentationClock(const WaylandRegistry& registry);
    PresentationClock(const PresentationClock&) = delete;
    PresentationClock& operator=(const PresentationClock&) = delete;

    /// About the surface's next commit, at most once a second.
    void ask(wl_surface* surface);

    /// None if the compositor does not say, or the monitor has no fixed rate.
    const std::optional<Refresh>& refresh() const { return refresh_; }

private:
    void presented(std::chrono::nanoseconds time, std::chrono::nanoseconds period);

    WaylandHandle<wp_presentation> presentation_;
    WaylandHandle<struct wp_presentation_feedback> question_;
    clockid_t clock_ = CLOCK_MONOTONIC;
    std::chrono::steady_clock::time_point next_question_;
    std::optional<Refresh> refresh_;
};

}  // namespace hanoi
