#include <boost/algorithm/string/erase.hpp>
#include <random>

#include "frame/frame.h"
#include "scenes/monks/monks_page.h"
#include "support/patterns.h"
#include "support/scene_fixture.h"

namespace hanoi {
namespace {

TEST(MonksScene, ShowsThePositionsOfEmacs) {
    SceneFixture fixture;
    for (const auto& row : data_rows("emacs-clock.tsv")) {
        const int disks = std::stoi(row[0]);
        const Frame frame = fixture.monks({.goal = Post::B, .disks = disks},
                                          Instant{std::stoll(row[1]) * 1s}, {3840, 2160});
        EXPECT_EQ(position_in(frame), row[2]);
    }
}

TEST(MonksScene, SaysAllThatItShould) {
    SceneFixture fixture;
    const Frame frame = fixture.monks({}, when("2026-12-26 17:38:55.5"));
    for (const char* words :
         {"THE WORLD REBOOTS IN 11 years 23 days 09:35: 13", "The Towers of Hanoi",
          "Move all 32 disks to post C",
          "In 2038, halfway through the puzzle, the biggest disk moves and 32-bit clocks overflow",
          "AT WORK SINCE 1970 56 years 359 days", "twice as long",
          "The candles count the moves in binary",
          "moves once, in 2038 waits 1 year waits 1 hour disk 1 waits 2 seconds"}) {
        EXPECT_THAT(words_in(frame), HasSubstr(words));
    }
    EXPECT_LE(all_of<Text>(frame).size(), 18U);
    ASSERT_EQ(all_of<Placard>(frame).size(), 1U);
    EXPECT_THAT(all_of<Placard>(frame)[0].first.lines, ElementsAre("DO NOT FEED", "THE MONKS"));
    const Frame later = fixture.monks({}, when("2039-01-01"));
    EXPECT_THAT(all_of<Placard>(later), IsEmpty());
    EXPECT_THAT(words_in(later), HasSubstr("has moved once"));
}

TEST(MonksScene, QuietKeepsTheCountdownAndDropsTheLesson) {
    SceneFixture fixture;
    MonksScene scene{fixture.ui(), make_schedule({}), {Detail::quiet}};
    const std::string words = words_in(scene.frame(full_hd, {when("2026-12-26 17:38:55.5"), {}}));
    EXPECT_THAT(words, HasSubstr("REBOOTS IN 11 years 23 days"));
    EXPECT_THAT(words, Not(HasSubstr("disk")));
}

TEST(MonksScene, TheLineTellsTheRestAndHasNoOtherEnd) {
    SceneFixture fixture;
    MonksScene scene{fixture.ui(), make_schedule({})};
    std::string words;
    for (Duration time = 7s; time < 12 * remark_length; time += remark_length)
        words += words_in(scene.frame(full_hd, {Instant{1'800'000'030s} + time, {}}));
    for (const char* part :
         {"The last is lit on 19 January 2038", "finish the tower on 7 February 2106", "1,800,000,",
          "never lies on a smaller"})
        EXPECT_THAT(words, HasSubstr(part));
    EXPECT_THAT(words, Not(HasSubstr("will reboot")));
}

TEST(Savers, HaveNoWordsAtAllOrOnlyAClockIfAsked) {
    for (const char* theme : {"silicon", "emacs"}) {
        SceneFixture fixture{theme};
        for (const bool clock : {false, true}) {
            MonksScene monks{fixture.ui(), make_schedule({}), {Detail::none, clock}};
            SolveScene solve{fixture.ui(), {}, {Detail::none, clock}};
            for (Scene* const scene : std::initializer_list<Scene*>{&monks, &solve}) {
                const Frame frame = scene->frame(full_hd, {when("2027-01-04 09:05:59"), {}});
                const std::string words = words_in(frame);
                EXPECT_EQ(words.find("09:05 4 January 2027") != std::string::npos, clock) << words;
                EXPECT_THAT(boost::erase_all_copy(words, "January"),
                            Not(HasMatchFor("[a-zD-Z]{2}")));
                EXPECT_THAT(all_of<Placard>(frame), IsEmpty());
            }
            EXPECT_EQ(words_in(monks.frame(full_hd, {Instant{2147483656s}, {}})), "");
        }
    }
}

TEST(MonksScene, EveryDiskIsWiderThanTallInPortrait) {
    SceneFixture fixture;
    for (const int disks : {1, 8, 21, 32, 64}) {
        const auto cylinders =
            all_of<Cylinder>(fixture.monks({.disks = disks}, Instant{0s}, {1080, 1920}));
        ASSERT_GE(std::ssize(cylinders), disks + 3);
        for (const auto& [disk, item] : cylinders)
            EXPECT_GT(item.bounds.width, item.bounds.height) << disk.label << " of " << disks;
    }
}

TEST(MonksScene, KnowsItsOtherSituations) {
    SceneFixture fixture;
    const Instant now = when("2027-01-01 06:00");
    const auto says = [&](const TowerOptions& options, Instant at) {
        return words_in(fixture.monks(options, at));
    };
    EXPECT_THAT(says({.disks = 64}, now), HasSubstr("585 billion years"));
    EXPECT_THAT(says({.legend = Legend::old_hanoi}, now), HasSubstr("THE WORLD ENDS IN"));
    EXPECT_THAT(says({}, when("2107-01-01")), HasSubstr("WORLD 2 REBOOTS IN"));
    EXPECT_THAT(says({}, when("1969-12-29")), HasSubstr("THE MONKS BEGIN IN 3 days"));
    EXPECT_THAT(says({}, Instant{1010s}),
                HasSubstr("Disk 11 moves in 14 seconds. That happens once in 34 minutes."));
}

TEST(MonksScene, ALongPeriodIsAWaitAndThenThreeSecondsOfFlight) {
    SceneFixture fixture;
    const TowerOptions slow{.disks = 5, .period = 1h};
    const Frame waiting = fixture.monks(slow, Instant{1h - 3001ms});
    EXPECT_THAT(words_in(waiting), HasSubstr("Disk 1 moves from A to C in 00:00:04"));
    EXPECT_EQ(position_in(waiting), "AAAAA");
    EXPECT_EQ(position_in(fixture.monks(slow, Instant{1h - 1800ms})), "?AAAA");
    EXPECT_EQ(position_in(fixture.monks(slow, Instant{1h})), "CAAAA");
    EXPECT_EQ(fixture.monks(slow, Instant{22min + 50s}).hints.lasts, 1s);
}

TEST(MonksScene, ComputesItsFacts) {
    const Schedule schedule = make_schedule({});
    const auto lines = remarks({}, schedule, moment_at(schedule, Instant{1100s}));
    EXPECT_THAT(lines, Contains(HasSubstr("number 10, in 7 minutes")));
    EXPECT_THAT(lines, Contains(HasSubstr("add 136 years")));
    EXPECT_THAT(lines, Contains(HasSubstr("585 billion years: 42 times the age of the universe")));
}

TEST(MonksScene, TheFrameAfterAClockChangeIsThatOfAFreshStart) {
    std::mt19937 random{1};
    for (const char* theme : {"silicon", "emacs"}) {
        SceneFixture fixture{theme};
        for (const TowerOptions& options :
             {TowerOptions{}, TowerOptions{.disks = 4, .period = 4500ms, .sign = true}}) {
            MonksScene scene{fixture.ui(), make_schedule(options)};
            Instant now{2147483600s};
            for (int jump = 0; jump < 60; ++jump) {
                const std::int64_t reach = std::int64_t{1} << (8 + random() % (jump < 40 ? 8 : 34));
                now += (static_cast<std::int64_t>(random()) % reach - reach / 2) * 1ms;
                ASSERT_THAT(damage(scene.frame({1280, 720}, {now, {}}),
                                   fixture.monks(options, now, {1280, 720})),
                            IsEmpty())
                    << theme << " " << jump;
            }
        }
    }
}

TEST(MonksScene, NothingIsSaidOrMovedWhileItSleeps) {
    SceneFixture fixture;
    const Anchor odd_start{Anchor::Kind::since, Instant{3370ms}};
    MonksScene scene{fixture.ui(),
                     make_schedule({.disks = 4, .period = 27700ms, .anchor = odd_start})};
    int sleeps = 0;
    for (Instant now; now < Instant{440s};) {
        const Frame frame = scene.frame({1280, 720}, {now, {}});
        if (frame.hints.lasts > 20ms) {
            ++sleeps;
            ASSERT_THAT(
                damage(frame, scene.frame({1280, 720}, {now + frame.hints.lasts - 1ns, {}})),
                IsEmpty())
                << fraction(now.time_since_epoch(), 1s);
        }
        now += frame.hints.lasts > 20ms ? frame.hints.lasts : 390ms;
    }
    EXPECT_GT(sleeps, 100);
}

}  // namespace
}  // namespace hanoi
