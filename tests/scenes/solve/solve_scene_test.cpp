#include "frame/frame.h"
#include "support/recursion.h"
#include "support/scene_fixture.h"

namespace hanoi {
namespace {

TEST(SolveScene, SolvesThreeToEightDisksWithRestsAndStartsOver) {
    SceneFixture fixture;
    SolveScene scene{fixture.ui(), {}};
    Duration time{};
    for (const int disks : {3, 4, 5, 6, 7, 8, 3}) {
        std::string position(disks, 'A');
        for (const auto& [move, calls] : by_recursion({disks})) {
            ASSERT_EQ(position_in(scene.frame(full_hd, {{}, time})), position);
            position[move.disk.number - 1] = letter(move.to);
            time += 1s;
        }
        ASSERT_EQ(position_in(scene.frame(full_hd, {{}, time + 1s})), std::string(disks, 'C'));
        time += 2s;
    }
}

TEST(SolveScene, RepeatsAChosenTowerFromItsHeadStart) {
    SceneFixture fixture;
    const SolvePlan plan{.disks = 4, .goal = Post::B, .head_start = 8};
    EXPECT_EQ(position_in(fixture.solve(plan, 0s)), "CCCB");
    EXPECT_EQ(position_in(fixture.solve(plan, 9s)), "AAAA");
    const std::string words = words_in(fixture.solve(plan, 0s));
    EXPECT_THAT(words, HasSubstr("8 of 15 moves"));
    EXPECT_THAT(words_in(fixture.solve({.disks = 1}, 0s)), HasSubstr("0 of 1 move "));
    EXPECT_THAT(words, HasSubstr("(2⁴ − 1)"));
    EXPECT_THAT(words, HasSubstr("TIME LEFT 00:00:07"));
}

TEST(SolveScene, SkipsAndStaysOnScheduleWhenMovesOutrunFrames) {
    SceneFixture fixture;
    SolveScene scene{fixture.ui(), {.disks = 12, .period = 1ms}};
    std::string position(12, 'A');
    int made = 0;
    for (const auto& [move, calls] : by_recursion({12})) {
        position[move.disk.number - 1] = letter(move.to);
        if (++made % 17 != 0 && made % 300 != 0) continue;
        const Frame frame = scene.frame(full_hd, {{}, made * 1ms + 500us});
        ASSERT_EQ(position_in(frame), position);
        ASSERT_THAT(words_in(frame), HasSubstr(fixture.language.number(made) + " of 4,095"));
    }
}

TEST(SolveScene, TheDiskMovesInNearlyEveryFrame) {
    SceneFixture fixture;
    SolveScene scene{fixture.ui(), {}};
    int moving = 0;
    Frame before = scene.frame(full_hd, {{}, 0s});
    for (int tick = 1; tick < 60; ++tick) {
        const Frame after = scene.frame(full_hd, {{}, Duration{1s} * tick / 60});
        moving += damage(before, after).empty() ? 0 : 1;
        before = after;
    }
    EXPECT_GE(moving, 57);
}

// A monk's hands are cords of no length.
TEST(SolveScene, BetweenTowersTheMonksRunBackAndDoNotJump) {
    SceneFixture fixture;
    for (const SolvePlan& plan : {SolvePlan{}, SolvePlan{.disks = 5, .posts = 4}}) {
        SolveScene scene{fixture.ui(), plan};
        const auto hands_at = [&](Duration time) {
            std::vector<double> places;
            for (const auto& [cord, item] :
                 all_of<Cord>(scene.frame(full_hd, {Instant{2min}, time}))) {
                if (cord.end == Point{} && cord.width > 5) places.push_back(item.at.x);
            }
            return places;
        };
        std::vector<double> before = hands_at(6s);
        for (Duration time = 6s; time < 17s; time += 10ms) {
            const std::vector<double> now = hands_at(time);
            ASSERT_GE(now.size(), 6U);
            for (const double x : now) {
                const bool was_near =
                    std::ranges::any_of(before, [&](double was) { return std::abs(was - x) < 40; });
                ASSERT_TRUE(was_near || x < 0) << fraction(time, 1s);
            }
            before = now;
        }
    }
}

TEST(SolveScene, EachBarIsAboutTwiceTheLast) {
    const SolvePlan plan;
    const auto bars = SolveWords{{}, plan, plan.state_at(9s + 17s + 10s)}.bars;
    ASSERT_EQ(bars.size(), 6U);
    EXPECT_DOUBLE_EQ(bars[0].length, 7.0 / 255);
    EXPECT_DOUBLE_EQ(bars[4].length, 127.0 / 255);
    EXPECT_EQ(bars[1].done, 1);
    EXPECT_DOUBLE_EQ(bars[2].done, 10.0 / 31);
    EXPECT_EQ(bars[3].done, 0);
}

}  // namespace
}  // namespace hanoi
