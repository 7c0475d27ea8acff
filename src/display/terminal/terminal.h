#pragma once

#include <memory>

#include "calendar/instant.h"
#include "frame/grid.h"
#include "os/posix/signal_queue.h"

struct screen;

namespace hanoi {

/// A cell's look in a terminal's terms.
struct CellColours {
    int ink = 0;
    int ground = 0;
    bool is_bright = false;
    bool is_reversed = false;
};

/// For a terminal of that many colours, which may be none.
CellColours cell_colours(const Cell& cell, Colour background, int colours);

/// The terminal of standard output, which it takes over for as long as it lives. ncurses itself
/// gives it back for the time of a Ctrl+Z.
class Terminal {
public:
    /// How much unused sending time may be saved up for a frame in which everything changes.
    static constexpr Duration longest_burst = std::chrono::milliseconds{150};

    /// Throws if there is none that can show a picture.
    Terminal();

    GridSpace space() const;

    /// Returns how long to wait before the next grid, so that a slow connection is not flooded.
    Duration show(Grid grid);

    enum class News { none, resized, escape_key, other_key, ended };

    /// Sleeps that long, or until something happens.
    News wait(Duration time);

private:
    struct Ender {
        void operator()(screen* curses) const;
    };

    News read_keys();
    void put(Offset at, const Cell& cell, Colour background) const;

    SignalQueue signals_{{SIGTERM, SIGINT, SIGHUP, SIGQUIT}};
    std::unique_ptr<FILE, int (*)(FILE*)> keyboard_;
    std::unique_ptr<screen, Ender> curses_;
    bool has_blocks_ = false;
    int colours_ = 0;
    Grid shown_;
};

}  // namespace hanoi
