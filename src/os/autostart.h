#pragma once

#include <chrono>
#include <expected>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "os/process.h"

namespace hanoi {

// How the saver comes to start while the user is away. Windows does that itself. On Linux it takes
// the display server, so there the module `idle` defines these.

bool is_autostart_on();

/// How long the user must be away, if the system keeps that time itself.
std::optional<std::chrono::seconds> system_absence();

/// `options` are those of `hanoi idle`. Returns an error message if the setting was stored but
/// cannot take effect now. This and `switch_autostart_off` throw if nothing can be changed.
std::expected<void, std::string> switch_autostart_on(std::chrono::seconds after,
                                                     const CommandLine& options);
void switch_autostart_off();

/// When the desktop itself blanks or locks the screen, which ends any saver.
struct Blanking {
    std::chrono::seconds after;
    std::string_view where;  ///< translatable(): where to change it
};

/// None if it never does, or does not say.
std::optional<Blanking> find_blanking();

/// Runs `saver` whenever the user has been away for that long, until the session ends. Throws if
/// the desktop has no signal for it, or the session has such a watch already.
void watch_for_idleness(std::chrono::milliseconds after, const CommandLine& saver,
                        const std::function<void()>& on_start);

}  // namespace hanoi
