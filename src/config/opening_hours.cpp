// A rule is days and then hours, or hours and then days. Of all the ways to cut the parts of a text
// into rules, the one with the fewest rules that best follows the punctuation is taken, and a text
// with two such ways is refused. The rules are then applied in order.

#include "config/opening_hours.h"

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <format>
#include <limits>
#include <span>
#include <utility>

#include "base/errors.h"
#include "base/strings.h"
#include "calendar/civil.h"
#include "config/cursor.h"

namespace hanoi {
namespace {

using Gap = HoursPart::Gap;

/// Parts that stand together: some days, and what holds on them.
struct Rule : HoursPart {
    bool ascends = true;  ///< its hours are one list, from early to late
    int commas = 0;       ///< between its days and its hours
};

/// One way to cut parts into rules.
struct Reading {
    int cost = std::numeric_limits<int>::max();
    std::vector<Rule> rules;
    std::string_view torn;  ///< a rule of another way that is as good
};

[[noreturn]] void fail(std::string_view text, std::string_view fault) {
    throw BadValue("", std::format("{} {}", in_quotes(text), fault));
}

bool is_later(const HoursPart& part, const Rule& rule) {
    return rule.closes <= part.opens && part.gap != Gap::semicolon;
}

/// Whether it is more of the days, or more of the hours, with which the rule ends.
bool goes_on(const Rule& rule, const HoursPart& part) {
    const char last = rule.shape.back();
    if (part.shape == "d") return last == 'd' || last == 'x';
    return part.shape == "h" && (rule.minutes & part.minutes).none() &&
           (last == 'h' || (last == 'b' && rule.is_exception && is_later(part, rule)));
}

/// Adds the part to the rule. False if the two make no rule.
bool extend(Rule& rule, const HoursPart& part) {
    const bool lists = goes_on(rule, part);
    const bool lists_hours = lists && !part.days;
    if (!lists) rule.shape += part.shape;
    if (part.gap == Gap::none) boost::replace_last(rule.shape, "hc", "bc");  // `12-13 off`
    if (!lists && part.gap == Gap::comma) ++rule.commas;
    if (part.days)
        rule.days = rule.shape.ends_with("dx") ? rule.days.value_or(0) & ~*part.days
                                               : days_together(rule.days.value_or(0), *part.days);
    rule.ascends = rule.ascends && (!lists_hours || is_later(part, rule));
    rule.closes = std::max(rule.closes, part.closes);
    rule.minutes |= part.minutes;
    rule.text = {rule.text.begin(), part.text.end()};
    return is_one_of(rule.shape, "d|x|h|b|dx|dh|dc|db|dxh|dxc|dxb|xh|xc|xb|hd|cd|bd|bc|dbc") &&
           (part.gap != Gap::semicolon || lists_hours) && (!part.is_exception || part.days) &&
           (rule.ascends || !part.days);
}

/// Empty if the rule lacks nothing. Hours with no days are for all, if no others came before.
std::string_view fault_of(const Rule& rule, std::span<const Rule> before) {
    if (rule.shape == "d" || rule.shape == "dx") return "needs hours, or 'closed'";
    const bool has_hours = std::ranges::any_of(before, [](auto& one) { return one.has("h"); });
    if (rule.shape == "c") return "needs its days, as in Wed closed, or Wed closed 13-17";
    if (rule.shape == "h" && has_hours) return "needs its days";
    return rule.has("b") && !has_hours ? "must come after the hours that it breaks" : "";
}

/// A rule costs two points, as does a cut with no punctuation or a change of order. A comma between
/// days and their hours costs one.
Reading followed_by(Reading reading, const Rule& rule) {
    const std::string before = reading.rules.empty() ? ";" : reading.rules.back().shape;
    const bool is_run_on = rule.gap == Gap::none && !rule.is_exception && before != "x";
    const bool turns = is_one_of(before + rule.shape, "dhhd|hddh");
    // Hours with no days may want these: in `9-17 Sat 10-14`, or in `9-17, Mon-Fri, Sat 10-14`.
    const bool is_wanted = before == "h" && rule.shape[0] == 'd' && rule.gap != Gap::semicolon;
    if (is_wanted && is_run_on) reading.torn = rule.text;
    for (const bool counts : {rule.has("hcb"), is_run_on, turns}) reading.cost += counts ? 2 : 0;
    reading.cost += rule.commas + (is_wanted && rule.days.value_or(0).count() > 2 ? 4 : 0);
    if (!fault_of(rule, reading.rules).empty()) reading.cost += 100;
    reading.rules.push_back(rule);
    return reading;
}

std::vector<Rule> rules_from(const std::vector<HoursPart>& parts) {
    std::vector<Reading> best(parts.size() + 1);  // for the first so many parts
    best[0].cost = 0;
    for (std::size_t first = 0; first < parts.size(); ++first) {
        Rule rule{parts[first]};
        std::size_t end = first + 1;
        do {
            Reading reading = followed_by(best[first], rule);
            if (reading.cost == best[end].cost) best[end].torn = rule.text;
            if (reading.cost < best[end].cost) best[end] = std::move(reading);
        } while (end < parts.size() && extend(rule, parts[end++]));
    }
    auto& [cost, rules, torn] = best.back();
    if (rules.size() == 1 && is_one_of(rules[0].shape, "d|dx"))
        extend(rules[0],
               {.text = rules[0].text, .shape = "h", .minutes = ~MinuteSet{} >> minutes_a_day});
    for (auto rule = rules.begin(); rule != rules.end(); ++rule) {
        const std::string_view fault = fault_of(*rule, {rules.begin(), rule});
        if (!fault.empty()) fail(rule->text, fault);
    }
    if (!torn.empty())
        fail(torn, "could go with what is before or after it; put a ; between the rules");
    return rules;
}

bool is_narrower(const HoursPart& one, const HoursPart& other) {
    if (!one.days || !other.days) return one.days && !other.days;
    return one.days != other.days && (*one.days & ~*other.days).none();
}

/// A later rule adds to a day's hours, or else the one for fewer days wins, or else the later.
void apply_to_day(const HoursPart& rule, HoursPart& day, std::set<std::string>& doubts) {
    const bool overlap = (day.minutes & rule.minutes).any();
    const bool replaces = rule.gap == Gap::semicolon || rule.is_exception;
    const bool are_open = day.has("h") && rule.has("h");
    if (are_open && rule.is_exception && day.minutes.count() == minutes_a_day)
        fail(rule.text, "could be open or closed; leave out 'except', and add 'closed' if it is");
    if (are_open && !replaces && !day.days && !overlap && (day.minutes << 1 & rule.minutes).any())
        fail(rule.text, "could add to the hours before it or replace them; give those their days");
    const bool competes = overlap && (is_narrower(day, rule) || is_narrower(rule, day));
    if (are_open &&
        (replaces ? day.days == rule.days && !overlap : day.days && rule.days && !competes)) {
        day.minutes |= rule.minutes;
    } else if (!is_narrower(day, rule)) {
        if (are_open && !overlap && day.days && !rule.is_exception)
            doubts.insert(in_quotes(rule.text) + " replaces earlier hours; after a comma it adds");
        day = rule;
    }
}

/// For each day from Monday, the rule that holds.
using Week = std::array<HoursPart, 7>;

void apply_rule(const Rule& rule, DaySet days, Week& week, std::set<std::string>& doubts) {
    const bool is_break = rule.has("b");
    if (is_break && rule.days && !days.all() && rule.closes > one_day)
        fail(rule.text, "runs past midnight; give each day its break");
    const MinuteSet any_day =
        rule.minutes | rule.minutes >> minutes_a_day | rule.minutes << minutes_a_day;
    bool falls_within = false;
    for (std::size_t day = 0; day < 7; ++day) {
        if (!days.test(day)) continue;
        falls_within |= (week.at(day).minutes & any_day).any();
        if (is_break) week.at(day).minutes &= ~any_day;
        if (!is_break) apply_to_day(rule, week.at(day), doubts);
    }
    if (is_break && !falls_within && days.any())
        doubts.insert(in_quotes(rule.text) + " is in none of the hours before it");
    if (rule.is_exception && rule.days && falls_within)
        doubts.insert(in_quotes(rule.text) + " is taken for " +
                      (is_break ? "a break" : "hours that are open"));
}

std::size_t first_minute_of(std::chrono::weekday day) {
    return (day.iso_encoding() - 1) * minutes_a_day;
}

}  // namespace

OpeningHours::OpeningHours(std::string_view text) {
    constexpr std::string_view accepted =
        "always, 07:00-22:00, or a list like Mon-Fri 07:00-22:00, Sat 09:00-13:00";
    std::string plain = plain_form(text);
    if (plain.size() > 1000) refuse(text, accepted, "the limit is 1000 characters");
    // A full stop after `Mon` only shortens it, but one after `Monday` ends a rule.
    boost::replace_all(plain, "day. ", "day; ");
    boost::replace_all(plain, "days. ", "days; ");
    Week week;
    try {
        DaySet last_days = ~DaySet{};  // which a break takes if it follows with no punctuation
        for (const Rule& rule : rules_from(read_hours(plain, doubts_))) {
            const DaySet days =
                rule.days.value_or(rule.gap == Gap::none && rule.has("b") ? last_days : ~DaySet{});
            apply_rule(rule, days, week, doubts_);
            last_days = rule.minutes.any() ? days : ~DaySet{};
        }
    } catch (const BadValue& fault) {
        refuse(text, accepted, fault.reason);
    }
    for (std::size_t day = 0; day < 7; ++day) {
        for (std::size_t minute = 0; minute < 2 * minutes_a_day; ++minute)
            if (week.at(day).minutes[minute])
                open_.set((day * minutes_a_day + minute) % open_.size());
    }
    if (open_.none()) refuse(text, accepted, plain.empty() ? "" : "no hour in it is open");
}

bool OpeningHours::is_open(Instant now) const {
    if (open_.all()) return true;
    const Civil local = in_zone(now, Zone::local);
    return open_.test(first_minute_of(weekday_of(local)) +
                      static_cast<std::size_t>(local.time_of_day / std::chrono::minutes{1}));
}

std::string OpeningHours::hours_on(std::chrono::weekday day) const {
    std::string text;
    bool was_open = false;
    for (std::size_t minute = 0; minute <= minutes_a_day; ++minute) {
        const bool open = minute < minutes_a_day && open_.test(first_minute_of(day) + minute);
        if (std::exchange(was_open, open) == open) continue;
        if (!text.empty()) text += open ? ' ' : '-';
        text += std::format("{:02}:{:02}", minute / 60, minute % 60);
    }
    return text;
}

}  // namespace hanoi
