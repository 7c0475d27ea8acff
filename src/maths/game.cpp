#include "maths/game.h"

namespace hanoi {

Move Game::make(const Move& move) {
    position_.place(move.disk, move.to);
    record_.push_back(move);
    return move;
}

std::optional<Move> Game::play(Post from, Post to) {
    const auto move = position_.legal_move(from, to);
    if (!move || won()) return std::nullopt;
    done_.push_back(*move);
    undone_.clear();
    return make(*move);
}

std::optional<Move> Game::undo() {
    if (!can_undo()) return std::nullopt;
    const Move move = undone_.emplace_back(done_.back());
    done_.pop_back();
    return make({move.disk, move.to, move.from});
}

std::optional<Move> Game::redo() {
    if (!can_redo()) return std::nullopt;
    const Move move = done_.emplace_back(undone_.back());
    undone_.pop_back();
    return make(move);
}

std::string letters_of(const std::vector<Move>& moves) {
    std::string letters;
    for (const Move& move : moves) letters += {letter(move.from), letter(move.to)};
    return letters;
}

std::vector<Move> moves_of(std::string_view letters, int disks) {
    Game game{Position{disks}, Post::C};
    for (; letters.size() >= 2; letters.remove_prefix(2)) {
        const auto from = post_named(letters[0]);
        const auto to = post_named(letters[1]);
        if (!from || !to || !game.play(*from, *to)) break;
    }
    return game.record();
}

}  // namespace hanoi
