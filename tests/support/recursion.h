#pragma once

#include <string>
#include <vector>

#include "maths/solver.h"

namespace hanoi {

struct RecursiveMove {
    Move move;
    std::vector<Tower> calls;
};

inline void recurse(int disks, Post from, Post to, Post spare, std::vector<Tower>& calls,
                    std::vector<RecursiveMove>& moves) {
    if (disks == 0) return;
    calls.push_back({disks, from, to});
    recurse(disks - 1, from, spare, to, calls, moves);
    moves.push_back({{Disk{disks}, from, to}, calls});
    recurse(disks - 1, spare, to, from, calls, moves);
    calls.pop_back();
}

/// The textbook solution, which shares nothing with the solver.
inline std::vector<RecursiveMove> by_recursion(Tower tower) {
    std::vector<Tower> calls;
    std::vector<RecursiveMove> moves;
    recurse(tower.disks, tower.from, tower.to, third_post(tower.from, tower.to), calls, moves);
    return moves;
}

inline std::string words_of(const std::optional<Move>& move) {
    if (!move) return "-";
    return std::to_string(move->disk.number) + " " + letter(move->from) + " " + letter(move->to);
}

}  // namespace hanoi
