#include "lesson/three_steps.h"
#include "support/learn_driver.h"
#include "support/property.h"
#include "support/tidy.h"

namespace hanoi {
namespace {

RC_GTEST_PROP(Idea, WithEveryBlockOpenedMakesTheMovesOfTheRecursion, ()) {
    const Tower tower{pick(3, 6), Post::A, pick(0, 1) == 0 ? Post::B : Post::C};
    ThreeSteps steps{tower};
    std::vector<Move> flown;
    while (!steps.is_finished()) {
        while (steps.can_open() && steps.levels().back().done % 2 == 0) steps.open();
        steps.next({});
        if (const auto flight = steps.pose({}).flight) flown.push_back(flight->move);
    }
    std::vector<Move> expected;
    for (const auto& [move, calls] : by_recursion(tower)) expected.push_back(move);
    RC_ASSERT(flown == expected && steps.pose(1h).position == Position(tower.disks, tower.to));
}

TEST(Idea, MovesABlockAndOpensItAtATap) {
    for (const Size size : {full_hd, Size{1080, 1920}}) {
        LearnDriver student{{.view = View::idea}, size};
        const auto sees = [&](const std::string& position, const std::string& words) {
            student.time += 2s;
            EXPECT_EQ(position_in(student.look()), position);
            expect_tidy(student.look(), {words});
        };
        sees("AAAA",
             size == full_hd ? "7 + 1 + 7 = 15 = 2⁴ − 1 1 2 1 3 1 2 1 4 1 2 1 3 1 2 1 " : "How do");
        student.tap("Next step →");
        student.time += 550ms;
        EXPECT_EQ(position_in(student.look()), "???A");
        sees("BBBA", "Open the block to see");
        for (const auto& [disk, item] : towers_in(student.look())) {
            if (disk.label == "2")
                student.tap(Offset{item.bounds.centre_x(), item.bounds.centre_y()});
        }
        sees("AAAA", "How do 3 disks get from A to B?");
        for (const char* const position : {"CCAA", "CCBA", "BBBA"}) {
            student.tap("Next step →");
            sees(position, "3 disks");
        }
        student.tap("Close the block");
        student.type("  ");
        sees("CCCC", "So 4 disks take 7 + 1 + 7 = 15 moves.");
        student.tap("← Back");
        sees("BBBC", "How do 4 disks");
    }
}

TEST(Learn, SteppingByCallFollowsTheProgramAndLightsItsRecursiveLines) {
    LearnDriver student{{.tower = {4}}};
    const auto lit_line = [&] {
        for (const auto& [text, item] : all_of<Text>(student.look())) {
            if (text.letters.starts_with("  ") && text.colour == student.fixture.theme.text)
                return std::string{trimmed(text.letters)};
        }
        return std::string{};
    };
    std::vector<Tower> stack{{4}};
    const auto expect_step = [&](const std::string& line) {
        student.tap("Step by call");
        EXPECT_EQ(lit_line(), line);
        EXPECT_TRUE(student.playback().calls() == stack);
    };
    const std::function<void()> run = [&] {
        const auto [disks, from, to, posts] = stack.back();
        const auto call = [&](const Tower& smaller, const std::string& line) {
            stack.push_back(smaller);
            expect_step(line);
            run();
            stack.pop_back();
        };
        if (disks == 1) return expect_step("if k = 1: move disk 1; return");
        call({disks - 1, from, third_post(from, to)}, "Hanoi(k−1, from → spare)");
        expect_step("move disk k: from → to");
        call({disks - 1, third_post(from, to), to}, "Hanoi(k−1, spare → to)");
    };
    run();
    EXPECT_EQ(student.playback().made(), 15U);
}

TEST(Learn, GrowthSlidesFromOneDiskToSixtyFour) {
    LearnDriver student{{.view = View::growth}};
    expect_tidy(student.look(), {"17 minutes", "1,023 moves"});
    const Offset plus = student.place_of("+");
    student.drag({900, plus.y}, plus);
    expect_tidy(student.look(),
                {"585 billion years", "18,446,744,073,709,551,615 moves", "59 disks"});
    student.drag({900, plus.y}, {0, plus.y});
    expect_tidy(student.look(), {"1 disk takes"});
    student.tap("+");
    EXPECT_THAT(student.reads(), HasSubstr("3 seconds"));
}

TEST(Learn, ThreeRulesMarksTheNextMoveOnTheTowersToo) {
    LearnDriver student{{.head_start = 1, .view = View::rules}};
    EXPECT_THAT(student.reads(), HasSubstr("Next, disk 2 goes from A to C."));
    for (const auto& [disk, item] : towers_in(student.look()))
        EXPECT_EQ(disk.outline.has_value(), disk.label == "2");
}

TEST(Growth, SortsItsComparisonsAndHasKeysForBothEnds) {
    LearnDriver student{{.view = View::growth}};
    EXPECT_THAT(student.reads(),
                HasSubstr("LONGER THAN a minute 6 disks IT IS SHORTER THAN an hour a day"));
    student.press(Key::Name::end);
    EXPECT_THAT(student.reads(),
                testing::AllOf(HasSubstr("64 disks take"), Not(HasSubstr("SHORTER"))));
    student.press(Key::Name::home);
    EXPECT_THAT(student.reads(),
                testing::AllOf(HasSubstr("1 disk takes"), Not(HasSubstr("LONGER"))));
}

}  // namespace

}  // namespace hanoi
