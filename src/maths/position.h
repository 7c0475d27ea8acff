#pragma once

#include <array>
#include <string>
#include <vector>

#include "maths/move.h"

namespace hanoi {

/// Which post each disk is on. Disks on a post lie in order of size, so every position is legal.
class Position {
public:
    /// A whole tower on one post. Throws std::out_of_range unless there are 1 to 64 disks.
    explicit Position(int disks, Post post = Post::A);

    int disks() const { return disks_; }
    Post post_of(Disk disk) const { return posts_.at(slot(disk)); }
    void place(Disk disk, Post post) { posts_.at(slot(disk)) = post; }

    /// The disks on a post, from the bottom up.
    std::vector<Disk> stack(Post post) const;

    std::optional<Disk> top(Post post) const;

    /// Taking the top disk of one post to another; none if the rules forbid it.
    std::optional<Move> legal_move(Post from, Post to) const;

    /// A letter per disk, disk 1 first.
    std::string letters() const;

    bool operator==(const Position&) const = default;

private:
    static std::size_t slot(Disk disk) { return static_cast<std::size_t>(disk.number - 1); }

    std::array<Post, max_disks> posts_{};
    int disks_;
};

// All positions as the points of a Sierpinski triangle, in which neighbours are one move apart.

/// How near a point is to each post's corner. For a position the three add up to 2^disks - 1.
using MapPlace = std::array<double, 3>;

MapPlace place_on_map(const Position& position);

/// The position at that place, or one near it.
Position position_on_map(MapPlace place, int disks);

}  // namespace hanoi
