#include <bitset>

#include <algorithm>
#include <map>
#include <set>
#include "lesson/call_tree.h"
#include "support/learn_driver.h"
#include "support/property.h"
#include "support/tidy.h"

namespace hanoi {
namespace {

using KeyName = Key::Name;

std::string call_in_words(const Tower& call) {
    return std::format("Hanoi({}, {}→{})", call.disks, letter(call.from), letter(call.to));
}

TEST(Learn, OpensPausedAndAsksForNoFrames) {
    LearnDriver student;
    student.time += 1min;
    EXPECT_THAT(student.reads(), HasSubstr("Move 0 of 2⁴ − 1 = 15"));
    EXPECT_THAT(student.reads(), HasSubstr("M(4) = 2M(3) + 1 = 2 × 7 + 1 = 15"));
    EXPECT_GE(student.look().hints.lasts, 1min);
}

TEST(Learn, TheSpeedIsThatOfThePeriod) {
    for (const auto& [period, label] : {std::pair<Duration, const char*>{10min, "×1/600 "},
                                        {4s, "×¼ "},
                                        {300ms, "×3.3 "},
                                        {1ms, "×1,000 "}})
        EXPECT_THAT(LearnDriver{{.period = period}}.reads(), HasSubstr(label));
}

TEST(Learn, EachStepShowsTheMoveAndTheStackOfRealRecursion) {
    LearnDriver student{{.tower = {5, Post::A, Post::B}}};
    Position position{5};
    for (const auto& [move, calls] : by_recursion({5, Post::A, Post::B})) {
        student.press(KeyName::right);
        student.time += 1s;
        position.place(move.disk, move.to);
        const Frame frame = student.look();
        ASSERT_EQ(position_in(frame), position.letters());
        ASSERT_THAT(words_in(frame),
                    HasSubstr(std::format("Disk {} goes from {} to {}", move.disk.number,
                                          letter(move.from), letter(move.to))));
        for (const auto& [cylinder, item] : all_of<Cylinder>(frame)) {
            ASSERT_EQ(cylinder.outline.has_value(),
                      cylinder.label == std::to_string(move.disk.number));
        }
        std::vector<std::string> shown;
        for (const auto& [text, item] : all_of<Text>(frame)) {
            if (text.letters.starts_with("Hanoi(") && text.letters[6] != 'k')
                shown.push_back(text.letters);
            if (text.letters.starts_with("  ") && text.colour == student.fixture.theme.text) {
                ASSERT_EQ(text.letters, move.disk.number == 1 ? "  if k = 1: move disk 1; return"
                                                              : "  move disk k: from → to");
            }
        }
        std::vector<std::string> expected(calls.size());
        std::ranges::transform(calls, expected.begin(), call_in_words);
        ASSERT_EQ(shown, expected);
    }
}

/// Notes the state of every call at each move, as the recursion runs.
void trace_calls(int disks, std::size_t own, std::vector<CallState>& states,
                 std::vector<std::vector<CallState>>& history) {
    if (disks == 0) return;
    const std::size_t step = (std::size_t{1} << disks) / 4;
    states[own] = CallState::on_stack;
    trace_calls(disks - 1, own - step, states, history);
    history.push_back(states);
    history.back()[own] = CallState::moving;
    trace_calls(disks - 1, own + step, states, history);
    states[own] = CallState::finished;
}

TEST(Learn, TheTreesStatesAreThoseOfRealRecursion) {
    std::vector<CallState> states(64, CallState::not_called);
    std::vector<std::vector<CallState>> history{states};
    trace_calls(6, 32, states, history);
    ASSERT_EQ(history.size(), 64U);
    for (MoveCount current = 0; current < 64; ++current) {
        for (MoveCount own = 1; own < 64; ++own)
            ASSERT_EQ(call_state(own, current), history[current][own]);
    }
}

TEST(Learn, EachNodeStandsAboveItsMoveAndATapJumpsThere) {
    LearnDriver student;
    const Frame frame = student.look();
    std::map<int, std::pair<std::string, Offset>> nodes;
    std::map<std::string, int> axis;
    for (const auto& [text, item] : all_of<Text>(frame)) {
        const Offset centre{item.bounds.centre_x(), item.bounds.centre_y()};
        if (text.letters.size() == 7 && text.letters.substr(3, 3) == "→")
            nodes[centre.x] = {text.letters, centre};
        axis[text.letters] = centre.x;
    }
    const auto moves = by_recursion({4});
    ASSERT_EQ(nodes.size(), moves.size());
    std::size_t made = 0;
    for (const auto& [x, node] : nodes) {
        const Move move = moves[made++].move;
        EXPECT_EQ(node.first,
                  std::format("{} {}→{}", move.disk.number, letter(move.from), letter(move.to)));
        EXPECT_NEAR(x, axis.at(std::to_string(made)), 2);
        student.tap(node.second);
        EXPECT_EQ(student.playback().made(), made);
    }
}

TEST(Learn, HammeredKeysKeepUpAndStopAtBothEnds) {
    LearnDriver student{{.tower = {6}}};
    for (int press = 0; press < 40; ++press, student.time += 20ms)
        student.send(Key{KeyName::right, 0, true});
    for (int press = 0; press < 8; ++press, student.time += 20ms) student.press(KeyName::left);
    EXPECT_THAT(student.reads(), HasSubstr("Move 32 "));
    // Only the disk of the move that was just taken back is still on its way.
    EXPECT_EQ(position_in(student.look()).substr(1), "BBBBC");
    student.time += 60ms;
    EXPECT_EQ(position_in(student.look()), "BBBBBC");
    student.press(KeyName::end);
    student.press(KeyName::right);
    EXPECT_EQ(position_in(student.look()), "CCCCCC");
    student.press(KeyName::home);
    student.press(KeyName::left);
    EXPECT_EQ(position_in(student.look()), "AAAAAA");
}

TEST(Learn, AStepBackFliesTheDiskBack) {
    LearnDriver student{{.head_start = 1}};
    student.press(KeyName::left);
    student.time += 225ms;
    EXPECT_EQ(position_in(student.look()), "?AAA");
}

TEST(Learn, SpacePlaysAtTheChosenSpeedAndPauses) {
    LearnDriver student{{.tower = {8}}};
    student.type("... ");
    student.time += 10s - 1ms;
    EXPECT_THAT(student.reads(), HasSubstr("Move 80 "));
    student.type(" ");
    student.time += 10s;
    EXPECT_THAT(student.reads(), HasSubstr("Move 80 "));
    student.tap("Auto-play");
    student.time += 1h;
    EXPECT_EQ(position_in(student.look()), "CCCCCCCC");
    EXPECT_THAT(student.reads(), HasSubstr("Auto-play"));
}

TEST(Learn, TheScrubberAndTheKeyPageWork) {
    LearnDriver student;
    const Offset speed = student.place_of("Speed ×1");
    student.drag({1000, speed.y}, {1900, 0});
    EXPECT_EQ(student.playback().made(), 15U);
    student.type("?");
    EXPECT_THAT(student.reads(), HasSubstr("slower, faster"));
    student.keep("keys");
    student.type("?");
    EXPECT_THAT(student.reads(), HasSubstr("Move 15"));
}

TEST(Learn, BinaryAndRulesNameTheDisksOfRealRecursion) {
    LearnDriver binary{{.tower = {5}, .view = View::binary}};
    LearnDriver rules{{.tower = {5}, .view = View::rules}};
    unsigned made = 0;
    for (const auto& [move, calls] : by_recursion({5})) {
        ASSERT_THAT(rules.reads(), HasSubstr(std::format("Yes: from {} to {} ", letter(move.from),
                                                         letter(move.to))));
        rules.press(KeyName::right);
        binary.press(KeyName::right);
        ASSERT_THAT(binary.reads(), HasSubstr(std::format("So disk {} moves", move.disk.number)));
        std::string bits;
        for (const auto& [text, item] : all_of<Text>(binary.look())) {
            if (text.font.size > 58 && text.letters.size() == 1) bits += text.letters;
        }
        ASSERT_EQ(bits, std::bitset<5>{++made}.to_string());
    }
    EXPECT_THAT(rules.reads(), Not(HasSubstr("Yes")));
    EXPECT_THAT(binary.reads(), HasSubstr("19 January 2038, 03:14:08 UTC"));
}

TEST(Learn, ATapOnTheMapShowsThePositionAndTheShortestWay) {
    LearnDriver student{{.tower = {3}, .head_start = 2, .view = View::map}};
    student.tap("BAB");
    EXPECT_EQ(position_in(student.look()), "BAB");
    // Disk 1 to A, disk 3 to C, and three moves for the small tower.
    EXPECT_THAT(student.reads(), HasSubstr("takes 5 moves"));
    student.keep("map-detour");
    student.press(KeyName::end);
    EXPECT_EQ(position_in(student.look()), "CCC");
    student.tap("Binary");
    EXPECT_THAT(student.reads(), HasSubstr("Move 2 of 2³"));
    student.tap("Map");
    student.tap("BBC");
    EXPECT_THAT(student.reads(), HasSubstr("Move 4 of 2³"));
}

TEST(Learn, RandomPositionsDependOnTheClockAlone) {
    const auto positions_at = [](Duration uptime) {
        LearnDriver student{{.tower = {6}, .view = View::map}};
        student.time = uptime;
        std::set<std::string> positions;
        for (int press = 0; press < 5; ++press) {
            student.tap("Random position");
            positions.insert(position_in(student.look()));
        }
        return positions;
    };
    EXPECT_GT(positions_at(7s).size(), 3U);
    EXPECT_EQ(positions_at(7s), positions_at(7s));
    EXPECT_NE(positions_at(7s), positions_at(8s));
}

TEST(Learn, TheFocusStaysOnATabWhenItsViewBringsButtons) {
    LearnDriver student;
    for (int step = 0; step < 5; ++step) student.press(KeyName::tab);
    student.press(KeyName::enter);
    EXPECT_THAT(student.reads(), HasSubstr("81 POSITIONS"));
    student.press(KeyName::left);
    student.press(KeyName::enter);
    EXPECT_THAT(student.reads(), HasSubstr("THREE RULES"));
}

TEST(Learn, AClosedMenuKeepsItsKeysAndNotTheFocus) {
    LearnDriver student{{}, {1024, 768}};
    student.use("Menu");
    for (const KeyName key : {KeyName::back_tab, KeyName::back_tab, KeyName::enter})
        student.press(key);
    student.type("+");
    EXPECT_THAT(student.reads(), HasSubstr("Move 0 of 2⁵"));
    student.press(KeyName::enter);
    EXPECT_THAT(student.scene.bookmark(), Contains(testing::Pair("view", "recursion")));
}

TEST(Learn, TheMomentOutlastsARoundOfAllViews) {
    LearnDriver student{{.tower = {8, Post::A, Post::B}, .head_start = 128}};
    student.type("vvvvvvvv");
    EXPECT_EQ(position_in(student.look()), "CCCCCCCB");
}

TEST(Learn, OneButtonLeadsToTheGameAndBackWithTheSameTower) {
    LearnDriver student{{.tower = {6}}};
    student.tap("Play it yourself");
    EXPECT_THAT(student.reads(), HasSubstr("FEWEST POSSIBLE 63"));
    student.type("-");
    student.tap("Watch");
    EXPECT_THAT(student.reads(), HasSubstr("2⁵ − 1 = 31"));
}

TEST(Learn, TheLecturesGameStoresAWinAsksNoNameAndShowsALargeMap) {
    LearnDriver student{{.tower = {3}}};
    student.type("y");
    student.solve(3);
    student.time += 2s;
    EXPECT_THAT(student.reads(), testing::AllOf(HasSubstr("yours: 7"), Not(HasSubstr("name"))));
    EXPECT_GT(student.place_of("goal").y - student.place_of("start").y, student.size.height / 2);
    student.keep("lecture-map");
    EXPECT_EQ(games_in(student.scoreboard, 3).size(), 1U);
    student.type("y");
    EXPECT_THAT(student.reads(), HasSubstr("RECURSION TREE"));
}

TEST(Learn, TheRaceWaitsAndThenRunsWithSixDisksAndWithSixtyFour) {
    LearnDriver student{{.view = View::race}};
    student.time += 1min;
    EXPECT_THAT(student.reads(), HasSubstr("3 posts 0 moves"));
    EXPECT_GE(student.look().hints.lasts, 1min);
    student.press(KeyName::right);
    student.time += 21s;
    EXPECT_EQ(said_in(student.look(), Role::news), "3 posts: 63 moves 4 posts: 17 moves ");
    student.press(KeyName::right);
    EXPECT_EQ(said_in(student.look(), Role::news), "3 posts: 585 billion years 4 posts: 5 hours ");
}

TEST(Learn, TheBookmarkFollowsTheProgramsLanguage) {
    LearnDriver student{{.code = Code::cpp}};
    EXPECT_THAT(student.reads(), HasSubstr("printf"));
    student.type("l");
    EXPECT_THAT(student.reads(), HasSubstr("spare = the third post"));
    EXPECT_THAT(student.scene.bookmark(), Contains(testing::Pair("code", "pseudo")));
}

TEST(Learn, TheTabsAndTheWayToAGameStayInPlaceInEveryView) {
    for (const Size size : {Size{1280, 720}, full_hd}) {
        LearnDriver student{{}, size};
        const auto places = [&] {
            return std::pair{student.place_of("Map"), student.place_of("Play it yourself")};
        };
        const auto first = places();
        for (const char* const view : {"The idea", "Growth", "Binary"}) {
            student.tap(view);
            EXPECT_EQ(places(), first) << view;
        }
    }
}

TEST(Learn, EveryViewIsTidyAtEverySize) {
    for (const Size size :
         {Size{64, 48}, Size{640, 480}, Size{1280, 720}, Size{3840, 2160}, Size{1080, 1920}}) {
        LearnDriver student{{.tower = {1}}, size};
        for (const char* const more : {"", "+++", "++++", "++"}) {
            student.type(more);
            student.press(KeyName::end);
            student.time += 1s;
            for (int view = 0; view < 4; ++view) {
                SCOPED_TRACE(std::format("{}x{} view {} {}", size.width, size.height, view,
                                         student.playback().tower().disks));
                expect_tidy(
                    student.look(),
                    {"Move " + student.fixture.language.number(student.playback().total())});
                student.type("v");
            }
            for (const char* const words : {" minutes", "4 posts", "", "How do"}) {
                if (size.width > 64) expect_tidy(student.look(), {words});
                student.type("v");
            }
        }
    }
}

Settings settings_of(const Bookmark& bookmark) {
    std::vector<Assignment> assignments;
    for (const auto& [name, value] : bookmark) assignments.push_back({name, value, name});
    return Settings{assignments};
}

RC_GTEST_PROP(Learn, ItsBookmarkLeadsBackAfterAnyInput, ()) {
    LearnDriver driver;
    const auto wander = [&] {
        for (int keys = pick(0, 7); keys > 0; --keys) {
            driver.type(one_of({"v", "v", "+", "-", "c", "1", "3"}));
            driver.press(one_of({Key::Name::right, Key::Name::right, Key::Name::end}));
        }
    };
    wander();
    const Bookmark bookmark = driver.scene.bookmark();
    wander();
    driver.type(one_of({"", "y"}));
    driver.scene.return_to(settings_of(bookmark));
    RC_ASSERT(driver.scene.bookmark() == bookmark);
    RC_ASSERT(LearnDriver{read_lesson_options(settings_of(bookmark))}.scene.bookmark() == bookmark);
}

}  // namespace
}  // namespace hanoi
