#pragma once

#include <bitset>
#include <chrono>
#include <set>
#include <string>
#include <string_view>

#include "calendar/instant.h"
#include "config/hours_reader.h"

namespace hanoi {

/// When a place is open, by the local clock.
class OpeningHours {
public:
    /// Always.
    OpeningHours() { open_.set(); }
    /// docs/configuration.md has the forms. Throws BadValue.
    explicit OpeningHours(std::string_view text);

    bool is_open(Instant now) const;

    /// `08:00-12:00 13:00-17:00`; empty for a closed day.
    std::string hours_on(std::chrono::weekday day) const;

    /// About what was accepted, and may not be what was meant.
    const std::set<std::string>& doubts() const { return doubts_; }

private:
    std::bitset<7 * minutes_a_day> open_;  ///< from Monday
    std::set<std::string> doubts_;
};

}  // namespace hanoi
