#include "os/signals.h"

#include "os/windows/win32.h"

namespace hanoi {
namespace {

// Windows calls a console's handlers on a thread of its own, with no way to pass them anything.
HANDLE reload_request() {
    static const KernelObject event{CreateEventW(nullptr, FALSE, FALSE, nullptr)};
    return event.get();
}

HANDLE stop_request() {
    static const KernelObject event{CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    return event.get();
}

BOOL WINAPI on_break_key(DWORD kind) {
    return kind == CTRL_BREAK_EVENT ? SetEvent(reload_request()) : FALSE;
}

BOOL WINAPI on_stop(DWORD kind) {
    if (kind == CTRL_BREAK_EVENT) return FALSE;
    SetEvent(stop_request());
    // A console that is closed ends the program as soon as this returns.
    if (kind != CTRL_C_EVENT) Sleep(INFINITE);
    return TRUE;
}

}  // namespace

void ignore_stray_signals() {}

void listen_for_reloads() {
    SetConsoleCtrlHandler(on_break_key, TRUE);
}

void stop_listening_for_reloads() {
    SetConsoleCtrlHandler(on_break_key, FALSE);
}

bool take_reload_request() {
    return WaitForSingleObject(reload_request(), 0) == WAIT_OBJECT_0;
}

void listen_for_stops() {
    SetConsoleCtrlHandler(on_stop, TRUE);
}

bool is_stop_requested() {
    return WaitForSingleObject(stop_request(), 0) == WAIT_OBJECT_0;
}

bool has_hung_up() {
    return take_reload_request();
}

Watchdog::Watchdog() = default;

}  // namespace hanoi
