#include "idle/idle_signal.h"

#include <array>
#include <stdexcept>

#include "os/user.h"

namespace hanoi {
namespace {

struct ShellWatch {
    Bus& bus;
    Bus::Object monitor;
    std::uint64_t milliseconds;
    PresenceListener listener;
    std::optional<std::uint32_t> away_watch;

    bool begin() {
        away_watch = bus.ask<std::uint32_t>(monitor, "AddIdleWatch", {milliseconds});
        return away_watch.has_value();
    }

    /// The shell sends each program only the signals of its own watches.
    void hear(const Bus::Values& watch) const {
        const bool is_away = away_watch && watch == Bus::Values{*away_watch};
        if (is_away) bus.ask<std::uint32_t>(monitor, "AddUserActiveWatch");
        listener(is_away ? Presence::away : Presence::here);
    }
};

}  // namespace

std::unique_ptr<DisplayServer> connect_to_display_server() {
    if (!environment_variable("WAYLAND_DISPLAY").empty()) {
#ifdef HANOI_WAYLAND
        return connect_to_wayland_server();
#else
        throw std::runtime_error("this hanoi was built without Wayland, which this desktop uses");
#endif
    }
    if (!environment_variable("DISPLAY").empty()) {
#ifdef HANOI_X11
        return connect_to_x_server();
#else
        throw std::runtime_error("this hanoi was built without X11, which this desktop uses");
#endif
    }
    throw std::runtime_error(
        "there is no desktop here to give a signal of idleness; check WAYLAND_DISPLAY or DISPLAY");
}

bool watch_shell_idleness(Bus& session, std::chrono::milliseconds after,
                          const PresenceListener& listener) {
    const std::array<Bus::Object, 2> monitors{
        {{"org.gnome.Mutter.IdleMonitor", "/org/gnome/Mutter/IdleMonitor/Core"},
         {"org.cinnamon.Muffin.IdleMonitor", "/org/cinnamon/Muffin/IdleMonitor/Core"}}};
    for (const Bus::Object& monitor : monitors) {
        const auto watch = std::make_shared<ShellWatch>(
            ShellWatch{session, monitor, static_cast<std::uint64_t>(after.count()), listener});
        session.listen(monitor, "WatchFired",
                       [watch](const Bus::Values& fired) { watch->hear(fired); });
        if (!watch->begin()) continue;
        session.listen(
            {"org.freedesktop.DBus", ""}, "NameOwnerChanged",
            [watch](const Bus::Values&) {
                watch->listener(Presence::here);
                watch->begin();
            },
            "arg0='" + monitor.service + "'");
        return true;
    }
    return false;
}

}  // namespace hanoi
