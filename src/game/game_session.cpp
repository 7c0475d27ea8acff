#include "game/game_session.h"

#include <algorithm>
#include <utility>

#include "maths/shortest_way.h"

namespace hanoi {

using namespace std::chrono_literals;

Duration GameSession::time(Duration now) const {
    return started_at_ ? won_at_.value_or(now) - *started_at_ : Duration{};
}

void GameSession::note_any_win(Duration now) {
    if (game_.won() && !won_at_) won_at_ = now;
}

void GameSession::touch(Post post, Duration now) {
    if (game_.won()) return;
    next_at_.reset();
    const auto top = game_.position().top(post);
    if (const auto from = std::exchange(held_from_, std::nullopt)) {
        remark_ = {};
        const auto held = game_.position().top(*from);
        just_moved_ = game_.play(*from, post);
        const bool moved = just_moved_.has_value();
        if (!moved && post != *from && held && top) remark_ = Refusal{*held, *top};
        hand_.put_on(moved ? post : *from, now);
        note_any_win(now);
    } else if (top) {
        if (!std::holds_alternative<Hint>(remark_)) remark_ = {};
        held_from_ = post;
        started_at_ = started_at_.value_or(now);
        hand_.lift(*top, post, now);
    } else {
        remark_ = EmptyPost{post};
    }
}

void GameSession::interrupt(Duration now) {
    if (held_from_) touch(*held_from_, now);
    next_at_.reset();
}

void GameSession::show(const std::optional<Move>& move, Duration now, Duration stage) {
    if (!move) return;
    just_moved_ = move;
    remark_ = {};
    started_at_ = started_at_.value_or(now);
    hand_.lift(move->disk, move->from, now, stage);
    hand_.put_on(move->to, now);
    note_any_win(now);
}

void GameSession::undo(Duration now) {
    interrupt(now);
    show(game_.undo(), now);
}

void GameSession::redo(Duration now) {
    interrupt(now);
    show(game_.redo(), now);
}

void GameSession::hint(Duration now) {
    interrupt(now);
    if (const auto move = best_move(game_.position(), game_.goal())) {
        help_ = std::max(help_, Help::hint);
        remark_ = Hint{*move};
    }
}

void GameSession::play_itself(MoveCount moves, Duration now, Duration within) {
    interval_ = std::clamp<Duration>(within / std::max<MoveCount>(1, moves), 1ms, 600ms);
    next_at_ = now + 3 * Hand::quick;
}

void GameSession::finish(Duration now) {
    if (game_.won()) return;
    interrupt(now);
    help_ = Help::finish;
    play_itself(moves_left(game_.position(), game_.goal()), now, usual_show);
}

void GameSession::replay(std::vector<Move> record, Duration now, Duration within) {
    help_ = Help::replay;
    script_ = std::move(record);
    play_itself(script_.size(), now, within);
}

void GameSession::advance(Duration now) {
    while (next_at_ && *next_at_ <= now) {
        const Duration due = *next_at_;
        const std::size_t made = game_.record().size();
        std::optional<Move> move;
        if (help_ != Help::replay) {
            move = best_move(game_.position(), game_.goal());
        } else if (made < script_.size()) {
            move = script_[made];
        }
        if (move) move = game_.play(move->from, move->to);
        show(move, due, interval_ / 3);
        next_at_ = due + interval_;
        if (!move || game_.won()) next_at_.reset();
    }
}

Pose GameSession::pose(Duration now) const {
    Pose pose{game_.position()};
    pose.carry = hand_.carry(now);
    if (!game_.won() && help_ != Help::replay) pose.ghost = Ghost{game_.goal(), 0.3};
    if (const auto* const hint = std::get_if<Hint>(&remark_)) {
        pose.marked = hint->move.disk;
        pose.trail = hint->move;
    }
    return pose;
}

Duration GameSession::lasts(Duration now) const {
    if (hand_.is_moving(now) || next_at_) return {};
    return started_at_ && !won_at_ ? until_next_second(time(now)) : 1h;
}

}  // namespace hanoi
