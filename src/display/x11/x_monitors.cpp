#include "display/x11/x_monitors.h"

#include <xcb/dpms.h>
#include <xcb/randr.h>
#include <xcb/xinerama.h>

#include <span>
#include <utility>

namespace hanoi {
namespace {

std::vector<Rect> randr_areas(const XConnection& x, xcb_window_t root) {
    if (!x.has_extension(xcb_randr_id)) return {};
    const auto reply =
        x.reply(xcb_randr_get_monitors_reply, xcb_randr_get_monitors(x.get(), root, 1));
    if (!reply) return {};
    std::vector<Rect> areas;
    for (auto each = xcb_randr_get_monitors_monitors_iterator(reply.get()); each.rem > 0;
         xcb_randr_monitor_info_next(&each)) {
        areas.push_back({each.data->x, each.data->y, each.data->width, each.data->height});
    }
    // A monitor that was divided with --setmonitor stays listed beside its parts.
    const auto is_divided = [all = areas](const Rect& whole) {
        return std::ranges::count_if(all, [&](const Rect& part) {
                   return part != whole && whole.intersection(part) == part;
               }) > 1;
    };
    std::erase_if(areas, is_divided);
    return areas;
}

std::vector<Rect> xinerama_areas(const XConnection& x) {
    if (!x.has_extension(xcb_xinerama_id)) return {};
    const auto reply =
        x.reply(xcb_xinerama_query_screens_reply, xcb_xinerama_query_screens(x.get()));
    if (!reply) return {};
    std::vector<Rect> areas;
    for (const auto& head :
         std::span{xcb_xinerama_query_screens_screen_info(reply.get()), reply->number}) {
        areas.push_back({head.x_org, head.y_org, head.width, head.height});
    }
    return areas;
}

}  // namespace

std::vector<Monitor> x_monitors(const XConnection& x) {
    std::vector<Monitor> monitors;
    int number = 0;
    for (auto screens = xcb_setup_roots_iterator(xcb_get_setup(x.get())); screens.rem > 0;
         xcb_screen_next(&screens), ++number) {
        std::vector<Rect> areas = randr_areas(x, screens.data->root);
        if (areas.empty() && number == 0) areas = xinerama_areas(x);
        if (areas.empty())
            areas = {{0, 0, screens.data->width_in_pixels, screens.data->height_in_pixels}};
        for (const Rect& area : areas) monitors.push_back({area, number});
    }
    return arranged(monitors, false);
}

DpmsState dpms_state(const XConnection& x) {
    if (!x.has_extension(xcb_dpms_id)) return {};
    const auto info = x.reply(xcb_dpms_info_reply, xcb_dpms_info(x.get()));
    if (!info || info->state == 0) return {};
    return {.is_enabled = true, .is_monitor_off = info->power_level != XCB_DPMS_DPMS_MODE_ON};
}

void XPower::set_on(bool on) {
    if ((on && !was_enabled_) || !x_.has_extension(xcb_dpms_id)) return;
    if (!was_enabled_) was_enabled_ = dpms_state(x_).is_enabled;
    // A level can be forced only while DPMS is enabled.
    x_.succeeded(xcb_dpms_enable_checked(x_.get()));
    x_.succeeded(xcb_dpms_force_level_checked(x_.get(),
                                              on ? XCB_DPMS_DPMS_MODE_ON : XCB_DPMS_DPMS_MODE_OFF));
    if (on && std::exchange(was_enabled_, std::nullopt) == false)
        x_.succeeded(xcb_dpms_disable_checked(x_.get()));
}

}  // namespace hanoi
