#pragma once

#include <chrono>
#include <optional>

#include "config/cursor.h"

namespace hanoi {

// The parts that dates and opening hours share.

/// A time of day as it was typed. Its numbers may be out of range.
struct ClockTime {
    enum class Form {
        bare,        ///< `9`
        short_hour,  ///< `9:30`, which may be on either clock
        full,        ///< `09:30`, `0930`, `9h30`, `9:30 pm`, `noon`
    };

    int hour = 0;  ///< with any `pm` applied; out of range if it makes no sense, as in `13 am`
    int minute = 0;
    std::optional<Duration> seconds;
    Form form = Form::bare;
    bool has_half = false;  ///< `am`, `pm` or `noon`
    bool has_minutes = false;

    bool is_valid(int last_hour) const;
    Duration since_midnight() const;
};

/// Leaves the cursor where it is if no time begins there.
std::optional<ClockTime> read_clock_time(Cursor& cursor);

/// `Monday`, `Mondays`, `Mon`, `Mo` and the like, in lower case.
std::optional<std::chrono::weekday> weekday_named(std::string_view word);

/// `Monday`.
std::string_view name_of(std::chrono::weekday day);
std::string_view name_of(std::chrono::month month);

}  // namespace hanoi
