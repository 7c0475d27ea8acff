#include <format>

#include "base/errors.h"
#include "calendar/civil.h"
#include "support/basics.h"
#include "support/property.h"

namespace hanoi {
namespace {

TEST(ParseDuration, ReadsEveryUnitExactly) {
    const std::vector<std::pair<const char*, Duration>> cases{{"0.25", 250ms},
                                                              {"250ms", 250ms},
                                                              {"90s", 90s},
                                                              {"5 min", 5min},
                                                              {"2H", 2h},
                                                              {"1d", 24h},
                                                              {" 1.5 Days ", 36h},
                                                              {".001", 1ms},
                                                              {"365d", 8760h},
                                                              {"1.1ms", 1100us},
                                                              {"1 week", 168h},
                                                              {"1h30m", 90min},
                                                              {"1h30", 90min},
                                                              {"1,5s", 1500ms},
                                                              {"0,250 s", 250ms},
                                                              {"1 hour and 30 minutes", 90min},
                                                              {"1:30:00", 90min},
                                                              {"1:30 h", 90min},
                                                              {"1:30 min", 90s},
                                                              {"PT1H30M", 90min},
                                                              {"P1DT1M", 24h + 1min},
                                                              {"half an hour", 30min},
                                                              {"a day", 24h},
                                                              {"1½ h", 90min},
                                                              {"1 hour and half", 90min},
                                                              {"1h½", 90min},
                                                              {"a day and a half", 36h},
                                                              {"2 min 1/4", 135s},
                                                              {"1/4 s", 250ms},
                                                              {"5 min.", 5min},
                                                              {"86 400", 24h},
                                                              {"1,000,000ms", 1000s},
                                                              {"1.500s", 1500ms},
                                                              {"1 year", 8760h}};
    for (const auto& [text, duration] : cases) EXPECT_EQ(parse_duration(text), duration) << text;
}

RC_GTEST_PROP(ParseDuration, AnyReadsBackInEveryStyle, ()) {
    const auto reads_as = [](const std::string& text, Duration meant) {
        RC_LOG() << text << "\n";
        return parse_duration(text) == meant;
    };
    const int hours = pick(1, 200);
    const int minutes = pick(0, 59);
    const int seconds = pick(0, 59);
    for (const char* style : {"{}h{}m{}s", "{} hours, {} minutes and {} seconds", "{} hr {} min {}",
                              "{}:{:02}:{:02}", "PT{}H{}M{}S"})
        RC_ASSERT(reads_as(format_at_runtime(style, hours, minutes, seconds),
                           hours * 1h + minutes * 1min + seconds * 1s));
    const auto unit = one_of<std::pair<const char*, Duration>>(
        {{"s", 1s}, {"min", 1min}, {"hours", 1h}, {"days", 24h}});
    for (const char* style :
         {"{}.5{}", "{},5 {}", "{}½ {}", "{}{}½", "{} {} and a half", "{} {} 1/2"})
        RC_ASSERT(reads_as(format_at_runtime(style, hours, unit.first),
                           unit.second * (2 * hours + 1) / 2));
}

TEST(ParseDuration, RefusesTheRest) {
    for (const char* text :
         {"", "0", "-1", "0.9ms", "366d", "1e3", "nan", "5s 1h", "1d 5", "1h 0.5", "1/0", "1 2",
          "5 fortnights", "s", "1.2.3", "99999999999999999999999999999999999999999d"}) {
        EXPECT_THAT(complaint<BadValue>([&] { parse_duration(text); }), HasSubstr("1ms to 365d"))
            << text;
    }
}

TEST(ParseDuration, NamesTheSecondMeaning) {
    for (const auto& entry : {std::pair{"1:30", "1h30m or 1m30s"},
                              {"1,500s", "thousands or decimals"},
                              {"1 month", "months differ"},
                              {"P1M", "months differ"}})
        EXPECT_THAT(complaint<BadValue>([&] { parse_duration(entry.first); }),
                    HasSubstr(entry.second));
}

TEST(ParseWhen, ReadsDatesAsPeopleWriteThem) {
    if (on_windows) GTEST_SKIP() << "it chooses its zone";
    const ScopedZone london{"Europe/London"};
    for (const char* text : {"2027/03/26 5:00 PM",
                             "2027-03-26, 17.00",
                             "2027-03-26 17:00 GMT",
                             "26.03.2027 17:00",
                             "3/26/2027 5pm",
                             "26 March 2027 at 5 p.m.",
                             "Friday, March 26th, 2027, 17:00",
                             "5pm on Fri 26 Mar 2027",
                             "26-Mar-2027 1700",
                             "26. März 2027, 17 Uhr",
                             "26 de marzo de 2027 17h",
                             "Fri Mar 26 17:00:00 UTC 2027",
                             "Fri, 26 Mar 2027 18:00:00 +0100",
                             "20270326T170000Z",
                             "2027‑03‑26 – 17:00",
                             "2027年3月26日 17:00",
                             "2027-03-26 18:00 CET",
                             "2027-03-26 noon EST",
                             "2027-03-26 18:00 UTC+1",
                             "2027-03-26T07:00-10:00",
                             "2027-03-26 12:00-05:00",
                             "2027-03-26 07:00 -10:00",
                             "2027. 3. 26. 17:00"}) {
        EXPECT_EQ(when(text), Instant{1806080400s}) << text;
    }
    for (const char* text : {"26 March 2027", "26.03.2027", "2027-03-25 24:00", "2027-03-26 12am",
                             "2027-03-26Z", "Mar. 26, 2027."})
        EXPECT_EQ(when(text), Instant{1806019200s}) << text;
    EXPECT_EQ(when("04/04/2027 13:00 BST"), when("2027-04-04T12:00Z"));
}

TEST(ParseWhen, ReadsEveryForm) {
    for (const char* text :
         {"@2147483648", "2038-01-19T03:14:08Z", "2038-01-19 03:14:08", "2038-01-19t04:14:08+01:00",
          "2038-01-18 21:44:08 -0530", "2038-1-19 3:14:08 UTC", "2038-01-19T05:14:08.000+02"}) {
        EXPECT_EQ(when(text), Instant{2147483648s}) << text;
    }
    EXPECT_EQ(when("@-1.25"), Instant{-1250ms});
    EXPECT_EQ(when("1010-01-01"), Instant{-30294691200s});
    EXPECT_EQ(when("1970-01-02 00:01"), Instant{86460s});
}

TEST(ParseWhen, SaysWhyItRefuses) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"01/02/2027", "two ways"},
        {"1.2.2027", "two ways"},
        {"01-02-27", "two ways"},
        {"2027-02-29", "no such day"},
        {"2027-13-01", "no such day"},
        {"0000-01-01", "1 to 9999"},
        {"10000-01-01", "1 to 9999"},
        {"@253402300800", "1 to 9999"},
        {"2027-01-01 24:01", "23:59:59"},
        {"2027-01-01 13am", "23:59:59"},
        {"2027-03-26-09:00", "a time or a zone"},
        {"2027-03-26 09:00-17:00", "span of time"},
        {"2027-03-26 09:00-11:00", "span of time"},
        {"2027-03-26 09:00 - 11:00", "span"},
        {"2027-03-26 9am to 5pm", "span of time"},
        {"26 March 2027 7pm-10", "span of time"},
        {"26 March 2027 7pm -10", "span of time"},
        {"26 March 2027, 19:00–01:00", "span of time"},
        {"26.03.2027 22:00-06:00", "span of time"},
        {"2027-03-26 19:00-01:00", "span of time"},
        {"2027-03-26 7pm-10:00", "span of time"},
        {"2027-03-26T09:00+17:00", "zones run"},
        {"26 March", "needs a year"},
        {"March 2027", "needs a day"},
        {"26/03/27", "four digits"},
        {"Monday 26 March 2027", "is a Friday"},
        {"2027-03-26 midnight", "00:00 or 24:00"},
        {"2027-03-26 at 5", "5am or 5pm"},
        {"2147483648", "begins with @"},
        {"2027-01-01T", "23:59:59"},
        {"2027-01-01 10:00 CST", "a zone is"},
        {"2027-01-011", "a date needs"},
        {"tomorrow", "@SECONDS"},
        {"@", "@SECONDS"},
        {"", "@SECONDS"}};
    for (const auto& entry : cases) {
        EXPECT_THAT(complaint<BadValue>([&] { when(entry.first); }), HasSubstr(entry.second))
            << entry.first;
    }
}

TEST(ParseWhen, FollowsTheLocalClockChanges) {
    if (on_windows) GTEST_SKIP() << "it chooses its zone";
    const ScopedZone berlin{"Europe/Berlin"};
    EXPECT_EQ(when("2027-01-15 12:00"), when("2027-01-15T11:00Z"));
    EXPECT_EQ(when("2027-07-15 12:00"), when("2027-07-15T10:00Z"));
    EXPECT_EQ(when("2027-10-31 02:30"), when("2027-10-31T00:30Z"));
    EXPECT_EQ(when("2027-03-28 03:00"), when("2027-03-28T01:00Z"));
    EXPECT_THAT(complaint<BadValue>([] { when("2027-03-28 02:30"); }), HasSubstr("skip"));
    EXPECT_THAT(complaint<BadValue>([] { when("2027-06-30 17:00 CET"); }), HasSubstr("show CEST"));
    const ScopedZone santiago{"America/Santiago"};
    for (const char* text : {"2027-09-05", "2027-09-04 24:00"})
        EXPECT_EQ(when(text), when("2027-09-05T04:00Z"));
    const ScopedZone samoa{"Pacific/Apia"};
    EXPECT_THAT(complaint<BadValue>([] { when("2011-12-30 12:00"); }), HasSubstr("skip"));
}

RC_GTEST_PROP(ParseWhen, ReadsWhatWasWritten, ()) {
    const Instant instant{std::chrono::seconds{pick(-62135596800, 253402300799)}};
    RC_ASSERT_FALSE(when(iso_utc(instant).value()) != instant);
}

}  // namespace
}  // namespace hanoi
