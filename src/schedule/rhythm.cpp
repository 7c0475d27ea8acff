#include "schedule/rhythm.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

/// Big disks move at the multiples of this move number.
MoveCount big_move_spacing(const Schedule& schedule) {
    Disk disk{std::min(6, schedule.tower.disks)};
    while (disk.number < schedule.tower.disks && wait_of(schedule, disk) < 15min) ++disk.number;
    return first_move_of(disk);
}

TimedMove timed(const Schedule& schedule, const Moment& moment, MoveCount number) {
    return {disk_of_move(number), number, landing(schedule, moment, number)};
}

}  // namespace

Duration wait_of(const Schedule& schedule, Disk disk) {
    return schedule.period * first_move_of(disk) * 2;
}

bool is_big(const Schedule& schedule, Disk disk) {
    return first_move_of(disk) >= big_move_spacing(schedule);
}

std::optional<TimedMove> coming_move(const Schedule& schedule, const Moment& moment, Disk disk) {
    const auto next = next_move_of(disk, moment.moves_done, schedule.tower.disks);
    if (!next) return std::nullopt;
    return timed(schedule, moment, *next);
}

std::optional<TimedMove> coming_big_move(const Schedule& schedule, const Moment& moment) {
    const MoveCount spacing = big_move_spacing(schedule);
    const MoveCount passed = moment.moves_done / spacing;
    if (passed == moves_needed(schedule.tower.disks) / spacing) return std::nullopt;
    return timed(schedule, moment, (passed + 1) * spacing);
}

std::optional<TimedMove> announced_move(const Schedule& schedule, const Moment& moment) {
    if (moment.stage != Stage::working) return std::nullopt;
    const auto coming = coming_big_move(schedule, moment);
    if (coming && coming->lands - moment.now <= announcement_lead) return coming;
    const MoveCount latest = moment.moves_done - moment.moves_done % big_move_spacing(schedule);
    if (latest > 0 && moment.now - landing(schedule, moment, latest) < 10s) {
        return timed(schedule, moment, latest);
    }
    return std::nullopt;
}

}  // namespace hanoi
