#pragma once

#include <optional>
#include <string>

#include "calendar/civil.h"
#include "maths/solver.h"

namespace hanoi {

/// `unix` is a macro in GNU C++, hence the longer names.
enum class Legend { unix_epoch, old_hanoi };

/// Everything that ties a tower to the clock. Move m of a round lands m periods after its start.
struct Schedule {
    Legend legend = Legend::unix_epoch;
    Tower tower;
    Duration period{};
    Instant founding;
    bool sign = false;
    /// For dates in words: UTC for a legend's own founding, local for one that a person chose.
    Zone zone = Zone::utc;
    /// The remainder of dividing a span into equal periods. The first move takes that much longer.
    Duration slack{};
    bool repeats = true;
    // People's own words, which take the legend's place; empty if they gave none.
    std::string headline;
    std::string finale;

    bool tells_legend() const { return headline.empty() && finale.empty(); }

    /// From the start of a round to its last move.
    Duration working_time() const { return slack + period * moves_needed(tower.disks); }
};

/// From a round's last move to the start of the next round.
inline constexpr Duration pause_between_rounds = std::chrono::seconds{10};

/// Before an End, while the storm gathers.
inline constexpr Duration build_up_length = std::chrono::minutes{1};

/// After a last move with a finale. Later the monks rejoice more quietly.
inline constexpr Duration celebration_length = std::chrono::minutes{10};

enum class Stage { before_founding, working, finished };

/// Where a schedule stands at one instant.
struct Moment {
    Instant now;
    Stage stage = Stage::working;
    Int128 round = 1;
    Instant round_start;
    MoveCount moves_done = 0;
    Duration into_move{};      ///< since the last move landed; 0 unless the monks are working
    bool behind_sign = false;  ///< the countdown runs to the bottom disk's move
    Instant end;               ///< what the countdown runs to
    Instant last_move;
    std::optional<Instant> past_end;  ///< the latest End of this round that has happened

    Duration elapsed() const { return std::max(now - round_start, Duration{}); }
    Duration remaining() const { return std::max(end - now, Duration{}); }
};

Moment moment_at(const Schedule& schedule, Instant now);

/// Since the last move, while the finished tower stands with no storm around it.
std::optional<Duration> time_at_rest(const Schedule& schedule, const Moment& moment);

/// Whether the countdown runs to when 32-bit clocks overflow.
inline bool ends_with_overflow(const Moment& moment) {
    return moment.end == Instant{std::chrono::seconds{std::int64_t{1} << 31}};
}

/// When a move of the moment's round lands.
Instant landing(const Schedule& schedule, const Moment& moment, MoveCount move);

/// Fixes a schedule in time by one of its two ends.
struct Anchor {
    enum class Kind { since, until };

    Kind kind = Kind::since;
    Instant instant;
};

/// What a person asked for. The legend supplies the rest.
struct TowerOptions {
    Legend legend = Legend::unix_epoch;
    Post goal = Post::C;
    std::optional<int> disks;
    std::optional<Duration> period;
    std::optional<Anchor> anchor;
    /// In place of the period. Without `disks` it picks the tower whose period is nearest a second.
    std::optional<Duration> working_time;
    std::optional<bool> sign;
    std::optional<bool> repeats;
    std::string headline;
    std::string finale;
};

Schedule make_schedule(const TowerOptions& options);

/// What 64 disks are measured against.
inline constexpr Duration age_of_universe = mean_year * 13'800'000'000;

}  // namespace hanoi
