#include "config/clock_time.h"

#include <array>

#include "base/strings.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

constexpr std::array<std::string_view, 7> day_names{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                                    "Thursday", "Friday", "Saturday"};
constexpr int no_such_hour = 99;

/// Takes a separator only with a digit after it, since a full stop may also end a sentence.
bool take_before_digit(Cursor& cursor, std::string_view separators) {
    const std::string_view rest = cursor.rest();
    return rest.find_first_of(separators) == 0 && Cursor{rest.substr(1)}.at_digit() &&
           cursor.take(rest.substr(0, 1));
}

void read_minutes_and_seconds(Cursor& cursor, ClockTime& time) {
    const auto two_digits = [&] {
        const std::string_view run = cursor.digits();
        return run.size() == 2 ? static_cast<int>(value_of_digits(run)) : 60;
    };
    time.minute = two_digits();
    time.has_minutes = true;
    if (!take_before_digit(cursor, ":.")) return;
    time.seconds = two_digits() * 1s;
    if (take_before_digit(cursor, ".,")) *time.seconds += Duration{billionths_of(cursor.digits())};
}

void read_suffix(Cursor& cursor, ClockTime& time) {
    const bool morning = cursor.take_phrase("a.m.|a.m|a. m.|am|a");
    if (morning || cursor.take_phrase("p.m.|p.m|p. m.|pm|p")) {
        // Some write `17:00 pm`, which can mean only one thing.
        if (time.hour > 12 ? morning : time.hour == 0 && !morning) time.hour = no_such_hour;
        if (time.hour <= 12) time.hour = time.hour % 12 + (morning ? 0 : 12);
        time.has_half = true;
    } else if (time.hour == 12 && cursor.take_phrase("midnight")) {
        time.hour = 0;
    } else if (time.hour == 12 && cursor.take_phrase("noon|midday")) {
        time.has_half = true;
    } else if (!cursor.take_phrase("h|uhr")) {
        cursor.take_phrase("o'clock|hrs|hours");
        return;
    }
    time.form = ClockTime::Form::full;
}

}  // namespace

bool ClockTime::is_valid(int last_hour) const {
    return minute < 60 && seconds < 60s && since_midnight() <= last_hour * 1h;
}

Duration ClockTime::since_midnight() const {
    return hour * 1h + minute * 1min + seconds.value_or(Duration{});
}

std::optional<ClockTime> read_clock_time(Cursor& cursor) {
    using enum ClockTime::Form;
    if (cursor.take_phrase("noon|midday"))
        return ClockTime{.hour = 12, .form = full, .has_half = true};
    if (cursor.take_phrase("midnight")) return ClockTime{.form = full};
    if (!cursor.at_digit()) return std::nullopt;

    const std::string_view run = cursor.digits();
    ClockTime time{.hour = no_such_hour};
    if (run.size() <= 2) {
        time.hour = static_cast<int>(value_of_digits(run));
        const bool is_french = take_before_digit(cursor, "h");
        if (is_french || take_before_digit(cursor, ":.")) {
            read_minutes_and_seconds(cursor, time);
            time.form = run.size() == 2 || is_french ? full : short_hour;
        }
        if (run.front() == '0') time.form = full;
    } else if (run.size() <= 4 || run.size() == 6) {
        Cursor packed{run};
        time.hour = packed.number(1, run.size() == 3 ? 1 : 2).value_or(0);
        time.minute = packed.number(2, 2).value_or(0);
        if (const auto seconds = packed.number(2, 2)) time.seconds = *seconds * 1s;
        time.form = run.size() == 3 ? short_hour : full;
    }
    read_suffix(cursor, time);
    return time;
}

std::optional<std::chrono::weekday> weekday_named(std::string_view word) {
    if (word.ends_with("days") || word == "weds") word.remove_suffix(1);
    // T and S each begin two days.
    if (word.size() < 2 && !is_one_of(word, "m|w|f")) return std::nullopt;
    for (unsigned day = 0; day < day_names.size(); ++day) {
        if (lowered(day_names.at(day)).starts_with(word)) return std::chrono::weekday{day};
    }
    return std::nullopt;
}

std::string_view name_of(std::chrono::month month) {
    constexpr std::array<std::string_view, 12> names{
        "January", "February", "March",     "April",   "May",      "June",
        "July",    "August",   "September", "October", "November", "December"};
    return names.at(unsigned{month} - 1);
}

std::string_view name_of(std::chrono::weekday day) {
    return day_names.at(day.c_encoding());
}

}  // namespace hanoi
