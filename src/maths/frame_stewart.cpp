#include <algorithm>
#include <bitset>

#include "maths/solver.h"

namespace hanoi {
namespace {

struct Split {
    MoveCount moves = 0;
    int aside = 0;  ///< how many disks
};

class Splits {
public:
    constexpr Splits() {
        for (int disks = 1; disks <= max_disks; ++disks)
            at(disks, usual_posts) = {moves_needed(disks), disks - 1};
        for (int posts = usual_posts + 1; posts <= max_posts; ++posts) {
            at(1, posts) = {1, 0};
            for (int disks = 2; disks <= max_disks; ++disks) at(disks, posts) = best(disks, posts);
        }
    }

    constexpr Split of(int disks, int posts) const {
        return table_.at(static_cast<std::size_t>(posts)).at(static_cast<std::size_t>(disks));
    }

private:
    constexpr Split& at(int disks, int posts) {
        return table_.at(static_cast<std::size_t>(posts)).at(static_cast<std::size_t>(disks));
    }

    constexpr Split best(int disks, int posts) const {
        Split found{~MoveCount{0}};
        for (int aside = 1; aside < disks; ++aside) {
            const MoveCount moves = 2 * of(aside, posts).moves + of(disks - aside, posts - 1).moves;
            if (moves < found.moves) found = {moves, aside};
        }
        return found;
    }

    std::array<std::array<Split, max_disks + 1>, max_posts + 1> table_{};
};

constexpr Splits splits;

}  // namespace

MoveCount moves_needed(const Tower& tower) {
    return splits.of(tower.disks, tower.posts).moves;
}

Progress frame_stewart(const Tower& tower, MoveCount moves) {
    Position position{tower.disks, tower.from};
    // The part that is under way: its disks begin with `top`, and smaller ones block some posts.
    Tower part = tower;
    Disk top;
    std::bitset<max_posts> blocked;
    const auto place = [&](int first, int count, Post post) {
        for (int i = first; i < first + count; ++i) position.place(Disk{top.number + i}, post);
    };
    while (part.disks > 1) {
        const auto [all, aside] = splits.of(part.disks, part.posts);
        const MoveCount moves_aside = splits.of(aside, part.posts).moves;
        const Post spare = *std::ranges::find_if(first_posts(tower.posts), [&](Post post) {
            return post != part.from && post != part.to && !blocked[index_of(post)];
        });
        if (moves < moves_aside) {
            part = {aside, part.from, spare, part.posts};
        } else if (moves < all - moves_aside) {
            place(0, aside, spare);
            blocked.set(index_of(spare));
            top.number += aside;
            moves -= moves_aside;
            part = {part.disks - aside, part.from, part.to, part.posts - 1};
        } else {
            place(0, aside, spare);
            place(aside, part.disks - aside, part.to);
            moves -= all - moves_aside;
            part = {aside, spare, part.to, part.posts};
        }
    }
    if (moves == 0) return {position, Move{top, part.from, part.to}};
    position.place(top, part.to);
    return {position, std::nullopt};
}

}  // namespace hanoi
