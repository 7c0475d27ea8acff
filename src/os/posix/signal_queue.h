#pragma once

#include <csignal>
#include <initializer_list>
#include <optional>

#include "os/posix/descriptor.h"

namespace hanoi {

/// This program ignores them, and a child must not. Without SIGPIPE a write reports the closed
/// pipe, and xsecurelock sends SIGUSR1 when a saver may start afresh.
inline constexpr std::initializer_list<int> stray_signals{SIGPIPE, SIGUSR1};

inline sigset_t signal_set(std::initializer_list<int> numbers) {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int number : numbers) sigaddset(&signals, number);
    return signals;
}

/// Turns signals into something to wait for with poll(). They stay blocked to the end, so that a
/// second one cannot spoil a clean exit.
class SignalQueue {
public:
    /// By default, those that ask the program to end.
    explicit SignalQueue(std::initializer_list<int> numbers = {SIGTERM, SIGINT, SIGHUP});

    /// Readable once one has come.
    int descriptor() const { return descriptor_.get(); }

    std::optional<int> take();

private:
    Descriptor descriptor_;
};

}  // namespace hanoi
