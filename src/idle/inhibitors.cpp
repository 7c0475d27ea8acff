#include <algorithm>

#include "base/strings.h"
#include "idle/idle_signal.h"

namespace hanoi {
namespace {

struct InhibitorServices {
    Bus::Object kde{"org.kde.Solid.PowerManagement", "/org/kde/Solid/PowerManagement/PolicyAgent",
                    "org.kde.Solid.PowerManagement.PolicyAgent"};
    /// Also MATE's and Cinnamon's.
    Bus::Object gnome{"org.gnome.SessionManager", "/org/gnome/SessionManager"};
    Bus::Object xfce_power{"org.xfce.PowerManager", "/org/freedesktop/PowerManagement/Inhibit",
                           "org.freedesktop.PowerManagement.Inhibit"};
    Bus::Object xfce_saver{"org.xfce.ScreenSaver", "/org/xfce/ScreenSaver"};
    Bus::Object logind{"org.freedesktop.login1", "/org/freedesktop/login1",
                       "org.freedesktop.login1.Manager"};
};

}  // namespace

bool is_inhibited_on_bus(Bus& session, Bus& system) {
    constexpr std::uint32_t kde_screen_settings = 4;
    constexpr std::uint32_t gnome_idleness = 8;
    const InhibitorServices services;
    const std::string blocked =
        system.property<std::string>(services.logind, "BlockInhibited").value_or("");
    return session.ask<bool>(services.kde, "HasInhibition", {kde_screen_settings}) == true ||
           session.ask<bool>(services.gnome, "IsInhibited", {gnome_idleness}) == true ||
           session.ask<bool>(services.xfce_power, "HasInhibit") == true ||
           session.ask<std::string>(services.xfce_saver, "GetInhibitors") ||
           std::ranges::count(split(blocked, ":"), "idle") > 0;
}

void listen_to_inhibitors(Bus& session, Bus& system, const std::function<void()>& changed) {
    const InhibitorServices services;
    const auto listener = [changed](const Bus::Values&) { changed(); };
    session.listen(services.kde, "InhibitionsChanged", listener);
    session.listen_to_properties(services.kde, listener);
    session.listen(services.gnome, "InhibitorAdded", listener);
    session.listen(services.gnome, "InhibitorRemoved", listener);
    session.listen(services.xfce_power, "HasInhibitChanged", listener);
    system.listen_to_properties(services.logind, listener);
}

}  // namespace hanoi
