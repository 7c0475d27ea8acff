#include "display/runner.h"

#ifdef HANOI_TERMINAL
#include "display/pacer.h"
#include "display/terminal/terminal.h"
#else
#include "os/user.h"
#endif

namespace hanoi {

#ifdef HANOI_TERMINAL

Parting run_in_terminal(const DisplayOptions& options, Scene& scene) {
    Terminal terminal;
    const Clock clock{options.wall_shift};
    Pacer pacer;
    pacer.set_rate(options.frames_per_second);
    Duration line_free_at{};
    const Duration deadline = options.deadline();
    for (Now now = clock.now(); now.uptime < deadline; now = clock.now()) {
        if (now.uptime >= std::max(pacer.due(), line_free_at)) {
            GridFrame frame = scene.grid(terminal.space(), now.at(pacer.time_to_show(now.uptime)));
            line_free_at = std::max(line_free_at, now.uptime - Terminal::longest_burst) +
                           terminal.show(std::move(frame.grid));
            pacer.drew(now.uptime, frame.hints.lasts);
        }
        const Duration due = std::min(std::max(pacer.due(), line_free_at), deadline);
        switch (terminal.wait(due - clock.uptime())) {
            case Terminal::News::none: break;
            case Terminal::News::resized: pacer.hurry(); break;
            case Terminal::News::other_key:
                if (options.exit_policy == ExitPolicy::escape_key) break;
                [[fallthrough]];
            case Terminal::News::escape_key: return Parting::by_key;
            case Terminal::News::ended: return Parting::otherwise;
        }
    }
    return Parting::otherwise;
}

#else

Parting run_in_terminal(const DisplayOptions& /*options*/, Scene& /*scene*/) {
    require_linux("--terminal", "--theme emacs shows the same in a window");
    throw std::runtime_error(
        "this hanoi was built without ncurses, so it cannot draw in a terminal");
}

#endif

}  // namespace hanoi
