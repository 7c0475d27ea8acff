#pragma once

#include "display/wayland/wayland_connection.h"
#include "frame/geometry.h"

namespace hanoi {

/// A monitor, as the compositor last described it.
class WaylandOutput {
public:
    /// `layout` may be null.
    WaylandOutput(const WaylandRegistry& registry, std::uint32_t name,
                  zxdg_output_manager_v1* layout);
    WaylandOutput(const WaylandOutput&) = delete;
    WaylandOutput& operator=(const WaylandOutput&) = delete;

    std::uint32_t name() const { return name_; }
    wl_output* get() const { return output_.get(); }
    /// In points; empty until the compositor has said.
    const Rect& area() const { return place_ ? logical_area_ : area_; }
    int scale() const { return scale_; }
    double refresh_rate() const { return refresh_rate_; }

    static constexpr std::uint32_t version = WL_OUTPUT_SCALE_SINCE_VERSION;

private:
    std::uint32_t name_;
    WaylandHandle<wl_output> output_;
    WaylandHandle<zxdg_output_v1> place_;
    Rect area_;
    Rect logical_area_;
    int scale_ = 1;
    double refresh_rate_ = 0;
};

}  // namespace hanoi
