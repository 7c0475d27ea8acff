#include <stdexcept>

#include "display/wayland/wayland_connection.h"
#include "idle/idle_signal.h"

namespace hanoi {
namespace {

/// Both protocols hold their signal back while a window inhibits idleness.
class WaylandServer : public DisplayServer {
public:
    explicit WaylandServer(WaylandHandle<wl_display> display) : display_(std::move(display)) {}

    int descriptor() const override { return wl_display_get_fd(display_.get()); }
    bool process() override { return exchange_events(display_.get()); }

    bool watch_idleness(std::chrono::milliseconds after, PresenceListener listener) override {
        static constexpr auto away = [](void* tell, auto*) {
            (*static_cast<PresenceListener*>(tell))(Presence::away);
        };
        static constexpr auto here = [](void* tell, auto*) {
            (*static_cast<PresenceListener*>(tell))(Presence::here);
        };
        static constexpr ext_idle_notification_v1_listener notification_listener{away, here};
        static constexpr org_kde_kwin_idle_timeout_listener timeout_listener{away, here};

        listener_ = std::move(listener);
        const auto time = static_cast<std::uint32_t>(after.count());
        if (seat_ && notifier_) {
            notification_.reset(
                ext_idle_notifier_v1_get_idle_notification(notifier_.get(), time, seat_.get()));
            ext_idle_notification_v1_add_listener(notification_.get(), &notification_listener,
                                                  &listener_);
        } else if (seat_ && kde_idle_) {
            timeout_.reset(org_kde_kwin_idle_get_idle_timeout(kde_idle_.get(), seat_.get(), time));
            org_kde_kwin_idle_timeout_add_listener(timeout_.get(), &timeout_listener, &listener_);
        }
        return notification_ || timeout_;
    }

private:
    WaylandHandle<wl_display> display_;
    WaylandRegistry registry_{display_.get()};
    WaylandHandle<wl_seat> seat_ = registry_.bind_first<wl_seat>(wl_seat_interface);
    WaylandHandle<ext_idle_notifier_v1> notifier_ =
        registry_.bind_first<ext_idle_notifier_v1>(ext_idle_notifier_v1_interface);
    WaylandHandle<org_kde_kwin_idle> kde_idle_ =
        registry_.bind_first<org_kde_kwin_idle>(org_kde_kwin_idle_interface);
    WaylandHandle<ext_idle_notification_v1> notification_;
    WaylandHandle<org_kde_kwin_idle_timeout> timeout_;
    PresenceListener listener_;
};

}  // namespace

std::unique_ptr<DisplayServer> connect_to_wayland_server() {
    WaylandHandle<wl_display> display = connect_to_compositor();
    if (!display)
        throw std::runtime_error(
            "no Wayland compositor answers, so there is no signal of idleness");
    return std::make_unique<WaylandServer>(std::move(display));
}

}  // namespace hanoi
