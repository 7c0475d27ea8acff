#pragma once

#include <optional>
#include <vector>

#include "maths/solver.h"

// The shortest way from any position to the whole tower on one post. All but
// shortest_moves() are O(disks).

namespace hanoi {

/// One disk moves to where it is needed, and the tower of all smaller disks follows it there.
struct Leg {
    Move move;
    Tower followers;  ///< of no disks, after disk 1
};

std::vector<Leg> shortest_way(const Position& position, Post goal);

/// None if the tower is there already.
std::optional<Move> best_move(const Position& position, Post goal);

/// Every one of them, so only for a low tower.
std::vector<Move> shortest_moves(Position position, Post goal);

MoveCount moves_left(const Position& position, Post goal);

}  // namespace hanoi
