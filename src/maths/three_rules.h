#pragma once

#include <optional>
#include <string>

#include "maths/solver.h"

namespace hanoi {

// Solving with no recursion and no counting: all it remembers is the disk that moved last.

/// Rules 1 and 2: each disk always goes one way round, and neighbours go opposite ways.
Post next_post_round(const Tower& tower, Disk disk, Post post);

/// What rule 3 finds when it asks a disk.
enum class Verdict { moves, moved_last, covered, blocked };

Verdict verdict_on(const Tower& tower, const Position& position, std::optional<Disk> moved_last,
                   Disk disk);

/// Rule 3: the smallest disk that can move and did not move last. None once the tower has arrived.
std::optional<Move> move_by_rules(const Tower& tower, const Position& position,
                                  std::optional<Disk> moved_last);

inline std::string way_round(const Tower& tower, Disk disk) {
    return next_post_round(tower, disk, Post::A) == Post::B ? "A→B→C" : "A→C→B";
}

}  // namespace hanoi
