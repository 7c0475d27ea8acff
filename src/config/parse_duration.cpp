#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <format>

#include "config/cursor.h"
#include "config/parse.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

struct Unit {
    std::string_view names;
    Duration length;
};

/// From the longest down.
constexpr std::array units{Unit{"y|yr|yrs|year|years", 365 * one_day},
                           Unit{"w|wk|wks|week|weeks", 7 * one_day},
                           Unit{"d|day|days", one_day},
                           Unit{"h|hr|hrs|hour|hours", 1h},
                           Unit{"m|mn|min|mins|minute|minutes", 1min},
                           Unit{"s|sec|secs|second|seconds", 1s},
                           Unit{"ms|msec|msecs|millisecond|milliseconds", 1ms}};

constexpr Int128 one_whole = 1'000'000'000;

class DurationReader {
public:
    explicit DurationReader(std::string_view text) : text_(text), plain_(plain_form(text)) {
        for (const auto& [sign, decimals] : {std::pair{"¼", ".25"}, {"½", ".5"}, {"¾", ".75"}})
            boost::replace_all(plain_, sign, decimals);
        cursor_ = Cursor{plain_};
    }

    Duration read() {
        cursor_.take("+");
        const Duration total = plain_.find(':') == std::string::npos ? read_sum() : read_clock();
        if (!cursor_.at_end() || total < 1ms || total > 365 * one_day) fail();
        return total;
    }

private:
    [[noreturn]] void fail(const std::string& reason = {}) const {
        refuse(text_, "a duration from 1ms to 365d, like 0.25, 250ms, 90s, 5min, 1h30m or 1d",
               reason);
    }

    /// In billionths.
    Int128 read_amount() {
        if (cursor_.take_phrase("half an|half a|a half|half")) return one_whole / 2;
        if (cursor_.take_phrase("an|a|one")) return one_whole;
        const Cursor start = cursor_;
        const std::string whole = cursor_.grouped_digits(", '");
        if (whole.size() > 12) fail();
        if (std::ranges::count(cursor_.taken_since(start), ',') == 1 &&
            !cursor_.rest().starts_with('.'))
            fail("the comma could mark thousands or decimals; leave it out, or write a point");
        if (cursor_.take("/")) {
            const int parts = cursor_.number(1, 6).value_or(0);
            return parts == 0 ? 0 : value_of_digits(whole) * one_whole / parts;
        }
        const std::string_view decimals =
            cursor_.take(".") || cursor_.take(",") ? cursor_.digits() : "";
        if (whole.empty() && decimals.empty()) fail();
        return value_of_digits(whole) * one_whole + billionths_of(decimals);
    }

    /// Null if no word follows.
    const Unit* read_unit() {
        cursor_.skip();
        const std::string_view name = cursor_.word();
        if (name.empty()) return nullptr;
        if (is_one_of(name, "mo|mon|month|months")) fail("months differ in length; count days");
        const auto* const unit = std::ranges::find_if(
            units, [&](const Unit& each) { return is_one_of(name, each.names); });
        if (unit == units.end()) fail("there is no unit " + in_quotes(name));
        return unit;
    }

    /// With no unit, a fraction is of the unit before it, and a number is of the next.
    const Unit* unit_after(const Unit* last, Int128 amount, bool begins_with_zero) const {
        const bool is_fraction = amount > 0 && amount < one_whole;
        if (is_fraction ? begins_with_zero : last->length != 1h && last->length != 1min)
            fail("the last number needs a unit");
        return is_fraction ? last : last + 1;
    }

    /// `90`, `1h30m`, `1 hour and 30 minutes`, `1h30`, or ISO 8601's `PT1H30M`.
    Duration read_sum() {
        if (cursor_.take("p")) {
            if (plain_.find('m') < plain_.find('t')) fail("months differ in length; count days");
            boost::replace_first(plain_, "t", " ");
            cursor_ = Cursor{std::string_view{plain_}.substr(1)};
        }
        Duration total{};
        const Unit* last = nullptr;
        do {
            cursor_.skip();
            const bool begins_with_zero = cursor_.rest().starts_with('0');
            const Int128 amount = read_amount();
            const Unit* unit = read_unit();
            if (unit != nullptr && last != nullptr && unit <= last)
                fail("the units go from the longest down");
            if (unit == nullptr && last != nullptr)
                unit = unit_after(last, amount, begins_with_zero);
            total += (unit == nullptr ? 1s : unit->length) / 1000 * amount / 1'000'000;
            if (unit == nullptr) break;
            last = unit;
            if (cursor_.rest() == ".") cursor_.take(".");
            cursor_.skip(" ,");
            cursor_.take_phrase("and");
        } while (!cursor_.at_end());
        return total;
    }

    /// `1:30:00`, or two parts with the unit of the first.
    Duration read_clock() {
        const auto first = cursor_.number(1, 6);
        if (!cursor_.take(":")) fail();
        const auto second = cursor_.number(2, 2);
        const bool has_third = cursor_.take(":");
        const auto third = has_third ? cursor_.number(2, 2) : 0;
        if (!first || !second || !third || *second > 59 || *third > 59) fail();
        if (has_third) {
            const Duration part{cursor_.take(".") ? billionths_of(cursor_.digits()) : 0};
            cursor_.take_phrase("h");
            return *first * 1h + *second * 1min + *third * 1s + part;
        }
        const Unit* const unit = read_unit();
        if (unit == nullptr || (unit->length != 1h && unit->length != 1min))
            fail(std::format("that could be hours or minutes; write {0}h{1:02}m or {0}m{1:02}s",
                             *first, *second));
        return unit->length * *first + unit->length / 60 * *second;
    }

    std::string_view text_;
    std::string plain_;
    Cursor cursor_{""};
};

}  // namespace

Duration parse_duration(std::string_view text) {
    return DurationReader{text}.read();
}

}  // namespace hanoi
