#pragma once

#include <vector>

#include "display/wayland/wayland_connection.h"
#include "os/posix/descriptor.h"
#include "paint/image.h"

namespace hanoi {

/// Pixels in memory that the compositor reads directly. They begin black.
class SharedBuffer {
public:
    /// Throws if there is no memory for it.
    SharedBuffer(wl_shm* memory, Size size, wl_shm_format format = WL_SHM_FORMAT_XRGB8888);
    SharedBuffer(const SharedBuffer&) = delete;
    SharedBuffer& operator=(const SharedBuffer&) = delete;

    const PixelView& view() const { return view_; }
    /// From attach_to() until the compositor lets go.
    bool in_use() const { return in_use_; }
    void attach_to(wl_surface* surface);

    /// Notes that another buffer has newer pixels there.
    void fall_behind(const Rect& area);
    void catch_up_with(const SharedBuffer& newest);

private:
    SharedMemory memory_;
    PixelView view_;
    WaylandHandle<wl_buffer> buffer_;
    bool in_use_ = false;
    std::vector<Rect> behind_;
};

}  // namespace hanoi
