#include "wait/waiting_towers.h"

#include <array>

#include "language/wording.h"
#include "towers/pose.h"

namespace hanoi {
namespace {

/// In moves, after each tower.
constexpr int rest_moves = 1;

struct Stand {
    int disks = 1;
    MoveCount made = 0;
    Duration into_move{};

    int towers_done() const { return disks - (made < moves_needed(disks) ? 1 : 0); }
};

Stand stand_at(Duration time, Duration period) {
    Stand stand{.into_move = time % period};
    Int128 moves = time / period;
    for (; moves >= moves_needed(stand.disks) + rest_moves; ++stand.disks)
        moves -= moves_needed(stand.disks) + rest_moves;
    stand.made = std::min(static_cast<MoveCount>(moves), moves_needed(stand.disks));
    return stand;
}

std::string ring_of(Disk disk) {
    return std::format("({})", disk.number);
}

int width_of(const std::vector<Disk>& disks) {
    int width = 0;
    for (const Disk disk : disks) width += static_cast<int>(ring_of(disk).size());
    return width;
}

/// A flying ring slides off the end of its post, and back along the other. Returns its post, and
/// how far it is from the rings there.
std::pair<Post, int> place_in_flight(const Pose& pose, const Flight& flight, int length) {
    const auto free = [&](Post post) { return length - width_of(pose.resting_on(post)); };
    const int out = free(flight.move.from);
    const int way = out + free(flight.move.to);
    const int along = static_cast<int>(flight.progress * way);
    return along <= out ? std::pair{flight.move.from, along}
                        : std::pair{flight.move.to, way - along};
}

}  // namespace

std::vector<std::string> WaitingTowers::rows(Duration time, int columns) const {
    const Stand stand = stand_at(time, period_);
    Solver solver{{stand.disks}};
    const Pose pose = pose_at(solver, stand.made, stand.into_move, {period_, period_ * 7 / 10});
    const auto styled = [this](int style, const std::string& text) {
        return has_colour_ ? std::format("\033[{}m{}\033[m", style, text) : text;
    };
    const auto ring = [&](Disk disk) {
        // The bright blue, since the plain one is lost on black.
        constexpr std::array colours{32, 36, 94, 35, 31, 33};
        return styled(colours.at(static_cast<std::size_t>(disk.number - 1) % colours.size()),
                      ring_of(disk));
    };
    const auto rod = [&](int length) {
        constexpr int faint = 2;
        return styled(faint, std::string(static_cast<std::size_t>(std::max(0, length)), '-'));
    };

    const std::string count = language_.number(stand.made) + " " +
                              language_.trn("of {} move", "of {} moves", solver.total());
    std::vector<std::string> rows{stopwatch(time) + "  " +
                                  language_.tr("{0}: {1}", language_.disks(stand.disks), count)};
    constexpr int besides_post = 8;
    const int length = std::min(columns - besides_post,
                                std::max(24, width_of(Position{stand.disks}.stack(Post::A)) + 6));
    for (const Post post : all_posts) {
        std::string row = std::format("{} |", letter(post));
        for (const Disk disk : pose.resting_on(post)) row += ring(disk);
        int free = length - width_of(pose.resting_on(post));
        if (const auto& flight = pose.flight) {
            if (const auto [on, gap] = place_in_flight(pose, *flight, length); on == post) {
                row += rod(gap) + ring(flight->move.disk);
                free -= gap + width_of({flight->move.disk});
            }
        }
        rows.push_back(row + rod(free));
    }
    return rows;
}

std::string WaitingTowers::summary(Duration time, int exit_status) const {
    const std::string failure =
        exit_status == 0 ? "" : language_.tr("Failed with status {}.", exit_status) + " ";
    const int towers = stand_at(time, period_).towers_done();
    if (towers == 0)
        return failure +
               language_.tr("Waited {}: too short for a tower.", game_time(language_, time));
    return failure + language_.trn("Waited {1}: long enough for {0} tower of one disk.",
                                   "Waited {1}: long enough for {0} towers, of 1 to {0} disks.",
                                   towers, game_time(language_, time));
}

}  // namespace hanoi
