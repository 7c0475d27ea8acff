#include "config/hours_reader.h"

#include <format>

#include "base/errors.h"
#include "base/strings.h"
#include "config/clock_time.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view range_words = "--|-|~|to|through|thru|until|till|til|'til";
constexpr std::string_view list_words = "and|&|/|+";
constexpr std::string_view all_day_words =
    "24/7|24x7|24 hours a day|24 hours|24hours|24 hrs|24hrs|24h|24 h|all day|always|"
    "around the clock";

bool fits_twelve_hours(const ClockTime& time) {
    return !time.has_half && time.hour >= 1 && time.hour <= 12;
}

/// Whether it could lack a `pm`. `01:00` cannot, unless the other end is like `05:00 pm`.
bool is_loose(const ClockTime& time, const ClockTime& other) {
    return fits_twelve_hours(time) &&
           (time.form != ClockTime::Form::full || (other.has_half && other.has_minutes));
}

/// Sets the part's times, with any `pm` that one end lends the other. False if that stays in doubt.
bool settle_halves(HoursPart& part, const ClockTime& opens, const ClockTime& closes,
                   Duration closed_before) {
    Duration& from = part.opens = opens.since_midnight();
    Duration& to = part.closes = closes.since_midnight();
    const bool is_early = opens.hour < 6;
    if (is_loose(opens, closes) && closes.has_half && closes.hour > 0) {
        const bool fits_afternoon = from + 12h < to;
        if (fits_afternoon) from += 12h;
        return from < to && (is_early || !fits_afternoon);
    }
    if (is_loose(closes, opens) && opens.has_half) {
        while (to <= from) to += 12h;
        return to >= 12h;
    }
    if (is_loose(closes, opens) && opens.hour <= 12 && to <= from) return false;
    if (!fits_twelve_hours(opens) || closes.hour > 12) return true;
    const bool goes_back = from < closed_before;
    return is_loose(opens, closes) ? !is_early && !goes_back : !is_early || !goes_back;
}

class HoursReader {
public:
    HoursReader(std::string_view plain, std::set<std::string>& doubts)
        : cursor_(plain), doubts_(doubts) {}

    std::vector<HoursPart> read() {
        std::vector<HoursPart> parts;
        for (HoursPart::Gap gap = take_gap(); !cursor_.at_end(); gap = take_gap()) {
            HoursPart& part = parts.emplace_back(HoursPart{.gap = gap});
            const Cursor start = cursor_;
            const bool says_except = cursor_.take_phrase("except|but not");
            part.is_exception = says_except || cursor_.take_phrase("but");
            skip_filler();
            part.days = take_days();
            if (part.days || part.is_exception || gap == HoursPart::Gap::semicolon)
                last_closing_ = {};
            part.shape = part.is_exception ? "x" : "d";
            if (!part.days) read_times(part, says_except);
            part.text = cursor_.taken_since(start);
        }
        return parts;
    }

private:
    [[noreturn]] void fail(const Cursor& start, std::string_view fault) const {
        throw BadValue("", std::format("{} {}", in_quotes(cursor_.taken_since(start)), fault));
    }

    void skip_filler() {
        do {
            cursor_.skip(" :(*");
        } while (cursor_.take_phrase("opening|open|hours|from|on|only|for lunch"));
    }

    HoursPart::Gap take_gap() {
        using enum HoursPart::Gap;
        for (HoursPart::Gap gap = none;;) {
            skip_filler();
            const bool is_strong = cursor_.skip(";|");
            if (!is_strong && !cursor_.skip(",.)\r\n") && !cursor_.take_phrase(list_words))
                return gap;
            gap = std::max(gap, is_strong ? semicolon : comma);
        }
    }

    static std::optional<std::size_t> take_day(Cursor& cursor, bool ends_range) {
        Cursor ahead = cursor;
        if (!ahead.take_phrase(ends_range ? range_words : "every") && ends_range)
            return std::nullopt;
        ahead.skip();
        const auto day = weekday_named(ahead.word());
        if (!day) return std::nullopt;
        ahead.take(".");
        cursor = ahead;
        return day->iso_encoding() - 1;
    }

    /// A day, a range of days, or a word for several.
    std::optional<DaySet> take_day_group(Cursor& cursor) {
        if (cursor.take_phrase(
                "daily|everyday|every day|all week|7 days a week|7 days|seven days a week"))
            return 0b1111111;
        if (cursor.take_phrase("weekdays|weekday|workdays")) return 0b0011111;
        if (cursor.take_phrase("weekends|weekend|at weekends")) return 0b1100000;
        if (cursor.take_phrase("ph|sh|public holidays|bank holidays|bank holiday|holidays")) {
            doubts_.emplace(
                "holidays are not known, so what it says of them is left out; list them in closed");
            return 0;
        }
        const auto first = take_day(cursor, false);
        if (!first) return std::nullopt;
        const std::size_t last = take_day(cursor, true).value_or(*first);
        DaySet days;
        for (std::size_t day = *first; !days.test(last); day = (day + 1) % 7) days.set(day);
        return days;
    }

    /// Up to a comma, which may as well end a rule.
    std::optional<DaySet> take_days() {
        auto days = take_day_group(cursor_);
        for (bool is_in_holidays = false; days;) {
            Cursor ahead = cursor_;
            const bool is_listed =
                ahead.take_phrase(list_words) || (is_in_holidays && ahead.take_phrase(","));
            const auto more = take_day_group(ahead);
            if (!more) break;
            // `SH Mo-Fr` means weekdays in school holidays. Those are unknown, so no day matches.
            is_in_holidays = is_in_holidays || (!is_listed && (days->none() || more->none()));
            days = is_in_holidays ? DaySet{} : days_together(*days, *more);
            cursor_ = ahead;
        }
        if (days) cursor_.take_phrase("--|-|=");
        return days;
    }

    ClockTime read_time(int last_hour, std::string_view wanted) {
        cursor_.skip();
        const Cursor start = cursor_;
        const auto time = read_clock_time(cursor_);
        const std::string_view rest =
            cursor_.rest().substr(0, cursor_.rest().find_first_of(",;", 1));
        if (!time)
            throw BadValue("", std::format("expected {}, in English, at {}", wanted,
                                           rest.empty() ? "the end" : in_quotes(rest)));
        if (!time->is_valid(last_hour) || time->seconds > 0s)
            fail(start, "is no time of day in hours and minutes");
        return *time;
    }

    /// A range of times, `closed`, or a range that is closed.
    void read_times(HoursPart& part, bool says_except) {
        const bool says_closed = cursor_.take_phrase("off|closed|shut");
        const bool is_lunch = cursor_.take_phrase("for lunch");
        cursor_.skip(" :(");
        cursor_.take_phrase("from");
        const bool between = cursor_.take_phrase("between");
        const bool is_all_day = cursor_.take_phrase(all_day_words);
        cursor_.skip();
        Cursor ahead = cursor_;
        const bool has_range = !is_all_day && read_clock_time(ahead);
        part.shape = says_closed ? (has_range ? "b" : "c") : (says_except ? "b" : "h");
        if (part.has("c")) return;
        part.closes = one_day;
        if (part.has("b")) last_closing_ = {};
        if (!is_all_day)
            read_range(part, between, part.has("b") && (is_lunch || !is_open_at_night_));
        if (part.closes <= part.opens) part.closes += one_day;
        for (Duration time = part.opens; time < part.closes; time += 1min)
            part.minutes.set(static_cast<std::size_t>(time / 1min));
        if (part.has("h") && (part.opens < 5h || part.closes > 25h)) is_open_at_night_ = true;
        last_closing_ = part.closes;
    }

    void read_range(HoursPart& part, bool between, bool is_break_by_day) {
        const Cursor start = cursor_;
        ClockTime opens = read_time(24, "a day, a time or 'closed'");
        if (!cursor_.take_phrase(range_words) && !(between && cursor_.take_phrase("and")))
            fail(start, "needs a closing time");
        ClockTime closes = read_time(48, "a time");
        if (is_break_by_day && fits_twelve_hours(opens) && closes.hour < 6 &&
            fits_twelve_hours(closes) && (opens.hour > 6 || is_loose(closes, opens))) {
            opens.hour += opens.hour < 6 ? 12 : 0;
            closes.hour += 12;
        }
        if (!settle_halves(part, opens, closes, last_closing_))
            fail(start, "could be before or after noon; write it like 09:00-17:00 or 9am-5pm");
        if (opens.hour == 24 || (part.opens == part.closes && part.opens > 0h))
            fail(start, "could be no time or a whole day; a day is 00:00-24:00");
        if (part.has("b") || opens.hour > 12 || closes.has_half) return;
        const std::string typed = in_quotes(cursor_.taken_since(start));
        if (is_loose(opens, closes) && is_loose(closes, opens) && part.closes < 12h)
            doubts_.insert(typed + " ends before noon");
        if (part.closes < part.opens && part.closes >= 3h && part.closes < 11h)
            doubts_.insert(typed + " runs on through the night");
    }

    Cursor cursor_;
    std::set<std::string>& doubts_;
    bool is_open_at_night_ = false;
    Duration last_closing_{};  ///< of the range before, if that is for the same days
};

}  // namespace

std::vector<HoursPart> read_hours(std::string_view plain, std::set<std::string>& doubts) {
    return HoursReader{plain, doubts}.read();
}

DaySet days_together(DaySet one, DaySet other) {
    return (one.all() || other.all()) && (one & other).any() ? one & other : one | other;
}

}  // namespace hanoi
