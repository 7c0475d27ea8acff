#include "maths/solver.h"

#include <bit>
#include <stdexcept>

namespace hanoi {
namespace {

/// How often a disk has moved once that many moves are made.
MoveCount hops_of(Disk disk, MoveCount moves) {
    // Disk k moves at the odd multiples of 2^(k-1). Halving in two steps cannot overflow.
    const MoveCount multiples = moves >> (disk.number - 1);
    return multiples / 2 + multiples % 2;
}

}  // namespace

Disk disk_of_move(MoveCount move) {
    return {std::countr_zero(move) + 1};
}

std::optional<MoveCount> next_move_of(Disk disk, MoveCount moves, int disks) {
    const MoveCount hops = hops_of(disk, moves);
    if (hops == hops_of(disk, moves_needed(disks))) return std::nullopt;
    return (2 * hops + 1) * first_move_of(disk);
}

Solver::Solver(Tower tower)
    : tower_(tower), position_(tower.disks, tower.from), total_(moves_needed(tower)) {
    if (tower.from == tower.to) throw std::invalid_argument("the goal must be another post");
}

// Each disk always travels the same way round the three posts. The largest goes straight to the
// goal, and the direction alternates from one disk to the next.
Post Solver::after_hops(Disk disk, MoveCount hops) const {
    const Post spare = third_post(tower_.from, tower_.to);
    const bool like_largest = (tower_.disks - disk.number) % 2 == 0;
    if (hops % 3 == 0) return tower_.from;
    return (hops % 3 == 1) == like_largest ? tower_.to : spare;
}

std::optional<Move> Solver::peek() const {
    if (made_ == total()) return std::nullopt;
    if (tower_.posts > usual_posts) return frame_stewart(tower_, made_).next;
    const Disk disk = disk_of_move(made_ + 1);
    return Move{disk, position_.post_of(disk), after_hops(disk, hops_of(disk, made_ + 1))};
}

std::optional<Move> Solver::next() {
    const auto move = peek();
    if (move) {
        position_.place(move->disk, move->to);
        ++made_;
    }
    return move;
}

void Solver::seek(MoveCount moves) {
    if (moves > total()) throw std::out_of_range("the solution has fewer moves than that");
    made_ = moves;
    if (tower_.posts > usual_posts) {
        position_ = frame_stewart(tower_, moves).position;
        return;
    }
    for (Disk disk; disk.number <= tower_.disks; ++disk.number) {
        position_.place(disk, after_hops(disk, hops_of(disk, moves)));
    }
}

std::vector<Tower> call_stack(Tower tower, MoveCount move) {
    if (move == 0) return {};
    std::vector<Tower> calls{tower};
    while (tower.disks > disk_of_move(move).number) {
        const Post spare = third_post(tower.from, tower.to);
        const bool own_move_made = (move & first_move_of(Disk{tower.disks})) != 0;
        (own_move_made ? tower.from : tower.to) = spare;
        --tower.disks;
        calls.push_back(tower);
    }
    return calls;
}

}  // namespace hanoi
