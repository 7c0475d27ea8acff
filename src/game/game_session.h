#pragma once

#include <variant>

#include "game/hand.h"
#include "maths/game.h"

namespace hanoi {

/// One game in progress: the disk in hand, the timer, the help that was given. Times are uptimes.
class GameSession {
public:
    /// What the last action has to say.
    struct Refusal {
        Disk larger;
        Disk smaller;
    };
    struct EmptyPost {
        Post post;
    };
    struct Hint {
        Move move;
    };
    using Remark = std::variant<std::monostate, Refusal, EmptyPost, Hint>;

    enum class Help { none, hint, finish, replay };

    /// A long solution is played faster, so that showing it takes little longer than this.
    static constexpr Duration usual_show = std::chrono::seconds{30};

    GameSession(const Position& start, Post goal) : game_(start, goal) {}

    const Game& game() const { return game_; }
    std::optional<Post> held_from() const { return held_from_; }
    const Remark& remark() const { return remark_; }
    /// What the last action moved, which for an undo is the way back.
    std::optional<Move> just_moved() const { return just_moved_; }
    Help help() const { return help_; }
    bool plays_itself() const { return next_at_.has_value(); }
    bool is_ranked() const { return game_.is_standard() && help_ == Help::none; }

    /// From the first pick-up to now, or to the winning move.
    Duration time(Duration now) const;
    std::optional<Duration> won_at() const { return won_at_; }

    /// Picks up the post's top disk, or puts the disk in hand there.
    void touch(Post post, Duration now);
    void steer(double across, Duration now) { hand_.steer(across, now); }

    /// Puts any disk in hand back, and stops playing by itself.
    void interrupt(Duration now);

    void undo(Duration now);
    void redo(Duration now);
    void hint(Duration now);
    void finish(Duration now);
    void replay(std::vector<Move> record, Duration now, Duration within = usual_show);

    /// Makes the automatic moves that are due.
    void advance(Duration now);

    Pose pose(Duration now) const;

    /// How long the pose and the timer's whole seconds stay as they are.
    Duration lasts(Duration now) const;

private:
    void show(const std::optional<Move>& move, Duration now, Duration stage = Hand::quick);
    void note_any_win(Duration now);
    void play_itself(MoveCount moves, Duration now, Duration within);

    Game game_;
    Hand hand_;
    std::optional<Post> held_from_;
    Remark remark_;
    std::optional<Move> just_moved_;
    Help help_ = Help::none;
    std::optional<Duration> started_at_;
    std::optional<Duration> won_at_;
    std::vector<Move> script_;
    std::optional<Duration> next_at_;
    Duration interval_{};
};

}  // namespace hanoi
