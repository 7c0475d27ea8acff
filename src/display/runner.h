#pragma once

#include "display/options.h"
#include "display/screen.h"
#include "os/clock.h"
#include "ui/scene.h"

namespace hanoi {

/// The real clocks, with the wall clock set forward or back by a fixed amount.
class Clock {
public:
    explicit Clock(Duration wall_shift) : wall_shift_(wall_shift) {}

    std::chrono::steady_clock::time_point start() const { return start_; }
    Duration uptime() const { return std::chrono::steady_clock::now() - start_; }
    Now now() const { return {system_time() + wall_shift_, uptime()}; }

private:
    Duration wall_shift_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Whether there is a compositor with no monitor, on which SDL would not start.
bool lacks_monitors();

/// Shows the scenes until it is time to leave, which with listen_for_stops() a signal can ask for.
/// Throws if there is no display.
void run_display(const DisplayOptions& options, const SceneSource& source);

/// Works while run_display() does. Throws std::runtime_error.
void copy_to_clipboard(const std::string& text);

enum class Parting { by_key, otherwise };

/// Shows the scene's grids in the terminal of standard output until it is time to leave. Throws if
/// that is no terminal.
Parting run_in_terminal(const DisplayOptions& options, Scene& scene);

}  // namespace hanoi
