#include "config/day_list.h"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <format>

#include "base/errors.h"
#include "base/strings.h"
#include "config/clock_time.h"
#include "config/parse.h"

namespace hanoi {
namespace {

namespace chrono = std::chrono;

constexpr std::string_view day_forms =
    "days like 2026-12-24..2027-01-03, 2027-05-01, or 12-25 for every year";
constexpr std::size_t most_parts = 1000;

bool has_year(std::string_view text) {
    const auto is_year = [](const std::string& part) { return Cursor{part}.digits().size() >= 4; };
    return std::ranges::any_of(split(text, " ,./-"), is_year);
}

bool has_word(std::string_view text) {
    return std::ranges::any_of(text, [](char each) { return each >= 'a' && each <= 'z'; });
}

chrono::month_day parse_yearly(const std::string& text) {
    if (weekday_named(Cursor{text}.word()))
        refuse(text, day_forms, "a weekday needs a date with a year, or belongs in hours");
    if (!has_word(text) && (split(text, "-").size() != 2 || Cursor{text}.number(1, 2) > 12 ||
                            text.find_first_of("./ ") != std::string::npos))
        refuse(text, day_forms,
               "with no year, write the month first and then a dash, or name the month");
    // In a leap year, so that 29 February counts.
    const chrono::year_month_day day = parse_date(has_word(text) ? text + " 2000" : "2000-" + text);
    return day.month() / day.day();
}

/// The first and last day of a range, as text. In `24-26 December` both get the month.
std::pair<std::string, std::string> ends_of(const std::string& part) {
    Cursor cursor{part};
    const std::string first{cursor.digits(2)};
    if (!first.empty() && cursor.take_phrase("-|to")) {
        cursor.skip();
        const std::string last{cursor.rest()};
        const auto day = cursor.number(1, 2);
        if (day && cursor.rest().starts_with(' ') && has_word(cursor.rest()) &&
            !split_range(cursor.rest())) {
            if (day < value_of_digits(first)) refuse(part, day_forms, "it ends before it begins");
            return {first + std::string{cursor.rest()}, last};
        }
    }
    return split_range(part).value_or(std::pair{part, part});
}

/// Brackets hold a remark, such as a holiday's name. One that may say more days is refused.
std::string without_remarks(std::string text) {
    for (std::size_t start = text.find('('); start != std::string::npos;
         start = text.find('(', start)) {
        const std::string remark = text.substr(start + 1, text.find(')', start) - start - 1);
        if (remark.find_first_of("0123456789") != std::string::npos &&
            (!has_word(remark) || mentions_date(remark) ||
             Cursor{remark}.take_phrase("to|until|till|through|from|and|&|except")))
            refuse(text, day_forms, "take " + in_quotes(remark) + " out of the brackets");
        text.replace(start, remark.size() + 2, " ");
    }
    return text;
}

std::string day_in_words(chrono::month_day day) {
    return std::format("{} {}", unsigned{day.day()}, name_of(day.month()));
}

std::string day_in_words(chrono::year_month_day day) {
    return std::format("{} {} {}", name_of(chrono::weekday{day}),
                       day_in_words(day.month() / day.day()), int{day.year()});
}

}  // namespace

DayList::DayList(std::string_view text) {
    std::vector<std::string> parts;
    for (const std::string& piece :
         split(boost::replace_all_copy(without_remarks(plain_form(text)), " and ", ","), ",;&\n")) {
        // The commas in `Monday, March 1, 2027` part nothing.
        Cursor cursor{trimmed(piece)};
        const bool is_year = cursor.digits().size() == 4 &&
                             (cursor.at_end() || cursor.take(" ") || cursor.take(".."));
        if (!parts.empty() &&
            (is_year || weekday_named(parts.back().substr(parts.back().find_last_of(" .") + 1)))) {
            parts.back() += " " + piece;
        } else if (!trimmed(piece).empty()) {
            parts.emplace_back(trimmed(piece));
        }
    }
    if (parts.size() > most_parts) refuse(text, day_forms, "the limit is 1000");
    const auto lacks_year = std::ranges::adjacent_find(parts, [](auto& one, auto& next) {
        return has_word(one) && !has_year(one) && has_word(next) && has_year(next);
    });
    if (lacks_year != parts.end())
        refuse(*lacks_year, day_forms,
               "that could be in the year that follows, or in every year; give its year, or write "
               "it like 12-25");
    for (const std::string& part : parts) {
        try {
            if (part != "none") add(part);
        } catch (const BadValue& fault) {
            refuse(part, day_forms, fault.reason);
        }
    }
}

void DayList::add(const std::string& part) {
    const auto [first, last] = ends_of(part);
    if (!has_year(first) && !has_year(last))
        return yearly_.push_back({parse_yearly(first), parse_yearly(last)});
    // An end with no year takes the one that makes the range shortest.
    auto& [start, end] = once_.emplace_back();
    if (has_year(first)) start = parse_date(first);
    end = has_year(last) ? parse_date(last) : start.year() / parse_yearly(last);
    if (!has_year(first)) start = end.year() / parse_yearly(first);
    if (end < start && !has_year(first)) start -= chrono::years{1};
    if (end < start && !has_year(last)) end += chrono::years{1};
    if (!start.ok() || !end.ok()) refuse(part, day_forms, "the calendar has no such day");
    if (end < start) refuse(part, day_forms, "it ends before it begins");
}

bool DayList::contains(chrono::year_month_day day) const {
    const chrono::month_day yearly = day.month() / day.day();
    return std::ranges::any_of(
               once_, [&](const auto& range) { return range.first <= day && day <= range.last; }) ||
           std::ranges::any_of(yearly_, [&](const auto& range) {
               return range.first <= range.last ? range.first <= yearly && yearly <= range.last
                                                : range.first <= yearly || yearly <= range.last;
           });
}

std::vector<std::string> DayList::in_words() const {
    std::vector<std::string> lines;
    const auto words = [](const auto& range) {
        return day_in_words(range.first) +
               (range.first == range.last ? "" : " to " + day_in_words(range.last));
    };
    for (const auto& range : once_) lines.push_back(words(range));
    for (const auto& range : yearly_) lines.push_back(words(range) + ", every year");
    return lines;
}

}  // namespace hanoi
