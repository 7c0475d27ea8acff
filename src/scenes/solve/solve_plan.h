#pragma once

#include <optional>
#include <tuple>

#include "calendar/instant.h"
#include "maths/solver.h"

namespace hanoi {

inline constexpr Duration rest_between_towers = std::chrono::seconds{2};

/// Where the endless series of towers stands.
struct SolveState {
    int disks = 0;
    MoveCount moves_done = 0;
    Duration into_move{};
    Duration time_left{};
    std::optional<Duration> into_rest;  ///< once the tower has arrived

    /// Of a rest, also while the next tower fades in: the last one's disks, and how long it has
    /// lasted.
    std::optional<std::pair<int, Duration>> after_tower;

    /// Differs whenever the words about it do.
    using WordsKey = std::tuple<int, MoveCount, Int128>;
    WordsKey key() const { return {disks, moves_done, seconds_up(time_left)}; }
};

/// Towers of 3 to 8 disks in turn, or one tower again and again.
struct SolvePlan {
    std::optional<int> disks;
    Post goal = Post::C;
    Duration period = std::chrono::seconds{1};
    MoveCount head_start = 0;  ///< moves of the first tower that are made at the start
    int posts = usual_posts;

    Tower tower_of(int size) const { return {size, Post::A, goal, posts}; }
    MoveCount moves_of(int size) const { return moves_needed(tower_of(size)); }

    int fewest_disks() const { return disks.value_or(3); }
    int most_disks() const { return disks.value_or(8); }

    int disks_after(int size) const { return size == most_disks() ? fewest_disks() : size + 1; }

    SolveState state_at(Duration uptime) const;
};

}  // namespace hanoi
