#include "hall/heavens.h"

#include <cmath>

#include "support/basics.h"

namespace hanoi {
namespace {

// The instants are PyEphem's. An hour is 0.0014 of a lunar month.
TEST(Moon, HasItsTruePhase) {
    const std::vector<std::pair<double, std::vector<const char*>>> quarters{
        {0, {"1970-01-07T20:35Z", "2027-01-07T20:24Z", "2038-01-05T13:41Z", "2106-01-05T09:46Z"}},
        {0.25,
         {"1970-01-14T13:18Z", "2027-01-15T20:34Z", "2038-01-13T12:33Z", "2106-01-13T02:44Z"}},
        {0.5, {"1970-01-22T12:55Z", "2027-01-22T12:17Z", "2038-01-21T03:59Z", "2106-01-19T18:22Z"}},
        {0.75,
         {"1970-01-30T14:38Z", "2027-01-29T10:55Z", "2038-01-27T22:00Z", "2106-01-26T23:07Z"}}};
    for (const auto& [phase, instants] : quarters) {
        for (const char* instant : instants)
            EXPECT_NEAR(std::remainder(heavens_at(when(instant), {}).moon_phase - phase, 1), 0,
                        0.002)
                << instant;
    }
}

TEST(Moon, IsLitFromTheRightInTheNorthAndTheLeftInTheSouthAsItWaxes) {
    // A first quarter stands highest around sunset.
    const Instant evening = when("2027-01-15T18:00Z");
    EXPECT_NEAR(heavens_at(evening, {50, 0}).moon_tilt, 90, 35);
    EXPECT_NEAR(heavens_at(evening, {-40, 0}).moon_tilt, -90, 35);
    EXPECT_NEAR(heavens_at(evening, {50, 0}).moon.course, 0.5, 0.05);
}

TEST(Moon, CoversTheSunInAnEclipse) {
    // The greatest eclipse of 8 April 2024, in Mexico.
    const Heavens sky = heavens_at(when("2024-04-08T18:17Z"), {25.3, -104.1});
    EXPECT_NEAR(sky.sun.altitude, 70, 1);
    EXPECT_NEAR(sky.moon.altitude, sky.sun.altitude, 1);
    EXPECT_NEAR(sky.moon.azimuth, sky.sun.azimuth, 2);
}

/// With its upper edge on the horizon, which the air lifts.
bool is_up(Instant now, Place place) {
    return heavens_at(now, place).sun.altitude > -0.833;
}

TEST(Sun, RisesAndSetsWhenTheObservatorySays) {
    const auto rows = data_rows("usno-sun.tsv");
    ASSERT_EQ(rows.size(), 20U);
    for (const auto& row : rows) {
        const Instant rise = when(row[3] + "T" + row[4] + "Z");
        const Instant set = when(row[3] + "T" + row[5] + "Z");
        const auto expect_within = [&](Duration error, Place place) {
            EXPECT_TRUE(!is_up(rise - error, place) && is_up(rise + error, place))
                << row[1] << " " << row[3];
            EXPECT_TRUE(is_up(set - error, place) && !is_up(set + error, place))
                << row[1] << " " << row[3];
        };
        expect_within(1min, {std::stod(row[1]), std::stod(row[2])});
        if (row[0] == "-" || on_windows) continue;
        const ScopedZone zone{row[0].c_str()};
        expect_within(2min, local_place(rise));
    }
}

TEST(Sun, NeverSetsOnAPolarDayAndNeverRisesInItsNight) {
    constexpr Place longyearbyen{78.2, 15.6};
    for (Duration time{}; time < one_day; time += 20min) {
        EXPECT_TRUE(is_up(when("2027-06-21") + time, longyearbyen));
        EXPECT_FALSE(is_up(when("2027-12-21") + time, longyearbyen));
    }
    EXPECT_NEAR(heavens_at(when("2027-06-21T17:00Z"), longyearbyen).sun.course, 0.75, 0.01);
}

}  // namespace
}  // namespace hanoi
