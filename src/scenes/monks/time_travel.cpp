#include "scenes/monks/time_travel.h"

#include <algorithm>
#include <cmath>

#include "schedule/rhythm.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

constexpr Duration usual_stay = 30s;
constexpr Duration lead_of_a_move = 5s;
constexpr Duration lead_of_the_end = 30s;  ///< from when the oldest monk wakes
constexpr int most_years = 100;
/// The ratio between the slider's steps, chosen so that they span a second to a century.
constexpr double growth = 1.2473;

int year_of(Instant instant) {
    constexpr Int128 far = 1'000'000;
    return static_cast<int>(std::clamp(civil_of(instant).year, -far, far));
}

}  // namespace

void TimeTravel::go(Duration shift, Now now, Duration stay) {
    shift_ = shift;
    returns_at_ = shift == Duration{} ? std::nullopt : std::optional{now.uptime + stay};
}

void TimeTravel::advance(Now now) {
    if (returns_at_ && now.uptime >= *returns_at_) go_home();
}

int TimeTravel::step() const {
    const double seconds = std::abs(fraction(shift_, 1s));
    const int steps =
        seconds < 1 ? 0 : std::min(most_steps, 1 + rounded(std::log(seconds) / std::log(growth)));
    return shift_ < Duration{} ? -steps : steps;
}

void TimeTravel::go_to_step(int step, Now now) {
    Duration away = std::chrono::duration_cast<Duration>(
        std::chrono::duration<double>{step == 0 ? 0 : std::pow(growth, std::abs(step) - 1)});
    // Whole days keep the hour, so that the sky does not flash between day and night under a
    // finger.
    if (away > 4 * one_day) away = one_day * nearest_multiple(away, one_day);
    go(step < 0 ? -away : away, now, usual_stay);
}

std::pair<int, int> TimeTravel::years(Instant now) const {
    const int present = year_of(now);
    return {
        std::clamp(year_of(schedule_.founding), present - most_years, present),
        std::clamp(year_of(moment_at(schedule_, now).last_move), present, present + most_years)};
}

int TimeTravel::year(Instant now) const {
    return year_of(now + shift_);
}

void TimeTravel::go_to_year(int year, Now now) {
    Civil then = civil_of(now.wall);
    then.year += year - year_of(now.wall);
    go(instant_of(then) - now.wall, now, usual_stay);
}

void TimeTravel::go_to_move_of(Disk disk, Now now) {
    const auto move = coming_move(schedule_, moment_at(schedule_, now.wall + shift_), disk);
    if (move) go(std::max(shift_, move->lands - lead_of_a_move - now.wall), now, usual_stay);
}

void TimeTravel::go_to_end(Now now) {
    go(moment_at(schedule_, now.wall).end - lead_of_the_end - now.wall, now,
       lead_of_the_end + usual_stay);
}

}  // namespace hanoi
