#pragma once

#include <optional>

#include "calendar/instant.h"
#include "maths/solver.h"

namespace hanoi {

struct Flight {
    Move move;
    double progress = 0;  ///< the share of its time that has passed
    Duration length = std::chrono::seconds{1};
    bool is_hoisted = false;  ///< on a rope, and not in an arc
};

/// A disk in a player's hand.
struct Carry {
    Disk disk;
    Post post = Post::A;  ///< the one that it rises from or sinks onto
    double across = 0;    ///< from 0 over A to 2 over C; it leaves its post only when fully lifted
    double lift = 0;      ///< from 0 at rest to 1 clear of the posts
};

/// A faint picture of the whole tower.
struct Ghost {
    Post post = Post::C;
    double opacity = 0.42;

    bool operator==(const Ghost&) const = default;
};

/// What the towers show at one moment.
struct Pose {
    explicit Pose(const Position& start) : position(start) {}

    Position position;  ///< a flying disk still counts as on the post that it left
    std::optional<Flight> flight;
    std::optional<Carry> carry;  ///< instead of a flight
    std::optional<Disk> marked;
    std::optional<Move> trail;  ///< gets an arrow
    std::optional<Ghost> ghost;
    /// With all smaller disks, which lie on it, it is drawn as one thing and flies as one. That
    /// needs room above the towers' area.
    std::optional<Disk> block;
    std::optional<Disk> largest_in_play;  ///< any larger ones are dimmed
    /// 0 while it stands, -1 to 0 as it rattles, and up to 1 as it falls.
    std::optional<double> sign;
    double opacity = 1;  ///< of the disks

    /// The disk that is in flight or carried.
    std::optional<Disk> airborne() const;

    /// Also true for those that ride on a block.
    bool is_airborne(Disk disk) const;

    /// The disks at rest on a post, from the bottom up.
    std::vector<Disk> resting_on(Post post) const;

    /// The same with a bit per disk, which is quicker to make and to compare.
    std::array<std::uint64_t, max_posts> resting_bits() const;
};

/// For reduced motion: a disk that would travel stays at the nearer end of its way, and if there is
/// time fades out there or in. Returns that pose, and how much is seen of the disk.
std::pair<Pose, double> without_travel(Pose pose);

/// A flight of less than two frames would only be a disk flickering in mid-air.
inline constexpr Duration shortest_flight = std::chrono::milliseconds{34};

/// When the disks fly: a move lands every `period`, and takes the last `flight` of it.
struct Pace {
    Duration period;
    Duration flight;
};

/// Pulls moves from the solver up to `moves_done`, or seeks if that is far off, and poses the
/// towers `into_move` later.
Pose pose_at(Solver& solver, MoveCount moves_done, Duration into_move, const Pace& pace);

/// How long that pose looks the same.
Duration pose_lasts(Duration into_move, const Pace& pace);

}  // namespace hanoi
