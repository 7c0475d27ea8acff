#include "schedule/schedule.h"

namespace hanoi {
namespace {

struct Tradition {
    int disks;
    Duration period;
    Instant founding;
};

Tradition tradition_of(Legend legend) {
    if (legend == Legend::old_hanoi) return {21, one_day, instant_of(Civil{.year = 1010})};
    return {32, std::chrono::seconds{1}, Instant{}};
}

int disks_to_fill(Duration time) {
    const auto distance = [&](int disks) {
        return std::chrono::abs(time / moves_needed(disks) - std::chrono::seconds{1});
    };
    int disks = 1;
    while (disks < max_disks && distance(disks + 1) < distance(disks)) ++disks;
    return disks;
}

}  // namespace

Instant landing(const Schedule& schedule, const Moment& moment, MoveCount move) {
    return moment.round_start + schedule.slack + schedule.period * move;
}

std::optional<Duration> time_at_rest(const Schedule& schedule, const Moment& moment) {
    const Duration since = moment.now - moment.last_move;
    const bool is_rebooting =
        schedule.finale.empty() && (schedule.repeats || since < pause_between_rounds);
    return moment.stage == Stage::finished && !is_rebooting ? std::optional{since} : std::nullopt;
}

Moment moment_at(const Schedule& schedule, Instant now) {
    const Duration round_length = schedule.working_time() + pause_between_rounds;
    const Int128 rounds_done =
        schedule.repeats ? std::max(now - schedule.founding, Duration{}) / round_length : 0;

    Moment moment;
    moment.now = now;
    moment.round = rounds_done + 1;
    moment.round_start = schedule.founding + round_length * rounds_done;
    moment.last_move = moment.round_start + schedule.working_time();
    if (now < schedule.founding) {
        moment.stage = Stage::before_founding;
    } else if (now < moment.last_move) {
        const Duration worked = std::max(moment.elapsed() - schedule.slack, Duration{});
        moment.moves_done = static_cast<MoveCount>(worked / schedule.period);
        moment.into_move = worked % schedule.period;
    } else {
        moment.stage = Stage::finished;
        moment.moves_done = moves_needed(schedule.tower.disks);
        moment.past_end = moment.last_move;
    }

    moment.end = moment.last_move;
    if (schedule.sign && moment.stage != Stage::finished) {
        const Instant bottom_move =
            landing(schedule, moment, first_move_of(Disk{schedule.tower.disks}));
        moment.behind_sign = now < bottom_move;
        if (moment.behind_sign) {
            moment.end = bottom_move;
        } else {
            moment.past_end = bottom_move;
        }
    }
    return moment;
}

Schedule make_schedule(const TowerOptions& options) {
    const Tradition tradition = tradition_of(options.legend);
    Schedule schedule{
        .legend = options.legend,
        .tower = {options.disks.value_or(tradition.disks), Post::A, options.goal},
        .period = options.period.value_or(tradition.period),
        .founding = tradition.founding,
        .repeats = options.repeats.value_or(options.finale.empty()),
        .headline = options.headline,
        .finale = options.finale,
    };
    if (const auto time = options.working_time) {
        schedule.tower.disks = options.disks.value_or(disks_to_fill(*time));
        schedule.period = *time / moves_needed(schedule.tower.disks);
        schedule.slack = *time % moves_needed(schedule.tower.disks);
    }
    if (options.anchor) {
        schedule.founding = options.anchor->instant;
        if (options.anchor->kind == Anchor::Kind::until) {
            schedule.founding -= schedule.working_time();
        }
        if (schedule.founding != tradition.founding) schedule.zone = Zone::local;
    }
    const Tradition signed_tower = tradition_of(Legend::unix_epoch);
    // By default only the unchanged Unix legend has the sign, and a tower with a finale never does.
    schedule.sign = options.finale.empty() &&
                    options.sign.value_or(schedule.tower.disks == signed_tower.disks &&
                                          schedule.period == signed_tower.period &&
                                          schedule.founding == signed_tower.founding);
    return schedule;
}

}  // namespace hanoi
