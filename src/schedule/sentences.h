#pragma once

#include "language/language.h"
#include "schedule/rhythm.h"

// What the monks' screen and `hanoi status` say about a moment.

namespace hanoi {

/// `THE WORLD REBOOTS IN`.
std::string countdown_title(const Language& language, const Schedule& schedule,
                            const Moment& moment);

/// `The world reboots in 11 years 25 days 03:14:08`.
std::string countdown_sentence(const Language& language, const Schedule& schedule,
                               const Moment& moment);

/// What takes the countdown's place once the finished tower stays.
std::string closing_words(const Language& language, const Schedule& schedule);

/// `on` before a date, or `in` for a time so far off that it has only a year.
std::string on_or_in(const Language& language, Instant instant, const std::string& when);

/// `on 19 January 2038, 03:14:08 UTC`.
std::string end_date(const Language& language, const Schedule& schedule, const Moment& moment);

/// The same, or with a sign `on 19 January 2038, when the last monk moves the biggest disk`.
std::string end_note(const Language& language, const Schedule& schedule, const Moment& moment);

/// `one move a second`.
std::string pace_in_words(const Language& language, Duration period);

/// The time elapsed, or when the monks begin.
std::string elapsed_sentence(const Language& language, const Schedule& schedule,
                             const Moment& moment);
std::string moves_sentence(const Language& language, int disks, MoveCount moves_done);

/// Why the waits double.
std::string doubling_sentence(const Language& language, int disks);

std::string candles_sentence(const Language& language);

/// `Disk 1 moves from A to B in 13:24:05`.
std::string wait_sentence(const Language& language, const Move& move, Instant lands, Instant now);

}  // namespace hanoi
