#pragma once

#include <xcb/shm.h>

#include <optional>

#include "display/x11/x_connection.h"
#include "os/posix/descriptor.h"
#include "paint/image.h"

namespace hanoi {

/// Pixels in memory that the X server reads directly.
class SharedPixels {
public:
    SharedPixels(const XConnection& connection, Size size);
    ~SharedPixels();
    SharedPixels(const SharedPixels&) = delete;
    SharedPixels& operator=(const SharedPixels&) = delete;

    /// Not so if the server is on another machine, for one.
    bool attached() const { return segment_ != XCB_NONE; }

    xcb_shm_seg_t segment() const { return segment_; }
    const PixelView& view() const { return view_; }

private:
    const XConnection& connection_;
    xcb_shm_seg_t segment_ = XCB_NONE;
    std::optional<SharedMemory> memory_;
    PixelView view_;
};

}  // namespace hanoi
