#include <poll.h>

#include <array>
#include <format>

#include "display/display.h"
#include "display/x11/x_presenter.h"
#include "os/posix/signal_queue.h"

namespace hanoi {
namespace {

/// Draws straight into the host's window. SDL's video stays off: it gets no events for a foreign
/// window, and would ask for input, take the focus and keep the monitor awake.
class HostDisplay : public Display {
public:
    HostDisplay(const HostWindow& host, const SceneSource& source)
        : window_(host.id.value_or(x_.screen().root)) {
        const std::uint32_t events = XCB_EVENT_MASK_EXPOSURE | XCB_EVENT_MASK_STRUCTURE_NOTIFY |
                                     XCB_EVENT_MASK_VISIBILITY_CHANGE;
        xcb_change_window_attributes(x_.get(), window_, XCB_CW_EVENT_MASK, &events);
        const auto attributes =
            x_.reply(xcb_get_window_attributes_reply, xcb_get_window_attributes(x_.get(), window_));
        const auto geometry = x_.reply(xcb_get_geometry_reply, xcb_get_geometry(x_.get(), window_));
        if (!attributes || !geometry || attributes->_class != XCB_WINDOW_CLASS_INPUT_OUTPUT) {
            throw std::runtime_error(
                std::format("this display has no window {:#x} to draw in; check --window-id or "
                            "XSCREENSAVER_WINDOW",
                            window_));
        }
        size_ = {geometry->width, geometry->height};
        screen_.emplace(make_x_presenter(window_, [this] { return size_; }), source);
        screen_->set_hidden(attributes->map_state != XCB_MAP_STATE_VIEWABLE);
    }

    bool handle_events(Now /*now*/) override {
        const auto [signalled, heard] = poll_both(0);
        if (signalled) return false;
        const auto next = heard ? xcb_poll_for_event : xcb_poll_for_queued_event;
        while (const XReply<xcb_generic_event_t> event{next(x_.get())}) {
            if (!handle(*event)) return false;
        }
        return xcb_connection_has_error(x_.get()) == 0;
    }

    std::span<Screen> screens() override { return {&*screen_, 1}; }

    void wait(std::chrono::milliseconds time) override {
        poll_both(static_cast<int>(time.count()));
    }

private:
    /// Whether a signal has come, and whether the X server has spoken.
    std::pair<bool, bool> poll_both(int milliseconds) const {
        std::array<pollfd, 2> sources{
            {{signals_.descriptor(), POLLIN, 0}, {xcb_get_file_descriptor(x_.get()), POLLIN, 0}}};
        poll(sources.data(), sources.size(), milliseconds);
        return {sources[0].revents != 0, sources[1].revents != 0};
    }

    bool handle(const xcb_generic_event_t& event) {
        switch (event.response_type & 0x7f) {
            case XCB_DESTROY_NOTIFY: return false;
            case XCB_UNMAP_NOTIFY: screen_->set_hidden(true); break;
            case XCB_VISIBILITY_NOTIFY:
                screen_->set_hidden(
                    reinterpret_cast<const xcb_visibility_notify_event_t&>(event).state ==
                    XCB_VISIBILITY_FULLY_OBSCURED);
                break;
            case XCB_CONFIGURE_NOTIFY: {
                const auto& change = reinterpret_cast<const xcb_configure_notify_event_t&>(event);
                size_ = {change.width, change.height};
                screen_->expose();
                break;
            }
            case XCB_EXPOSE:
                screen_->set_hidden(false);
                screen_->expose();
                break;
            default: break;
        }
        return true;
    }

    XConnection x_;
    SignalQueue signals_;
    xcb_window_t window_;
    Size size_;
    std::optional<Screen> screen_;
};

}  // namespace

std::unique_ptr<Display> enter_host_window(const HostWindow& window, const SceneSource& source) {
    return std::make_unique<HostDisplay>(window, source);
}

}  // namespace hanoi
