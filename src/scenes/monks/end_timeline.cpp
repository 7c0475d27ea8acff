// The End as a timetable, from a minute before it to ten seconds after. Nothing is drawn here:
// storm.cpp and boot_screen.cpp show the EndState.

#include "scenes/monks/end_timeline.h"

#include <array>
#include <cmath>
#include <numbers>

#include "frame/frame.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

// Times from the End. Flashes are at least 0.6 s apart, well under the three a second that can
// bring on a seizure.
constexpr std::array<Duration, 9> flash_times{-47s, -33s, -22s, -14s, -8s, -4s, 0s, 650ms, 1300ms};
constexpr Duration flash_length = 550ms;
constexpr Duration rattling_at = -3s;
constexpr Duration sign_fallen_at = 800ms;
constexpr Duration still_at = 2s;
constexpr Duration dimming_at = 2s;
constexpr Duration darkness_at = 2800ms;
constexpr Duration boot_at = 3200ms;
constexpr Duration booted_at = 7200ms;
constexpr Duration dawn_at = 8600ms;
constexpr Duration sunrise_ends_at = 30s;
constexpr Duration boot_tick = 50ms;

/// If the last move follows the bottom disk's this soon, one storm serves both.
constexpr Duration shortest_own_storm = 3s;

void add_flash(EndState& state, Duration time) {
    unsigned seed = 0;
    for (const Duration start : flash_times) {
        ++seed;
        if (time < start) {
            state.lasts = std::min(state.lasts, start - time);
        } else if (time < start + flash_length) {
            const double left = 1 - fraction(time - start, flash_length);
            state.flash = Flash{seed, left * left, start >= 0s, start == 0s};
            state.lasts = {};
        }
    }
}

/// Between -1 and 1, so many times a second.
double swing(Duration time, double hertz) {
    return std::sin(2 * std::numbers::pi * hertz * fraction(time, 1s));
}

/// After a reboot the sun rises, and then the sky goes back to its hour, in a step a second.
double sunrise_at(const Moment& moment) {
    std::optional<Instant> end = moment.past_end;
    if (!end && moment.round > 1) end = moment.round_start - pause_between_rounds;
    if (!end) return 0;
    return fade_in(sunrise_ends_at - WholeSeconds{seconds_down(moment.now - *end)},
                   sunrise_ends_at / 3);
}

EndState after_end(Instant end, Duration time) {
    EndState state;
    state.end = end;
    state.lasts = {};
    if (time < darkness_at) {
        state.act = Act::strike;
        state.omen.storm = 1;
        state.sign = std::min(1.0, fraction(time, sign_fallen_at));
        const double strength = 0.8 * (1 - fade_in(time, still_at));
        state.shake = {strength * swing(time, 6.3), strength * swing(time, 8.9) / 2};
        state.dark = fade_in(time - dimming_at, darkness_at - dimming_at);
        add_flash(state, time);
    } else if (time < dawn_at) {
        state.act = Act::darkness;
        state.dark = 1;
        const Duration ticked = time - time % boot_tick;
        state.boot = std::clamp(fraction(ticked - boot_at, booted_at - boot_at), 0.0, 1.0);
        state.lasts = ticked + boot_tick - time;
    } else {
        state.act = Act::dawn;
        state.omen.sunrise = 1;
        state.dark = 1 - fade_in(time - dawn_at, pause_between_rounds - dawn_at);
    }
    return state;
}

}  // namespace

EndState end_state(const Schedule& schedule, const Moment& moment) {
    if (!schedule.finale.empty()) return {.end = moment.end};
    if (time_at_rest(schedule, moment))
        return {.end = moment.end, .omen = {.sunrise = sunrise_at(moment)}};
    if (moment.past_end && moment.now - *moment.past_end < pause_between_rounds) {
        const bool final = moment.stage == Stage::finished;
        if (final || moment.last_move - *moment.past_end >= shortest_own_storm) {
            EndState state = after_end(*moment.past_end, moment.now - *moment.past_end);
            state.final = final;
            if (final) state.sign.reset();
            return state;
        }
    }
    EndState state;
    state.end = moment.end;
    state.omen.sunrise = sunrise_at(moment);
    if (moment.behind_sign) state.sign = 0;
    if (moment.remaining() <= build_up_length) {
        state.act = Act::build_up;
        // In steps with the countdown, since each change of the backdrop repaints everything.
        const Duration gathering = std::min(build_up_length, moment.end - moment.round_start + 1s);
        state.omen.storm =
            std::max(0.0, 1 - fraction(WholeSeconds{seconds_up(moment.remaining())}, gathering));
        if (state.sign && -moment.remaining() >= rattling_at) {
            state.sign = -std::round(2 + 2 * swing(moment.remaining(), 5)) / 4;
            state.lasts = {};
        }
        add_flash(state, -moment.remaining());
    }
    return state;
}

}  // namespace hanoi
