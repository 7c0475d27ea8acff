// Reads a date and time from left to right: perhaps a time, a weekday, the date, the time, a zone.
// The first run of digits or the month's name decides the order of day, month and year, and a date
// whose order stays open is refused. Only at the end do the parts become an instant.

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <format>

#include "calendar/civil.h"
#include "config/clock_time.h"
#include "config/parse.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

/// In English and in the languages of the catalogues. Three letters or more of a name will do.
constexpr std::array<std::string_view, 12> month_names{"january januar janvier enero",
                                                       "february februar février febrero",
                                                       "march märz mars marzo",
                                                       "april avril abril",
                                                       "may mai mayo",
                                                       "june juni juin junio",
                                                       "july juli juillet julio",
                                                       "august août agosto",
                                                       "september septembre septiembre",
                                                       "october oktober octobre octubre",
                                                       "november novembre noviembre",
                                                       "december dezember décembre diciembre"};

/// Those that mean the same everywhere. CST, BST and IST do not.
constexpr std::array<std::pair<std::string_view, int>, 13> zone_hours{{{"hst", -10},
                                                                       {"pst|akdt", -8},
                                                                       {"pdt|mst", -7},
                                                                       {"mdt", -6},
                                                                       {"est", -5},
                                                                       {"edt", -4},
                                                                       {"wet", 0},
                                                                       {"cet|mez|west", 1},
                                                                       {"cest|mesz|eet", 2},
                                                                       {"eest|msk", 3},
                                                                       {"ict", 7},
                                                                       {"jst|kst", 9},
                                                                       {"aest", 10}}};

constexpr std::string_view between_parts = " ,./-";
constexpr std::string_view year_range = "years run from 1 to 9999";
constexpr std::string_view time_range = "a time runs from 00:00 to 23:59:59";
constexpr std::string_view zone_forms = "a zone is Z, GMT or like +01:00";

std::optional<int> month_named(std::string_view word) {
    std::optional<int> found;
    for (int month = 1; month <= 12 && word.size() >= 3; ++month) {
        const auto names = split(month_names.at(static_cast<std::size_t>(month - 1)), " ");
        if (std::ranges::none_of(names, [&](const auto& name) { return name.starts_with(word); }))
            continue;
        if (found) return std::nullopt;
        found = month;
    }
    return found;
}

class InstantReader {
public:
    explicit InstantReader(std::string_view text) : text_(text), plain_(plain_form(text)) {
        for (const auto& [sign, plain] : {std::pair{"年", "-"}, {"月", "-"}, {"日", " "}})
            boost::replace_all(plain_, sign, plain);
        cursor_ = Cursor{plain_};
    }

    Instant read() {
        if (cursor_.take("@")) return read_unix_time();
        read_leading_time();
        read_weekday();
        read_date();
        if (!time_) read_time();
        if (!offset_ && zone_name_.empty()) read_zone();
        if (!year_) read_year();
        cursor_.skip(" .");
        if (!cursor_.at_end()) fail("what does " + in_quotes(cursor_.rest()) + " mean?");
        return instant_at(checked_date());
    }

    std::chrono::year_month_day read_day() {
        read_weekday();
        read_date();
        cursor_.skip(" .");
        if (!cursor_.at_end())
            fail("only a whole day will do, without " + in_quotes(cursor_.rest()));
        return date_of(checked_date());
    }

private:
    [[noreturn]] void fail(std::string_view reason = {}) const {
        refuse(text_, "now, @SECONDS or a date like 2038-01-19 or 2038-01-19T03:14:08Z", reason);
    }

    Instant read_unix_time() {
        const bool negative = cursor_.take("-");
        const std::string_view whole = cursor_.digits(18);
        const std::string_view decimals = cursor_.take(".") ? cursor_.digits() : "";
        if ((whole.empty() && decimals.empty()) || !cursor_.at_end()) fail();
        const Duration time =
            WholeSeconds{value_of_digits(whole)} + Duration{billionths_of(decimals)};
        const Instant instant{negative ? -time : time};
        if (!has_ordinary_year(civil_of(instant))) fail(year_range);
        return instant;
    }

    /// `5 pm on 26 March 2027`. A date has no colon, so `26.03` is not taken for a time.
    void read_leading_time() {
        Cursor ahead = cursor_;
        const auto time = read_clock_time(ahead);
        if (!time ||
            ahead.taken_since(cursor_).find_first_not_of("0123456789.") == std::string_view::npos)
            return;
        read_time();
        read_zone();
        cursor_.skip(" ,");
        cursor_.take_phrase("on");
        cursor_.skip();
    }

    void skip_between() {
        cursor_.skip(between_parts);
        if (cursor_.take_phrase("of|de|the")) cursor_.skip();
    }

    void read_weekday() {
        weekday_ = weekday_named(Cursor{cursor_}.word());
        if (weekday_ && !cursor_.word().empty()) skip_between();
    }

    void read_year() {
        skip_between();
        const std::string_view run = cursor_.digits(9);
        if (run.empty()) fail("it needs a year");
        if (run.size() < 4) fail("a short year could be read two ways; write it with four digits");
        year_ = static_cast<int>(value_of_digits(run));
    }

    /// A day or month, in digits unless it may be a month's name. Says whether it was one.
    bool read_part(int& part, bool may_be_name) {
        skip_between();
        const auto name =
            may_be_name && !cursor_.at_digit() ? month_named(cursor_.word()) : std::nullopt;
        const auto number = name ? name : cursor_.number(1, 2);
        if (!number || (!name && cursor_.at_digit()))
            fail("a date needs a day, a month and a year");
        part = *number;
        cursor_.take_phrase("st|nd|rd|th|er");
        return name.has_value();
    }

    void read_date() {
        const std::size_t first_digits = Cursor{cursor_}.digits().size();
        if (first_digits == 0 && !month_named(Cursor{cursor_}.word())) fail();
        if (first_digits > 8) fail("Unix time begins with @");
        if (first_digits == 8) {
            year_ = cursor_.number(4, 4);
            month_ = cursor_.number(2, 2).value_or(0);
            day_ = cursor_.number(2, 2).value_or(0);
            return;
        }
        if (first_digits >= 3) read_year();
        const bool is_day_first = first_digits == 1 || first_digits == 2;
        if (is_day_first) read_part(day_, false);
        const bool is_named = read_part(month_, true);
        if (!is_day_first) read_part(day_, false);
        // The `date` command puts the time before the year.
        Cursor ahead = cursor_;
        if (year_ ||
            (!is_day_first && ahead.skip(between_parts) && ahead.number(1, 2) && ahead.take(":")))
            return;
        read_year();
        if (is_named || day_ == month_) return;
        if (day_ <= 12 && month_ <= 12)
            fail(std::format(
                "that could be read two ways; write {0}-{1:02}-{2:02} or {0}-{2:02}-{1:02}",
                year_.value_or(0), month_, day_));
        if (month_ > 12) std::swap(day_, month_);
    }

    void read_time() {
        if (cursor_.rest().starts_with('-'))
            fail("after a date, a minus could begin a time or a zone; put a space before a time");
        Cursor ahead = cursor_;
        is_iso_ = ahead.take("t");
        if (!is_iso_) {
            ahead.skip(" ,._");
            ahead.take_phrase("at|um|à|- |@");
            ahead.skip();
        }
        const Cursor start = ahead;
        time_ = read_clock_time(ahead);
        if (!time_ && !is_iso_) return;
        if (!time_ || !time_->is_valid(24)) fail(time_range);
        if (ahead.taken_since(start).ends_with("midnight"))
            fail("midnight could begin or end that day; write 00:00 or 24:00");
        if (time_->form == ClockTime::Form::bare && time_->hour <= 12 && !is_iso_)
            fail(std::format("{0} could be before or after noon; write {0}am or {0}pm",
                             time_->hour));
        cursor_ = ahead;
    }

    void read_zone() {
        const bool is_joined = !Cursor{cursor_}.skip();
        if (cursor_.take_phrase("z|utc|gmt|ut")) offset_ = Duration{};
        const bool west = cursor_.take_phrase("-");
        if (west || cursor_.take_phrase("+")) return read_offset(west, is_joined);
        Cursor ahead = cursor_;
        ahead.skip();
        const auto word = ahead.word();
        if (!time_ || offset_ || word.size() < 2 || weekday_named(word) || month_named(word) ||
            word == "on")
            return;
        if (is_one_of(word, "to|till|until")) fail("that is a span of time; give one time");
        zone_name_ = word;
        cursor_ = ahead;
        if (ahead.take("/")) fail(zone_forms);
    }

    void read_offset(bool west, bool is_joined) {
        const auto hours = cursor_.number(offset_ ? 1 : 2, 2);
        const bool is_packed = cursor_.at_digit();
        const bool has_colon = cursor_.take(":");
        const auto minutes = is_packed || has_colon ? cursor_.number(2, 2) : 0;
        if (!hours || !minutes || *minutes > 59)
            fail(std::format("give one time and no span; {}", zone_forms));
        const Duration size = *hours * 1h + *minutes * 1min;
        if (west && !offset_ && time_ && !time_->seconds && !is_iso_) {
            // `-01:00` could be when an event ends. In ISO's forms it is a zone, unless the event
            // would then end on the same day, or before three at night.
            const bool is_like_iso = is_packed || (has_colon && !is_joined) ||
                                     (Cursor{plain_}.digits().size() >= 4 && !time_->has_half);
            if (!is_like_iso || size > 12h ||
                (is_joined && (size > time_->since_midnight() || (size > 0h && size < 3h))))
                fail("that looks like a span of time; give one time, with a space before any zone");
        }
        if (size > (west ? 12h : 14h)) fail("zones run from -12:00 to +14:00");
        offset_ = west ? -size : size;
    }

    Civil checked_date() const {
        const Civil date{year_.value_or(0), std::chrono::month{static_cast<unsigned>(month_)},
                         std::chrono::day{static_cast<unsigned>(day_)}};
        if (!has_ordinary_year(date)) fail(year_range);
        if (!day_exists(date)) fail("the calendar has no such day");
        if (weekday_ && *weekday_ != weekday_of(date))
            fail(std::format("that day is a {}", name_of(weekday_of(date))));
        return date;
    }

    Instant instant_at(const Civil& date) const {
        const Instant as_utc = instant_of(date) + (time_ ? time_->since_midnight() : Duration{});
        if (offset_) return as_utc - *offset_;
        auto local = first_local_occurrence(civil_of(as_utc));
        // Where the clocks skip midnight, a day begins when they resume.
        for (Duration late = 30min; !local && late <= 2h && (!time_ || time_->hour == 24);
             late += 30min)
            local = first_local_occurrence(civil_of(as_utc + late));
        if (zone_name_.empty() && !local) fail("the clocks here skip that time");
        if (local && (zone_name_.empty() || zone_name_ == lowered(zone_name(*local, Zone::local))))
            return *local;
        // People write CET or EST in summer too, so a name from the wrong season is refused.
        for (const Duration away : {-mean_year / 2, mean_year / 2}) {
            if (local && zone_name_ == lowered(zone_name(*local + away, Zone::local)))
                fail(std::format("the clocks here show {} then; write that, or no zone",
                                 zone_name(*local, Zone::local)));
        }
        for (const auto& [names, hours] : zone_hours) {
            if (is_one_of(zone_name_, names)) return as_utc - hours * 1h;
        }
        fail(std::format("{} is not the name of just one zone; {}", in_quotes(zone_name_),
                         zone_forms));
    }

    std::string_view text_;
    std::string plain_;
    Cursor cursor_{""};
    std::optional<std::chrono::weekday> weekday_;
    std::optional<int> year_;
    int month_ = 0;
    int day_ = 0;
    std::optional<ClockTime> time_;
    bool is_iso_ = false;  ///< a T stands before the time
    std::optional<Duration> offset_;
    std::string_view zone_name_;
};

/// In `24.12.2026 - 03.01.2027` one end shows whether the other has its day or its month first.
std::string in_order_of(std::string_view other, std::string_view date) {
    const auto take_numbers = [](Cursor& cursor) {
        std::array<int, 3> numbers{};
        for (std::size_t i = 0; i < 3 && (i == 0 || cursor.skip("./-")); ++i)
            numbers.at(i) = (i < 2 ? cursor.number(1, 2) : cursor.number(4, 4)).value_or(0);
        return numbers;
    };
    Cursor cursor{date};
    Cursor model{other};
    const auto [first, second, year] = take_numbers(cursor);
    const auto shown = take_numbers(model);
    const bool day_first = std::max(first, shown[0]) > 12;
    if (year == 0 || shown[2] == 0 || day_first == (std::max(second, shown[1]) > 12))
        return std::string{date};
    return std::format("{:04}-{:02}-{:02}{}", year, day_first ? second : first,
                       day_first ? first : second, cursor.rest());
}

}  // namespace

Instant parse_instant(std::string_view text) {
    return InstantReader{text}.read();
}

std::chrono::year_month_day parse_date(std::string_view text) {
    return InstantReader{text}.read_day();
}

bool mentions_date(std::string_view plain) {
    const auto digits = [](const std::string& word) { return Cursor{word}.digits().size(); };
    const auto is_date = [&](const std::string& one, const std::string& other) {
        return digits(one) > 0 && (digits(other) == 4 || month_named(other));
    };
    const auto words = split(plain, " ,._/-");
    return Cursor{plain}.digits().size() == 8 ||
           std::ranges::adjacent_find(words, [&](auto& one, auto& next) {
               return is_date(one, next) || is_date(next, one);
           }) != words.end();
}

std::optional<std::pair<std::string, std::string>> split_range(std::string_view text) {
    std::string plain = plain_form(text);
    if (plain.starts_with("from ")) plain.erase(0, plain.find(' '));
    const std::string_view whole = plain;
    for (const std::string_view between :
         {"...", "..", "…", " to ", " until ", " through ", " - "}) {
        const std::size_t at = whole.rfind(between);
        if (at == std::string::npos) continue;
        const std::string_view from = trimmed(whole.substr(0, at));
        const std::string_view to = trimmed(whole.substr(at + between.size()));
        return std::pair{in_order_of(to, from), in_order_of(from, to)};
    }
    return std::nullopt;
}

}  // namespace hanoi
