#pragma once

#include <optional>

#include "schedule/schedule.h"
#include "ui/scene.h"

namespace hanoi {

/// A pretended time, which runs on like the real one until the present returns. Each `now` is real.
class TimeTravel {
public:
    /// Of the slider from a second to a century, on each side of the present.
    static constexpr int most_steps = 100;

    explicit TimeTravel(const Schedule& schedule) : schedule_(schedule) {}

    /// From the real time to the one that is shown.
    Duration shift() const { return shift_; }
    /// The uptime at which the present returns; none while it is shown.
    std::optional<Duration> returns_at() const { return returns_at_; }
    void advance(Now now);

    /// Each step goes a quarter further than the last.
    int step() const;
    void go_to_step(int step, Now now);

    /// The first and last year in which the monks work, at most a century from now.
    std::pair<int, int> years(Instant now) const;
    int year(Instant now) const;
    void go_to_year(int year, Now now);

    /// Goes to just before the disk's next move, if it has one left.
    void go_to_move_of(Disk disk, Now now);
    void go_to_end(Now now);
    void go_home() { go({}, {}, {}); }

private:
    void go(Duration shift, Now now, Duration stay);

    const Schedule& schedule_;
    Duration shift_{};
    std::optional<Duration> returns_at_;
};

}  // namespace hanoi
