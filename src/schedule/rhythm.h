#pragma once

#include <optional>

#include "schedule/schedule.h"

// How long each disk waits between its moves, and which moves are rare enough to be news.

namespace hanoi {

/// From one move of the disk to its next: twice the wait of the disk above it.
Duration wait_of(const Schedule& schedule, Disk disk);

/// The bottom disk is big, and so is any from disk 6 on that waits 15 minutes or more.
bool is_big(const Schedule& schedule, Disk disk);

struct TimedMove {
    Disk disk;
    MoveCount number = 0;
    Instant lands;

    bool operator==(const TimedMove&) const = default;
};

/// The disk's next move in this round.
std::optional<TimedMove> coming_move(const Schedule& schedule, const Moment& moment, Disk disk);

std::optional<TimedMove> coming_big_move(const Schedule& schedule, const Moment& moment);

inline constexpr Duration announcement_lead = std::chrono::seconds{30};

/// The big move that lands within that time or has landed in the last ten seconds.
std::optional<TimedMove> announced_move(const Schedule& schedule, const Moment& moment);

}  // namespace hanoi
