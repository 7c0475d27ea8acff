// What frames say, and what reduced motion leaves of them.

#include "support/kiosk_driver.h"
#include "support/learn_driver.h"
#include "support/play_driver.h"

namespace hanoi {
namespace {

TEST(Meaning, ASentenceIsWholeHoweverItIsWrapped) {
    LearnDriver student{{.head_start = 2}, {360, 640}};
    student.use("Step");
    const std::string sentence =
        "Disk 1 goes from B to C, back on top of disk 2, which has moved there.";
    EXPECT_THAT(all_of<Text>(student.look()),
                Not(Contains(testing::Key(testing::Field(&Text::letters, sentence)))));
    EXPECT_EQ(said_in(student.look(), Role::news),
              "Disk 1 from B to C. Move 3 of 15. " + sentence + " ");
    EXPECT_THAT(said_in(student.look()), HasSubstr("Post A, from the bottom up: 4, 3. Post B is "
                                                   "empty. Post C, from the bottom up: 2, 1."));
}

TEST(Meaning, EachPanelIsReadAfterItsHeadingAndTheControlsLast) {
    LearnDriver student{{.head_start = 1}};
    const std::string said = said_in(student.look());
    std::size_t reached = 0;
    for (const char* const next :
         {"Recursion", "Move 1 of 15.", "Post A,", "THE PROGRAM", "spare = the third post",
          "CALL STACK", "Hanoi(4, A→C), Hanoi(3, A→B), Hanoi(2, A→C), Hanoi(1, A→B)",
          "RECURSION TREE", "Each node", "Auto-play"}) {
        reached = said.find(next, reached);
        ASSERT_NE(reached, std::string::npos) << next << " in " << said;
    }
}

TEST(Meaning, ControlsHaveTheirStates) {
    LearnDriver student;
    EXPECT_EQ(student.control("Recursion").value_or(Meaning{}).is_on, true);
    EXPECT_EQ(student.control("Map").value_or(Meaning{}).is_on, false);
    EXPECT_FALSE(student.control("Back").value_or(Meaning{}).enabled);
    student.use("Disks", 10);
    student.use("Moves made", 777);
    EXPECT_EQ(student.playback().made(), 777U);
    EXPECT_EQ(student.control("Disks").value_or(Meaning{}).range.words, "10 disks");
}

TEST(Meaning, AGameSaysWhatJustHappenedAndNothingOlder) {
    PlayDriver player;
    const auto hears = [&](const char* keys) {
        player.type(keys);
        return said_in(player.look(), Role::news);
    };
    EXPECT_EQ(hears("a"), "You hold disk 1 from A. ");
    EXPECT_EQ(hears("b"), "Disk 1 from A to B. Move 1. ");
    EXPECT_EQ(hears("ab"), "Disk 2 cannot lie on disk 1, which is smaller. ");
    EXPECT_EQ(hears("aa"), "");
    EXPECT_EQ(hears("u"), "Disk 1 from B to A. Move 2. ");
}

TEST(Meaning, PlacesFollowAKiosksTurnAndDrift) {
    for (const char* const turn : {"0", "90", "180", "270"}) {
        KioskDriver visitor{std::string{"[kiosk]\nrotate = "} + turn};
        visitor.knock();
        for (const char* const name : {"Play", "Post A", "Post C"}) visitor.use(name);
        EXPECT_THAT(said_in(visitor.look(), Role::news), HasSubstr("Disk 1 from A to C. Move 1."))
            << turn;
    }
}

TEST(Meaning, TheMonksHaveNewsAboutOnceAMinute) {
    for (const char* const theme : {"silicon", "emacs"}) {
        SceneFixture fixture{theme};
        MonksScene monks{fixture.ui(), make_schedule({})};
        std::vector<std::string> heard;
        for (Instant now{1024s}; now < Instant{1216s}; now += 500ms)
            heard.push_back(said_in(monks.frame({800, 600}, {now, {}}), Role::news));
        heard.erase(std::unique(heard.begin(), heard.end()), heard.end());
        // 32 disks begin as 12 do, since both numbers are even.
        const auto moves = by_recursion({12});
        ASSERT_EQ(heard.size(), 3U);
        for (std::size_t index = 0; index < heard.size(); ++index) {
            const Move move = moves.at(1023 + 64 * index).move;
            EXPECT_EQ(
                heard[index],
                std::format("Disk {} from {} to {}. Move 1,{:03} of 4,294,967,295. ",
                            move.disk.number, letter(move.from), letter(move.to), 24 + 64 * index));
        }
    }
}

TEST(ReducedMotion, ADiskFadesFromPostToPost) {
    LearnDriver student{{.tower = {1}}};
    student.fixture.theme.motion = Motion::reduced;
    student.type(" ");
    std::string seen;
    double faintest = 1;
    for (; student.time < 1s; student.time += 20ms) {
        const Frame frame = student.look();
        if (const std::string post = position_in(frame); !seen.ends_with(post)) seen += post;
        for (const auto& [disk, item] : all_of<Cylinder>(frame))
            faintest = std::min(faintest, item.opacity);
    }
    EXPECT_EQ(seen, "AC");
    EXPECT_LT(faintest, 0.1);
}

TEST(ReducedMotion, AWinHasNoConfettiAndACarriedDiskStaysOverAPost) {
    PlayDriver player{{.start = Position{1}, .name = "Ada"}};
    player.fixture.theme.motion = Motion::reduced;
    const std::size_t boxes = all_of<Box>(player.look()).size();
    player.type("13");
    for (; player.time < 1400ms; player.time += 20ms) {
        EXPECT_THAT(position_in(player.look()), Not(HasSubstr("?")));
        EXPECT_LT(all_of<Box>(player.look()).size(), boxes + 15);
    }
}

TEST(ReducedMotion, TheEndHasNoFlashShakeOrRunningMonk) {
    const auto unrest_with = [](Motion motion) {
        SceneFixture fixture;
        fixture.theme.motion = motion;
        MonksScene monks{fixture.ui(), make_schedule({})};
        const Instant end{2147483648s};
        std::set<Point> places;
        std::size_t at_first = 0;
        int jolts = 0;
        for (Instant second = end - 50s; second < end + 2s; second += 1s) {
            const Frame first = monks.frame({640, 480}, {second + 10ms, {}});
            const Frame later = monks.frame({640, 480}, {second + 400ms, {}});
            if (first.drift != later.drift || first.backdrop != later.backdrop) ++jolts;
            for (const auto& [figure, item] : all_of<Artwork>(later)) places.insert(item.at);
            if (at_first == 0) at_first = places.size();
        }
        return std::pair{jolts, places.size() - at_first};
    };
    using testing::Gt;
    EXPECT_THAT(unrest_with(Motion::full), testing::Pair(Gt(0), Gt(200U)));
    // Only the flames of the 32 candles come and go.
    EXPECT_THAT(unrest_with(Motion::reduced), testing::Pair(0, testing::Le(32U)));
}

}  // namespace
}  // namespace hanoi
