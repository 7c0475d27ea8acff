#pragma once

#include <optional>
#include <vector>

#include "maths/move.h"
#include "maths/position.h"

namespace hanoi {

// Frame and Stewart's method for any number of posts: put some of the top disks aside with the help
// of all posts, move the rest without the post that they block, and bring the top ones back.

MoveCount moves_needed(const Tower& tower);

struct Progress {
    Position position;
    std::optional<Move> next;
};

/// Where the method stands after that many moves, in O(disks²) at worst.
Progress frame_stewart(const Tower& tower, MoveCount moves);

/// Walks the solution. It keeps no list of moves: with three posts the bits of a move's number say
/// which disk moves and where every disk is.
class Solver {
public:
    explicit Solver(Tower tower);

    const Tower& tower() const { return tower_; }
    const Position& position() const { return position_; }
    MoveCount moves_made() const { return made_; }
    MoveCount total() const { return total_; }

    /// The move that comes next; none once the tower has arrived.
    std::optional<Move> peek() const;

    /// Makes the next move and returns it; with three posts in O(1).
    std::optional<Move> next();

    /// Goes to where that many moves are made. Throws std::out_of_range past total().
    void seek(MoveCount moves);

private:
    Post after_hops(Disk disk, MoveCount hops) const;

    Tower tower_;
    Position position_;
    MoveCount total_;
    MoveCount made_ = 0;
};

/// The disk that moves in the given move (counted from 1) of any tower.
Disk disk_of_move(MoveCount move);

/// The number of the disk's next move after `moves`; none if it has reached its last place.
std::optional<MoveCount> next_move_of(Disk disk, MoveCount moves, int disks);

/// The calls that the recursive solution has in progress while it makes the given move, outermost
/// first. Empty for move 0.
std::vector<Tower> call_stack(Tower tower, MoveCount move);

}  // namespace hanoi
