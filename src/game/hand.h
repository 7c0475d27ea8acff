#pragma once

#include "towers/pose.h"

namespace hanoi {

/// Shows one disk being lifted, carried and put down. It only follows the game, which never waits
/// for it: taking up another disk ends at once what was still going on.
class Hand {
public:
    /// The time for each of rising, crossing and sinking.
    static constexpr Duration quick = std::chrono::milliseconds{110};

    void lift(Disk disk, Post post, Duration now, Duration stage = quick);

    /// Has the lifted disk follow the pointer; 0 is over A and 2 over C.
    void steer(double across, Duration now);

    void put_on(Post post, Duration now);

    /// None once the disk is at rest.
    std::optional<Carry> carry(Duration now) const;

    bool is_moving(Duration now) const;

private:
    Duration arrival() const;

    std::optional<Carry> start_;
    Duration started_{};
    Duration stage_ = quick;
    double destination_ = 0;
    std::optional<Post> landing_;
};

}  // namespace hanoi
