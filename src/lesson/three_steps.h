#pragma once

#include <vector>

#include "towers/pose.h"

namespace hanoi {

/// The solution as three steps, of which the first and last move a block of smaller disks. A block
/// can be opened into three steps of its own. Times are uptimes.
class ThreeSteps {
public:
    struct Level {
        Tower tower;
        int done = 0;  ///< of its steps

        /// The tower that a step moves; for the middle one, only its lowest disk.
        Move move_of(int step) const;
        bool operator==(const Level&) const = default;
    };

    explicit ThreeSteps(const Tower& tower) : levels_{{tower}} {}

    /// The whole tower first, then each block that is open.
    const std::vector<Level>& levels() const { return levels_; }
    bool is_at_start() const { return levels_.size() == 1 && levels_.back().done == 0; }
    bool is_finished() const { return levels_.size() == 1 && levels_.back().done == 3; }
    bool can_open() const { return levels_.back().tower.disks > 2; }

    /// After the last step of a block it closes that, and after the very last it begins again.
    void next(Duration now);
    void back();
    /// Opens the block that moves next, or else the one that has just moved, into its own steps.
    void open();

    Pose pose(Duration now) const;
    bool is_moving(Duration now) const { return took_off_ && now < *took_off_ + flight_time; }

private:
    static constexpr Duration flight_time = std::chrono::milliseconds{1100};

    std::vector<Level> levels_;
    std::optional<Duration> took_off_;
};

}  // namespace hanoi
