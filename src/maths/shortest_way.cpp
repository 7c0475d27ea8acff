#include "maths/shortest_way.h"

#include <algorithm>

namespace hanoi {

std::vector<Leg> shortest_way(const Position& position, Post goal) {
    // A disk that must move needs all smaller ones on the third post, which becomes their goal.
    std::vector<Leg> legs;
    for (Disk disk{position.disks()}; disk.number >= 1; --disk.number) {
        const Post post = position.post_of(disk);
        if (post == goal) continue;
        const Post spare = third_post(post, goal);
        legs.push_back({{disk, post, goal}, {disk.number - 1, spare, goal}});
        goal = spare;
    }
    std::ranges::reverse(legs);
    return legs;
}

std::optional<Move> best_move(const Position& position, Post goal) {
    const auto legs = shortest_way(position, goal);
    if (legs.empty()) return std::nullopt;
    return legs.front().move;
}

std::vector<Move> shortest_moves(Position position, Post goal) {
    std::vector<Move> moves;
    while (const auto move = best_move(position, goal)) {
        moves.push_back(*move);
        position.place(move->disk, move->to);
    }
    return moves;
}

MoveCount moves_left(const Position& position, Post goal) {
    MoveCount moves = 0;
    for (const Leg& leg : shortest_way(position, goal))
        moves += 1 + moves_needed(leg.followers.disks);
    return moves;
}

}  // namespace hanoi
