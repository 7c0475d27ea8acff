#pragma once

#include <utility>

#include "display/wayland/surface_presenter.h"
#include "display/wayland/wayland_output.h"

namespace hanoi {

/// A surface that fills one monitor.
class WaylandCover : public SurfacePresenter {
public:
    /// As an overlay. It leaves the windows under it alone, where a second window in full screen
    /// would take the first one out of it.
    WaylandCover(wl_display* display, const WaylandRegistry& registry, const WaylandOutput& output,
                 zwlr_layer_shell_v1* shell);
    /// As a window in full screen.
    WaylandCover(wl_display* display, const WaylandRegistry& registry, const WaylandOutput& output,
                 xdg_wm_base* shell);

    bool is_watched() override {
        return points_.width > 0 && !is_closed_ && SurfacePresenter::is_watched();
    }
    bool is_closed() const { return is_closed_; }

    /// Whether it needs a whole new picture, since the last call.
    bool take_exposure();

private:
    Measures measures() const override { return {points_, output_.scale()}; }
    double refresh_rate() const override { return output_.refresh_rate(); }
    void read_events() override { exchange_events(display()); }
    void watched_again() override { is_exposed_ = true; }
    void configure(Size points);

    const WaylandOutput& output_;
    WaylandHandle<zwlr_layer_surface_v1> layer_;
    WaylandHandle<xdg_surface> window_;
    WaylandHandle<xdg_toplevel> toplevel_;
    Size points_;
    Size proposed_;
    int known_scale_ = 0;
    bool is_exposed_ = false;
    bool is_closed_ = false;
};

}  // namespace hanoi
