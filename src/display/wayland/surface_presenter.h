#pragma once

#include <chrono>
#include <functional>
#include <list>

#include "display/presenter.h"
#include "display/wayland/presentation_clock.h"
#include "display/wayland/shared_buffer.h"
#include "display/wayland/wayland_connection.h"

namespace hanoi {

/// Gives the compositor just the changed rectangles in shared memory, where SDL would need OpenGL.
/// The compositor holds the buffer that it shows, so painting goes on in another, which first
/// copies the areas that it has missed. A frame waits for the callback of the last.
class SurfacePresenter : public Presenter {
public:
    /// Throws if the compositor is too old.
    SurfacePresenter(wl_display* display, const WaylandRegistry& registry);

    Canvas canvas() override;
    void show(std::span<const Rect> areas) override;

    std::optional<Refresh> refresh() override;
    bool is_ready() const override { return !request_; }
    void wait_until_ready(std::chrono::milliseconds time) override;

    /// Wayland never says that a window is hidden; the compositor just stops asking for frames.
    bool is_watched() override;

    wl_surface* surface() const { return surface_.get(); }

protected:
    struct Measures {
        Size points;
        int scale =
            1;  ///< at a fractional one the compositor shrinks a picture of the next whole one
    };

    virtual Measures measures() const = 0;
    virtual double refresh_rate() const = 0;
    /// To hear which buffers the compositor has let go of.
    virtual void read_events() = 0;
    virtual void watched_again() = 0;

    wl_display* display() const { return display_; }
    wl_shm* memory() const { return memory_.get(); }
    wl_compositor* compositor() const { return compositor_.get(); }

private:
    void take_free_buffer();
    void ask_for_frame();

    wl_display* display_;
    WaylandHandle<wl_shm> memory_;
    WaylandHandle<wl_compositor> compositor_;
    PresentationClock presentation_;
    std::list<SharedBuffer> buffers_;  ///< the newest first
    std::list<SharedBuffer> retired_;  ///< of the old size, until the new one shows
    WaylandHandle<wl_surface> surface_;
    int scale_ = 1;
    WaylandHandle<wl_callback> request_;
    std::chrono::steady_clock::time_point asked_at_;
    std::optional<std::chrono::steady_clock::time_point> answered_at_;
};

}  // namespace hanoi
