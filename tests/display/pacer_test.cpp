#include "display/pacer.h"

#include "support/basics.h"
#include "support/property.h"

namespace hanoi {
namespace {

using SteadyTime = std::chrono::steady_clock::time_point;

Pacer pacer_at(int frames_per_second, const std::optional<Refresh>& refresh = {}) {
    Pacer pacer;
    pacer.set_rate(frames_per_second, refresh);
    return pacer;
}

TEST(Pacer, KeepsTheRateThoughEveryWakeUpIsLate) {
    Pacer pacer = pacer_at(50);
    for (int frame = 0; frame < 1000; ++frame) {
        const Duration woken = pacer.due() + frame % 7 * 1ms;
        ASSERT_EQ(pacer.time_to_show(woken), frame * 20ms);
        pacer.drew(woken, 0s);
    }
    EXPECT_EQ(pacer.due(), 20s);
}

TEST(Pacer, SleepsWhileNothingChangesAndDoesNotCatchUp) {
    Pacer pacer = pacer_at(50);
    pacer.drew(0s, 700ms);
    EXPECT_EQ(pacer.due(), 700ms);
    pacer.hurry();
    EXPECT_EQ(pacer.due(), 20ms);
    pacer.drew(1h, 0s);
    EXPECT_EQ(pacer.due(), 1h + 20ms);
}

TEST(Pacer, BeginsOnlyHeavyFramesEarly) {
    Pacer pacer = pacer_at(50);
    pacer.drew(0s, 0s, true);
    EXPECT_LT(pacer.start(), 10ms);
    EXPECT_EQ(pacer.time_to_show(pacer.start()), 20ms);
    pacer.drew(pacer.start(), 0s);
    EXPECT_EQ(pacer.last_beat(), 20ms);
    EXPECT_EQ(pacer.start(), 40ms);
}

TEST(Pacer, TakesTheFastestWholeFractionWithinTheLimit) {
    const auto rate = [](double hertz, int limit) {
        Pacer pacer = pacer_at(limit, Refresh{refresh_period(hertz).value_or(1s)});
        pacer.drew(0s, 0s);
        return 1 / std::chrono::duration<double>{pacer.due()}.count();
    };
    for (const auto& [hertz, limit, expected] : {std::tuple{50.0, 60, 50.0},
                                                 {59.94, 60, 59.94},
                                                 {60.05, 60, 60.05},
                                                 {75, 60, 37.5},
                                                 {120.1, 60, 60.05},
                                                 {144, 60, 48},
                                                 {144, 1000, 144},
                                                 {60, 25, 20},
                                                 {60, 1, 1}})
        EXPECT_NEAR(rate(hertz, limit), expected, 0.001) << hertz << " Hz, limit " << limit;
}

RC_GTEST_PROP(Pacer, HandsInOnlyAtTheMonitorsTurns, ()) {
    const std::chrono::microseconds period{pick(4000, 42000)};
    const std::chrono::microseconds turn{pick(0, 5'000'000)};
    const int limit = pick(1, 200);
    Pacer pacer = pacer_at(limit, Refresh{period, SteadyTime{turn}, 2ms});
    for (int frame = 0; frame < 50; ++frame) {
        const Duration due = pacer.due();
        const bool is_in_step = (due - turn) % period == 0s;
        const bool is_within_limit = (due - pacer.last_beat()) * limit >= 990ms;
        RC_ASSERT(is_in_step && is_within_limit);
        pacer.drew(due + period * pick(0, 99) / 100, pick(0, 1) * pick(0, 2000) * 1ms);
    }
}

/// The compositor's real period is not quite what it claims, and its word comes a little late.
RC_GTEST_PROP(Pacer, FallsInStepWithACompositorsAnswers, ()) {
    const std::chrono::microseconds claimed{pick(16667, 33333)};
    const std::chrono::microseconds real = claimed * pick(995, 1030) / 1000;
    Pacer pacer = pacer_at(60, Refresh{claimed});
    int last = 0;
    for (int frame = 0; frame < 500; ++frame) {
        const Duration handed_in = pacer.due() + 500us;
        pacer.drew(handed_in, 0s);
        const int taken = static_cast<int>(handed_in / real) + 1;
        RC_ASSERT(taken == last + 1);
        last = taken;
        const SteadyTime answered{taken * real + pick(0, 1000) * 1us};
        pacer.set_rate(60, Refresh{.period = claimed, .answered = answered});
    }
}

}  // namespace
}  // namespace hanoi
