#pragma once

#include <string>
#include <vector>

#include "maths/position.h"

namespace hanoi {

inline constexpr int max_playable_disks = 10;

/// The rules, with undo and redo. It is over once the whole tower is on the goal post.
class Game {
public:
    Game(const Position& start, Post goal) : start_(start), position_(start), goal_(goal) {}

    const Position& start() const { return start_; }
    const Position& position() const { return position_; }
    Post goal() const { return goal_; }
    bool won() const { return position_ == Position{position_.disks(), goal_}; }

    /// From a whole tower on A to C, as on the scoreboard.
    bool is_standard() const { return start_ == Position{start_.disks()} && goal_ == Post::C; }

    /// Every move that was made; an undo or redo is one too.
    const std::vector<Move>& record() const { return record_; }

    bool can_undo() const { return !done_.empty() && !won(); }
    bool can_redo() const { return !undone_.empty() && !won(); }

    // Each returns the move that it made; none if the rules forbid it.
    std::optional<Move> play(Post from, Post to);
    std::optional<Move> undo();
    std::optional<Move> redo();

private:
    Move make(const Move& move);

    Position start_;
    Position position_;
    Post goal_;
    std::vector<Move> record_;
    std::vector<Move> done_;
    std::vector<Move> undone_;
};

/// A record as it is stored: `ACAB` is from A to C, and then from A to B.
std::string letters_of(const std::vector<Move>& moves);

/// The moves of that record from a tower on A, as far as they are legal.
std::vector<Move> moves_of(std::string_view letters, int disks);

}  // namespace hanoi
