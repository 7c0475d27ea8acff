#include "crew/crew.h"

#include <bitset>
#include <map>

#include "support/property.h"
#include "support/recursion.h"
#include "support/scene_fixture.h"

namespace hanoi {
namespace {

/// The routine on a real stage, with nothing drawn.
struct Rehearsal {
    Rehearsal(SceneFixture& fixture, const TowerOptions& options, Size size = full_hd)
        : schedule(make_schedule(options)),
          pace(monks_pace(schedule)),
          staging(Crew{
              fixture.ui(), Metrics{size}, Metrics{size}.area, schedule, {.flight = pace.flight}}
                      .staging()),
          routine(schedule, pace.flight, staging, 0) {}

    /// All who are off their cushions.
    std::map<int, Labourer> at(Duration time) {
        Solver solver{schedule.tower};
        solver.seek(
            static_cast<MoveCount>(std::clamp<Int128>(time / pace.period, 0, solver.total())));
        cast = routine.cast_at({time}, solver.position());
        std::map<int, Labourer> all;
        for (const auto* group : {&cast.nimble, &cast.away}) {
            for (const Labourer& each : *group)
                EXPECT_TRUE(all.emplace(each.monk.number, each).second)
                    << "twice: " << each.monk.number;
        }
        return all;
    }

    Schedule schedule;
    Pace pace;
    Staging staging;
    Routine routine;
    Cast cast;
};

TEST(Routine, EachDiskHangsOnItsOwnMonksRopeAndHeRunsWithIt) {
    SceneFixture fixture;
    for (const Duration period : {Duration{1s}, Duration{7s}}) {
        Rehearsal stage{fixture, {.disks = 8, .period = period}};
        Duration lands{};
        for (const auto& [move, calls] : by_recursion({8})) {
            lands += period;
            const int disk = move.disk.number;
            const Labourer lifting = stage.at(lands - stage.pace.flight + 1ms).at(disk);
            const Labourer lowering = stage.at(lands - 1ms).at(disk);
            ASSERT_EQ(lifting.load, move.disk);
            ASSERT_EQ(lifting.rope * lowering.rope, 1);
            ASSERT_EQ(lifting.actor.at.y, stage.staging.deck);
            const double reach = stage.staging.post_spacing / 2;
            ASSERT_NEAR(lowering.actor.at.x, stage.staging.posts.at(index_of(move.to)), reach);
            if (disk < 8)
                ASSERT_NEAR(lifting.actor.at.x, stage.staging.posts.at(index_of(move.from)), reach);
        }
    }
}

TEST(Routine, NobodyJumpsAndNoTwoMeetOnALadder) {
    SceneFixture fixture;
    EXPECT_TRUE(rc::check([&] {
        const int disks = one_of({1, 2, 5, 6, 12, 21, 32, 64, pick(1, 64)});
        const Duration period =
            one_of<Duration>({1ms, 100ms, 600ms, 1s, 1s, 2s, 4s, 31s, 1h, 365 * one_day});
        Rehearsal stage{fixture,
                        {.disks = disks, .period = period},
                        one_of<Size>({full_hd, {1080, 1920}, {300, 200}})};
        const Staging& staging = stage.staging;
        const Duration lands = period * first_move_of(Disk{pick(1, disks)});
        constexpr Duration step = 100ms;
        auto before = stage.at(lands - 50s);
        bool was_moving = true;
        for (Duration time = lands - 50s + step; time < lands + 50s; time += step) {
            const auto now = stage.at(time);
            std::vector<Point> climbers;
            for (const auto& [number, labourer] : now) {
                const Point at = labourer.actor.at;
                const Point was = before.contains(number) ? before.at(number).actor.at
                                                          : staging.seat_of(Disk{number});
                // A runner crosses the hall in one flight. Nobody else may take under two seconds.
                const double crossings = labourer.rope > 0 && !stage.routine.is_hurried()
                                             ? fraction(step, stage.pace.flight) * 1.7
                                             : fraction(step, 2s);
                RC_ASSERT(std::hypot(at.x - was.x, at.y - was.y) <=
                          crossings * std::max(staging.ladders[1] - staging.ladders[0],
                                               staging.lane - staging.deck));
                RC_ASSERT(was_moving || (before.contains(number) && labourer == before.at(number)));
                if (labourer.actor.stance.face != Expression::turned_away) continue;
                for (const Point other : climbers)
                    RC_ASSERT(other.x != at.x || std::abs(other.y - at.y) > 75 * staging.unit);
                climbers.push_back(at);
            }
            for (const auto& [number, labourer] : before)
                RC_ASSERT(now.contains(number) ||
                          labourer.actor.at == staging.seat_of(Disk{number}));
            before = now;
            was_moving = stage.cast.is_moving;
        }
    }));
}

TEST(Routine, AFootOnTheGroundDoesNotSlide) {
    const auto foot_at = [](Seconds time) {
        const Actor actor = Sequence{{}, 1, time}.walk({600, 0}, 6s).actor();
        return actor.at + actor.stance.feet[0];
    };
    int planted = 0;
    for (Seconds time = 1s; time < 5s; time += 10ms) {
        if (foot_at(time).y != 0 || foot_at(time + 10ms).y != 0) continue;
        ++planted;
        ASSERT_NEAR(foot_at(time).x, foot_at(time + 10ms).x, 1e-6);
    }
    EXPECT_THAT(planted, testing::AllOf(testing::Gt(150), testing::Lt(250)));
}

TEST(Routine, In2038TheOldestWakesClimbsAndHasHelp) {
    SceneFixture fixture;
    Rehearsal stage{fixture, {}};
    constexpr Duration end = 2147483648s;
    EXPECT_FALSE(stage.at(end - 40s).contains(32));
    EXPECT_EQ(stage.at(end - 26s).at(32).actor.at, stage.staging.seat_of(Disk{32}));
    EXPECT_EQ(stage.at(end - 17s).at(32).actor.stance.face, Expression::turned_away);
    const auto at_work = stage.at(end - 500ms);
    for (const int monk : {30, 31, 32}) EXPECT_EQ(at_work.at(monk).load, Disk{32});
    EXPECT_TRUE(stage.cast.watched);
    EXPECT_FALSE(stage.at(end + 45s).contains(32));
    EXPECT_FALSE(stage.cast.watched);
}

TEST(Routine, TheLongerHeWaitsTheDeeperHeRests) {
    std::vector<Expression> faces;
    for (Disk monk; monk.number <= 32; ++monk.number) {
        if (const Expression face = pastime_of(monk, 32).face;
            faces.empty() || faces.back() != face)
            faces.push_back(face);
    }
    EXPECT_THAT(faces, ElementsAre(Expression::calm, Expression::reading, Expression::shut,
                                   Expression::asleep));
}

std::string row_of_candles(MoveCount moves, Duration into_move, Duration period = 1s) {
    Solver solver{{32}};
    const Pose pose = pose_at(solver, moves, into_move, {period, period});
    std::string row;
    for (Disk monk{32}; monk.number >= 1; --monk.number) {
        const double flame = flame_of(monk, moves, pose, period);
        row += flame == 0 ? '0' : (flame == 1 ? '1' : '~');
    }
    return row;
}

RC_GTEST_PROP(Candles, AreTheMovesInBinaryAtEachLanding, ()) {
    const auto moves = pick<MoveCount>(0, moves_needed(32));
    RC_ASSERT(row_of_candles(moves, 0s) == std::bitset<32>{moves}.to_string());
}

TEST(Candles, ARareMoveSendsAWaveOfDarknessAndThenLightsItsOwn) {
    EXPECT_EQ(row_of_candles(moves_needed(31), 10ms), "0" + std::string(31, '1'));
    EXPECT_EQ(row_of_candles(moves_needed(31), 500ms), "01111111111111~~~~~0000000000000");
    EXPECT_EQ(row_of_candles(moves_needed(31), 999ms), "~" + std::string(31, '0'));
}

TEST(Candles, ThoseThatWouldFlickerGlowEvenly) {
    EXPECT_THAT(row_of_candles(0b1010101, 0s, 50ms), testing::EndsWith("1010~~~"));
}

}  // namespace
}  // namespace hanoi
