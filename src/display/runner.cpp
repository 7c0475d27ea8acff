#include "display/runner.h"

#include "display/loop.h"
#include "display/sdl.h"
#include "display/speaker.h"
#include "os/signals.h"

namespace hanoi {
namespace {

/// Up to this the runner only sleeps. Waiting for events counts in whole milliseconds, which
/// between two frames would show as uneven motion.
constexpr Duration longest_plain_sleep = std::chrono::milliseconds{20};

std::unique_ptr<Display> display_for(const DisplayOptions& options, const SceneSource& source) {
#ifdef HANOI_WAYLAND
    if (auto covers = options.host ? nullptr : cover_wayland_monitors(options, source))
        return covers;
#endif
    if (!options.host) return open_own_windows(options, source);
#if defined(HANOI_X11) || defined(HANOI_WIN32)
    return enter_host_window(*options.host, source);
#else
    throw std::runtime_error("this hanoi was built without X11, so it cannot draw for a host");
#endif
}

}  // namespace

bool lacks_monitors() {
#ifdef HANOI_WAYLAND
    const Watchdog watchdog;
    return lacks_wayland_outputs();
#else
    return false;
#endif
}

void run_display(const DisplayOptions& options, const SceneSource& source) {
    forbid_launching_a_bus();
    Watchdog watchdog;
    const Clock clock{options.wall_shift};
    const std::unique_ptr<Display> display = display_for(options, source);
    Speaker speaker;
    // A screensaver host does its own locking, and a kiosk is never locked.
    const bool has_lock = !options.host && options.exit_policy != ExitPolicy::never;
    const std::unique_ptr<LockWatch> lock = has_lock ? make_lock_watch() : nullptr;
    Loop loop{options,
              *display,
              {clock.start(), lock.get(), source.after_frames,
               [&](std::optional<Instant> thunder) { speaker.update(thunder); }}};
    while (const auto due = loop.step(clock.now())) {
        watchdog.feed();
        const Duration time = std::max(*due - clock.uptime(), Duration{});
        Screen* const awaited = loop.awaited_screen();
        if (awaited == nullptr && time <= longest_plain_sleep) {
            if (time > Duration{})
                sleep_for(std::chrono::duration_cast<std::chrono::nanoseconds>(time));
            continue;
        }
        // SDL's own waiting would sleep through a compositor's frame callback, which is no event to
        // it.
        const auto timeout = std::chrono::ceil<std::chrono::milliseconds>(time);
        awaited == nullptr ? display->wait(timeout) : awaited->wait_until_ready(timeout);
        loop.expect_events();
    }
}

}  // namespace hanoi
