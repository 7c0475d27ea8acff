#include <xcb/dpms.h>
#include <xcb/res.h>
#include <xcb/screensaver.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <span>
#include <vector>

#include "base/files.h"
#include "display/x11/x_connection.h"
#include "display/x11/x_monitors.h"
#include "idle/idle_signal.h"
#include "os/user.h"

namespace hanoi {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;

/// `xdg-screensaver suspend` tells no program but the X server's own blanker. It keeps a file with
/// a line `WINDOW:PROCESS` for each player, and that process ends with the window.
bool is_held_by_xdg_screensaver() {
    std::string display = environment_variable("DISPLAY");
    std::ranges::replace(display, ':', '-');
    const std::string name = "/tmp/xdg-screensaver-" + environment_variable("USER") + "-" + display;
    std::error_code absent;
    if (!std::filesystem::is_regular_file(name, absent)) return false;
    std::ifstream file{name};
    for (std::string line; std::getline(file, line);) {
        if (is_present("/proc/" + line.substr(line.find(':') + 1) + "/exe")) return true;
    }
    return false;
}

class XServer : public DisplayServer {
public:
    XServer() {
        // The server counts a monitor that powers down as blanked too.
        if (!x_.has_extension(xcb_screensaver_id)) return;
        xcb_screensaver_select_input(x_.get(), x_.screen().root, XCB_SCREENSAVER_EVENT_NOTIFY_MASK);
        const auto info = x_.reply(xcb_screensaver_query_info_reply,
                                   xcb_screensaver_query_info(x_.get(), x_.screen().root));
        is_blank_ = info && info->state == XCB_SCREENSAVER_STATE_ON;
    }

    int descriptor() const override { return xcb_get_file_descriptor(x_.get()); }

    bool process() override {
        while (const XReply<xcb_generic_event_t> event{xcb_poll_for_event(x_.get())}) {
            if (is_event(*event, xcb_screensaver_id, XCB_SCREENSAVER_NOTIFY)) {
                is_blank_ = reinterpret_cast<const xcb_screensaver_notify_event_t&>(*event).state !=
                            XCB_SCREENSAVER_STATE_OFF;
            } else if (is_event(*event, xcb_sync_id, XCB_SYNC_ALARM_NOTIFY)) {
                presence_ = presence_ == Presence::here ? Presence::away : Presence::here;
                set_alarm();
                listener_(presence_);
            }
        }
        xcb_flush(x_.get());
        return xcb_connection_has_error(x_.get()) == 0;
    }

    bool watch_idleness(milliseconds after, PresenceListener listener) override {
        const auto counter = find_system_counter(x_, "IDLETIME");
        if (!counter || is_xwayland()) return false;
        counter_ = *counter;
        after_ = after;
        listener_ = std::move(listener);
        set_alarm();
        return true;
    }

    bool is_inhibited() override {
        return is_suspended() || is_held_by_xdg_screensaver() || is_focus_in_full_screen() ||
               is_keyboard_grabbed();
    }
    bool is_blank() const override { return is_blank_; }

    std::optional<seconds> blanking_time() const override {
        std::vector<int> times;
        if (const auto saver = x_.reply(xcb_get_screen_saver_reply, xcb_get_screen_saver(x_.get())))
            times.push_back(saver->timeout);
        if (dpms_state(x_).is_enabled) {
            const auto power =
                x_.reply(xcb_dpms_get_timeouts_reply, xcb_dpms_get_timeouts(x_.get()));
            if (power)
                times.insert(times.end(),
                             {power->standby_timeout, power->suspend_timeout, power->off_timeout});
        }
        std::erase(times, 0);
        return times.empty() ? std::nullopt : std::optional{seconds{std::ranges::min(times)}};
    }

private:
    bool is_event(const xcb_generic_event_t& event, xcb_extension_t& extension, int number) const {
        return x_.has_extension(extension) &&
               event.response_type ==
                   xcb_get_extension_data(x_.get(), &extension)->first_event + number;
    }

    bool is_xwayland() const {
        constexpr std::string_view name = "XWAYLAND";
        const auto extension = x_.reply(xcb_query_extension_reply,
                                        xcb_query_extension(x_.get(), name.size(), name.data()));
        return extension && extension->present != 0;
    }

    /// With no delta it rings once, and at once if the time has come already.
    void set_alarm() {
        const bool waits_for_absence = presence_ == Presence::here;
        constexpr std::uint32_t fields =
            XCB_SYNC_CA_COUNTER | XCB_SYNC_CA_VALUE | XCB_SYNC_CA_TEST_TYPE | XCB_SYNC_CA_DELTA;
        const xcb_sync_int64_t value = counter_value(after_.count() - (waits_for_absence ? 0 : 1));
        const std::array<std::uint32_t, 6> values{counter_,
                                                  static_cast<std::uint32_t>(value.hi),
                                                  value.lo,
                                                  waits_for_absence
                                                      ? XCB_SYNC_TESTTYPE_POSITIVE_COMPARISON
                                                      : XCB_SYNC_TESTTYPE_NEGATIVE_COMPARISON,
                                                  0,
                                                  0};
        if (alarm_ != XCB_NONE) {
            xcb_sync_change_alarm(x_.get(), alarm_, fields, values.data());
        } else {
            xcb_sync_create_alarm(x_.get(), alarm_ = xcb_generate_id(x_.get()), fields,
                                  values.data());
        }
        xcb_flush(x_.get());
    }

    xcb_atom_t atom(std::string_view name) const {
        const auto found = x_.reply(
            xcb_intern_atom_reply,
            xcb_intern_atom(x_.get(), 0, static_cast<std::uint16_t>(name.size()), name.data()));
        return found ? found->atom : xcb_atom_t{XCB_ATOM_NONE};
    }

    /// Whether that property of the window lists the state of full screen.
    bool lists_full_screen(xcb_window_t window, std::string_view name) const {
        constexpr std::uint32_t most = 1024;
        const auto found =
            x_.reply(xcb_get_property_reply,
                     xcb_get_property(x_.get(), 0, window, atom(name), XCB_ATOM_ATOM, 0, most));
        if (!found || found->format != 32) return false;
        const std::span atoms{static_cast<const xcb_atom_t*>(xcb_get_property_value(found.get())),
                              found->value_len};
        return std::ranges::count(atoms, atom("_NET_WM_STATE_FULLSCREEN")) > 0;
    }

    /// With no window manager that says which windows are in full screen, their size must tell.
    bool is_focus_in_full_screen() const {
        const auto focus = x_.reply(xcb_get_input_focus_reply, xcb_get_input_focus(x_.get()));
        for (xcb_window_t window = focus ? focus->focus : XCB_NONE;;) {
            const auto tree = x_.reply(xcb_query_tree_reply, xcb_query_tree(x_.get(), window));
            const auto box = x_.reply(xcb_get_geometry_reply, xcb_get_geometry(x_.get(), window));
            if (!tree || !box || window == tree->root) return false;
            if (lists_full_screen(window, "_NET_WM_STATE")) return true;
            if (tree->parent == tree->root && !lists_full_screen(tree->root, "_NET_SUPPORTED"))
                return std::ranges::count(x_monitors(x_),
                                          Rect{box->x, box->y, box->width, box->height},
                                          &Monitor::area) > 0;
            window = tree->parent;
        }
    }

    /// A player's XScreenSaverSuspend stops no counter and cannot be asked about, but it leaves a
    /// resource in the server. Ending it resets the counter.
    bool is_suspended() const {
        if (!x_.has_extension(xcb_res_id)) return false;
        const xcb_atom_t kind = atom("SaverSuspend");
        const auto clients = x_.reply(xcb_res_query_clients_reply, xcb_res_query_clients(x_.get()));
        if (!clients) return false;
        return std::ranges::any_of(
            std::span{xcb_res_query_clients_clients(clients.get()), clients->num_clients},
            [&](const xcb_res_client_t& client) {
                const auto owned =
                    x_.reply(xcb_res_query_client_resources_reply,
                             xcb_res_query_client_resources(x_.get(), client.resource_base));
                return owned && std::ranges::count(
                                    std::span{xcb_res_query_client_resources_types(owned.get()),
                                              owned->num_types},
                                    kind, &xcb_res_type_t::resource_type) > 0;
            });
    }

    /// A simple screen locker can be detected only by its grab of the keyboard.
    bool is_keyboard_grabbed() const {
        const auto grab =
            x_.reply(xcb_grab_keyboard_reply,
                     xcb_grab_keyboard(x_.get(), 1, x_.screen().root, XCB_CURRENT_TIME,
                                       XCB_GRAB_MODE_ASYNC, XCB_GRAB_MODE_ASYNC));
        x_.succeeded(xcb_ungrab_keyboard_checked(x_.get(), XCB_CURRENT_TIME));
        return grab && grab->status == XCB_GRAB_STATUS_ALREADY_GRABBED;
    }

    XConnection x_;
    xcb_sync_counter_t counter_ = XCB_NONE;
    xcb_sync_alarm_t alarm_ = XCB_NONE;
    milliseconds after_{};
    PresenceListener listener_;
    Presence presence_ = Presence::here;
    bool is_blank_ = false;
};

}  // namespace

std::unique_ptr<DisplayServer> connect_to_x_server() {
    return std::make_unique<XServer>();
}

}  // namespace hanoi
