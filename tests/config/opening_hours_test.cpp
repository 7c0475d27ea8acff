#include <format>

#include "config/opening_hours.h"

#include "base/errors.h"
#include "config/clock_time.h"
#include "support/basics.h"
#include "support/property.h"

namespace hanoi {
namespace {

TEST(OpeningHours, FollowTheLocalClockAndTheWeek) {
    if (on_windows) GTEST_SKIP() << "it chooses its zone";
    const ScopedZone berlin{"Europe/Berlin"};
    const OpeningHours daily{"7:00 – 22:00"};
    EXPECT_FALSE(daily.is_open(when("2027-03-27T05:59:59Z")));
    EXPECT_TRUE(daily.is_open(when("2027-03-27T06:00:00Z")));
    EXPECT_TRUE(daily.is_open(when("2027-03-28T05:00:00Z")));
    EXPECT_FALSE(daily.is_open(when("2027-03-28T20:00:00Z")));

    const OpeningHours weekly{"Mon-Thu 08:00-24:00, friday 20:00-02:00"};
    std::string open;
    for (Instant now = when("2027-01-04 01:00"); now < when("2027-01-11"); now += 12h)
        open += weekly.is_open(now) ? '#' : '.';
    EXPECT_EQ(open, ".#.#.#.#..#...");
    EXPECT_TRUE(OpeningHours{"ALWAYS"}.is_open({}));
}

/// Days with the same hours as the day before are left out.
std::string week_of(std::string_view text) {
    const OpeningHours hours{text};
    std::string week;
    std::string before = "?";
    for (unsigned number = 1; number <= 7; ++number) {
        const std::chrono::weekday day{number};
        const std::string today = hours.hours_on(day);
        if (std::exchange(before, today) != today)
            week += std::format("{}{:.2} {}", week.empty() ? "" : " | ", name_of(day),
                                today.empty() ? "off" : today);
    }
    return week;
}

TEST(OpeningHours, ReadOpenStreetMapAndEnglish) {
    const std::vector<std::pair<const char*, std::vector<const char*>>> cases{
        {"Mo 09:00-17:00 | Sa off",
         {"Monday to Friday, 09:00 to 17:00",
          "MON–FRI 9AM–5PM",
          "Mon-Fri: 9-17, Sun closed",
          "weekdays 0900-1700",
          "M-F 9 a.m. - 5 p.m.",
          "Mo-Fr 09:00-17:00; Sa,Su,PH off",
          "9am to 5pm, closed weekends",
          "Open 9-5pm on weekdays",
          "Mon - Fri - 9.00 - 17.00 h",
          "mon-fri 9h00-17h00",
          "daily except Sat and Sun 9am-5",
          "9-17 except Saturdays & Sundays",
          "Mondays through Fridays between 9am and 5pm.",
          "9-17 Mon-Fri, Sun closed",
          "Mon, Tues, Weds, Thurs, Fri\t9:00 AM — 5:00 PM",
          "Sat-Sun off; 09:00-17:00",
          "Mon-Fri 9-17 closed Sun",
          "9am-5pm, Monday to Friday",
          "Mo-Fr 09:00-17:00; SH Mo-Fr 10:00-14:00",
          "Mon-Fri 9am-5pm, closed bank holiday Mondays",
          "Closed Saturday and Sunday. Monday to Friday 9am to 5pm."}},
        {"Mo 08:00-12:00 13:00-17:00 | Sa off",
         {"Mon-Fri 08:00-12:00, 13:00-17:00", "Mo-Fr 08:00-12:00,13:00-17:00",
          "Mon-Fri 8-12, Mon-Fri 13-17", "Mo-Fr 08:00-12:00; 13:00-17:00",
          "weekdays 8am-noon and 1-5pm", "8-12, 13-17 Mon-Fri",
          "Mon-Thu 8am-5pm • Fri 8am-5pm; closed for lunch 12:00-1:00",
          "Mon-Fri 8am-5pm (closed 12-1pm)", "Mo-Fr 08:00-17:00; Mo-Fr 12:00-13:00 off"}},
        {"Mo 07:00-22:00 | Sa 09:00-13:00 | Su 07:00-22:00",
         {"07:00-22:00, Sat 09:00-13:00", "Sat 9-13; daily 7-22",
          "Mo-Su 07:00-22:00; Sa 09:00-13:00", "Mon-Sun 7-22, Sat 9-13", "7-22, 9-13 Sat",
          "7-22 daily, except Sat 9-13"}},
        {"Mo 08:00-18:00 | Sa 09:00-13:00 | Su off",
         {"Mo-Fr 08:00-18:00; Sa 09:00-13:00; Su off", "Mon-Fri 8-18 Sat 9-13",
          "8am-6pm Mon-Fri, 9am-1pm Sat", "8-18 Mon-Fri, Sat 9-13",
          "Monday – Friday\n8am – 6pm\nSaturday\n9am – 1pm\nSunday\nClosed",
          "Mon-Fri 8-18 | Sat 9-13"}},
        {"Mo 09:00-17:00 | Tu off | We 09:00-17:00 | Th off | Fr 09:00-17:00 | Sa off",
         {"Mon, Wed, Fri 09:00-17:00", "Mon/Wed/Fri 9-17"}},
        {"Mo 08:00-12:00 | We 08:00-12:00 14:00-18:00 | Th 08:00-12:00 | Sa off",
         {"Mo-Fr 08:00-12:00, We 14:00-18:00"}},
        {"Mo 08:00-12:00 | We 14:00-18:00 | Th 08:00-12:00 | Sa off",
         {"Mo-Fr 08:00-12:00; We 14:00-18:00", "Mon-Fri 8am-noon except Wed 2pm-6pm"}},
        {"Mo 08:00-12:00 | Su 14:00-18:00", {"08:00-12:00, Sun 14:00-18:00"}},
        {"Mo off | Fr 22:00-24:00 | Sa 00:00-02:00 | Su off",
         {"Fri 22:00-02:00", "Fr 22:00-26:00", "Fri 10pm-2", "Fri 22-2"}},
        {"Mo 08:00-24:00", {"8am-midnight", "8am-12am", "08:00-00:00", "every day 8-24"}},
        {"Mo 00:00-24:00", {"24/7", "Always open", "Open 24 hours, 7 days a week", "00:00-24:00"}},
        {"Mo 00:00-24:00 | Su off", {"24/7; Su off", "Mo-Sa", "Mon-Sat open 24 hours"}},
        {"Mo 07:00-22:00",
         {"always except 22:00-07:00", "24/7 (closed 10pm-7am)", "07:00-10pm",
          "24/7; Mo-Su 22:00-07:00 off"}},
        {"Mo 00:00-01:00 05:00-24:00", {"24/7 except 1-5am", "24/7, closed 01:00-05:00"}},
        {"Mo 08:00-12:00 13:00-17:00 | Fr 08:00-12:00 13:00-15:00 | Sa off",
         {"8-12, 13-17 Mon-Thu; 8-12, 13-15 Fri", "8-12, 13-17 Mon-Thu, 8-12, 13-15 Fri",
          "Mon-Thu 8-17. Fri 8-15. Closed for lunch 12-1.",
          "Mon-Thu 8-17, Fri 8-15, Sat off (closed 12-1)",
          "Mon-Thu 08:00-12:00, 01:00-05:00 PM; Fri 8-12 1-3pm",
          "Mon-Thu 8-17, Fri 8-15, closed 12:00-01:00",
          "Mon-Thu 8-17, Fri 8-15, closed 12-1pm for lunch"}},
        {"Mo 09:00-17:00 | Sa 10:00-14:00 | Su off",
         {"9am-5pm, Mon-Fri, Sat 10-14", "9-17 Mon-Fri, Sat, 10-14",
          "Mon-Sat 9-17, except Sat, 10-14"}},
        {"Mo 08:00-12:00 13:00-17:00 | Sa 09:00-12:00", {"Mon-Fri 8-12 13-17 Sat, Sun 9-12"}},
        {"Mo 14:00-14:45 | Tu off", {"Mon 2-2:45pm"}},
        {"Mo 22:00-24:00 | Tu off", {"Mon 10pm-12", "Mon 10:00pm-12:00"}},
        {"Mo 10:00-18:00 | Th 10:00-21:00 | Fr 10:00-18:00",
         {"Daily 10-18, Thu 18-21", "Mon-Sun 10-18, Thu 18-21"}},
        {"Mo 09:00-17:00 | Sa 10:00-14:00",
         {"9-17, Sat, Sun 10-14", "Mon-Fri, 9am-5pm Sat-Sun, 10am-2pm",
          "9am-5pm, Mon-Fri, 10am-2pm, Sat, Sun", "9-17 (Mon-Fri) 10-14 (Sat, Sun)",
          "9-17 daily Mon-Fri, but 10-14 at weekends"}}};
    for (const auto& [week, texts] : cases) {
        for (const char* const text : texts) {
            std::string read;
            const std::string fault = complaint<BadValue>([&read, text] { read = week_of(text); });
            EXPECT_EQ(read, week) << text << ": " << fault;
        }
    }
}

TEST(OpeningHours, AnErrorPointsAtThePartThatIsWrong) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"Mon-Fri 9-5", "'9-5' could be before or after noon"},
        {"Mon-Fri 9:00-5:00", "'9:00-5:00' could be"},
        {"Mon-Fri 9-12, 1-5", "'1-5' could be"},
        {"Mon 9-12, 6-9", "'6-9' could be"},
        {"Sat 7-10pm", "'7-10pm' could be"},
        {"Sat 9am-11", "'9am-11' could be"},
        {"Mon 9-17, Tue 25:00-26:00", "'25:00' is no time"},
        {"7:5-9", "'7:5' is no time"},
        {"Mon 9-17, Moon 7-9", "at 'moon 7-9'"},
        {"Mon-Fry 9-17", "at 'fry 9-17'"},
        {"Mo-Fr 09:00-17:00; Dec 25 off", "at 'dec 25 off'"},
        {"7-9-11", "at '-11'"},
        {"Mon 9-17; Sat", "'sat' needs hours"},
        {"Mon 18:00+", "'18:00' needs a closing time"},
        {"07:00-07:00", "no time or a whole day"},
        {"9-17 Mon 10-14", "before or after"},
        {"Sun closed", "no hour in it is open"},
        {"24/7, closed 2:00-5:00", "'2:00-5:00' could be before or after noon"},
        {"Mon-Fri 09:00-12:00, 01:00-05:00", "'01:00-05:00' could be"},
        {"Sat 07:00-10:00 PM", "could be before or after noon"},
        {"9-17 Mon-Fri, Sat, Sun 10-14", "put a ; between"},
        {"9-17, Mon, Wed, Fri 10-14", "put a ; between"},
        {"9-17 except Sun, Sat 10-14", "put a ; between"},
        {"10-18, Thu 18-21", "add to"},
        {"Sat 9-13; 07:00-22:00", "needs its days"},
        {"Mon-Fri 9-17, closed 12-13, 15-16", "needs its days"},

        {"Mon-Sat 9-17 except Wed. Closed 12-13", "put a ; between"},

        {"24/7 except Sun 1-5am", "open or closed"},
        {"24/7; Fri 22:00-07:00 off", "past midnight"},
        {"closed 12-13, Mon-Fri 9-17", "after the hours"},
        {"", "has no value"}};
    for (const auto& entry : cases)
        EXPECT_THAT(complaint<BadValue>([&] { OpeningHours{entry.first}; }),
                    HasSubstr(entry.second));
}

TEST(OpeningHours, SayWhatTheyDoubt) {
    EXPECT_THAT(OpeningHours{"09:00-05:00"}.doubts(), ElementsAre(HasSubstr("through the night")));
    EXPECT_THAT(OpeningHours{"9-17; PH off"}.doubts(), ElementsAre(HasSubstr("holidays")));
    EXPECT_THAT(OpeningHours{"8:00-9:00"}.doubts(), ElementsAre(HasSubstr("before noon")));
    EXPECT_THAT(OpeningHours{"9-17 except Wed 12-13"}.doubts(), ElementsAre(HasSubstr("open")));
    EXPECT_THAT(OpeningHours{"9-17 except 9-13 Sat"}.doubts(), ElementsAre(HasSubstr("a break")));
    EXPECT_THAT(OpeningHours{"Mo-Fr 9-17; Th 17-21"}.doubts(), ElementsAre(HasSubstr("replaces")));
    EXPECT_THAT(OpeningHours{"Mo-Fr 9-17; Fr 9-13"}.doubts(), IsEmpty());
    EXPECT_THAT(OpeningHours{"8-22, closed 6-7"}.doubts(), ElementsAre(HasSubstr("in none of")));
    EXPECT_THAT(OpeningHours{"07:00-02:00"}.doubts(), IsEmpty());
}

using Minutes = std::pair<int, int>;

std::string on_24_hours(int minute) {
    return std::format("{:02}:{:02}", minute / 60 % 24, minute % 60);
}

std::string typed_range(Minutes range, int style) {
    const auto time = [style](int minute) {
        const int hour = minute / 60 % 24;
        const int of_twelve = (hour + 11) % 12 + 1;
        return std::array{
            on_24_hours(minute), std::format("{:02}{:02}", hour, minute % 60),
            std::format("{}h{:02}", hour, minute % 60),
            std::format("{}:{:02}{}", of_twelve, minute % 60, hour < 12 ? "am" : "pm"),
            std::format("{:02}.{:02} {}", of_twelve, minute % 60, hour < 12 ? "AM" : "p.m.")}
            .at(static_cast<std::size_t>(style));
    };
    return time(range.first) + one_of({"-", " – ", " to ", " until "}) + time(range.second);
}

std::string typed_days(unsigned first, unsigned last) {
    const auto day = [letters = one_of({2U, 3U, 9U})](unsigned number) {
        return std::string{name_of(std::chrono::weekday{number}).substr(0, letters)};
    };
    if (first < last && pick(0, 1) == 0)
        return day(first) + one_of({"-", " to ", " through "}) + day(last);
    std::string text = day(first);
    for (unsigned number = first + 1; number <= last; ++number)
        text += one_of({",", ", ", " and ", "/", " & "}) + day(number);
    return text;
}

/// The week's minutes from Monday, as a test sets them one by one.
struct Week : std::bitset<7 * minutes_a_day> {
    void mark(unsigned day, Minutes range, bool open) {
        for (int minute = range.first; minute < range.second; ++minute)
            set(((day - 1) * 1440 + static_cast<unsigned>(minute)) % size(), open);
    }

    bool is_read_from(const std::string& text) const {
        const OpeningHours hours{text};
        const Instant monday = when("2027-01-04");
        for (int minute = 0; minute < 7 * 1440; minute += 15) {
            if (hours.is_open(monday + minute * 1min) != test(static_cast<std::size_t>(minute)))
                return false;
        }
        return true;
    }
};

RC_GTEST_PROP(OpeningHours, AnyWeekReadsBackInEveryStyle, ()) {
    const int clock = pick(0, 4);
    const bool days_first = pick(0, 1) == 0;
    const std::string between = one_of({"; ", ", ", " | ", "\n"});
    std::string text;
    Week week;
    for (unsigned first = 1, last = 0; first <= 7; first = last + 1) {
        last = pick(first, 7U);
        std::string hours = first == 1 || pick(0, 3) > 0 ? "" : one_of({"closed", "off"});
        for (int end = 4 * 60, more = hours.empty() ? pick(1, 3) : 0; more > 0; --more) {
            const int start = end + 15 * pick(1, 10);
            end = start + 15 * pick(1, more == 1 ? 40 : 16);
            hours += (hours.empty() ? "" : one_of({",", ", ", " and "})) +
                     typed_range({start, end}, clock);
            for (unsigned day = first; day <= last; ++day) week.mark(day, {start, end}, true);
        }
        const std::string days = typed_days(first, last);
        if (!text.empty()) text += between;
        text += days_first ? std::format("{}{}{}", days, one_of({" ", ": "}), hours)
                           : std::format("{}{}{}", hours, one_of({" ", " on "}), days);
    }
    RC_LOG() << text;
    RC_ASSERT(week.is_read_from(text));
}

RC_GTEST_PROP(OpeningHours, ABreakIsCutFromTheHoursAtAnyTimeOfDay, ()) {
    const int start = 15 * pick(0, 95);
    const Minutes pause{start, start + 15 * pick(1, 80)};
    Week week;
    week.set();
    for (unsigned day = 1; day <= 7; ++day) week.mark(day, pause, false);
    const std::string text = std::string{one_of({"24/7", "always", "daily 00:00-24:00"})} +
                             one_of({" except ", ", closed ", "; off "}) +
                             typed_range(pause, pick(2, 4));
    RC_LOG() << text;
    RC_ASSERT(week.is_read_from(text));
}

// People leave out the first am or pm when the second is the same.
RC_GTEST_PROP(OpeningHours, ARangeWithOneAmOrPmIsReadAsMeantOrRefused, ()) {
    const int start = 15 * pick(4, 46);
    const int end = start + 15 * pick(1, 47 - start / 15);
    const int half = one_of({0, 720});
    const std::string range =
        format_at_runtime(one_of({"{}:{:02}-{}:{:02}{}", "{:02}:{:02}-{:02}:{:02} {}"}), start / 60,
                          start % 60, end / 60, end % 60, half == 0 ? "am" : "pm");
    const bool is_break = pick(0, 1) == 0;
    Week week;
    if (is_break) week.set();
    for (unsigned day = 1; day <= 7; ++day) week.mark(day, {half + start, half + end}, !is_break);
    RC_LOG() << range;
    try {
        RC_ASSERT(week.is_read_from((is_break ? "24/7 except " : "") + range));
    } catch (const BadValue&) {
        RC_ASSERT(half > 0 && start >= 6 * 60);
    }
}

}  // namespace
}  // namespace hanoi
