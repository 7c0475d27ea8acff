#include "base/errors.h"
#include "kiosk/programme.h"
#include "support/kiosk_driver.h"

namespace hanoi {
namespace {

TEST(Playlist, ASceneWithNoTimeHasItsUsualOne) {
    const auto lengths = [](const char* text) {
        std::vector<Duration> all;
        for (const PlaylistEntry& entry : parse_playlist(text)) all.push_back(entry.length);
        return all;
    };
    for (const char* text : {"monks, solve", "monks solve", "Monks and solve",
                             "monks: 3 min; solve (35s)", "monks for 2m 60s then solve"})
        EXPECT_THAT(lengths(text), ElementsAre(3min, 35s)) << text;
    EXPECT_THAT(lengths("monks 1,5 min,solve"), ElementsAre(90s, 35s));
}

TEST(Playlist, NamesTheEntryThatIsWrong) {
    EXPECT_EQ(parse_playlist(" MONKS 3 min,solve45 ,").at(1).length, 45s);
    EXPECT_THAT(complaint<BadValue>([] { parse_playlist("monks 1min, slove 45s"); }),
                HasSubstr("did you mean solve?"));
    EXPECT_THAT(complaint<BadValue>([] { parse_playlist("monks 1s"); }), HasSubstr("5s or more"));
    EXPECT_THAT(complaint<BadValue>([] { parse_playlist(" , "); }), HasSubstr("1 to 100"));
}

class EverySlide : public testing::TestWithParam<std::string> {};

TEST_P(EverySlide, RunsAtAnyLengthFromTheShortestUp) {
    std::vector<Duration> lengths{5s, 5001ms, 6s, 7500ms, 365 * one_day};
    Dice dice{1883};
    for (const double most : {10.0, 30.0, 600.0})
        lengths.emplace_back(rounded(dice.between(5, most) * 1000) * 1ms);
    for (const Duration length : lengths) {
        KioskDriver kiosk{
            std::format("[kiosk]\nnotices = .\nplaylist = {} {}ms", GetParam(), length / 1ms),
            {640, 360}};
        kiosk.folder.write("notice.txt", "Seminar");
        kiosk.started -= phase_of(kiosk.started.time_since_epoch(), length);
        constexpr int parts = 20;
        for (int part = 0; part < parts; ++part) {
            for (const Duration into_part : {Duration{}, length / parts - 1ns}) {
                kiosk.time = length * part / parts + into_part;
                ASSERT_FALSE(kiosk.look().layers.empty())
                    << testing::PrintToString(length) << ", part " << part;
            }
        }
    }
}

std::vector<std::string> all_slides() {
    std::vector<std::string> slides;
    for (const SceneType* const scene : all_scenes()) {
        if (scene->slide_time) slides.emplace_back(scene->name);
    }
    return slides;
}

INSTANTIATE_TEST_SUITE_P(Playlist, EverySlide, testing::ValuesIn(all_slides()),
                         [](const auto& slide) { return slide.param; });

TEST(Playlist, TheShortestRaceIsRunToItsEnd) {
    KioskDriver kiosk{"[kiosk]\nplaylist = race 5s"};
    kiosk.started -= phase_of(kiosk.started.time_since_epoch(), 5s);
    kiosk.time = 2800ms;
    EXPECT_THAT(kiosk.reads(), HasSubstr("63 moves"));
    kiosk.time = 4500ms;
    EXPECT_THAT(kiosk.reads(), HasSubstr("18,433 of 18,433"));
}

}  // namespace
}  // namespace hanoi
