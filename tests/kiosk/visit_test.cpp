#include "support/kiosk_driver.h"
#include "support/play_driver.h"
#include "support/tidy.h"

namespace hanoi {
namespace {

TEST(KioskVisit, TouchesFindTheirButtonsWithNoFrameInBetween) {
    KioskDriver guide;
    guide.knock();
    const Offset play = guide.place_of("Play");
    guide.tap(play);
    const Offset scores = guide.place_of("Scores");

    KioskDriver kiosk;
    for (const Offset place : {play, play, scores}) kiosk.tap(place);
    EXPECT_THAT(kiosk.reads(), HasSubstr("The best with"));
}

TEST(KioskVisit, AWinByTouchAloneReachesTheShow) {
    KioskDriver kiosk{"playlist = scores 30s\ntitle = Department of Mathematics"};
    kiosk.knock();
    kiosk.keep("visit-home");
    kiosk.tap("Play");
    for (const char post : three_disks_solved) kiosk.tap(Offset{640 * (post - '1') + 320, 600});
    kiosk.wait(4s);
    EXPECT_THAT(kiosk.reads(), HasSubstr("three initials"));
    for (const char* const key : {"A", "S", "S", "X", "Done"}) kiosk.tap(key);
    EXPECT_THAT(kiosk.reads(), HasSubstr("Please choose other initials"));
    kiosk.keep("visit-initials");
    for (const char* const key : {"E", "D", "L", "X", "Done"}) kiosk.tap(key);
    EXPECT_THAT(kiosk.reads(), HasSubstr("TODAY EDL 7 moves"));
    kiosk.keep("visit-board");
    kiosk.wait(80s);
    EXPECT_THAT(kiosk.reads(), HasSubstr("Replay: EDL"));
    EXPECT_EQ(position_in(kiosk.look()), "CCC");
    kiosk.keep("show-scores");
}

TEST(KioskVisit, BlockedInitialsAreNotStoredByWalkingAway) {
    KioskDriver kiosk;
    kiosk.knock();
    kiosk.tap("Play");
    kiosk.type(three_disks_solved);
    kiosk.type("w.t.f");
    kiosk.wait(75s);
    ASSERT_EQ(games_in(kiosk.scoreboard, 3).size(), 1U);
    EXPECT_EQ(games_in(kiosk.scoreboard, 3).front().name, "");
}

TEST(KioskVisit, TheKeyThatAnswersTheNoticeIsNotTyped) {
    KioskDriver kiosk;
    kiosk.knock();
    kiosk.tap("Play");
    kiosk.type(three_disks_solved);
    kiosk.type("ab");
    kiosk.wait(62s);
    kiosk.type("xc");
    kiosk.press(Key::Name::enter);
    EXPECT_THAT(kiosk.reads(), HasSubstr("TODAY ABC"));
}

TEST(KioskVisit, EveryPlaceIsReachedAndLeftByKeysAlone) {
    KioskDriver kiosk;
    kiosk.type("x");
    int place = 0;
    for (const char* const words :
         {monks_sign, "How do 4 disks", "FEWEST POSSIBLE", "The best with 3 disks"}) {
        for (int step = 0; step <= place; ++step) kiosk.press(Key::Name::tab);
        kiosk.press(Key::Name::enter);
        EXPECT_THAT(kiosk.reads(), HasSubstr(words));
        kiosk.keep("visit-" + std::to_string(place++));
        for (int step = 0; step < 3; ++step) kiosk.press(Key::Name::escape);
        EXPECT_THAT(kiosk.reads(), HasSubstr("The Towers of Hanoi"));
    }
}

TEST(KioskVisit, IdlingWarnsThenForgetsTheGameAndTheLanguage) {
    KioskDriver kiosk;
    kiosk.knock();
    kiosk.tap("Play");
    kiosk.type("13");
    kiosk.wait(59s);
    EXPECT_THAT(kiosk.reads(), Not(HasSubstr("Still there?")));
    kiosk.wait(4s);
    EXPECT_THAT(kiosk.reads(), HasSubstr("returns in 7 seconds"));
    kiosk.keep("visit-notice");
    kiosk.tap("Restart");
    EXPECT_THAT(kiosk.reads(), Not(HasSubstr("Still there?")));
    EXPECT_EQ(position_in(kiosk.look()), "CAA");

    kiosk.tap("← Home");
    kiosk.tap("Deutsch");
    EXPECT_THAT(kiosk.reads(), Not(HasSubstr("The Towers")));
    for (int second = 0; second < 70; ++second) {
        kiosk.send(Pointer{Pointer::Action::move, {second, second}});
        kiosk.send(Key{Key::Name::character, U'x', true});
        kiosk.wait(1s);
    }
    EXPECT_THAT(kiosk.reads(), HasSubstr(show_sign));
    kiosk.knock();
    kiosk.tap("Play");
    EXPECT_EQ(position_in(kiosk.look()), "AAA");
}

TEST(KioskVisit, TheEndAndAReloadKeepTheGame) {
    KioskDriver kiosk;
    kiosk.set_clock(when("2038-01-19T03:13:00Z"));
    kiosk.knock();
    kiosk.tap("Play");
    kiosk.type("13");
    kiosk.wait(58s);
    kiosk.shared.setup = std::make_shared<const KioskSetup>(kiosk.load("title = New"));
    kiosk.type("12");
    EXPECT_THAT(kiosk.reads(), HasSubstr(monks_sign));
    kiosk.wait(27s);
    EXPECT_EQ(position_in(kiosk.look()), "CAA");
    EXPECT_THAT(kiosk.reads(),
                testing::AllOf(HasSubstr("TIME 0:55"), Not(HasSubstr("Still there?"))));
    kiosk.wait(16s);
    EXPECT_THAT(kiosk.reads(), HasSubstr("New"));
}

TEST(KioskVisit, TouchAndPixelsFollowTheRotation) {
    KioskDriver upright{"", {360, 640}};
    Image expected{upright.size};
    Painter{upright.fixture.typesetter}.paint(upright.look(), expected.view());
    KioskDriver hung{"rotate = 90", {640, 360}};
    Image shown{hung.size};
    Painter painter{hung.fixture.typesetter};
    hung.time = -300ms;
    painter.paint(hung.look(), shown.view());
    hung.time = {};
    painter.paint(hung.look(), shown.view());
    for (int index = 0; index < 360 * 640; ++index) {
        ASSERT_EQ(colour_at(shown.view(), 639 - index / 360, index % 360),
                  colour_at(expected.view(), index % 360, index / 360));
    }

    for (const std::string degrees : {"90", "180", "270"}) {
        KioskDriver kiosk{"rotate = " + degrees};
        kiosk.knock();
        const auto [x, y] = kiosk.place_of("Scores");
        kiosk.tap(degrees == "90"
                      ? Offset{1919 - y, x}
                      : (degrees == "180" ? Offset{1919 - x, 1079 - y} : Offset{y, 1079 - x}));
        EXPECT_THAT(kiosk.reads(), HasSubstr("The best with"));
    }
}

TEST(KioskVisit, TheGameAndTheTicksOutlastHomeAndAChangeOfLanguage) {
    KioskDriver kiosk;
    kiosk.knock();
    kiosk.tap("Play");
    kiosk.type("13");
    kiosk.tap("← Home");
    kiosk.tap("Learn");
    kiosk.tap("Try this");
    kiosk.tap("My turn");
    kiosk.type(three_disks_solved);
    kiosk.wait(2s);
    ASSERT_THAT(kiosk.reads(), HasSubstr("✓"));
    kiosk.tap("← Home");
    kiosk.tap("Français");
    kiosk.tap("Apprendre");
    EXPECT_THAT(kiosk.reads(), testing::AllOf(HasSubstr("✓"), HasSubstr("Exercice suivant")));
    kiosk.tap("← Accueil");
    kiosk.tap("Jouer");
    EXPECT_EQ(position_in(kiosk.look()), "CAA");
}

TEST(KioskVisit, AWinIsRetoldInTheNewLanguage) {
    KioskDriver kiosk;
    kiosk.knock();
    kiosk.tap("Play");
    kiosk.type(three_disks_solved);
    kiosk.wait(4s);
    const auto change_to = [&](const char* home, const char* language, const char* play) {
        for (const char* const label : {home, language, play}) kiosk.tap(label);
    };
    change_to("← Home", "Français", "Jouer");
    EXPECT_THAT(kiosk.reads(), testing::AllOf(HasSubstr("coups"), Not(HasSubstr("perfect"))));
    kiosk.press(Key::Name::escape);
    kiosk.look();
    change_to("← Accueil", "English", "Play");
    EXPECT_THAT(kiosk.reads(), HasSubstr("shortest: 7"));
}

TEST(KioskVisit, ATouchAtNightIsReportedBeforeAnyFrame) {
    KioskDriver kiosk{"hours = 01:00-02:00"};
    kiosk.scene.handle(Key{Key::Name::character, U'x'}, kiosk.size, {kiosk.started, {}});
    EXPECT_TRUE(kiosk.shared.visitor_seen);
}

TEST(KioskVisit, HintsFitTheInputLastUsed) {
    KioskDriver kiosk;
    kiosk.knock();
    kiosk.tap("Play");
    EXPECT_THAT(kiosk.reads(), HasSubstr("Tap a post, or drag a disk."));
    kiosk.type("x");
    EXPECT_THAT(kiosk.reads(), HasSubstr("Press A, B or C"));
}

void reach_everything_in_the_lower_half(Size size) {
    KioskDriver kiosk{"", size};
    const auto reach = [&](const std::string& label) {
        EXPECT_GT(kiosk.place_of(label).y, size.height / 2) << label << ", " << size.width;
        kiosk.tap(label);
    };
    const auto win = [&](int width) {
        for (const char post : three_disks_solved)
            kiosk.tap(Offset{width * (2 * (post - '1') + 1) / 6, size.height * 2 / 3});
        kiosk.wait(4s);
    };
    const std::string name = std::to_string(size.width);
    kiosk.knock();
    for (const char* label : {"English", "Watch", "Small towers", "← Home", "Learn"}) reach(label);
    if (size.height > size.width) reach("Menu");
    for (const char* label : {"Try this", "My turn"}) reach(label);
    win(size.width > size.height ? size.width * 45 / 100 : size.width);
    kiosk.keep(name + "-exercise");
    for (const char* label : {"Next exercise", "← Home", "Play"}) reach(label);
    win(size.width);
    kiosk.keep(name + "-initials");
    for (const char* label : {"Q", "Done"}) reach(label);
    kiosk.keep(name + "-board");
    for (const char* label : {"Replay the best", "Scores", "Play again"}) reach(label);
}

TEST(KioskVisit, AllThatIsNeededLiesInTheLowerHalfOfTheScreen) {
    reach_everything_in_the_lower_half({1080, 1920});
    reach_everything_in_the_lower_half({1920, 1080});
}

/// Whatever had to shrink to fit is still legible.
void expect_legible(const Frame& frame) {
    expect_tidy(frame, {});
    for (const auto& [text, item] : all_of<Text>(frame))
        EXPECT_GE(text.font.size, 13) << text.letters;
}

class KioskLanguages : public testing::TestWithParam<const char*> {};

TEST_P(KioskLanguages, FitEveryScreen) {
    for (const Size size : {full_hd, Size{1080, 1920}}) {
        KioskDriver kiosk{std::string{"language = "} + GetParam(), size};
        const Language& language =
            kiosk.shared.setup->languages.at(kiosk.shared.setup->show_languages.front());
        int count = 0;
        const auto check = [&] {
            expect_legible(kiosk.look());
            kiosk.keep(std::format("{}-{}-{:02}", GetParam(), size.width, count++));
        };
        for (const Duration later : {5s, 190s, 30s, 35s, 20s}) {
            kiosk.time += later;
            check();
        }
        kiosk.knock();
        check();
        kiosk.tap(language.tr("Learn"));
        for (int view = 0; view < 8; ++view, kiosk.type("v")) {
            kiosk.press(Key::Name::right);
            kiosk.time += 1s;
            check();
        }
        kiosk.type("y-");
        check();
        kiosk.type(three_disks_solved);
        kiosk.time += 5s;
        EXPECT_THAT(kiosk.reads(), HasSubstr(language.tr("Done")));
        check();
        kiosk.type("abc");
        kiosk.press(Key::Name::enter);
        check();
    }
}

INSTANTIATE_TEST_SUITE_P(All, KioskLanguages, testing::Values("en", "de", "es", "fr", "vi"),
                         [](const auto& test) { return std::string{test.param}; });

}  // namespace
}  // namespace hanoi
