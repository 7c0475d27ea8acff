#pragma once

#include <functional>
#include <string_view>

#include "maths/solver.h"

namespace hanoi {

using TextSink = std::function<void(std::string_view)>;

/// Writes up to `count` moves of the shortest way, after the first `skipped`, as `DISK FROM TO`
/// lines, in large pieces.
void print_moves(const Position& start, Post goal, MoveCount skipped, MoveCount count,
                 const TextSink& sink);

/// The same for a whole tower, with any number of posts.
void print_tower(Tower tower, MoveCount skipped, MoveCount count, const TextSink& sink);

}  // namespace hanoi
