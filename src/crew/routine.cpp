// What a monk does follows from the clock alone. Those whose turn comes too often for the ladder
// wait on the gallery, each over his disk. Any other goes on an errand; see errands.cpp.

#include "crew/routine.h"

#include <algorithm>
#include <numbers>

namespace hanoi {
namespace {

using namespace std::chrono_literals;

constexpr Duration least_wait_for_a_cushion = 64s;
constexpr int least_nimble = 3;

/// The first monk keeps hold of his rope.
Stance stance_at_rest(Disk monk) {
    return monk.number == 1 ? Stance{.hands = {Point{-20, -34}, Point{-13, -44}}} : Stance{};
}

}  // namespace

double seniority_of(Disk monk, int disks) {
    return (monk.number - 1.0) / (std::clamp(disks, 8, 32) - 1);
}

Stance pastime_of(Disk monk, int disks) {
    const double rank = seniority_of(monk, disks);
    if (rank < 0.22) return seated(Expression::calm);
    return seated(rank < 0.4 ? Expression::reading
                             : (rank < 0.58 ? Expression::shut : Expression::asleep));
}

Stance in_mood(Stance stance, Disk monk, int disks, const Mood& mood) {
    const Seconds time = in_seconds(mood.time);
    // Before an End they wake in order.
    if (mood.kind == Mood::Kind::anxious && time < 55s - 25'000ms * monk.number / disks)
        stance.face = Expression::watching;
    if (mood.kind != Mood::Kind::startled && mood.kind != Mood::Kind::joyful) return stance;

    Stance raised = stance;
    raised.hands = {Point{-25, -78 + 22 * stance.sit}, Point{25, -78 + 22 * stance.sit}};
    raised.has_book = false;
    raised.face = mood.kind == Mood::Kind::joyful ? Expression::glad : Expression::startled;
    if (mood.kind == Mood::Kind::startled) return blend(stance, raised, eased(time / 250ms));
    // A wave of joy runs along the row.
    const Seconds own = time - 125ms * monk.number;
    raised.hop = 6 * std::max(0.0, std::sin(std::numbers::pi * own.count()));
    stance.face = Expression::glad;
    return blend(stance, raised,
                 eased(std::min(own, in_seconds(celebration_length) - time) / 500ms));
}

Routine::Routine(const Schedule& schedule, Duration flight, const Staging& staging, int places)
    : schedule_(schedule),
      flight_(flight),
      lead_(std::min(in_seconds(schedule.period) / 2, Seconds{1})),
      staging_(staging),
      solver_(schedule.tower),
      places_(places) {
    const int disks = schedule.tower.disks;
    nimble_ = staging.seats.empty() ? disks : std::min(least_nimble, disks - 1);
    while (nimble_ < disks && wait_of(schedule, Disk{nimble_ + 1}) < least_wait_for_a_cushion)
        ++nimble_;
    if (!staging.seats.empty()) places_ = nimble_;
}

/// The first stands right over the post, and the others by turns to his left and right.
double Routine::place_of(Disk monk, Post post) const {
    const double span = staging_.posts.back() - staging_.posts.front();
    if (is_hurried())
        return staging_.posts.front() + span / 2 +
               std::min(90 * staging_.unit, 1.4 * span / places_) *
                   (monk.number - (places_ + 1) / 2.0);
    const int steps = monk.number / 2 * (monk.number % 2 == 0 ? -1 : 1);
    return x_of(post) + steps * std::min(std::clamp(0.14 * staging_.post_spacing,
                                                    47 * staging_.unit, 74 * staging_.unit),
                                         1.15 * staging_.post_spacing / places_);
}

std::optional<Move> Routine::move_after(MoveCount moves) const {
    if (moves >= solver_.total()) return std::nullopt;
    Solver solver = solver_;
    solver.seek(moves);
    return solver.peek();
}

/// `time` counts from the take-off. He sets off while the disk still rises and stops after it has
/// begun to sink, so it trails him and then swings ahead, as a load on a rope does.
Labourer Routine::running_with(const Move& move, double from, double to, Seconds time) const {
    const Seconds flight = in_seconds(flight_);
    const double side = towards(from, to);
    const double progress = std::clamp(time / flight, 0.0, 1.0);
    const double from_an_end = std::min(progress, 1 - progress);
    const double pause = 0.04 + 0.13 * eased((flight - 1s) / 2s);
    const double run = eased((progress - pause) / (1 - 2 * pause));

    const Stance hauls =
        hauling(side, eased(from_an_end / hoisting_share) * std::round(flight / 1500ms) / 2);
    const double length = std::abs(to - from) / staging_.unit;
    Stance runs = striding(side, run * length, length, flight * (1 - 2 * pause));
    runs.lean *= 1 - 1.6 * eased((run - 0.7) / 0.25);
    runs.hands = {Point{side * 14 + 24 * runs.lean, -44}, Point{side * 18 + 24 * runs.lean, -40}};

    const double ready = eased(1 + std::min(in_steps(time), -in_steps(time - flight)) / lead_);
    const double turned = std::min(1.0, ready / turning_share);
    const double line = move.disk.number > nimble_ ? staging_.deck : waiting_line();
    return {move.disk,
            {{std::lerp(from, to, run), std::lerp(line, staging_.deck, turned)},
             blend(stance_at_rest(move.disk),
                   blend(hauls, runs, eased((from_an_end - pause) / 0.14)), turned)},
            move.disk,
            ready};
}

Labourer Routine::waiting(Disk monk, Post post, const Work& work, bool& is_moving) const {
    const Seconds left = in_seconds(schedule_.period * solver_.total() - work.time);
    const Seconds busy = std::min(in_seconds(work.time), left);
    Stance stance = stance_at_rest(monk);
    if (is_hurried()) {
        const double pulls = std::floor(fraction(phase_of(work.time, 1s), 1s) * 12) / 12;
        stance = blend(stance, hauling(-1, pulls), eased(busy / 250ms));
        is_moving |= busy > -1s && left > 0s;
    } else if (const Duration wait = wait_of(schedule_, monk);
               wait >= 16s && schedule_.tower.posts == usual_posts) {
        // Through a long wait he sits down.
        const Duration since = phase_of(work.time - wait / 2, wait);
        const Seconds idle =
            std::min({in_seconds(since), in_seconds(wait - flight_ - since), busy});
        stance = blend(stance, seated(Expression::calm), eased(in_steps(idle - 1500ms) / 1200ms));
        is_moving |= idle > 500ms && idle < 3700ms;
    }
    stance = in_mood(stance, monk, schedule_.tower.disks, work.mood);
    return {monk, {{place_of(monk, post), waiting_line()}, stance}, monk};
}

void Routine::add_nimble(Cast& cast, const Work& work, const Position& position) {
    for (Disk monk; monk.number <= nimble_; ++monk.number)
        cast.nimble.push_back(waiting(monk, position.post_of(monk), work, cast.is_moving));
    if (is_hurried()) return;

    const Duration period = schedule_.period;
    const MoveCount done = work.moves_done(schedule_);
    const auto& moves = moves_.get(done, [&] {
        // Before the first move and after the last, these numbers wrap round or pass the total.
        return std::array{move_after(done - 1), move_after(done),
                          done == solver_.total() ? std::nullopt : move_after(done + 1)};
    });
    Duration lands = period * done;
    for (const std::optional<Move>& move : moves) {
        const Seconds time = in_seconds(work.time - std::exchange(lands, lands + period) + flight_);
        if (!move || move->disk.number > nimble_ || time >= in_seconds(flight_) + lead_) continue;
        cast.is_moving |= time > -lead_ - 1s;
        if (time > -lead_)
            cast.nimble.at(static_cast<std::size_t>(move->disk.number - 1)) = running_with(
                *move, place_of(move->disk, move->from), place_of(move->disk, move->to), time);
    }
    // The smallest disk is always on top, so its ropes stay on it unless a big one has to pass.
    const auto is_heavy = [&](const auto& move) {
        return move && move->disk.number > nimble_ && is_big(schedule_, move->disk);
    };
    const bool is_passing = std::ranges::any_of(moves, is_heavy) && period <= flight_;
    if (nimble_ > 0 && !is_passing) cast.nimble.front().rope = 1;
}

void Routine::add_changeover(Cast& cast, const Changeover& changeover) const {
    cast.is_moving = true;
    const int count = staging_.seats.empty()
                          ? std::max(changeover.disks_before, changeover.disks_after)
                          : nimble_;
    // The first begins as he ends a move, and ends ready for the next.
    const double progress = changeover.progress;
    for (Disk monk; monk.number <= count; ++monk.number) {
        const double from = monk.number <= changeover.disks_before
                                ? place_of(monk, schedule_.tower.to)
                                : staging_.left;
        const double to =
            monk.number <= changeover.disks_after ? place_of(monk, Post::A) : staging_.right;
        const bool holds_on = monk.number == 1 && !is_hurried();
        const Stance first = holds_on ? hauling(1, 0) : Stance{};
        const double line = holds_on ? staging_.deck : waiting_line();
        Sequence way{{{from, line}, first}, staging_.unit, 2s * progress};
        way.take({}, 150ms).walk({to, line}, 1700ms).take(first, 150ms);
        cast.nimble.push_back({monk, way.actor(), monk,
                               holds_on ? 1 - eased(std::min(progress, 1 - progress) / 0.075) : 0});
    }
}

Cast Routine::cast_at(const Work& work, const Position& position) {
    Cast cast;
    cast.nimble.reserve(static_cast<std::size_t>(places_));
    work.changeover ? add_changeover(cast, *work.changeover) : add_nimble(cast, work, position);
    const Int128 second = seconds_down(work.time);
    for (const Errand& errand :
         errands_.get(second, [&] { return errands_around(WholeSeconds{second}); }))
        add_errand(cast, errand, work.time);
    return cast;
}

}  // namespace hanoi
