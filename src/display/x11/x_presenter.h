#pragma once

#include <functional>
#include <memory>

#include "display/presenter.h"
#include "display/x11/x_connection.h"

namespace hanoi {

/// Sends just the changed rectangles to an X window, through shared memory where it can.
///
/// SDL's window surface sends the whole window through OpenGL by default. Without that it waits for
/// the server after each frame, which wakes this process a second time.
std::unique_ptr<Presenter> make_x_presenter(xcb_window_t window, std::function<Size()> window_size);

struct XTarget {
    xcb_window_t window = XCB_NONE;
    xcb_gcontext_t context = XCB_NONE;
    std::uint8_t depth = 0;
};

/// Null if the server lacks shared memory or a clock to wait for. While frames are queued, all
/// later requests on that connection wait behind them.
std::unique_ptr<FrameQueue> make_x_frame_queue(const XConnection& connection, XTarget target);

}  // namespace hanoi
