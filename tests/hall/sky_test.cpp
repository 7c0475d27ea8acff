#include "hall/sky.h"

#include "config/parse.h"
#include "support/property.h"
#include "support/scene_fixture.h"

namespace hanoi {
namespace {

Sky sky_over(const char* place, Instant now) {
    Theme theme;
    theme.place = parse_place(place);
    return sky_at(now, {}, theme);
}

TEST(Sky, BerlinHasSunOnAJuneEveningAndNightOnADecemberAfternoon) {
    const Sky june = sky_over("52.5,13.4", when("2027-06-21T18:30Z"));
    const Sky december = sky_over("52.5,13.4", when("2027-12-21T16:30Z"));
    EXPECT_TRUE(june.is_day());
    EXPECT_EQ(june.stars, 0);
    EXPECT_FALSE(december.is_day());
    EXPECT_EQ(december.daylight, 0);
    EXPECT_GT(june.zenith.blue, december.zenith.blue + 30);
}

TEST(Sky, TheSunCrossesFromTheRightInTheSouth) {
    const Instant morning = when("2027-03-21T08:00Z");
    const Sky north = sky_over("40,0", morning);
    const Sky south = sky_over("-40,0", morning);
    EXPECT_NEAR(north.across(north.heavens.sun), 1 / 6.0, 0.02);
    EXPECT_NEAR(south.across(south.heavens.sun), 5 / 6.0, 0.02);
}

TEST(Sky, AYearHasEveryWeatherAndSnowOnlyInAColdWinter) {
    const auto days_with = [](const char* place, const char* from, double Weather::*kind) {
        int days = 0;
        for (int day = 0; day < 60; ++day)
            days += sky_over(place, when(from) + day * one_day).weather.*kind > 0.5 ? 1 : 0;
        return days;
    };
    EXPECT_GT(days_with("60,25", "2027-01-01", &Weather::frost), 50);
    EXPECT_EQ(days_with("60,25", "2027-06-15", &Weather::frost), 0);
    EXPECT_GT(days_with("-55,-68", "2027-06-15", &Weather::frost), 30);
    EXPECT_EQ(days_with("21,106", "2027-01-01", &Weather::frost), 0);
    EXPECT_THAT(days_with("21,106", "2027-01-01", &Weather::fall),
                testing::AllOf(testing::Gt(1), testing::Lt(20)));
    EXPECT_THAT(days_with("21,106", "2027-01-01", &Weather::cloud),
                testing::AllOf(testing::Gt(15), testing::Lt(50)));
}

RC_GTEST_PROP(Sky, ChangesLittleFromOneStepToTheNextAnywhere, ()) {
    Theme theme;
    theme.place = {1.0 * one_of({-90, 90, 0, pick(-90, 90)}), 1.0 * pick(-180, 180)};
    const Instant now{sky_step * pick<std::int64_t>(-500'000'000, 2'000'000'000)};
    const Sky before = sky_at(now, {}, theme);
    const Sky after = sky_at(now + sky_step, {}, theme);
    RC_ASSERT(std::abs(after.daylight - before.daylight) < 0.08);
    RC_ASSERT(std::abs(after.weather.overcast - before.weather.overcast) < 0.08);
    RC_ASSERT(std::abs(after.horizon.red - before.horizon.red) < 20);
}

TEST(Place, IsReadAsPeopleWriteItOrRefused) {
    for (const char* text : {"-33.9,151.2", "-33.9, +151.2", "33.9S,151.2E", "33.9° S 151.2° E",
                             "−33.9; 151.2", "33.9 south, 151.2 east"}) {
        EXPECT_DOUBLE_EQ(parse_place(text).latitude, -33.9) << text;
        EXPECT_DOUBLE_EQ(parse_place(text).longitude, 151.2) << text;
    }
    EXPECT_DOUBLE_EQ(parse_place("40.7N 74W").longitude, -74);
    for (const char* text :
         {"", "Berlin", "52.5", "91,0", "0,181", "52,5,13,4", "52,5 13,4", "52°31'N 13°24'E",
          "13.4E,52.5N", "-33.9S,151.2", "52.5-13.4", "52 30", "52.5,,13.4", "+33.9S,1"})
        EXPECT_THROW(parse_place(text), BadValue) << text;
}

TEST(Place, IsGuessedFromTheZone) {
    if (on_windows) GTEST_SKIP() << "it chooses its zone";
    const auto place_in = [](const char* zone) {
        const ScopedZone local{zone};
        const Place place = local_place(when("2027-01-04T12:00Z"));
        return std::pair{rounded(place.latitude), rounded(place.longitude)};
    };
    EXPECT_EQ(place_in("Europe/Oslo"), std::pair(60, 11));
    EXPECT_EQ(place_in(":America/Argentina/Ushuaia"), std::pair(-55, -68));
    EXPECT_EQ(place_in("/usr/share/zoneinfo/America/New_York"), std::pair(41, -74));
    EXPECT_EQ(place_in("Australia/Canberra"), std::pair(-34, 151));
    // Rules with no name give only a longitude and a hemisphere.
    EXPECT_EQ(place_in("UTC"), std::pair(45, 0));
    EXPECT_EQ(place_in("AEST-10AEDT,M10.1.0,M4.1.0/3"), std::pair(-35, 150));
}

}  // namespace
}  // namespace hanoi
