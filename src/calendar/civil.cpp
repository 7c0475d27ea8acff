#include "calendar/civil.h"

#include <algorithm>
#include <format>

#include "os/clock.h"

namespace hanoi {
namespace {

namespace chrono = std::chrono;

// std::chrono knows the years up to 32767. The calendar repeats every 400, which covers the rest.
constexpr int years_per_era = 400;
constexpr Duration era_length = chrono::years{years_per_era};

chrono::year_month_day date_within_era(const Civil& civil) {
    const Int128 year = floor_mod(civil.year, years_per_era);
    return {chrono::year{static_cast<int>(year)}, civil.month, civil.day};
}

Instant anniversary(Civil civil, Int128 years_later) {
    civil.year += years_later;
    return instant_of(civil);
}

Span make_span(Int128 years, Duration rest) {
    const auto seconds = static_cast<int>(seconds_down(rest));
    return {years, seconds / 86400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60};
}

chrono::seconds offset_at(Instant instant) {
    return local_offset(chrono::floor<chrono::seconds>(instant));
}

bool is_local(Instant instant, Zone zone) {
    return zone == Zone::local && has_ordinary_year(civil_of(instant));
}

}  // namespace

Civil civil_of(Instant instant) {
    const Duration time = instant.time_since_epoch();
    const Duration in_era = phase_of(time, era_length);
    const chrono::year_month_day date{chrono::sys_days{chrono::floor<chrono::days>(in_era)}};
    const Int128 eras = floor_div(time.count(), era_length.count());
    return {eras * years_per_era + static_cast<int>(date.year()), date.month(), date.day(),
            in_era % one_day};
}

Instant instant_of(const Civil& civil) {
    const Instant midnight = chrono::sys_days{date_within_era(civil)};
    return midnight + era_length * floor_div(civil.year, years_per_era) + civil.time_of_day;
}

bool day_exists(const Civil& civil) {
    return date_within_era(civil).ok();
}

chrono::weekday weekday_of(const Civil& civil) {
    return chrono::weekday{chrono::sys_days{date_within_era(civil)}};
}

chrono::year_month_day date_of(const Civil& civil) {
    return {chrono::year{static_cast<int>(std::clamp<Int128>(civil.year, 1, 9999))}, civil.month,
            civil.day};
}

bool has_ordinary_year(const Civil& civil) {
    return civil.year >= 1 && civil.year <= 9999;
}

std::optional<std::string> iso_utc(Instant instant) {
    const Civil civil = civil_of(instant);
    if (!has_ordinary_year(civil)) return std::nullopt;
    const Span time = make_span(0, civil.time_of_day);
    return std::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", civil.year, unsigned{civil.month},
                       unsigned{civil.day}, time.hours, time.minutes, time.seconds);
}

Span span_since(Instant start, Instant now) {
    if (now <= start) return {};
    const Civil anchor = civil_of(start);
    Int128 years = civil_of(now).year - anchor.year;
    if (anniversary(anchor, years) > now) --years;
    return make_span(years, now - anniversary(anchor, years));
}

Span span_until(Instant end, Instant now) {
    if (now >= end) return {};
    const Instant from = end - WholeSeconds{seconds_up(end - now)};
    const Civil anchor = civil_of(end);
    Int128 years = anchor.year - civil_of(from).year;
    if (anniversary(anchor, -years) < from) --years;
    return make_span(years, anniversary(anchor, -years) - from);
}

Civil in_zone(Instant instant, Zone zone) {
    return civil_of(is_local(instant, zone) ? instant + offset_at(instant) : instant);
}

std::string zone_name(Instant instant, Zone zone) {
    return is_local(instant, zone) ? local_zone_name(chrono::floor<chrono::seconds>(instant))
                                   : "UTC";
}

Place local_place(Instant now) {
    if (const auto minutes = local_zone_place())
        return {minutes->first / 60.0, minutes->second / 60.0};
    // All that is left to go by is the offset in winter, and which half of the year that is.
    const auto in_month = [&](chrono::month month) {
        return offset_at(instant_of({int{date_of(civil_of(now)).year()}, month}));
    };
    const auto january = in_month(chrono::January);
    const auto july = in_month(chrono::July);
    return {january > july ? -35.0 : 45.0, 360 * fraction(std::min(january, july), one_day)};
}

std::optional<Instant> first_local_occurrence(const Civil& civil) {
    // mktime guesses for a time that occurs twice or never. So try each offset in force nearby.
    const Instant as_utc = instant_of(civil);
    std::optional<Instant> first;
    for (const Instant nearby : {as_utc - one_day, as_utc, as_utc + one_day}) {
        const auto east = offset_at(nearby);
        const Instant candidate = as_utc - east;
        if (offset_at(candidate) == east && (!first || candidate < *first)) {
            first = candidate;
        }
    }
    return first;
}

}  // namespace hanoi
