#include <ctime>

#include "calendar/civil.h"
#include "support/basics.h"
#include "support/property.h"

namespace hanoi {
namespace {

TEST(Calendar, WritesOnlyYearsOfFourDigits) {
    EXPECT_EQ(iso_utc(Instant{2147483648s + 900ms}), "2038-01-19T03:14:08Z");
    EXPECT_EQ(iso_utc(Instant{-62135596800s}), "0001-01-01T00:00:00Z");
    EXPECT_EQ(iso_utc(Instant{-62135596801s}), std::nullopt);
    EXPECT_EQ(iso_utc(Instant{253402300799s}), "9999-12-31T23:59:59Z");
    EXPECT_EQ(iso_utc(Instant{253402300800s}), std::nullopt);
}

TEST(Calendar, CountsCalendarYears) {
    EXPECT_EQ(span_since({}, when("2027-01-01")), (Span{57}));
    EXPECT_EQ(span_since({}, when("2024-12-31 23:59:59.9")), (Span{54, 365, 23, 59, 59}));
    EXPECT_EQ(span_until(when("2038-01-19 03:14:08"), when("2026-12-26 17:38:55.5")),
              (Span{11, 23, 9, 35, 13}));
    EXPECT_EQ(span_until(when("2030-06-01"), when("2029-06-01 00:00:00.5")), (Span{1}));
    EXPECT_EQ(span_since(when("2024-02-29"), when("2025-03-01")), (Span{1}));
    EXPECT_EQ(span_until({}, Instant{1s}), Span{});
}

RC_GTEST_PROP(Calendar, ACountdownNeverRunsBackwardsAtALeapDay, ()) {
    const auto order = [](const Span& span) {
        return std::tuple{static_cast<long>(span.years), span.days, span.hours};
    };
    const Instant fixed = when("2032-02-26") + pick(0, 200) * 1h;
    const Instant before = when("2028-02-26") + pick(0, 200) * 1h;
    const Instant after = before + 8 * mean_year;
    RC_ASSERT(order(span_until(fixed, before + 1h)) < order(span_until(fixed, before)));
    RC_ASSERT(order(span_since(fixed, after + 1h)) > order(span_since(fixed, after)));
}

}  // namespace
}  // namespace hanoi
