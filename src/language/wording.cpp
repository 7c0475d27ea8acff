#include "language/wording.h"

#include <array>

#include "base/unicode.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

constexpr Int128 million = 1'000'000;

std::string month_name(const Language& language, std::chrono::month month) {
    switch (unsigned{month}) {
        case 1: return language.tr("January");
        case 2: return language.tr("February");
        case 3: return language.tr("March");
        case 4: return language.tr("April");
        case 5: return language.tr("May");
        case 6: return language.tr("June");
        case 7: return language.tr("July");
        case 8: return language.tr("August");
        case 9: return language.tr("September");
        case 10: return language.tr("October");
        case 11: return language.tr("November");
        default: return language.tr("December");
    }
}

std::string rough_years(const Language& language, Int128 years) {
    if (years < million) return language.trn("{} year", "{} years", years);
    return language.tr("{} years", rough_count(language, years));
}

std::string joined(const std::string& first, const std::string& second) {
    return first.empty() || second.empty() ? first + second : first + " " + second;
}

/// `56 years 359 days`, `3 days`; empty for less than a day.
std::string years_and_days(const Language& language, const Span& span) {
    return joined(span.years > 0 ? language.trn("{} year", "{} years", span.years) : "",
                  span.days > 0 ? language.trn("{} day", "{} days", span.days) : "");
}

}  // namespace

std::string clock_time(const Span& span) {
    return std::format("{:02}:{:02}:{:02}", span.hours, span.minutes, span.seconds);
}

std::string exact_span(const Language& language, const Span& span) {
    return joined(years_and_days(language, span), clock_time(span));
}

std::string brief_span(const Language& language, const Span& span) {
    if (span.years >= 1000) return rough_years(language, span.years);
    return span.years > 0 ? years_and_days(language, span) : exact_span(language, span);
}

std::string rough_count(const Language& language, Int128 count) {
    if (count < million) return language.number(count);
    const auto in = [&](Int128 unit) { return (count + unit / 2) / unit; };
    Int128 unit = million;
    if (in(unit) < 1000) return language.trn("{} million", "{} million", in(unit));
    if (in(unit *= 1000) < 1000) return language.trn("{} billion", "{} billion", in(unit));
    if (in(unit *= 1000) < 1000) return language.trn("{} trillion", "{} trillion", in(unit));
    if (in(unit *= 1000) < 1000) return language.trn("{} quadrillion", "{} quadrillion", in(unit));
    return language.trn("{} quintillion", "{} quintillion", in(unit * 1000));
}

std::string rough_duration(const Language& language, Duration duration) {
    const auto in = [&](Duration unit) { return nearest_multiple(duration, unit); };
    if (in(1ms) < 1000) return language.trn("{} millisecond", "{} milliseconds", in(1ms));
    if (in(1s) < 60) return language.trn("{} second", "{} seconds", in(1s));
    if (in(1min) < 60) return language.trn("{} minute", "{} minutes", in(1min));
    if (in(1h) < 24) return language.trn("{} hour", "{} hours", in(1h));
    if (in(one_day) < 365) return language.trn("{} day", "{} days", in(one_day));
    return rough_years(language, in(mean_year));
}

std::string date_in_words(const Language& language, Instant instant, Zone zone) {
    const Civil civil = in_zone(instant, zone);
    if (civil.year < 1) return language.tr("{} BC", rough_count(language, 1 - civil.year));
    if (civil.year > 9999) return language.tr("the year {}", language.number(civil.year));
    // TRANSLATORS: the first day of a month, then the month and the year.
    if (unsigned{civil.day} == 1)
        return language.tr("1 {0} {1}", month_name(language, civil.month), civil.year);
    // TRANSLATORS: a date: the day, the month and the year.
    return language.tr("{0} {1} {2}", unsigned{civil.day}, month_name(language, civil.month),
                       civil.year);
}

std::string moment_in_words(const Language& language, Instant instant, Zone zone) {
    const Civil civil = in_zone(instant, zone);
    std::string date = date_in_words(language, instant, zone);
    if (!has_ordinary_year(civil)) return date;
    const Span since_midnight = span_since(Instant{}, Instant{civil.time_of_day});
    return language.tr("{0}, {1} {2}", date, clock_time(since_midnight), zone_name(instant, zone));
}

std::string stopwatch(Duration time) {
    const Int128 seconds = seconds_down(time);
    if (seconds < 3600) return std::format("{}:{:02}", seconds / 60, seconds % 60);
    return std::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string game_time(const Language& language, Duration time) {
    const Int128 tenths = time / 100ms % 10;
    return time < 1min ? language.tr("{0}.{1} s", seconds_down(time), tenths)
                       : language.tr("{0}.{1}", stopwatch(time), tenths);
}

std::string power_of_two_less_one(int exponent) {
    constexpr std::u32string_view raised = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
    std::u32string digits;
    for (const char digit : std::to_string(exponent)) {
        digits += raised[static_cast<std::size_t>(digit - '0')];
    }
    return "2" + encode_utf8(digits) + " − 1";
}

}  // namespace hanoi
