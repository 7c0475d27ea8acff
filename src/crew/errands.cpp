// A monk's way from his cushion up to his move and back. Its times do not depend on the screen's
// size, so that all displays agree.
//
// Errands are at least half a minute apart, and an ordinary one is on the left ladder for less than
// 15 seconds either side of its move. A big disk is too heavy to run with, so its move is a
// ceremony: a hoister lifts it at one post, while its owner and a helper haul it over to the other.
// They are slower, and have the right ladder to themselves.

#include <algorithm>

#include "crew/routine.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

constexpr Duration longest_half_errand = 45s;

/// From one monk of a procession to the next.
constexpr Seconds procession_gap = 2100ms;

Seconds deck_time(Post post, bool is_ceremony) {
    const auto posts = static_cast<double>(index_of(post));
    return is_ceremony ? 9400ms - 3250ms * posts : 2400ms + 2700ms * posts;
}

/// From a seat to the top of a ladder: behind the row, along it, up an aisle and up the rungs.
class Way {
public:
    Way(const Staging& staging, Disk monk, bool is_ceremony)
        : unit_(staging.unit),
          pastime_(pastime_of(monk, static_cast<int>(staging.seats.size()))),
          seat_(staging.seat_of(monk)),
          top_{staging.ladders.at(is_ceremony ? 1 : 0), staging.deck},
          behind_{seat_.x + towards(seat_.x, top_.x) * 14 * unit_, staging.lane_of(seat_)},
          corner_{top_.x, behind_.y},
          foot_{top_.x, staging.ladder_foot},
          climb_(is_ceremony ? 6200ms : 5s) {
        const double rank = (monk.number - 0.5) / static_cast<double>(staging.seats.size());
        const Seconds floor = 2800ms + 7s * (is_ceremony ? 1 - rank : rank);
        const double aisle = corner_.y - foot_.y;
        aisle_ = floor * aisle / (1 + aisle + std::abs(corner_.x - behind_.x));
        row_ = floor - aisle_;
    }

    /// From when he stirs until he is at the top.
    Seconds length() const { return waking() + 2s + row_ + aisle_ + climb_; }

    Sequence up(Seconds time) const {
        return Sequence{{seat_, pastime_}, unit_, time}
            .take(seated(Expression::watching), waking())
            .take({}, 1200ms)
            .walk(behind_, 800ms)
            .walk(corner_, row_)
            .walk(foot_, aisle_)
            .climb(top_.y, climb_);
    }

    Sequence down(Point from, Seconds along_the_deck, Seconds time) const {
        return Sequence{{from, {.face = Expression::glad}}, unit_, time}
            .walk(top_, along_the_deck)
            .climb(foot_.y, climb_)
            .walk(corner_, aisle_)
            .walk(behind_, row_)
            .walk(seat_, 800ms)
            .take(pastime_, 1400ms);
    }

private:
    Seconds waking() const { return pastime_.face == Expression::asleep ? 4s : 1s; }

    double unit_;
    Stance pastime_;
    Point seat_;
    Point top_;
    Point behind_;
    Point corner_;
    Point foot_;
    Seconds climb_;
    Seconds row_{};
    Seconds aisle_{};
};

}  // namespace

std::vector<Routine::Errand> Routine::errands_around(Duration time) const {
    std::vector<Errand> errands;
    if (nimble_ == schedule_.tower.disks) return errands;
    const Int128 spacing = first_move_of(Disk{nimble_ + 1});
    const Duration gap = schedule_.period * spacing;
    for (Int128 count = std::max<Int128>(0, (time - longest_half_errand) / gap) + 1;
         gap * count < time + flight_ + longest_half_errand && count * spacing <= solver_.total();
         ++count) {
        const Move move = move_after(static_cast<MoveCount>(count * spacing - 1)).value();
        const bool is_ceremony = is_big(schedule_, move.disk);
        errands.push_back({move.disk, is_ceremony ? Part::owner : Part::alone, move, gap * count});
        // His two neighbours help, unless their own turns are too near.
        const Disk hoister{move.disk.number - 2};
        if (!is_ceremony || hoister.number <= nimble_ ||
            wait_of(schedule_, hoister) < 4 * longest_half_errand)
            continue;
        errands.push_back({Disk{move.disk.number - 1}, Part::helper, move, gap * count});
        errands.push_back({hoister, Part::hoister, move, gap * count});
    }
    return errands;
}

/// One who does not run stands clear of those who wait over the posts.
Point Routine::spot_of(const Errand& errand, Post post) const {
    if (runs(errand)) return {x_of(post), staging_.deck};
    const double aside =
        towards(x_of(errand.move.from), x_of(errand.move.to)) *
        (0.39 * staging_.post_spacing + (errand.part == Part::helper ? 52 * staging_.unit : 0));
    return {errand.part == Part::hoister ? x_of(errand.move.from) - aside
                                         : x_of(errand.move.to) + aside,
            staging_.deck};
}

/// `time` counts from the take-off, and he takes up the strain `ready` before that.
Labourer Routine::at_work(const Errand& errand, Seconds time, Seconds ready) const {
    const Move& move = errand.move;
    const Point spot = spot_of(errand, move.from);
    if (runs(errand)) return running_with(move, spot.x, x_of(move.to), time);
    const Seconds flight = in_seconds(flight_);
    time = in_steps(time);
    const double strain = eased(1 + std::min(time, flight - time) / ready);
    const double pulls = 0.25 * time.count() + std::clamp(time, Seconds{}, flight).count();
    const double side = towards(spot.x, (x_of(move.from) + x_of(move.to)) / 2);
    return {errand.monk,
            {spot, blend({}, hauling(side, pulls), strain)},
            move.disk,
            strain,
            errand.part == Part::helper};
}

void Routine::add_errand(Cast& cast, const Errand& errand, Duration time) const {
    const Move& move = errand.move;
    const bool is_ceremony = errand.part != Part::alone;
    const Way way{staging_, errand.monk, is_ceremony};
    const Seconds out =
        deck_time(errand.part == Part::hoister || runs(errand) ? move.from : move.to, is_ceremony);
    const Seconds back = errand.part == Part::hoister ? out : deck_time(move.to, is_ceremony);
    // A procession keeps its order both ways, so it allows for whoever has furthest to go.
    const Seconds furthest = deck_time(std::min(move.from, move.to), true);
    const Seconds lag = procession_gap * (move.disk.number - errand.monk.number);
    const Seconds ready = is_ceremony ? 2500ms : lead_;

    const Seconds since_take_off = in_seconds(time - errand.lands + flight_);
    const Seconds since_landing = in_steps(in_seconds(time - errand.lands));
    const Point spot = spot_of(errand, move.from);
    if (errand.part == Part::owner && in_steps(since_take_off) > -14s && since_landing < 5s)
        cast.watched = spot.x;
    if (since_take_off < -ready) {
        const Seconds begun =
            in_steps(since_take_off) + ready + (is_ceremony ? furthest + lag : out) + way.length();
        cast.is_moving |= begun > -1s;
        if (begun <= 0s) return;
        cast.away.push_back({errand.monk, way.up(begun).walk(spot, out).actor()});
    } else if (since_landing > ready) {
        const Seconds waits = is_ceremony ? furthest - back + 2 * procession_gap - lag : 0s;
        const Sequence home =
            way.down(spot_of(errand, move.to), back, since_landing - ready - waits);
        if (home.overtime() >= 0s) return;
        cast.away.push_back({errand.monk, home.actor()});
    } else {
        cast.away.push_back(at_work(errand, since_take_off, ready));
    }
    cast.is_moving = true;
}

}  // namespace hanoi
