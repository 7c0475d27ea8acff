#include <format>

#include "cli/modes.h"
#include "cli/move_printer.h"
#include "cli/output.h"
#include "cli/request.h"
#include "config/parse.h"
#include "options/tower.h"

namespace hanoi {
namespace {

MoveCount parse_move_count(std::string_view text) {
    return parse_count(text, 0, moves_needed(max_disks));
}

}  // namespace

namespace option {

constexpr Option<MoveCount> count{{"count", "N", "stop after N moves"}, parse_move_count};

}  // namespace option

namespace {

Task prepare_moves(const Request& request, Findings& /*findings*/) {
    const Settings settings = request.settings();
    const Position start = read_start(settings, 3);
    const Tower tower = read_tower(settings, start.disks());
    const MoveCount count = settings.get(option::count).value_or(moves_needed(max_disks));
    if (start == Position{start.disks()})
        return [=, skipped = read_move(settings, tower).value_or(0)] {
            print_tower(tower, skipped, count, print);
        };
    if (tower.posts > usual_posts)
        throw BadInput(
            "--position is only for three posts, since with more no quick way to the shortest "
            "solution is known");
    return [=, skipped = read_move(settings, start).value_or(0)] {
        print_moves(start, tower.to, skipped, count, print);
    };
}

}  // namespace

Mode moves_mode() {
    return {"moves",
            "prints the moves, DISK FROM TO a line",
            {&option::disks, &option::posts, &option::any_goal, &option::move, &option::count,
             &option::position},
            prepare_moves};
}

}  // namespace hanoi
