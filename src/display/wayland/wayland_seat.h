#pragma once

#include <SDL.h>

#include <utility>
#include <vector>

#include "display/wayland/wayland_connection.h"

namespace hanoi {

/// The input that a saver needs, which is only that there was some. It hides the pointer.
class WaylandSeat {
public:
    /// There may be no seat.
    explicit WaylandSeat(const WaylandRegistry& registry);
    WaylandSeat(const WaylandSeat&) = delete;
    WaylandSeat& operator=(const WaylandSeat&) = delete;

    /// In SDL's form, so that the same rules apply to them.
    std::vector<SDL_Event> take_events() { return std::exchange(events_, {}); }

    /// Whether the keyboard was ours, and has gone to somebody else.
    bool lost_keyboard() const { return left_by_keyboard_ != nullptr || was_interrupted_; }
    void forget_keyboard() {
        left_by_keyboard_ = nullptr;
        was_interrupted_ = false;
    }

private:
    void follow_devices(std::uint32_t capabilities);
    void add_pointer();
    void add_keyboard();
    void add_touch();
    void add_motion(wl_fixed_t x, wl_fixed_t y);

    WaylandHandle<wl_seat> seat_;
    WaylandHandle<wl_pointer> pointer_;
    WaylandHandle<wl_keyboard> keyboard_;
    WaylandHandle<wl_touch> touch_;
    std::vector<SDL_Event> events_;
    const wl_surface* left_by_keyboard_ = nullptr;
    bool was_interrupted_ = false;
};

}  // namespace hanoi
