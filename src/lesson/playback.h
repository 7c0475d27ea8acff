#pragma once

#include <optional>
#include <string>
#include <vector>

#include "towers/pose.h"

namespace hanoi {

/// The moment of the solution that every view shows, and how it moves on. Times are uptimes.
///
/// A move counts as made as soon as its disk takes off, so no key ever waits for a flight.
class Playback {
public:
    Playback(const Tower& tower, Duration period) : period_(period) { begin(tower); }

    /// Goes to the start of that tower's solution, paused.
    void begin(const Tower& tower);
    /// Goes to a position. If the solution does not pass it, the shortest way from there takes the
    /// solution's place until end_detour().
    void visit(const Position& position);
    void end_detour();

    /// Plays these moves from the tower's start, in place of the solution until begin().
    void perform(std::vector<Move> moves, Duration now);
    bool is_performance() const { return is_performance_; }

    const Tower& tower() const { return tower_; }
    bool is_detour() const { return left_solution_at_.has_value(); }
    const Position& start() const { return start_; }
    const std::vector<Move>& moves() const { return moves_; }
    MoveCount made() const { return made_; }
    /// The same, or on a detour the move at which it left the solution.
    MoveCount made_of_solution() const { return left_solution_at_.value_or(made_); }
    MoveCount total() const { return moves_.size(); }
    std::optional<Move> last_move() const;
    std::optional<Move> next_move() const;
    const Position& position() const { return position_; }
    bool is_playing() const { return next_at_.has_value(); }
    Duration period() const { return period_; }

    /// Pauses there, with no flight.
    void jump_to(MoveCount made);
    void step_forward(Duration now);
    void step_back(Duration now);
    /// Makes the next call of the recursive program, or the next move if no call comes before it.
    void step_by_call(Duration now);
    /// The calls that have been made since the last move.
    int new_calls() const { return new_calls_; }
    /// At the end it starts again.
    void play(Duration now);
    void pause() { next_at_.reset(); }
    void set_period(Duration period, Duration now);
    /// Makes the moves that are due.
    void advance(Duration now);

    /// The calls in progress, outermost first.
    std::vector<Tower> calls() const;

    Pose pose(Duration now) const;
    /// How long that pose stays as it is.
    Duration lasts(Duration now) const;

private:
    struct Hop {
        Move move;
        Duration take_off;
        Duration length;
    };

    const Move& move_at(MoveCount index) const { return moves_[static_cast<std::size_t>(index)]; }
    void follow(const Position& start);
    void seek(MoveCount made);
    void hop_by_hand(const Move& move, Duration now);

    Tower tower_;
    Position start_{1};
    Position position_{1};
    std::vector<Move> moves_;
    MoveCount made_ = 0;
    int new_calls_ = 0;
    bool is_performance_ = false;
    std::optional<MoveCount> left_solution_at_;
    Duration period_;
    std::optional<Duration> next_at_;
    std::optional<Hop> hop_;
};

/// `Hanoi(3, A→C)`.
std::string call_name(const Tower& call);

}  // namespace hanoi
