#pragma once

#include <optional>

#include "hall/sky.h"
#include "schedule/schedule.h"

// When what happens around an End. It all follows from the clock, like the rest of the scene.

namespace hanoi {

enum class Act {
    calm,
    build_up,  ///< the last minute
    strike,    ///< lightning, while the light fails
    darkness,  ///< with the boot sequence
    dawn,      ///< the towers return
};

struct Flash {
    unsigned seed = 0;      ///< picks the bolt's shape
    double light = 0;       ///< from 1 as it strikes down to 0
    bool near = false;      ///< strikes inside, and lights the whole room
    bool is_first = false;  ///< of the near ones
};

struct EndState {
    Act act = Act::calm;
    Instant end;         ///< the End that the act belongs to
    bool final = false;  ///< whether that is the last move, not the bottom disk's
    Omen omen;
    std::optional<double> sign;  ///< as in a Pose
    Point shake;                 ///< each way up to 1
    double dark = 0;             ///< how far the picture has gone out, from 0 to 1
    double boot = 0;             ///< how far the boot sequence has come, from 0 to 1
    std::optional<Flash> flash;
    Duration lasts = std::chrono::hours{1};
};

EndState end_state(const Schedule& schedule, const Moment& moment);

}  // namespace hanoi
