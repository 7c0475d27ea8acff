#include "cli/move_printer.h"

#include <map>
#include <string>

#include "maths/shortest_way.h"

namespace hanoi {
namespace {

// Between two moves of larger disks the smallest 14 always move as a whole tower. So nearly all the
// text is one of three blocks over and over, and only those need to be formatted.
constexpr int block_disks = 14;
constexpr MoveCount block_moves = moves_needed(block_disks);

void append(std::string& text, const Move& move) {
    text += std::to_string(move.disk.number);
    text += {' ', letter(move.from), ' ', letter(move.to), '\n'};
}

std::string text_of_block(Post from, Post to) {
    std::string text;
    Solver solver{{block_disks, from, to}};
    while (const auto move = solver.next()) append(text, *move);
    return text;
}

}  // namespace

void print_tower(Tower tower, MoveCount skipped, MoveCount count, const TextSink& sink) {
    Solver solver{tower};
    solver.seek(skipped);
    const MoveCount last = skipped + std::min(count, solver.total() - skipped);
    std::map<Post, std::string> blocks;
    std::string text;
    while (solver.moves_made() < last) {
        const MoveCount made = solver.moves_made();
        if (tower.posts == usual_posts && made % (block_moves + 1) == 0 &&
            last - made >= block_moves) {
            // Disk 14 always travels the same way round, so where it starts decides the block.
            const Post from = solver.position().post_of(Disk{block_disks});
            solver.seek(made + block_moves);
            std::string& block = blocks[from];
            if (block.empty())
                block = text_of_block(from, solver.position().post_of(Disk{block_disks}));
            sink(text += block);
            text.clear();
        } else if (const auto move = solver.next()) {
            append(text, *move);
        }
    }
    sink(text);
}

void print_moves(const Position& start, Post goal, MoveCount skipped, MoveCount count,
                 const TextSink& sink) {
    // How many of the next `length` moves to skip and to print.
    const auto share_of = [&](MoveCount length) {
        const MoveCount skip = std::min(skipped, length);
        const MoveCount take = std::min(count, length - skip);
        skipped -= skip;
        count -= take;
        return std::pair{skip, take};
    };
    for (const Leg& leg : shortest_way(start, goal)) {
        if (share_of(1).second > 0) {
            std::string text;
            append(text, leg.move);
            sink(text);
        }
        const auto [skip, take] = share_of(moves_needed(leg.followers.disks));
        if (take > 0) print_tower(leg.followers, skip, take, sink);
    }
}

}  // namespace hanoi
