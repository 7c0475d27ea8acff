#include <poll.h>
#include <sys/eventfd.h>
#include <sys/signalfd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "base/errors.h"
#include "os/posix/signal_queue.h"
#include "os/signals.h"

namespace hanoi {
namespace {

/// It counts rounds and reads no clock, so time in which a host has frozen the program is left out.
void keep_watch(std::atomic<bool>& is_fed, const std::stop_token& end) {
    constexpr int round_milliseconds = 10'000;
    constexpr int most_rounds = 6;
    constexpr int milliseconds_to_stop = 3'000;
    const SignalQueue stops{{SIGTERM, SIGINT}};
    const Descriptor ended{eventfd(0, EFD_CLOEXEC)};
    const std::stop_callback wake{end, [&] { eventfd_write(ended.get(), 1); }};
    std::array<pollfd, 2> sources{{{ended.get(), POLLIN, 0}, {stops.descriptor(), POLLIN, 0}}};
    for (int rounds = 0; rounds < most_rounds; rounds = is_fed.exchange(false) ? 0 : rounds + 1) {
        if (poll(sources.data(), sources.size(), round_milliseconds) <= 0) continue;
        if (poll(sources.data(), 1, milliseconds_to_stop) == 0) _exit(EXIT_SUCCESS);
        return;
    }
    log_to_stderr("the display has not answered for a minute");
    _exit(EXIT_FAILURE);
}

}  // namespace

void ignore_stray_signals() {
    for (const int number : stray_signals) std::signal(number, SIG_IGN);
}

void listen_for_reloads() {
    const sigset_t signals = signal_set({SIGHUP});
    sigprocmask(SIG_BLOCK, &signals, nullptr);
}

void stop_listening_for_reloads() {
    const sigset_t signals = signal_set({SIGHUP});
    sigprocmask(SIG_UNBLOCK, &signals, nullptr);
}

void listen_for_stops() {
    const sigset_t signals = signal_set({SIGTERM, SIGINT});
    sigprocmask(SIG_BLOCK, &signals, nullptr);
}

bool is_stop_requested() {
    sigset_t pending;
    return sigpending(&pending) == 0 &&
           (sigismember(&pending, SIGTERM) == 1 || sigismember(&pending, SIGINT) == 1);
}

bool take_reload_request() {
    const sigset_t signals = signal_set({SIGHUP});
    const timespec no_wait{};
    return sigtimedwait(&signals, nullptr, &no_wait) == SIGHUP;
}

bool has_hung_up() {
    // A blocked signal is kept even under nohup, which ignores it.
    struct sigaction usual {};
    sigaction(SIGHUP, nullptr, &usual);
    return take_reload_request() && usual.sa_handler != SIG_IGN;
}

Watchdog::Watchdog() {
    // The thread must take no signal that the others wait for.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    thread_ = std::jthread{[this](const std::stop_token& end) { keep_watch(is_fed_, end); }};
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

SignalQueue::SignalQueue(std::initializer_list<int> numbers) {
    const sigset_t signals = signal_set(numbers);
    descriptor_ = Descriptor{signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK)};
    if (descriptor() < 0)
        throw std::system_error(errno, std::generic_category(), "cannot watch for signals");
    sigprocmask(SIG_BLOCK, &signals, nullptr);
}

std::optional<int> SignalQueue::take() {
    signalfd_siginfo signal{};
    if (read(descriptor(), &signal, sizeof signal) <= 0) return std::nullopt;
    return static_cast<int>(signal.ssi_signo);
}

}  // namespace hanoi
