#pragma once

#include <chrono>

namespace hanoi {

/// 64 disks at a year a move take 5.8e35 nanoseconds, and 128 bits hold 1.7e38.
__extension__ using Int128 = __int128;

using Duration = std::chrono::duration<Int128, std::nano>;
using WholeSeconds = std::chrono::duration<Int128>;

/// A time on the wall clock, counted like Unix time: from 1970, without leap seconds.
using Instant = std::chrono::time_point<std::chrono::system_clock, Duration>;

/// The average Gregorian year, for lengths of time that belong to no date.
inline constexpr Duration mean_year = std::chrono::years{1};
inline constexpr Duration one_day = std::chrono::days{1};

/// Division that rounds down also below zero. The divisor is positive.
constexpr Int128 floor_div(Int128 value, Int128 divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr Int128 floor_mod(Int128 value, Int128 divisor) {
    return value - divisor * floor_div(value, divisor);
}

/// How far `time` is into a cycle that repeats from zero, also before zero.
constexpr Duration phase_of(Duration time, Duration cycle) {
    return Duration{floor_mod(time.count(), cycle.count())};
}

constexpr Duration until_next_second(Duration time) {
    return std::chrono::seconds{1} - phase_of(time, std::chrono::seconds{1});
}

constexpr Int128 seconds_down(Duration time) {
    return std::chrono::floor<WholeSeconds>(time).count();
}

constexpr Int128 seconds_up(Duration time) {
    return std::chrono::ceil<WholeSeconds>(time).count();
}

/// How many of `unit` make `time`, to the nearest. Neither is negative.
constexpr Int128 nearest_multiple(Duration time, Duration unit) {
    return (time + unit / 2) / unit;
}

constexpr double fraction(Duration part, Duration whole) {
    return static_cast<double>(part.count()) / static_cast<double>(whole.count());
}

}  // namespace hanoi
