#include "lesson/three_steps.h"

namespace hanoi {

Move ThreeSteps::Level::move_of(int step) const {
    const Post spare = third_post(tower.from, tower.to);
    if (step == 1) return {Disk{tower.disks}, tower.from, tower.to};
    return step == 0 ? Move{Disk{tower.disks - 1}, tower.from, spare}
                     : Move{Disk{tower.disks - 1}, spare, tower.to};
}

void ThreeSteps::next(Duration now) {
    took_off_.reset();
    if (levels_.back().done < 3) {
        took_off_ = now;
    } else if (levels_.size() > 1) {
        levels_.pop_back();
    } else {
        levels_.back().done = -1;
    }
    ++levels_.back().done;
}

void ThreeSteps::back() {
    took_off_.reset();
    if (levels_.back().done > 0) {
        --levels_.back().done;
    } else if (levels_.size() > 1) {
        levels_.pop_back();
    }
}

void ThreeSteps::open() {
    if (!can_open()) return;
    took_off_.reset();
    Level& level = levels_.back();
    level.done -= level.done % 2;
    const Move block = level.move_of(level.done);
    levels_.push_back({{block.disk.number, block.from, block.to}});
}

Pose ThreeSteps::pose(Duration now) const {
    const Level& innermost = levels_.back();
    Pose pose{Position{levels_.front().tower.disks, levels_.front().tower.from}};
    for (const Level& level : levels_) {
        const bool flies = &level == &innermost && is_moving(now);
        for (int step = 0; step < level.done - (flies ? 1 : 0); ++step) {
            const Move move = level.move_of(step);
            for (Disk disk = step == 1 ? move.disk : Disk{1}; disk <= move.disk; ++disk.number)
                pose.position.place(disk, move.to);
        }
    }
    pose.largest_in_play = Disk{innermost.tower.disks};
    if (can_open()) pose.block = Disk{innermost.tower.disks - 1};
    if (is_moving(now)) {
        pose.flight = Flight{innermost.move_of(innermost.done - 1),
                             fraction(now - took_off_.value_or(now), flight_time), flight_time};
    } else if (innermost.done < 3) {
        pose.trail = innermost.move_of(innermost.done);
    }
    return pose;
}

}  // namespace hanoi
