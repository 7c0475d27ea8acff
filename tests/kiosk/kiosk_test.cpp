#include <algorithm>
#include "support/kiosk_driver.h"
#include "support/tidy.h"

namespace hanoi {
namespace {

TEST(KioskShow, GoesThroughThePlaylistByTheClock) {
    KioskDriver kiosk{"[kiosk]\ntitle = Room #3 {}"};
    const Instant top = when("2026-12-26T10:00:00Z");
    for (const auto& [time, words] : {std::pair{1s, monks_sign},
                                      {179s, monks_sign},
                                      {181s, "Move the whole tower from A to C."},
                                      {191s, "Never a larger disk on a smaller."},
                                      {208s, "each extra disk doubles the work"},
                                      {211s, "A TOWER OF 5 DISKS"},
                                      {244s, "31 of 31 moves"},
                                      {279s, "move a smaller one twice"},
                                      {290s, "42 times the age"},
                                      {305s, "Édouard Lucas"},
                                      {305s, "585 billion years"},
                                      {320s, "2038 is real"},
                                      {329s, "13 December 1901"},
                                      {335s, "Can you do better?"},
                                      {361s, monks_sign},
                                      {211s, "A TOWER OF 5 DISKS"}}) {
        kiosk.set_clock(top + time);
        EXPECT_THAT(kiosk.reads(), testing::AllOf(HasSubstr(words), HasSubstr("Room #3 {}"),
                                                  HasSubstr(show_sign)));
    }
}

TEST(KioskShow, ADisplayThatJustStartedShowsWhatAnOldOneDoes) {
    KioskDriver old{"", {1280, 720}};
    for (int step = 0; step < 45; ++step) {
        old.wait(7130ms);
        KioskDriver fresh{"", old.size};
        fresh.set_clock(old.now().wall);
        ASSERT_TRUE(items_of(fresh.look()) == items_of(old.look())) << step;
    }
}

TEST(KioskShow, FadesOutAndInWithinASecondAndWakesForIt) {
    KioskDriver kiosk;
    const Instant change = when("2026-12-26T10:05:00Z");
    kiosk.set_clock(change - 3s);
    std::vector<double> veil;
    while (kiosk.now().wall < change + 1s) {
        const Frame frame = kiosk.look();
        const Item last = items_of(frame).back();
        if (last.bounds.size() == full_hd) veil.push_back(last.opacity);
        kiosk.time += std::max<Duration>(frame.hints.lasts, 10ms);
    }
    ASSERT_GT(veil.size(), 60U);
    EXPECT_LT(veil.size(), 100U);
    EXPECT_LT(std::max(veil.front(), veil.back()), 0.02);
    EXPECT_EQ(std::ranges::max(veil), 1);
}

/// The different positions that a slide shows during its turn.
std::vector<std::string> positions_shown(const std::string& slide) {
    KioskDriver kiosk{"playlist = " + slide + " 30s", {1280, 720}};
    std::vector<std::string> positions;
    for (Duration time = 1s; time < 29500ms; time += 20ms) {
        kiosk.set_clock(when("2026-12-26T10:00:00Z") + time);
        const std::string position = position_in(kiosk.look());
        if (position.find('?') == std::string::npos &&
            (positions.empty() || positions.back() != position))
            positions.push_back(position);
    }
    return positions;
}

TEST(KioskShow, ThePuzzleSlideMovesTheSmallTowerTheBigDiskAndTheSmallTowerAgain) {
    EXPECT_THAT(positions_shown("puzzle"), testing::IsSupersetOf({"AAAA", "BBBA", "BBBC", "CCCC"}));
}

TEST(KioskShow, AnEmptyScoreboardShowsAGameBeingWon) {
    const auto positions = positions_shown("scores");
    EXPECT_THAT(positions, testing::IsSupersetOf({"AAA", "CCC"}));
    EXPECT_GT(positions.size(), 8U);
}

TEST(KioskShow, EachSceneReadsItsOwnSection) {
    KioskDriver kiosk{
        "[kiosk]\nplaylist = learn 1min, Solve 60\ninvitation = no\ntheme = chalk\n[learn]\ndisks "
        "= 6\n[solve]\ndisks=2\ntheme = paper"};
    EXPECT_EQ(kiosk.reads(), "To move a tower, move a smaller one twice ");
    EXPECT_EQ(position_in(kiosk.look()), "AAAAAA");
    EXPECT_EQ(kiosk.look().backdrop.edge, SceneFixture{"chalk"}.theme.background);
    kiosk.time += 1min;
    EXPECT_THAT(kiosk.reads(), HasSubstr("A TOWER OF 2 DISKS"));
    EXPECT_EQ(kiosk.look().backdrop.edge, SceneFixture{"paper"}.theme.background);
}

TEST(KioskShow, CutsToARareMoveUnlessAVisitorIsBusy) {
    KioskDriver kiosk{"playlist = growth 1h"};
    const Instant rare{1'756'160s * 1024 + 512s};
    kiosk.set_clock(rare - 32s);
    EXPECT_THAT(kiosk.reads(), HasSubstr("doubles the work"));
    kiosk.time += 10s;
    EXPECT_THAT(kiosk.reads(), HasSubstr("moves in 22 seconds"));
    kiosk.knock();
    kiosk.time += 20s;
    EXPECT_THAT(kiosk.reads(), HasSubstr("The Towers of Hanoi"));
}

TEST(KioskShow, ASmallTowerLeavesTimeForThePlaylist) {
    KioskDriver kiosk{"playlist = growth 1h\ndisks = 5"};
    int growth = 0;
    for (int second = 0; second < 41; ++second, kiosk.time += 1s)
        growth += kiosk.reads().find("doubles the work") == std::string::npos ? 0 : 1;
    EXPECT_GT(growth, 15);
    EXPECT_LT(growth, 31);
}

TEST(KioskShow, IsBlackAtNightButForTheEnd) {
    KioskDriver kiosk{"hours = 07:00-22:00"};
    kiosk.set_clock(when("2038-01-19T03:13:00Z"));
    EXPECT_THAT(items_of(kiosk.look()), IsEmpty());
    EXPECT_EQ(kiosk.look().backdrop, Backdrop{});
    kiosk.time += 30s;
    EXPECT_THAT(kiosk.reads(), HasSubstr(monks_sign));
    kiosk.time += 46s;
    EXPECT_THAT(kiosk.reads(), HasSubstr("Welcome back"));
    kiosk.time += 10s;
    EXPECT_THAT(items_of(kiosk.look()), IsEmpty());
}

TEST(KioskShow, SaysThatTheClockIsWrongUntilItIsPutRight) {
    KioskDriver kiosk{"hours = 07:00-22:00"};
    kiosk.set_clock(Instant{20s});
    EXPECT_THAT(kiosk.reads(), HasSubstr("clock is wrong"));
    kiosk.set_clock(when("2027-01-04 09:00:05"));
    EXPECT_THAT(kiosk.reads(),
                testing::AllOf(HasSubstr(monks_sign), Not(HasSubstr("clock is wrong"))));
}

TEST(KioskShow, IsDarkOnClosedDays) {
    KioskDriver kiosk{"closed = 2026-12-24..2027-01-03, 05-01"};
    for (const auto& [time, dark] : {std::pair{"2026-12-23 23:59:58", false},
                                     {"2026-12-24 00:00:01", true},
                                     {"2027-01-03 23:59:58", true},
                                     {"2027-01-04 00:00:01", false},
                                     {"2031-05-01 12:00", true}}) {
        kiosk.set_clock(when(time));
        EXPECT_EQ(kiosk.reads().empty(), dark) << time;
    }
}

TEST(KioskShow, TakesItsLanguagesInTurnAndAVisitorGetsThePresentOne) {
    KioskDriver kiosk{"language = de, English\nplaylist = monks 1min"};
    EXPECT_THAT(kiosk.reads(), HasSubstr("Türme"));
    kiosk.time += 2min;
    EXPECT_THAT(kiosk.reads(), HasSubstr("Türme"));
    kiosk.time += 1min;
    EXPECT_THAT(kiosk.reads(), HasSubstr("Towers"));
    kiosk.knock();
    EXPECT_THAT(kiosk.reads(), HasSubstr("Move the disks yourself"));
}

TEST(KioskShow, HasTheLessonsViewsAsSlides) {
    KioskDriver kiosk{
        "playlist = learn 15, map 15, binary 15, recursion 15\n[learn]\nview = rules"};
    for (const char* const headline :
         {"Three simple rules", "on one map", "Counting in binary", "a smaller one twice"}) {
        kiosk.time += 7s;
        expect_tidy(kiosk.look(), {headline});
        kiosk.keep(std::string{"slide "} + headline);
        kiosk.time += 8s;
    }
}

TEST(KioskShow, AFinaleHoldsTheScreenAndThenStaysInTheRotation) {
    KioskDriver kiosk{
        "playlist = monks 1min, growth 1min\nspan = 2027-01-11..2027-03-26 17:00\nheadline = "
        "Graduation in\nfinale = Well done!"};
    const Instant end = when("2027-03-26 17:00");
    for (Duration time = -10min; time < 14min; time += 7s) {
        kiosk.set_clock(end + time);
        const std::string words = kiosk.reads();
        for (const char* const legend : {"reboot", "REBOOT", "silicon", "Welcome back"})
            ASSERT_THAT(words, Not(HasSubstr(legend)));
        if (time > -1min && time < 10min) {
            ASSERT_THAT(words, HasSubstr(time < 0s ? "Graduation in" : "Well done!"));
        }
    }
    kiosk.set_clock(end + 240h + 30s);
    EXPECT_EQ(position_in(kiosk.look()), std::string(23, 'C'));
    EXPECT_THAT(kiosk.reads(), HasSubstr("Well done!"));
    kiosk.time += 1min;
    EXPECT_THAT(kiosk.reads(), HasSubstr("doubles the work"));
}

TEST(KioskShow, ALongTitleWrapsAndKeepsItsSize) {
    const std::string title =
        "The Department of Pure Mathematics and Mathematical Statistics welcomes you to its open "
        "day";
    for (const Size size : {full_hd, Size{1080, 1920}}) {
        KioskDriver kiosk{"title = " + title, size};
        EXPECT_THAT(kiosk.reads(), HasSubstr(title));
        EXPECT_EQ(all_of<Text>(kiosk.look()).back().first.font.size,
                  Metrics{size}.type(TextRole::lead));
    }
}

TEST(KioskShow, TheScoresShowOnASmallScreen) {
    KioskDriver kiosk{"playlist = scores", {640, 360}};
    Game game{Position{1}, Post::C};
    game.play(Post::A, Post::C);
    kiosk.scoreboard.add(game, "ADA", 1s, {});
    EXPECT_THAT(kiosk.reads(), HasSubstr("ADA"));
    kiosk.keep("scores-small");
}

TEST(KioskShow, ABrokenScoreboardGivesItsTurnToTheMonks) {
    KioskDriver kiosk{"playlist = scores 1min"};
    kiosk.folder.write("scores.db", std::string(5000, 'x'));
    kiosk.time += 1min;
    EXPECT_THAT(kiosk.reads(), HasSubstr(monks_sign));
}

TEST(KioskShow, ALockedScoreboardDoesTooAndIsLoggedOnce) {
    KioskDriver kiosk{"playlist = scores 5s"};
    Database other{{kiosk.scores_file()}, true};
    other.run("BEGIN EXCLUSIVE");
    for (int turn = 0; turn < 3; ++turn, kiosk.time += 5s)
        EXPECT_THAT(kiosk.reads(), HasSubstr(monks_sign));
    EXPECT_THAT(kiosk.log.lines(), ElementsAre(HasSubstr("locked")));
}

}  // namespace
}  // namespace hanoi
