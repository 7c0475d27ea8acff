#pragma once

#include <atomic>
#include <thread>

namespace hanoi {

// In a Windows console, Ctrl+Break stands for SIGHUP, and Ctrl+C and closing it for the other two.

/// Ignores the signals that would end the program for no good reason.
void ignore_stray_signals();

/// From now on SIGHUP asks for a reload. Call it before any thread starts, since threads inherit
/// the signals that are blocked.
void listen_for_reloads();

/// For a mode that has no reload. SIGHUP ends it again, even one that has come in the meantime.
void stop_listening_for_reloads();

/// Whether one was asked for since the last call.
bool take_reload_request();

/// Whether the terminal has gone, for a mode that listens for reloads but has none to do.
bool has_hung_up();

/// From now on SIGTERM and SIGINT only ask for a stop. The same rule about threads applies.
void listen_for_stops();

bool is_stop_requested();

/// For as long as it lives, it ends a program that is stuck waiting for a display server: three
/// seconds after a stop was asked for, or with a failure a minute after it was last fed. The waits
/// of SDL, Xlib and libwayland have no limit of their own. Windows has no such server.
class Watchdog {
public:
    Watchdog();
    void feed() { is_fed_ = true; }

private:
    std::atomic<bool> is_fed_ = true;
    std::jthread thread_;
};

}  // namespace hanoi
