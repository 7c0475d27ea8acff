#pragma once

#include <optional>
#include <vector>

#include "crew/staging.h"
#include "schedule/rhythm.h"

namespace hanoi {

/// What has come over all who are not at work.
struct Mood {
    enum class Kind { calm, anxious, startled, joyful };

    Kind kind = Kind::calm;
    /// How long it has lasted; for the anxious, how long is left until the End.
    Duration time{};

    bool operator==(const Mood&) const = default;
};

/// Between two towers of `solve`, the monks go back to the first post, and some come or go.
struct Changeover {
    int disks_before = 0;
    int disks_after = 0;
    double progress = 0;
};

/// How far the monks have come with a tower.
struct Work {
    Duration time{};  ///< move m lands at m periods
    Mood mood;
    std::optional<Changeover> changeover;

    MoveCount moves_done(const Schedule& schedule) const {
        return static_cast<MoveCount>(
            std::clamp<Int128>(time / schedule.period, 0, moves_needed(schedule.tower.disks)));
    }
};

/// Of getting ready for a move, he takes this share to turn and find his trolley. Then the rope
/// sinks.
inline constexpr double turning_share = 0.4;

/// A monk who is not on his cushion.
struct Labourer {
    Disk monk;
    Actor actor;
    Disk load;        ///< what his rope is for
    double rope = 0;  ///< from 0 out of sight to 1 on the load

    bool is_helper = false;  ///< he holds the end of the rope of the monk before him

    bool operator==(const Labourer&) const = default;
};

/// Where everybody is at one moment.
struct Cast {
    std::vector<Labourer> nimble;   ///< who never leave the gallery
    std::vector<Labourer> away;     ///< from their cushions
    std::optional<double> watched;  ///< the x of a ceremony
    bool is_moving = false;         ///< now, or within a second
};

/// 0 for the first monk and 1 for the last, with the tower counted as 8 to 32 disks. It decides
/// his looks and his pastime.
double seniority_of(Disk monk, int disks);

Stance pastime_of(Disk monk, int disks);

Stance in_mood(Stance stance, Disk monk, int disks, const Mood& mood);

/// Works out the cast from the time alone.
class Routine {
public:
    /// Without seats every monk stays on the gallery, which then has room for `places` of them.
    Routine(const Schedule& schedule, Duration flight, const Staging& staging, int places);

    Cast cast_at(const Work& work, const Position& position);

    /// Moves come too fast to run with them, so the nimble monks drive one hoist together.
    bool is_hurried() const { return flight_ < std::chrono::milliseconds{600}; }

    int places() const { return places_; }

private:
    enum class Part { alone, hoister, helper, owner };

    /// One monk's way from his cushion to a move and back.
    struct Errand {
        Disk monk;
        Part part = Part::alone;
        Move move;
        Duration lands{};
    };

    double x_of(Post post) const { return staging_.posts.at(index_of(post)); }
    double waiting_line() const { return staging_.deck - back_of_the_deck * staging_.unit; }
    double place_of(Disk monk, Post post) const;
    std::optional<Move> move_after(MoveCount moves) const;
    Labourer running_with(const Move& move, double from, double to, Seconds time) const;
    Labourer waiting(Disk monk, Post post, const Work& work, bool& is_moving) const;
    void add_nimble(Cast& cast, const Work& work, const Position& position);
    void add_changeover(Cast& cast, const Changeover& changeover) const;
    std::vector<Errand> errands_around(Duration time) const;
    bool runs(const Errand& errand) const { return errand.part == Part::alone && !is_hurried(); }
    Point spot_of(const Errand& errand, Post post) const;
    Labourer at_work(const Errand& errand, Seconds time, Seconds ready) const;
    void add_errand(Cast& cast, const Errand& errand, Duration time) const;

    Schedule schedule_;
    Duration flight_;
    Seconds lead_;  ///< to let the rope down before a move, and to gather it after
    Staging staging_;
    Solver solver_;
    int nimble_ = 0;
    int places_;
    Cached<std::array<std::optional<Move>, 3>, MoveCount> moves_;  ///< the last, this and the next
    Cached<std::vector<Errand>, Int128> errands_;
};

}  // namespace hanoi
