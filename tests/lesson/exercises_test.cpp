#include "base/files.h"
#include "support/learn_driver.h"
#include "support/patterns.h"
#include "support/tidy.h"

namespace hanoi {
namespace {

class Exercising : public testing::Test {
protected:
    void sees(const std::string& words, const std::string& picture) {
        student.time += 1s;
        EXPECT_THAT(student.reads(), Not(HasMatchFor("[a-z][.][a-z]|[{}]")));
        expect_tidy(student.look(), {words});
        student.keep("try-" + picture);
    }

    LearnDriver student{{.view = View::exercises}, {1280, 720}};
};

TEST_F(Exercising, FromMemory) {
    student.tap("Show me");
    student.time += 7s;
    sees("Move 7 of", "1a");
    student.tap("My turn");
    student.type("1313");
    student.type("12");
    student.type("32");
    student.tap("Restart");
    student.type("12");
    sees("Move 1 was not", "1b");
    student.tap("Take it back");
    student.solve(3);
    sees("✓ From memory", "1c");
    student.tap("Next exercise");
    EXPECT_THAT(student.reads(), HasSubstr("Before you see it"));
}

TEST_F(Exercising, Halfway) {
    student.tap("Halfway");
    student.press(Key::Name::end);
    student.type(" y");
    student.tap("8");
    student.time += 9s;
    EXPECT_EQ(position_in(student.look()), "AAAA");
    EXPECT_THAT(student.reads(), Not(HasSubstr("go to B")));
    for (const char* const wrong : {"All on A", "All on C", "Spread out"}) {
        student.tap(wrong);
        sees("Not so", "2a");
    }
    student.tap("All on B");
    student.look();
    sees("✓ Halfway", "2b");
    EXPECT_EQ(position_in(student.look()), "BBBC");
}

TEST_F(Exercising, TheRhythm) {
    student.tap("The rhythm");
    EXPECT_TRUE(student.playback().is_playing());
    student.tap("Every even move");
    sees("Not so", "3a");
    student.tap("Every odd move");
    student.tap("A→B→C");
    EXPECT_THAT(student.reads(), HasSubstr("Not so"));
    student.tap("A→C→B");
    student.type("131231");
    sees("Move 3 broke the rhythm", "3b");
    student.tap("Take it back");
    student.time += 1s;
    EXPECT_EQ(position_in(student.look()), "CBAAA");
    EXPECT_THAT(student.reads(), Not(HasSubstr("broke")));
    student.tap("Watch");
    EXPECT_TRUE(student.playback().is_playing());
    student.tap("21");
    EXPECT_THAT(student.reads(), HasSubstr("Move 21 of 2⁵"));
    student.tap("Play it yourself");
    student.solve(5);
    sees("Solved in 31 moves", "3c");
}

TEST_F(Exercising, BeatFifteen) {
    student.tap("Beat 15");
    EXPECT_THAT(student.reads(), Not(HasSubstr("POSSIBLE")));
    student.type("1213");
    EXPECT_FALSE(student.control("Show me why not"));
    student.tap("Restart");
    student.solve(4);
    sees("Exactly 15", "4a");
    EXPECT_THAT(student.reads(), Not(HasSubstr("perfect")));
    for (const auto& [text, item] : all_of<Text>(student.look()))
        EXPECT_NE(text.colour, student.fixture.theme.alarm);
    student.tap("Show me why not");
    sees("7 + 1 + 7 = 15", "4b");
}

TEST_F(Exercising, Doubling) {
    student.tap("Doubling");
    for (const char* const count :
         {"3 moves", "7 moves", "15 moves", "31 moves", "63 moves", "127 moves", "255 moves"}) {
        EXPECT_THAT(student.reads(), Not(HasSubstr(count)));
        student.type("+");
        EXPECT_THAT(student.reads(), HasSubstr(count));
    }
    student.type("++");
    EXPECT_THAT(student.reads(), Not(HasMatchFor("511.*511")));
    student.tap("510");
    sees("Not quite", "5a");
    student.tap("511");
    sees("585 billion years", "5b");
    EXPECT_THAT(student.reads(), testing::AllOf(HasSubstr("24 days"), HasSubstr("136 years")));
}

TEST_F(Exercising, AWrongProgramRunsUpToItsFault) {
    student.tap("Write it");
    student.use("Run it");
    sees("disk 3 is not at the top of post A", "6a");
    student.use("Move up: Hanoi");
    student.use("Run it");
    sees("never stops", "6b");
    for (int step = 0; step < 3; ++step) student.use("Move up: if k = 1");
    // Each call still goes from → to, so disk 2 follows disk 1 to C.
    student.use("Run it");
    student.time += 100ms;
    EXPECT_THAT(student.reads(), HasSubstr("Disk 1 from A to C."));
    sees("disk 2 would lie on a smaller one on post C", "6c");
    EXPECT_EQ(position_in(student.look()), "CAA");
    EXPECT_THAT(student.reads(), Not(HasSubstr("✓")));
}

TEST_F(Exercising, TheRightProgramEarnsItsTickOnceItHasRun) {
    student.tap("Write it");
    student.write_the_program();
    student.use("Run it");
    student.time += 3s;
    EXPECT_THAT(student.reads(), Not(HasSubstr("✓")));
    student.type("y");
    student.time += 4s;
    sees("✓ Write it", "6d");
    EXPECT_EQ(position_in(student.look()), "CCC");
}

TEST_F(Exercising, TheProgramOutlastsOtherViewsAndEnterStaysOnItsButton) {
    student.tap("Write it");
    student.write_the_program();
    for (const char* const view : {"Recursion", "Try this"}) student.use(view);
    for (const Key::Name key : {Key::Name::back_tab, Key::Name::enter}) student.press(key);
    student.time += 7s;
    sees("Your program works", "6e");
    student.press(Key::Name::enter);
    EXPECT_THAT(said_in(student.look()),
                testing::AllOf(HasSubstr("Run it"), HasSubstr("Line 1: if k = 1")));
}

TEST(StudentsPrograms, OfAllThatCanBeWrittenOnlyTheTextbooksSolves) {
    using enum Statement::Kind;
    std::array kinds{base_case, call, call, move};
    std::vector<std::string> solving;
    do {
        for (int choice = 0; choice < 729; ++choice) {
            Program program;
            int digits = choice;
            for (std::size_t line = 0; line < program.size(); ++line) {
                program.at(line).kind = kinds.at(line);
                for (Statement::Name& name : program.at(line).posts) {
                    if (kinds.at(line) != base_case)
                        name = static_cast<Statement::Name>(std::exchange(digits, digits / 3) % 3);
                }
            }
            const ProgramRun run = run_program(program, {3});
            Game game{Position{3}, Post::C};
            for (const Move& made : run.moves) ASSERT_EQ(game.play(made.from, made.to), made);
            ASSERT_EQ(game.won(), run.end == ProgramRun::End::solved);
            for (const Statement& statement : program) {
                if (game.won()) solving.push_back(statement.text({}));
            }
        }
    } while (std::ranges::next_permutation(kinds).found);
    EXPECT_THAT(solving,
                testing::ElementsAre("if k = 1: move disk 1; return", "Hanoi(k−1, from → spare)",
                                     "move disk k: from → to", "Hanoi(k−1, spare → to)"));
}

TEST_F(Exercising, TheStackIsAskedOfAnotherMoveEachTime) {
    std::set<MoveCount> asked;
    for (int round = 0; round < 30; ++round) {
        const MoveCount before = student.playback().made();
        student.use("Halfway");
        student.use(round == 0 ? "The stack" : "✓ The stack");
        student.look();
        ASSERT_NE(student.playback().made(), before);
        asked.insert(student.playback().made());
        ASSERT_THAT(said_in(student.look()),
                    HasSubstr(std::format("Move {} is being made", student.playback().made())));
        for (const char* const wrong : {"No other", "Hanoi(3, A→C)"}) {
            student.use(wrong);
            ASSERT_THAT(said_in(student.look(), Role::news),
                        HasSubstr(std::string{wrong} +
                                  "? Not so. Hanoi(4,\u00a0A→C) clears the way, makes move 8"));
        }
        student.build_the_stack();
        sees("Yes. At move", "7");
    }
    EXPECT_GE(asked.size(), 8U);
}

struct Homeworker : LearnDriver {
    explicit Homeworker(Drawer& drawer)
        : LearnDriver({.view = View::exercises}, full_hd, "silicon", {}, drawer.desk()) {}

    void do_halfway() {
        for (const char* const name : {"Halfway", "All on B"}) use(name);
        look();
    }
};

TEST(Homework, GoesOnWhereItWasLeftAndKeepsWhatAnotherWindowAdded) {
    Drawer drawer;
    Homeworker student{drawer};
    EXPECT_EQ(drawer.progress, "");
    drawer.progress = "format = 1\r\ndone = memory, one-of-a-later-version\r\n";
    student.do_halfway();
    EXPECT_EQ(drawer.progress, "format = 1\ndone = halfway, memory, one-of-a-later-version\n");
    EXPECT_THAT(said_in(Homeworker{drawer}.look(), Role::heading),
                HasSubstr("Exercise 3 of 7: The rhythm"));
}

TEST(Homework, ExtendsTheReleasedSampleOfFormat1) {
    Drawer drawer{read_small_file(source_path("tests/released/formats/progress-1.txt"))};
    Homeworker{drawer}.do_halfway();
    EXPECT_EQ(drawer.progress, "format = 1\ndone = halfway, memory\n");
}

TEST(Homework, TicksThatAnotherWindowRemovedStayRemoved) {
    Drawer drawer{"format = 1\ndone = memory\n"};
    Homeworker student{drawer};
    drawer.progress = "format = 1\ndone = \n";
    student.do_halfway();
    EXPECT_EQ(drawer.progress, "format = 1\ndone = halfway\n");
}

TEST(Homework, WhatCannotBeReadIsSaidAndLeftAsItIs) {
    for (const char* const stored :
         {"format = 2\ndone = memory\n", "done = memory\n", "format = 1\ndo", "\x01\x02"}) {
        Drawer drawer{stored};
        Homeworker student{drawer};
        student.do_halfway();
        EXPECT_THAT(student.reads(),
                    testing::AllOf(HasSubstr("progress cannot be kept"), HasSubstr("✓ Halfway")));
        EXPECT_EQ(drawer.progress, stored);
    }
}

TEST(Homework, TheSummaryIsCopiedAndForgottenOnlyOnASecondPress) {
    Drawer drawer{"format = 1\ndone = memory, stack\n"};
    Homeworker student{drawer};
    for (const char* const name : {"Summary", "Start afresh", "Copy it", "Start afresh"})
        student.use(name);
    EXPECT_EQ(drawer.clipboard,
              "Hanoi Monks: Exercises done: 2 of 7.\n✓ From memory\n– Halfway (not yet)\n– The "
              "rhythm (not yet)\n– Beat 15 (not yet)\n"
              "– Doubling (not yet)\n– Write it (not yet)\n✓ The stack\nThis is a student's own "
              "record, and no proof: anybody could type it.\n");
    EXPECT_THAT(drawer.progress, HasSubstr("stack"));
    student.use("Start afresh");
    EXPECT_THAT(Homeworker{drawer}.reads(),
                Not(testing::AnyOf(HasSubstr("✓"), HasSubstr("cannot"))));
}

TEST(Homework, OnlyTheLastTickBringsConfetti) {
    Drawer drawer{"format = 1\ndone = memory, rhythm, fewer, doubling, program, stack\n"};
    const auto celebrates = [&](const char* exercise) {
        Homeworker student{drawer};
        for (const char* const name : {exercise, "All on B"}) student.use(name);
        student.look();
        student.time += 1s;
        return student.look().hints.lasts == 0s;
    };
    EXPECT_TRUE(celebrates("Halfway"));
    EXPECT_FALSE(celebrates("✓ Halfway"));
}

}  // namespace
}  // namespace hanoi
