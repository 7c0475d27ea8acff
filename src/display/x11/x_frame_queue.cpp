// Lets the X server show frames on time while the program sleeps. The patches of each frame go into
// shared memory. Before the requests that show them comes a SyncAwait on the server's clock, and
// the server handles nothing more from this connection until that time has come.
//
// A server that is late while two connections wait for its clock can forget one of them for good:
// SyncInitTrigger in Xext/sync.c moves the clock past a trigger without firing it. So each wait
// also ends when a second connection raises a counter of our own, once the frames are due.

#include <xcb/sync.h>

#include <array>
#include <limits>
#include <utility>

#include "display/x11/shared_pixels.h"
#include "display/x11/x_connection.h"
#include "display/x11/x_presenter.h"

namespace hanoi {
namespace {

using std::chrono::milliseconds;

/// For all frames of one batch.
constexpr int store_pixels = 800'000;

class XFrameQueue : public FrameQueue {
public:
    XFrameQueue(const XConnection& connection, XTarget target, xcb_sync_counter_t clock)
        : x_(connection), target_(target), clock_(clock), store_(connection, {store_pixels, 1}) {}

    /// False if the server lacks something. Looking for the clock starts SYNC on that connection.
    bool prepare() {
        return store_.attached() && find_system_counter(second_, "SERVERTIME") &&
               second_.succeeded(xcb_sync_create_counter_checked(second_.get(), released_, {}));
    }

    void release() override {
        if (!std::exchange(is_waiting_, false)) return;
        xcb_sync_set_counter(second_.get(), released_, counter_value(batch_++));
        xcb_flush(second_.get());
    }

    void begin() override {
        release();
        const auto now =
            x_.reply(xcb_sync_query_counter_reply, xcb_sync_query_counter(x_.get(), clock_));
        if (now)
            begun_ =
                milliseconds{std::int64_t{now->counter_value.hi} << 32U | now->counter_value.lo};
        begun_here_ = std::chrono::steady_clock::now();
        stored_ = 0;
    }

    std::span<std::uint32_t> room() override {
        return std::span{store_.view().pixels, store_pixels}.subspan(stored_);
    }

    void add(std::span<Patch> patches, std::chrono::steady_clock::time_point due) override {
        wait_until(begun_ + std::chrono::round<milliseconds>(due - begun_here_));
        for (const Patch& patch : patches) {
            const auto width = static_cast<std::uint16_t>(patch.area.width);
            const auto height = static_cast<std::uint16_t>(patch.area.height);
            xcb_shm_put_image(x_.get(), target_.window, target_.context, width, height, 0, 0, width,
                              height, static_cast<std::int16_t>(patch.area.x),
                              static_cast<std::int16_t>(patch.area.y), target_.depth,
                              XCB_IMAGE_FORMAT_Z_PIXMAP, 0, store_.segment(), stored_ * 4);
            stored_ += static_cast<std::uint32_t>(patch.area.area());
        }
    }

    void send() override { xcb_flush(x_.get()); }

private:
    void wait_until(milliseconds time) {
        constexpr xcb_sync_int64_t never_report{std::numeric_limits<std::int32_t>::max(), 0};
        const auto reaches = [&](xcb_sync_counter_t counter, std::int64_t value) {
            return xcb_sync_waitcondition_t{
                {counter, XCB_SYNC_VALUETYPE_ABSOLUTE, counter_value(value),
                 XCB_SYNC_TESTTYPE_POSITIVE_COMPARISON},
                never_report};
        };
        const std::array either{reaches(clock_, time.count()), reaches(released_, batch_)};
        xcb_sync_await(x_.get(), either.size(), either.data());
        is_waiting_ = true;
    }

    const XConnection& x_;
    XTarget target_;
    xcb_sync_counter_t clock_;
    XConnection second_;
    xcb_sync_counter_t released_ = xcb_generate_id(second_.get());  ///< counts the released batches
    std::int64_t batch_ = 1;
    bool is_waiting_ = false;
    SharedPixels store_;  ///< the patches, one after another
    std::uint32_t stored_ = 0;
    // One moment, by the server's clock and by ours.
    milliseconds begun_{};
    std::chrono::steady_clock::time_point begun_here_;
};

}  // namespace

std::unique_ptr<FrameQueue> make_x_frame_queue(const XConnection& connection, XTarget target) {
    const auto clock = find_system_counter(connection, "SERVERTIME");
    if (!clock) return nullptr;
    auto queue = std::make_unique<XFrameQueue>(connection, target, *clock);
    if (!queue->prepare()) return nullptr;
    return queue;
}

}  // namespace hanoi
