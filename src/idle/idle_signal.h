#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "os/posix/bus.h"
#include "os/posix/descriptor.h"

namespace hanoi {

enum class Presence { here, away };

/// Is called when the user has been away for long enough, and at their first activity after that.
using PresenceListener = std::function<void(Presence)>;

/// The session's X server or compositor.
class DisplayServer {
public:
    virtual ~DisplayServer() = default;

    virtual int descriptor() const = 0;
    /// Calls any listener for what has come. False once the server has gone.
    virtual bool process() = 0;

    /// False if the server has no signal for it.
    virtual bool watch_idleness(std::chrono::milliseconds after, PresenceListener listener) = 0;

    /// Whether a program holds the saver off in a way that the server's own signal ignores.
    virtual bool is_inhibited() { return false; }
    /// Whether the server has blanked the screen.
    virtual bool is_blank() const { return false; }
    /// After how long it will.
    virtual std::optional<std::chrono::seconds> blanking_time() const { return std::nullopt; }
};

// Each throws if no server answers.
std::unique_ptr<DisplayServer> connect_to_x_server();
std::unique_ptr<DisplayServer> connect_to_wayland_server();
/// Xwayland sees only its own programs' input, so under a compositor it never stands in.
std::unique_ptr<DisplayServer> connect_to_display_server();

/// Through Mutter's idle monitor or Cinnamon's, and false if the bus has neither. It carries on
/// when the shell restarts.
bool watch_shell_idleness(Bus& session, std::chrono::milliseconds after,
                          const PresenceListener& listener);

/// Throws as watch_for_idleness() would for a desktop with no signal.
void check_idle_signal();

// The ways in which a film or a presentation holds a saver off through D-Bus. KWin's and X11's
// signals of idleness ignore them all.

bool is_inhibited_on_bus(Bus& session, Bus& system);

/// Calls `changed` when an inhibitor may have come or gone.
void listen_to_inhibitors(Bus& session, Bus& system, const std::function<void()>& changed);

/// Held by the one `hanoi idle` of a session. The system lets go of it however that ends.
class InstanceLock {
public:
    /// Throws if another holds it.
    InstanceLock();

private:
    Descriptor file_;
};

/// Ends the one that holds it, if any, and waits for that.
void stop_running_instance();

}  // namespace hanoi
