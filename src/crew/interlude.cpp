#include "crew/interlude.h"

#include <numbers>

#include "schedule/rhythm.h"

namespace hanoi {

#define HANOI_INTERLUDE(name) Interlude name##_interlude();
#include "crew/interludes/list.inc"
#undef HANOI_INTERLUDE

namespace {

using namespace std::chrono_literals;

constexpr double odds_of_nothing = 5;

unsigned seed_of(Instant start) {
    return static_cast<unsigned>(start.time_since_epoch() / interlude_slot);
}

}  // namespace

const std::vector<NamedInterlude>& all_interludes() {
    static const std::vector<NamedInterlude> all{
#define HANOI_INTERLUDE(name) {#name, name##_interlude()},
#include "crew/interludes/list.inc"
#undef HANOI_INTERLUDE
    };
    return all;
}

const NamedInterlude* interlude_at(Instant start, const Theme& theme, const Schedule& schedule,
                                   bool may_use_floor, bool has_sign) {
    const Occasion occasion{in_zone(start, Zone::local), sky_at(start, {}, theme), theme.scenery,
                            has_sign};
    const auto ceremony = coming_big_move(schedule, moment_at(schedule, start - 30s));
    const bool is_floor_free = may_use_floor && (!ceremony || ceremony->lands > start + 80s);
    // Each in turn takes the place of what was chosen so far, by its share of the odds so far.
    Dice dice{seed_of(start)};
    const NamedInterlude* chosen = nullptr;
    double total = odds_of_nothing;
    for (const NamedInterlude& each : all_interludes()) {
        const double odds = each.interlude.setting == Interlude::Setting::floor && !is_floor_free
                                ? 0
                                : each.interlude.odds(occasion);
        total += odds;
        if (dice.between(0.0001, 0.9999) * total < odds) chosen = &each;
    }
    return chosen;
}

std::array<SharedLayer, 3> Interludes::play(FrameHints& hints, const Venue& venue, Instant now) {
    if (venue.hall.plan() == nullptr || venue.theme.motion == Motion::reduced)
        return {empty_, empty_, empty_};
    const Duration into_slot = phase_of(now.time_since_epoch(), interlude_slot);
    const Instant start = now - into_slot;
    const NamedInterlude* const chosen = chosen_.get({start, venue.has_sign}, [&] {
        return interlude_at(start, venue.theme, venue.schedule, venue.may_use_floor,
                            venue.has_sign);
    });
    const Seconds time = in_steps(in_seconds(into_slot));
    hints.changes_in(interlude_slot - into_slot);
    if (chosen == nullptr || time >= chosen->interlude.length) return {empty_, empty_, empty_};

    hints.changes_in({});
    return layers_.get({start, time, venue.empty_seats}, [&] {
        const std::array layers{std::make_shared<Layer>(), std::make_shared<Layer>(),
                                std::make_shared<Layer>()};
        chosen->interlude.play({venue, time, chosen->interlude.length, seed_of(start), *layers[0],
                                *layers[1], *layers[2]});
        return std::array<SharedLayer, 3>{layers[0], layers[1], layers[2]};
    });
}

double Performance::wave(Seconds period, double lag) const {
    return std::sin(2 * std::numbers::pi * (time / period - lag));
}

Point Performance::in_the_sky(double across, double up) const {
    const HallPlan& plan = *hall.plan();
    return {plan.middle_x + (across - 0.5) * (2 * plan.spacing + 1.4 * plan.window_width()),
            plan.sill() - up * plan.window_height()};
}

void Performance::put_outside(const Look& look, Point at, double opacity) const {
    const HallPlan& plan = *hall.plan();
    const int window =
        std::clamp(rounded((at.x - plan.middle_x) / plan.spacing) + 1, 0, HallPlan::windows - 1);
    const Rect whole = extent(look).moved({rounded(at.x), rounded(at.y)}).inset(-1);
    const auto glass = [&](int top, int bottom) {
        const double half = plan.half_width_at(top);
        return Rect::between(rounded(plan.window_x(window) - half), top,
                             rounded(plan.window_x(window) + half),
                             std::min(bottom, rounded(plan.sill())));
    };
    // An item can only be clipped to a rectangle, so it goes in strips where it meets the arch.
    for (int top = whole.y; top < whole.bottom(); top += 2) {
        const Rect rest = glass(top, whole.bottom());
        const bool is_clear = (rest.x <= whole.x && rest.right() >= whole.right()) ||
                              plan.half_width_at(top) == plan.window_width() / 2;
        back.add(look, at, opacity, is_clear ? rest : glass(top, top + 2));
        if (is_clear) break;
    }
}

Actor Performance::passer_by(Seconds crossing) const {
    return Sequence{{{staging.left, staging.lane}}, unit(), time}
        .walk({staging.right, staging.lane}, crossing)
        .actor();
}

std::vector<std::pair<Point, double>> Performance::seats_passed_by(double x) const {
    std::vector<std::pair<Point, double>> passed;
    // Those who are soon off again get nothing.
    for (Disk monk; monk.number <= std::ssize(staging.seats); ++monk.number) {
        const Point seat = staging.seat_of(monk);
        if ((empty_seats & first_move_of(monk)) == 0 && is_big(schedule, monk) && x > seat.x)
            passed.emplace_back(
                seat, eased((x - seat.x) / (30 * unit())) * (1 - ramp(length - 2s, length - 1s)));
    }
    return passed;
}

}  // namespace hanoi
