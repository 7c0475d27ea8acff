#pragma once

#include <string>

#include "calendar/civil.h"
#include "language/language.h"

namespace hanoi {

/// `07:38:05`: the part of a span that is less than a day.
std::string clock_time(const Span& span);

/// `56 years 359 days 07:38:05`.
std::string exact_span(const Language& language, const Span& span);

/// As much as fits a small place: `11 years 23 days`, `3 days 07:38:05`, `585 billion years`.
std::string brief_span(const Language& language, const Span& span);

/// One number and its unit: `2 seconds`, `17 minutes`, `68 years`, `585 billion years`.
std::string rough_duration(const Language& language, Duration duration);

/// `42`, `1,048`, `13 million`. Like every rough figure, it is rounded to the nearest.
std::string rough_count(const Language& language, Int128 count);

/// `19 January 2038`; `the year 584,554,051,223` past 9999; `2 billion years BC` before 1.
std::string date_in_words(const Language& language, Instant instant, Zone zone);

/// `19 January 2038, 03:14:08 UTC`; the date alone outside the years 1 to 9999.
std::string moment_in_words(const Language& language, Instant instant, Zone zone);

/// `1:07`, or `2:01:07` after an hour.
std::string stopwatch(Duration time);

/// To a tenth of a second: `4.2 s`, `1:07.4`.
std::string game_time(const Language& language, Duration time);

/// `2⁶⁴ − 1`.
std::string power_of_two_less_one(int exponent);

}  // namespace hanoi
