#include "maths/three_rules.h"

namespace hanoi {

Post next_post_round(const Tower& tower, Disk disk, Post post) {
    const bool like_largest = (tower.disks - disk.number) % 2 == 0;
    const std::size_t largest_step = (3 + index_of(tower.to) - index_of(tower.from)) % 3;
    return all_posts.at((index_of(post) + (like_largest ? largest_step : 3 - largest_step)) % 3);
}

Verdict verdict_on(const Tower& tower, const Position& position, std::optional<Disk> moved_last,
                   Disk disk) {
    const Post post = position.post_of(disk);
    if (disk == moved_last) return Verdict::moved_last;
    if (position.top(post) != disk) return Verdict::covered;
    return position.legal_move(post, next_post_round(tower, disk, post)) ? Verdict::moves
                                                                         : Verdict::blocked;
}

std::optional<Move> move_by_rules(const Tower& tower, const Position& position,
                                  std::optional<Disk> moved_last) {
    for (Disk disk; disk.number <= tower.disks; ++disk.number) {
        if (verdict_on(tower, position, moved_last, disk) != Verdict::moves) continue;
        const Post post = position.post_of(disk);
        return Move{disk, post, next_post_round(tower, disk, post)};
    }
    return std::nullopt;
}

}  // namespace hanoi
