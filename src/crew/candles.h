#pragma once

#include "crew/staging.h"
#include "schedule/schedule.h"

namespace hanoi {

/// How brightly a monk's candle burns, from 0 to 1. At each landing the row is the number of moves
/// in binary. While a disk flies, the candles before its own go out one by one, and then that is
/// lit.
double flame_of(Disk monk, MoveCount moves_done, const Pose& pose, Duration period);

/// A candle before each seat.
class Candles {
public:
    Candles(const Staging& staging, const Puppets& puppets);

    void draw(Frame& frame, MoveCount moves_done, const Pose& pose, Duration period);

private:
    std::vector<Point> wicks_;
    Artwork burning_;
    CachedLayers<> unlit_;
    CachedLayers<std::array<std::uint8_t, max_disks>> flames_;
};

}  // namespace hanoi
