#include "display/x11/x_presenter.h"

#include <optional>
#include <utility>

#include "display/x11/shared_pixels.h"
#include "display/x11/x_refresh.h"
#include "paint/compositor.h"

namespace hanoi {
namespace {

/// The core protocol limits a request to 256 KiB.
constexpr int most_bytes_per_request = 200'000;
/// A server that reads a small rectangle late only shows part of the next frame early. So it is
/// asked for a receipt only after this much, which also keeps it from falling behind.
constexpr std::int64_t most_unconfirmed_pixels = 400'000;
constexpr std::int64_t pixels_per_request = 5'000;

const xcb_visualtype_t* find_visual(const xcb_screen_t& screen, xcb_visualid_t id) {
    for (auto depths = xcb_screen_allowed_depths_iterator(&screen); depths.rem > 0;
         xcb_depth_next(&depths)) {
        for (auto visuals = xcb_depth_visuals_iterator(depths.data); visuals.rem > 0;
             xcb_visualtype_next(&visuals)) {
            if (visuals.data->visual_id == id) return visuals.data;
        }
    }
    return nullptr;
}

/// How the server lays out the pixels of a visual.
pixman_format_code_t format_of(const xcb_visualtype_t* visual, int depth) {
    const bool red_first = visual == nullptr || visual->red_mask > visual->blue_mask;
    switch (depth) {
        case 15: return red_first ? PIXMAN_x1r5g5b5 : PIXMAN_x1b5g5r5;
        case 16: return red_first ? PIXMAN_r5g6b5 : PIXMAN_b5g6r5;
        case 24: return red_first ? PIXMAN_x8r8g8b8 : PIXMAN_x8b8g8r8;
        case 30: return red_first ? PIXMAN_x2r10g10b10 : PIXMAN_x2b10g10r10;
        case 32: return red_first ? PIXMAN_a8r8g8b8 : PIXMAN_a8b8g8r8;
        default:
            throw std::runtime_error(
                "the X server has too few colours; it needs a depth of 15 or more");
    }
}

class XPresenter : public Presenter {
public:
    XPresenter(xcb_window_t window, std::function<Size()> window_size)
        : window_(window),
          window_size_(std::move(window_size)),
          context_(xcb_generate_id(x_.get())) {
        const auto geometry_request = xcb_get_geometry(x_.get(), window);
        const auto attributes =
            x_.reply(xcb_get_window_attributes_reply, xcb_get_window_attributes(x_.get(), window));
        const auto geometry = x_.reply(xcb_get_geometry_reply, geometry_request);
        // If the window has gone already, its owner is about to hear so.
        if (!attributes || !geometry) return;
        depth_ = geometry->depth;
        format_ = format_of(find_visual(x_.screen(geometry->root), attributes->visual), depth_);
        xcb_create_gc(x_.get(), context_, window, 0, nullptr);
    }

    Canvas canvas() override {
        wait_for_server();
        const Size size = window_size_();
        if (size == view_.size) return {view_, false};
        release_queue();
        image_ = Image{};
        shared_.reset();
        if (format_ == PIXMAN_x8r8g8b8) shared_.emplace(x_, size);
        if (shared_ && !shared_->attached()) shared_.reset();
        if (!shared_) image_ = Image{size};
        view_ = shared_ ? shared_->view() : image_.view();
        return {view_, true};
    }

    void show(std::span<const Rect> areas) override {
        release_queue();
        for (const Rect& area : areas) {
            if (shared_) {
                xcb_shm_put_image(x_.get(), window_, context_, length(view_.size.width),
                                  length(view_.size.height), length(area.x), length(area.y),
                                  length(area.width), length(area.height), place(area.x),
                                  place(area.y), depth_, XCB_IMAGE_FORMAT_Z_PIXMAP, 0,
                                  shared_->segment(), 0);
            } else {
                send_copy(area);
            }
        }
        for (const Rect& area : areas) unconfirmed_ += area.area() + pixels_per_request;
        if (unconfirmed_ > most_unconfirmed_pixels) receipt_ = xcb_get_input_focus(x_.get());
        xcb_flush(x_.get());
        // Just after a frame there is most time to ask about the monitor's refreshes.
        monitor_.update();
    }

    std::optional<Refresh> refresh() override { return monitor_.refresh(); }

    bool is_watched() override {
        if (monitor_.is_monitor_off()) monitor_.update();
        return !monitor_.is_monitor_off();
    }

    FrameQueue* queue() override {
        if (!queue_)
            queue_ = shared_ ? make_x_frame_queue(x_, {window_, context_, depth_}) : nullptr;
        return queue_->get();
    }

private:
    static std::uint16_t length(int value) { return static_cast<std::uint16_t>(value); }
    static std::int16_t place(int value) { return static_cast<std::int16_t>(value); }

    /// Or what is sent next would wait behind the queue.
    void release_queue() {
        if (queue_ && *queue_) (*queue_)->release();
    }

    /// By now the server's answer is nearly always there.
    void wait_for_server() {
        if (!receipt_) return;
        x_.reply(xcb_get_input_focus_reply, *receipt_);
        receipt_.reset();
        unconfirmed_ = 0;
        // Only errors arrive here, about a window that has gone.
        while (XReply<xcb_generic_event_t>{xcb_poll_for_queued_event(x_.get())}) {
        }
    }

    void send_copy(Rect area) {
        const int rows = std::max(1, most_bytes_per_request / (area.width * 4));
        while (!area.empty()) {
            const Rect strip = area.take_top(rows);
            const std::vector<std::uint32_t> words = converted(view_, strip, format_);
            xcb_put_image(x_.get(), XCB_IMAGE_FORMAT_Z_PIXMAP, window_, context_,
                          length(strip.width), length(strip.height), place(strip.x), place(strip.y),
                          0, depth_, static_cast<std::uint32_t>(words.size() * 4),
                          reinterpret_cast<const std::uint8_t*>(words.data()));
        }
    }

    XConnection x_;
    xcb_window_t window_;
    XRefresh monitor_{window_};
    std::function<Size()> window_size_;
    xcb_gcontext_t context_;
    std::uint8_t depth_ = 24;
    pixman_format_code_t format_ = PIXMAN_x8r8g8b8;
    std::optional<SharedPixels> shared_;
    std::optional<std::unique_ptr<FrameQueue>> queue_;  ///< once it has been asked for
    Image image_;
    PixelView view_;
    std::int64_t unconfirmed_ = 0;
    std::optional<xcb_get_input_focus_cookie_t> receipt_;
};

}  // namespace

std::unique_ptr<Presenter> make_x_presenter(xcb_window_t window,
                                            std::function<Size()> window_size) {
    return std::make_unique<XPresenter>(window, std::move(window_size));
}

}  // namespace hanoi
