#pragma once

#include <bitset>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "calendar/instant.h"

namespace hanoi {

inline constexpr std::size_t minutes_a_day = std::size_t{24} * 60;

/// From Monday.
using DaySet = std::bitset<7>;

/// From one midnight on. Hours may run on into the next day.
using MinuteSet = std::bitset<2 * minutes_a_day>;

/// A part of opening hours: some days, or what holds on them.
struct HoursPart {
    enum class Gap { none, comma, semicolon };

    std::string_view text;
    /// `d` for days, `x` for days left out, `h` for hours, `c` for closed and `b` for a break.
    std::string shape;
    Gap gap = Gap::none;        ///< before it
    bool is_exception = false;  ///< `except` or `but` stands before it
    std::optional<DaySet> days;
    MinuteSet minutes;
    Duration opens{};
    Duration closes{};

    bool has(std::string_view letters) const { return shape.find_first_of(letters) < shape.size(); }
};

/// Cuts a plain_form() into parts, each with a letter for its shape. Throws BadValue with a reason.
std::vector<HoursPart> read_hours(std::string_view plain, std::set<std::string>& doubts);

/// The days of both. Beside other days, `daily` adds none.
DaySet days_together(DaySet one, DaySet other);

}  // namespace hanoi
