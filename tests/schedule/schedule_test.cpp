#include "schedule/schedule.h"
#include "schedule/rhythm.h"
#include "support/basics.h"
#include "support/property.h"

namespace hanoi {
namespace {

constexpr Instant bottom_move{2147483648s};
constexpr Instant last_move{4294967295s};

TEST(Schedule, CountsDownToTheSignAndThenToTheLastMove) {
    const Schedule schedule = make_schedule({});
    EXPECT_EQ(moment_at(schedule, bottom_move - 1ns).end, bottom_move);
    EXPECT_EQ(moment_at(schedule, bottom_move - 1ns).moves_done, 2147483647U);
    EXPECT_EQ(moment_at(schedule, bottom_move).end, last_move);
    EXPECT_EQ(moment_at(schedule, bottom_move).past_end, bottom_move);
    EXPECT_EQ(moment_at(make_schedule({.sign = false}), {}).end, last_move);
}

TEST(Schedule, PausesTenSecondsBetweenRounds) {
    const Schedule schedule = make_schedule({});
    const Moment pausing = moment_at(schedule, last_move + 10s - 1ns);
    EXPECT_EQ(pausing.round, 1);
    EXPECT_EQ(pausing.stage, Stage::finished);
    EXPECT_EQ(pausing.remaining(), 0s);
    const Moment anew = moment_at(schedule, last_move + 10s);
    EXPECT_EQ(anew.round, 2);
    EXPECT_EQ(anew.moves_done, 0U);
    EXPECT_EQ(anew.remaining(), 2147483648s);
}

TEST(Schedule, WaitsForTheFounding) {
    const Moment early = moment_at(make_schedule({.disks = 3}), Instant{-100s});
    EXPECT_EQ(early.stage, Stage::before_founding);
    EXPECT_EQ(early.round, 1);
    EXPECT_EQ(early.elapsed(), 0s);
    EXPECT_EQ(early.remaining(), 107s);
}

TEST(Schedule, OnlyTheUnixTowerHasTheSignByDefault) {
    EXPECT_TRUE(make_schedule({.anchor = Anchor{}}).sign);
    EXPECT_FALSE(make_schedule({.disks = 31}).sign);
    EXPECT_FALSE(make_schedule({.period = 2s}).sign);
    EXPECT_FALSE(make_schedule({.anchor = Anchor{.instant = Instant{1s}}}).sign);
    EXPECT_FALSE(make_schedule({.legend = Legend::old_hanoi}).sign);
}

RC_GTEST_PROP(Schedule, TheLastMoveLandsAtUntil, ()) {
    const Instant until{pick(-60'000'000'000L, 250'000'000'000L) * 1s};
    const int disks = pick(1, 64);
    const Schedule schedule = make_schedule({.disks = disks,
                                             .period = pick<std::int64_t>(1, 31'536'000'000) * 1ms,
                                             .anchor = Anchor{Anchor::Kind::until, until}});
    RC_ASSERT(moment_at(schedule, until).moves_done == moves_needed(disks));
    RC_ASSERT(moment_at(schedule, until - 1ns).moves_done == moves_needed(disks) - 1);
}

TEST(Rhythm, AnnouncesOnlyRareMoves) {
    const Schedule schedule = make_schedule({});
    const auto announced = [&](Duration time) {
        const auto move = announced_move(schedule, moment_at(schedule, Instant{time}));
        return move ? move->disk.number : 0;
    };
    EXPECT_EQ(announced(5s), 0);
    EXPECT_EQ(announced(256s), 0);
    EXPECT_EQ(announced(481s), 0);
    EXPECT_EQ(announced(482s), 10);
    EXPECT_EQ(announced(521s), 10);
    EXPECT_EQ(announced(522s), 0);
    EXPECT_EQ(announced(4090s), 13);
    EXPECT_EQ(announced(4294967290s), 0);
}

RC_GTEST_PROP(Span, BeginsAndEndsExactlyAndAMoveTakesAboutASecond, ()) {
    const Instant from{1s * pick(0, 2'000'000'000)};
    const Duration length = 1s * pick(100, 2'000'000'000);
    const Schedule schedule = make_schedule(
        {.anchor = Anchor{Anchor::Kind::since, from}, .working_time = length, .repeats = false});
    RC_ASSERT(std::abs(fraction(schedule.period, 1s) - 1) < 0.34);
    RC_ASSERT(moment_at(schedule, from).stage == Stage::working);
    RC_ASSERT(moment_at(schedule, from + length - 1ns).moves_done ==
              moves_needed(schedule.tower.disks) - 1);
    for (const Duration later : {Duration{}, 5 * length}) {
        const Moment moment = moment_at(schedule, from + length + later);
        RC_ASSERT(moment.moves_done == moves_needed(schedule.tower.disks));
        const bool stays = moment.round == 1 && moment.remaining() == 0s;
        RC_ASSERT(stays);
    }
}

}  // namespace
}  // namespace hanoi
