#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/strings.h"
#include "calendar/civil.h"

namespace hanoi {

// Every parser here throws BadValue.

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most);
int parse_int(std::string_view text, int least, int most);
bool parse_yes_no(std::string_view text);

/// Any text at all.
std::string parse_text(std::string_view text);

/// People's words for the screen, on one line, of up to 100 characters.
std::string parse_words(std::string_view text);

/// The name of a file, a theme or the like.
std::string parse_file_name(std::string_view text);

/// The index of the name that was typed, in any letter case.
std::size_t parse_name(std::string_view text, const std::vector<std::string>& names);

template <typename Value>
Value parse_choice(std::string_view text,
                   const std::vector<std::pair<std::string, Value>>& choices) {
    const auto names = choices | std::views::keys | std::ranges::to<std::vector>();
    return choices[parse_name(text, names)].second;
}

/// From 1 ms to 365 days.
Duration parse_duration(std::string_view text);

/// In the years 1 to 9999.
Instant parse_instant(std::string_view text);

/// Latitude and longitude in decimal degrees, with signs or with N, S, E and W.
Place parse_place(std::string_view text);

/// A date with no time.
std::chrono::year_month_day parse_date(std::string_view text);

/// Whether a plain_form() has something like a date anywhere in it.
bool mentions_date(std::string_view plain);

/// The two ends of `FIRST..LAST`, which may also have `to` or a dash with spaces between them.
std::optional<std::pair<std::string, std::string>> split_range(std::string_view text);

}  // namespace hanoi
