#include "config/day_list.h"

#include <format>
#include <set>

#include "config/clock_time.h"
#include "support/basics.h"
#include "support/property.h"

namespace hanoi {
namespace {

TEST(DayList, ReadsDaysAndRangesAsPeopleWriteThem) {
    for (const char* text :
         {"2026-12-24..2027-01-03, 05-01", "24 December 2026 to 3 Jan 2027; 1 May",
          "Thursday, December 24, 2026 – January 3, 2027, May 1st",
          "24.12.2026 - 03.01.2027 and 1 May (Labour Day)", "24 Dec - 3 Jan 2027, 05-01",
          "from 2026-12-24 to 01-03, 05-01",
          "2026-12-24 (Thu) - 2027-01-03 (Sun), 05-01 (Labour Day, or May Day)",
          "24 December 2026 (Christmas Eve) to 3 January 2027 (end of week 53) & 1 May"}) {
        EXPECT_THAT(
            DayList{text}.in_words(),
            ElementsAre("Thursday 24 December 2026 to Sunday 3 January 2027", "1 May, every year"))
            << text;
    }
    EXPECT_THAT(DayList{"24-26 December"}.in_words(),
                ElementsAre("24 December to 26 December, every year"));
    const DayList winter{"12-24..01-03, 02-29"};
    EXPECT_TRUE(winter.contains(2030y / 12 / 31) && winter.contains(2031y / 1 / 3) &&
                winter.contains(2028y / 2 / 29));
    EXPECT_FALSE(winter.contains(2031y / 1 / 4) || winter.contains(2030y / 12 / 23) ||
                 winter.contains(2027y / 3 / 1));
}

TEST(DayList, NamesThePartThatIsWrong) {
    for (const auto& entry :
         {std::pair{"05-01, 25-12", "'25-12': with no year, write the month first"},
          {"01/05", "month first"},
          {"03/04/2027", "two ways"},
          {"2027-01-03..2026-12-24", "ends before it begins"},
          {"26 March, 29 March 2027", "or in every year"},
          {"26 March and 29 March 2027, 12-25", "or in every year"},
          {"25 December (2026)", "out of the brackets"},
          {"24 December (until 3 January)", "out of the brackets"},
          {"30-2 January", "ends before it begins"},
          {"2027-05-01 12:00", "only a whole day"}})
        EXPECT_THAT(complaint<BadValue>([&] { DayList{entry.first}; }), HasSubstr(entry.second));
}

RC_GTEST_PROP(DayList, AnyRangesReadBackInEveryStyle, ()) {
    using std::chrono::sys_days;
    const auto typed = [style = pick<std::size_t>(0, 4)](std::chrono::year_month_day day) {
        const std::string_view month = name_of(day.month());
        const std::string_view weekday = name_of(std::chrono::weekday{day});
        const std::string date = format_at_runtime(
            std::array{"{0}-{1:02}-{2:02}", "{0}/{1}/{2}", "{2} {3} {0}", "{4:.3} {2} {3:.3} {0}",
                       "{4}, {3} {2}, {0}"}
                .at(style),
            int{day.year()}, unsigned{day.month()}, unsigned{day.day()}, month, weekday);
        return date +
               one_of<std::string>({"", std::format(" ({:.3})", weekday), " (rest, and exams)"});
    };
    const sys_days start = 2026y / 12 / 1;
    std::set<sys_days> closed;
    std::string text;
    for (int parts = pick(1, 4); parts > 0; --parts) {
        const sys_days first = start + std::chrono::days{pick(0, 100)};
        const sys_days last = first + std::chrono::days{pick(0, 1) * pick(1, 40)};
        for (sys_days day = first; day <= last; ++day) closed.insert(day);
        text += (text.empty() ? "" : one_of({", ", "; ", " and ", " & "})) + typed(first);
        if (last > first)
            text += one_of({"..", " - ", " – ", " to ", " until ", " through "}) + typed(last);
    }
    RC_LOG() << text;
    const DayList read{text};
    for (sys_days day = start; day < start + std::chrono::days{550}; ++day)
        RC_ASSERT(read.contains(day) == closed.contains(day));
}

}  // namespace
}  // namespace hanoi
