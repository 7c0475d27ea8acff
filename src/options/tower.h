#pragma once

#include <optional>

#include "config/settings.h"
#include "maths/game.h"
#include "maths/move.h"

namespace hanoi {

// The options that describe a tower and where it starts.

namespace option {

extern const Option<int> disks;
extern const Option<int> playable_disks;
extern const Option<int> posts;
extern const Option<Post> any_goal;  ///< for the modes that have `posts`
extern const Option<Post> goal;
extern const Option<Duration> period;
extern const Option<MoveCount> move;
extern const Option<Position> position;
extern const Option<Position> playable_position;

}  // namespace option

Post read_goal(const Settings& settings);

/// With `posts`, and a goal among them.
Tower read_tower(const Settings& settings, int disks);

/// From `position` or `disks`, whichever came later. Throws BadInput if both are on the command
/// line and disagree.
Position read_start(const Settings& settings, int usual_disks);

/// The value of `move`. Throws BadInput if the way from `start` is shorter than that.
std::optional<MoveCount> read_move(const Settings& settings, const Position& start);
std::optional<MoveCount> read_move(const Settings& settings, const Tower& tower);

}  // namespace hanoi
