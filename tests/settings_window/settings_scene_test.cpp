#include "settings_window/settings_scene.h"

#include <set>

#include "base/files.h"
#include "cli/request.h"
#include "settings_window/saver_files.h"
#include "support/scene_driver.h"
#include "support/tidy.h"

namespace hanoi {
namespace {

struct SettingsDriver : SceneDriver {
    explicit SettingsDriver(const std::string& configuration, Size screen = {1280, 720})
        : SceneDriver(screen, "silicon"),
          file(folder.write("hanoi.conf", configuration)),
          files(
              file, false, [this](Findings& findings) { return request(findings).sources(); },
              [this](const std::string& text) {
                  Findings ignored;
                  return request(ignored).faults_with(file, text);
              }),
          scene(files, fixture.typesetter) {
        started = when("2027-01-04T12:00:00Z");
    }

    Request request(Findings& findings) const {
        return Request{{}, {.config_files = {file}}, findings}.as(*parse_mode("settings"));
    }

    Scene& seen() override { return scene; }

    /// Taps the arrow at one end of a row's choice.
    void step(const std::string& row, int direction) {
        const Offset label = place_of(row);
        const int middle = place_of("With explanations").x;
        tap(Offset{middle + direction * 110, label.y});
    }

    std::string text() const { return read_small_file(file); }

    std::string file;
    SaverFiles files;
    SettingsScene scene;
};

TEST(SettingsWindow, EachChoiceIsStoredAndPreviewed) {
    SettingsDriver user{"# mine\n[monks]\ndisks = 7 ; lucky\ntheme = gold\n"};
    EXPECT_EQ(position_in(user.look()).size(), 7U);
    user.tap("7");
    EXPECT_EQ(position_in(user.look()).size(), 8U);
    user.tap("gold");
    EXPECT_EQ(user.look().backdrop.edge, theme_named("paper").background);
    user.tap("The monks");
    user.tap("Silent");
    EXPECT_EQ(read_small_file(user.file),
              "theme = paper\nmode = solve\n# mine\n[monks]\ndisks = 8 ; lucky\ntheme = "
              "paper\nsound = yes\n\n"
              "[idle]\nshow = solve\n\n[solve]\nsound = yes\n");
    user.files.choose({.key = "language", .values = {{"en"}}}, 0);
    user.tap("English");
    EXPECT_THAT(user.reads(), HasSubstr("Jetzt ausprobieren"));
}

TEST(SettingsWindow, EveryValueOnOfferIsReachedByKeysAndIsValid) {
    SettingsDriver user{""};
    const std::string first = user.reads();
    for (int control = 0; control < 5; ++control) user.press(Key::Name::tab);
    for (std::size_t row = 0; row < saver_choices(*user.files.setup()).size(); ++row) {
        user.press(Key::Name::tab);
        const Choice choice = saver_choices(*user.files.setup())[row];
        for (std::size_t step = 1; step <= choice.values.size(); ++step) {
            user.press(Key::Name::right);
            ASSERT_EQ(user.files.setup()->note, "");
            ASSERT_EQ(saver_choices(*user.files.setup())[row].current,
                      (choice.current + step) % choice.values.size())
                << choice.key;
        }
    }
    EXPECT_EQ(user.reads(), first);
}

TEST(SettingsWindow, OffersNoWordsAndAClockForBothSavers) {
    SettingsDriver user{"[monks]\n"};
    user.tap("With explanations");
    user.tap("Few words");
    user.tap("None");
    EXPECT_THAT(user.text(), testing::AllOf(HasSubstr("[monks]\ndetail = none\nclock = yes"),
                                            HasSubstr("[solve]\ndetail = none\nclock = yes")));
    EXPECT_THAT(user.reads(),
                testing::AllOf(HasSubstr("12:00 4 January 2027"), Not(HasSubstr("REBOOTS"))));
}

TEST(SettingsWindow, OffersReducedMotionForBothSavers) {
    SettingsDriver user{"[monks]\n"};
    user.tap("Lively");
    EXPECT_THAT(user.text(), testing::AllOf(HasSubstr("[monks]\nmotion = reduced"),
                                            HasSubstr("[solve]\nmotion = reduced")));
    EXPECT_THAT(user.reads(), HasSubstr("Calm, no flashes"));
}

TEST(SettingsWindow, AValueAtTheTopOfTheFileDoesNotTrapTheChoice) {
    SettingsDriver user{"disks = 5\n[monks]\ndisks = 64\n"};
    // The tower has a 64 on it too, so the choice is found by the row above it.
    const Offset above = user.place_of("With explanations");
    user.tap(Offset{above.x, user.place_of("Disks").y});
    EXPECT_EQ(position_in(user.look()).size(), 3U);
}

TEST(SettingsWindow, StepsThereAndBackLeaveTheFileAsItWas) {
    const std::string own =
        "language = en, de\n[monks]\ntheme = ./ours.theme ; ours\ndisks = 24\nperiod = 1,5 s  # "
        "slow\n";
    for (const char* row :
         {"Theme", "Disks", "Speed", "Scenery", "Motion", "Legend", "Sound", "Show"}) {
        for (const int direction : {1, -1}) {
            SettingsDriver user{own};
            user.folder.write("ours.theme", "based-on = gold");
            for (int steps = 0; steps < 3; ++steps) user.step(row, direction);
            EXPECT_NE(user.text(), own) << row;
            for (int steps = 0; steps < 3; ++steps) user.step(row, -direction);
            EXPECT_EQ(user.text(), own) << row;
        }
    }
}

TEST(SettingsWindow, AnEditElsewhereIsKept) {
    SettingsDriver user{"[monks]\ndisks = 24\n"};
    user.step("Disks", 1);
    user.folder.write("hanoi.conf", "[monks]\ndisks = 32\nsign = no\n");
    user.step("Disks", 1);
    EXPECT_EQ(user.text(), "[monks]\ndisks = 64\nsign = no\n");
}

TEST(SettingsWindow, AStepStartsFromTheValueInEffect) {
    for (const auto& [configuration, row, direction, line] :
         {std::tuple{"", "Disks", 1, "disks = 64"},
          {"", "Disks", -1, "disks = 21"},
          {"legend = hanoi", "Disks", 1, "disks = 32"},
          {"", "Speed", 1, "period = 3s"},
          {"legend = hanoi", "Speed", -1, "period = 1min"},
          {"span = 2027-01-11..2027-03-26", "Disks", -1, "disks = 21"}}) {
        SettingsDriver user{configuration};
        user.step(row, direction);
        EXPECT_THAT(user.text(), HasSubstr(line));
    }
}

TEST(SettingsWindow, NoStepMakesAFileThatCheckRefuses) {
    for (const char* configuration :
         {"[monks]\nspan = 2027-01-11..2027-03-26\n", "[kiosk]\nspan = 2027-01-11..2027-01-12\n",
          "mode = solve\n[idle]\nshow = solve\n[solve]\ndisks = 8\nmove = 100\n"}) {
        SettingsDriver user{configuration};
        std::set<std::string> files;
        for (int steps = 0; steps < 12; ++steps) {
            user.step("Disks", 1);
            files.insert(user.text());
            Findings findings;
            parse_mode("check")->prepare(user.request(findings).as(*parse_mode("check")), findings);
            ASSERT_THAT(findings.faults(), IsEmpty()) << user.text();
        }
        EXPECT_GT(files.size(), 5) << configuration;
    }
}

TEST(SettingsWindow, AFileThatIsNoTextIsLeftAloneAndTheWindowSaysSo) {
    const std::string bytes{"ab\0\0", 4};
    SettingsDriver user{bytes};
    user.tap("Silent");
    EXPECT_THAT(user.reads(), HasSubstr("That did not work"));
    EXPECT_EQ(read_small_file(user.file), bytes);
}

TEST(SettingsWindow, FitsInEveryLanguage) {
    for (const std::string language : {"en", "de", "es", "fr", "vi"}) {
        for (const Size size : {Size{1280, 720}, Size{700, 900}}) {
            SettingsDriver user{"period = 250ms\nsound = yes\nlanguage = " + language, size};
            expect_tidy(user.look(), {user.files.setup()->language.name()});
            user.keep(std::format("settings-{}-{}", language, size.width));
        }
    }
}

}  // namespace
}  // namespace hanoi
