#pragma once

#include "towers/pose.h"

namespace hanoi {

inline constexpr Tower story_tower{4};

/// One moment of the slide that introduces the puzzle.
struct PuzzleStory {
    enum class Act { goal, rule, idea };

    /// At `time` into a slot of that `length`.
    PuzzleStory(Duration time, Duration length);

    Act act = Act::goal;
    Pose pose{Position{story_tower.disks}};
    bool refused = false;  ///< a larger disk has just met a smaller one, over B
    int step = 0;          ///< of the idea's three, from 1; 0 before they begin
    Duration lasts{};
};

}  // namespace hanoi
