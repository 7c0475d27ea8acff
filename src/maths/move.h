#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace hanoi {

enum class Post : std::uint8_t { A, B, C, D, E, F, G, H };

/// Those of the usual puzzle.
inline constexpr std::array all_posts{Post::A, Post::B, Post::C};

inline constexpr int usual_posts = 3;
inline constexpr int max_posts = 8;

inline std::span<const Post> first_posts(int count) {
    using enum Post;
    static constexpr std::array<Post, max_posts> posts{A, B, C, D, E, F, G, H};
    return std::span{posts}.first(static_cast<std::size_t>(count));
}

constexpr std::size_t index_of(Post post) {
    return static_cast<std::size_t>(post);
}

constexpr char letter(Post post) {
    return static_cast<char>('A' + index_of(post));
}

/// The post of a letter, in either case.
constexpr std::optional<Post> post_named(char name) {
    for (const Post post : all_posts) {
        if (name == letter(post) || name == letter(post) - 'A' + 'a') return post;
    }
    return std::nullopt;
}

/// Of three posts, the one that is neither of two different ones.
constexpr Post third_post(Post one, Post other) {
    return static_cast<Post>(3 - index_of(one) - index_of(other));
}

/// Disk 1 is the smallest.
struct Disk {
    int number = 1;

    auto operator<=>(const Disk&) const = default;
};

struct Move {
    Disk disk;
    Post from = Post::A;
    Post to = Post::C;

    bool operator==(const Move&) const = default;
};

using MoveCount = std::uint64_t;

inline constexpr int max_disks = 64;

/// 2^disks - 1, for 0 to 64 disks.
constexpr MoveCount moves_needed(int disks) {
    return disks == 0 ? 0 : ~MoveCount{0} >> (max_disks - disks);
}

/// The number of the move in which a disk first leaves post A.
constexpr MoveCount first_move_of(Disk disk) {
    return MoveCount{1} << (disk.number - 1);
}

/// The task of carrying a tower from one post to another.
struct Tower {
    int disks = 3;
    Post from = Post::A;
    Post to = Post::C;
    int posts = usual_posts;

    bool operator==(const Tower&) const = default;
};

}  // namespace hanoi
