#include "lesson/playback.h"

#include <algorithm>
#include <format>

#include "maths/shortest_way.h"
#include "maths/solver.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

constexpr Duration longest_step = 450ms;
constexpr Duration shortest_step = 60ms;
constexpr Duration longest_hop = 1500ms;

}  // namespace

void Playback::follow(const Position& start) {
    start_ = position_ = start;
    made_ = 0;
    moves_ = shortest_moves(start, tower_.to);
    jump_to(0);
}

void Playback::begin(const Tower& tower) {
    tower_ = tower;
    left_solution_at_.reset();
    is_performance_ = false;
    follow(Position{tower.disks, tower.from});
}

void Playback::visit(const Position& position) {
    Solver solver{tower_};
    solver.seek(solver.total() - moves_left(position, tower_.to));
    if (solver.position() == position) {
        end_detour();
        jump_to(solver.moves_made());
    } else {
        left_solution_at_ = made_of_solution();
        follow(position);
    }
}

void Playback::perform(std::vector<Move> moves, Duration now) {
    begin(tower_);
    moves_ = std::move(moves);
    is_performance_ = true;
    play(now);
}

void Playback::end_detour() {
    if (const auto made = left_solution_at_) {
        begin(tower_);
        jump_to(*made);
    }
}

std::optional<Move> Playback::last_move() const {
    if (made_ == 0) return std::nullopt;
    return move_at(made_ - 1);
}

std::optional<Move> Playback::next_move() const {
    if (made_ == total()) return std::nullopt;
    return move_at(made_);
}

void Playback::seek(MoveCount made) {
    made = std::min(made, total());
    new_calls_ = 0;
    for (; made_ < made; ++made_) position_.place(move_at(made_).disk, move_at(made_).to);
    for (; made_ > made; --made_) position_.place(move_at(made_ - 1).disk, move_at(made_ - 1).from);
}

void Playback::jump_to(MoveCount made) {
    pause();
    hop_.reset();
    seek(made);
}

void Playback::hop_by_hand(const Move& move, Duration now) {
    // The flights are as quick as the keys come.
    const Duration since_last = hop_ ? now - hop_->take_off : longest_step;
    hop_ = Hop{move, now, std::clamp(since_last, shortest_step, longest_step)};
}

void Playback::step_forward(Duration now) {
    pause();
    if (made_ == total()) return;
    hop_by_hand(move_at(made_), now);
    seek(made_ + 1);
}

void Playback::step_by_call(Duration now) {
    // After the move of disk k come the calls for k - 1 down to 1, and after that of disk 1 none.
    const int calls = (made_ == 0 ? tower_.disks : disk_of_move(made_).number) - 1;
    if (new_calls_ == calls) return step_forward(now);
    pause();
    ++new_calls_;
}

void Playback::step_back(Duration now) {
    pause();
    if (new_calls_ > 0) {
        --new_calls_;
    } else if (const auto move = last_move()) {
        hop_by_hand({move->disk, move->to, move->from}, now);
        seek(made_ - 1);
    }
}

void Playback::play(Duration now) {
    if (made_ == total()) jump_to(0);
    if (total() > 0) next_at_ = now;
}

void Playback::set_period(Duration period, Duration now) {
    period_ = period;
    if (next_at_) next_at_ = std::min(*next_at_, now + period);
}

void Playback::advance(Duration now) {
    if (!next_at_ || now < *next_at_) return;
    const Int128 due = std::min<Int128>((now - *next_at_) / period_ + 1, total() - made_);
    const Duration take_off = *next_at_ + period_ * (due - 1);
    seek(made_ + static_cast<MoveCount>(due));
    hop_ = Hop{move_at(made_ - 1), take_off, std::min(period_ * 17 / 20, longest_hop)};
    next_at_ = take_off + period_;
    if (made_ == total()) pause();
}

std::vector<Tower> Playback::calls() const {
    if (new_calls_ == 0) return call_stack(tower_, made_);
    std::vector<Tower> calls = call_stack(tower_, made_ + 1);
    const int caller = made_ == 0 ? tower_.disks : disk_of_move(made_).number;
    std::erase_if(calls, [&](const Tower& call) { return call.disks < caller - new_calls_; });
    return calls;
}

Pose Playback::pose(Duration now) const {
    Pose pose{position_};
    pose.trail = last_move();
    if (hop_ && now < hop_->take_off + hop_->length && hop_->length >= shortest_flight) {
        pose.position.place(hop_->move.disk, hop_->move.from);
        pose.flight =
            Flight{hop_->move, fraction(now - hop_->take_off, hop_->length), hop_->length};
        // A move that is being taken back has nothing to do with the arrow of the one before it.
        if (pose.trail != hop_->move) pose.trail.reset();
    }
    if (new_calls_ > 0) pose.trail.reset();
    if (pose.trail) pose.marked = pose.trail->disk;
    return pose;
}

Duration Playback::lasts(Duration now) const {
    if (hop_ && now < hop_->take_off + hop_->length) return {};
    return next_at_ ? *next_at_ - now : 1h;
}

std::string call_name(const Tower& call) {
    return std::format("Hanoi({}, {}→{})", call.disks, letter(call.from), letter(call.to));
}

}  // namespace hanoi
