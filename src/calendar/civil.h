#pragma once

#include <optional>
#include <string>

#include "calendar/instant.h"

namespace hanoi {

/// A date and time of day in the proleptic Gregorian calendar.
struct Civil {
    Int128 year = 1970;
    std::chrono::month month{1};
    std::chrono::day day{1};
    Duration time_of_day{};

    bool operator==(const Civil&) const = default;
};

Civil civil_of(Instant instant);

/// A day past the end of its month runs on into the next: 29 February of a common year is 1 March.
Instant instant_of(const Civil& civil);

bool day_exists(const Civil& civil);

std::chrono::weekday weekday_of(const Civil& civil);

/// A year outside 1 to 9999 becomes the nearest inside.
std::chrono::year_month_day date_of(const Civil& civil);

/// Whether the year is one of 1 to 9999, which four digits can write.
bool has_ordinary_year(const Civil& civil);

/// `2038-01-19T03:14:08Z`, without any fraction of a second; none outside the years 1 to 9999.
std::optional<std::string> iso_utc(Instant instant);

/// A length of time as people count it: calendar years, then days and the rest.
struct Span {
    Int128 years = 0;
    int days = 0;
    int hours = 0;
    int minutes = 0;
    int seconds = 0;

    bool operator==(const Span&) const = default;
};

// Both count years by the anniversaries of their fixed end, so neither jumps when `now` crosses a
// leap day. Both are zero when the two instants are the wrong way round.

/// Rounds down to a whole second.
Span span_since(Instant start, Instant now);

/// Rounds up to a whole second.
Span span_until(Instant end, Instant now);

enum class Zone { utc, local };

/// What a clock in the zone shows. Outside the years 1 to 9999 every zone is UTC.
Civil in_zone(Instant instant, Zone zone);
std::string zone_name(Instant instant, Zone zone);

inline std::chrono::year_month_day local_day(Instant instant) {
    return date_of(in_zone(instant, Zone::local));
}

/// In degrees north and east.
struct Place {
    double latitude = 0;
    double longitude = 0;
};

/// A guess from the time zone.
Place local_place(Instant now);

/// When local clocks first show this time; none if they skip it.
std::optional<Instant> first_local_occurrence(const Civil& civil);

}  // namespace hanoi
