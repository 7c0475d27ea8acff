#include "display/x11/x_refresh.h"

#include <xcb/present.h>
#include <xcb/randr.h>

#include <algorithm>
#include <span>
#include <vector>

#include "display/x11/x_monitors.h"
#include "frame/geometry.h"

namespace hanoi {
namespace {

/// Present gives the time at which the monitor begins on its first line. A small frame that is
/// begun this much earlier arrives while the monitor is between two pictures, and does not tear.
constexpr std::chrono::microseconds time_to_paint{1500};

double rate_of(const xcb_randr_mode_info_t& mode) {
    double pixels = 1.0 * mode.htotal * mode.vtotal;
    if ((mode.mode_flags & XCB_RANDR_MODE_FLAG_DOUBLE_SCAN) != 0) pixels *= 2;
    if ((mode.mode_flags & XCB_RANDR_MODE_FLAG_INTERLACE) != 0) pixels /= 2;
    return pixels > 0 ? mode.dot_clock / pixels : 0;
}

}  // namespace

XRefresh::XRefresh(xcb_window_t window) : window_(window) {
    if (x_.has_extension(xcb_present_id))
        xcb_present_select_input(x_.get(), xcb_generate_id(x_.get()), window,
                                 XCB_PRESENT_EVENT_MASK_COMPLETE_NOTIFY);
}

/// Of the monitor that shows the most of the window.
std::optional<Duration> XRefresh::mode_period() const {
    if (!x_.has_extension(xcb_randr_id)) return std::nullopt;
    xcb_connection_t* const x = x_.get();
    const auto asked = xcb_randr_get_screen_resources_current(x, window_);
    const auto size = x_.reply(xcb_get_geometry_reply, xcb_get_geometry(x, window_));
    const auto all = x_.reply(xcb_randr_get_screen_resources_current_reply, asked);
    if (!size || !all) return std::nullopt;

    std::vector<xcb_randr_get_crtc_info_cookie_t> questions;
    for (const xcb_randr_crtc_t crtc :
         std::span{xcb_randr_get_screen_resources_current_crtcs(all.get()), all->num_crtcs})
        questions.push_back(xcb_randr_get_crtc_info(x, crtc, all->config_timestamp));
    const auto place = x_.reply(xcb_translate_coordinates_reply,
                                xcb_translate_coordinates(x, window_, size->root, 0, 0));

    std::pair<std::int64_t, xcb_randr_mode_t> best{0, XCB_NONE};
    for (const auto question : questions) {
        const auto crtc = x_.reply(xcb_randr_get_crtc_info_reply, question);
        if (!crtc || !place) continue;
        const Rect shown = Rect{place->dst_x, place->dst_y, size->width, size->height}.intersection(
            {crtc->x, crtc->y, crtc->width, crtc->height});
        if (shown.area() > best.first) best = {shown.area(), crtc->mode};
    }
    const std::span modes{xcb_randr_get_screen_resources_current_modes(all.get()), all->num_modes};
    const auto mode = std::ranges::find(modes, best.second, &xcb_randr_mode_info_t::id);
    return mode == modes.end() ? std::nullopt : refresh_period(rate_of(*mode));
}

/// Reads the answer to the last question, and asks about the next refresh.
std::optional<XRefresh::VerticalBlank> XRefresh::latest_blank() {
    if (!x_.has_extension(xcb_present_id)) return std::nullopt;
    std::optional<VerticalBlank> latest;
    while (const XReply<xcb_generic_event_t> event{xcb_poll_for_event(x_.get())}) {
        if (event->response_type != XCB_GE_GENERIC) continue;
        const auto& news = reinterpret_cast<const xcb_present_complete_notify_event_t&>(*event);
        latest = {std::chrono::microseconds{std::uint64_t{news.ust}}, news.msc};
    }
    xcb_present_notify_msc(x_.get(), window_, 0, 0, 1, 0);
    xcb_flush(x_.get());
    return latest;
}

void XRefresh::update() {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_update_) return;

    is_monitor_off_ = dpms_state(x_).is_monitor_off;
    // The touch that wakes a monitor should soon wake the picture too.
    next_update_ = now + std::chrono::milliseconds{is_monitor_off_ ? 50 : 950};
    if (is_monitor_off_) return;

    const auto period = mode_period();
    refresh_ = period ? std::optional<Refresh>{{*period}} : std::nullopt;
    const auto latest = period ? latest_blank() : std::nullopt;
    if (!latest) return;
    if (first_blank_ && latest->count > first_blank_->count) {
        const Duration measured = Duration{latest->time - first_blank_->time} /
                                  static_cast<std::int64_t>(latest->count - first_blank_->count);
        // With no graphics card the server counts the refreshes of a monitor that it makes up.
        if (std::chrono::abs(measured - *period) < *period / 200) {
            refresh_ = {measured,
                        std::chrono::steady_clock::time_point{latest->time - time_to_paint},
                        time_to_paint};
            return;
        }
    }
    first_blank_ = latest;
}

}  // namespace hanoi
