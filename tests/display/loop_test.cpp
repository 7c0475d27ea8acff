#include "display/loop.h"

#include "support/basics.h"
#include "support/property.h"

namespace hanoi {
namespace {

/// One screen, or two, in a display that does as the test says, with a clock that only the test
/// moves.
class LoopTest : public testing::Test, public Display, public LockWatch {
protected:
    /// A dot that moves in every frame.
    struct Dot : Scene {
        explicit Dot(LoopTest& owner) : test(owner) {}
        Frame frame(Size size, Now now) override {
            test.painted.push_back(now);
            Frame frame{.size = size, .hints = test.hints};
            frame.new_layer().fill({static_cast<int>(test.painted.size() % 60), 0, 1, 1}, white);
            return frame;
        }
        bool handle(const Event& /*event*/, Size /*size*/, Now /*now*/) override {
            return test.has_use_for_keys;
        }
        LoopTest& test;
    };

    struct Window : Presenter, FrameQueue {
        explicit Window(LoopTest& owner) : test(owner) {}
        Canvas canvas() override { return {image.view()}; }
        void show(std::span<const Rect> /*areas*/) override { test.shown.push_back(test.uptime); }
        bool is_ready() const override { return test.is_ready; }
        FrameQueue* queue() override { return this; }
        void begin() override {}
        std::span<std::uint32_t> room() override { return store; }
        void add(std::span<Patch> /*patches*/, std::chrono::steady_clock::time_point due) override {
            test.shown.push_back(due.time_since_epoch());
        }
        void send() override {}
        LoopTest& test;
        Image image{{64, 48}};
        std::array<std::uint32_t, most_patch_pixels> store{};
    };

    bool handle_events(Now now) override {
        ++event_rounds;
        if (std::exchange(has_key, false)) screen.handle(Key{Key::Name::enter}, now);
        return !is_closed;
    }
    std::span<Screen> screens() override { return std::span{both}.first(screen_count); }
    void wait(std::chrono::milliseconds /*time*/) override { ADD_FAILURE() << "the loop slept"; }
    bool is_hidden() override { return is_locked; }

    Screen make_screen() {
        return {std::make_unique<Window>(*this),
                {[this] { return std::make_unique<Dot>(*this); }, typesetter}};
    }

    std::optional<Duration> step() {
        if (!loop) loop.emplace(options, *this, Loop::Surroundings{.lock = this});
        return loop->step({start + uptime, uptime});
    }

    /// Steps whenever the loop asks, as a prompt runner would. Returns how many steps that took.
    int run_until(Duration end) {
        int steps = 0;
        for (; uptime < end && !has_left; ++steps) {
            const auto due = step();
            has_left = !due;
            uptime = std::min(end, std::max(uptime, due.value_or(uptime)));
            if (steps > 100'000) throw std::runtime_error("the loop spins");
        }
        return steps;
    }

    const Instant start = when("2027-01-04T12:00:00Z");
    DisplayOptions options{.frames_per_second = 50};
    FrameHints hints{.lasts = {}};
    Duration uptime{};
    bool is_ready = true;
    bool has_key = false;
    bool has_use_for_keys = true;
    bool is_closed = false;
    bool is_locked = false;
    bool has_left = false;
    int event_rounds = 0;
    std::vector<Now> painted;
    std::vector<Duration> shown;
    Typesetter typesetter;
    std::array<Screen, 2> both{make_screen(), make_screen()};
    Screen& screen = both[0];
    std::size_t screen_count = 1;
    std::optional<Loop> loop;
};

TEST_F(LoopTest, MotionTakesOneStepAFrameAndFewerRoundsOfEvents) {
    EXPECT_EQ(run_until(1s), 50);
    ASSERT_EQ(shown.size(), 50U);
    for (std::size_t frame = 0; frame < shown.size(); ++frame) {
        EXPECT_EQ(shown[frame], Duration{frame * 20ms});
        EXPECT_EQ(painted[frame].wall, start + frame * 20ms);
    }
    EXPECT_EQ(event_rounds, 17);
}

TEST_F(LoopTest, APictureAtRestIsDrawnOnceASecondUntilThereIsInput) {
    hints.lasts = 1h;
    EXPECT_EQ(run_until(2500ms), 3);
    has_key = true;
    run_until(2600ms);
    EXPECT_THAT(shown, ElementsAre(0s, 1s, 2s, 2500ms));
}

TEST_F(LoopTest, AHeavyFrameIsPaintedEarlyAndShownOnItsBeat) {
    hints.heavy = true;
    const Duration due = step().value();
    EXPECT_LT(due, 10ms);
    uptime = due;
    EXPECT_EQ(step(), Duration{20ms});
    EXPECT_EQ(painted.back().uptime, 20ms);
    EXPECT_THAT(shown, ElementsAre(0ms));
    uptime = 20ms;
    step();
    EXPECT_THAT(shown, ElementsAre(0ms, 20ms));
}

TEST_F(LoopTest, AHeavyFrameThatTookLongIsShownBeforeAnotherScreenIsPainted) {
    screen_count = 2;
    hints.heavy = true;
    uptime = step().value();
    ASSERT_EQ(painted.size(), 2U);
    EXPECT_EQ(step(), uptime);
    EXPECT_EQ(painted.size(), 3U);
    uptime = 21ms;
    step();
    EXPECT_THAT(shown, ElementsAre(0ms, 0ms, 21ms, 21ms));
}

TEST_F(LoopTest, QueuedFramesKeepTheBeatWithFewStepsUntilThereIsInput) {
    options.look_ahead = 400ms;
    EXPECT_EQ(run_until(2s), 5);
    ASSERT_GE(shown.size(), 100U);
    for (std::size_t frame = 0; frame < shown.size(); ++frame)
        EXPECT_EQ(shown[frame], Duration{frame * 20ms});
    has_key = true;
    run_until(3s);
    EXPECT_EQ(run_until(4s), 50);
}

TEST_F(LoopTest, AKeyDoesNotWaitForQueuedFramesAndTimeDoesNotRunBackwards) {
    options.look_ahead = 400ms;
    run_until(100ms);
    ASSERT_EQ(shown.back(), 400ms);
    has_key = true;
    step();
    EXPECT_EQ(shown.back(), 100ms);
    run_until(1s);
    EXPECT_TRUE(std::ranges::is_sorted(painted, {}, &Now::uptime));
    EXPECT_EQ(painted.back().uptime, 980ms);
}

TEST_F(LoopTest, InputThatTheSceneHasNoUseForLeavesTheQueueAlone) {
    options.look_ahead = 400ms;
    has_use_for_keys = false;
    run_until(100ms);
    has_key = true;
    EXPECT_EQ(run_until(2s), 5);
    EXPECT_TRUE(std::ranges::is_sorted(shown));
}

TEST_F(LoopTest, NothingIsPaintedWhileTheWindowSystemHoldsTheLastFrame) {
    step();
    is_ready = false;
    uptime = 20ms;
    EXPECT_EQ(step(), Duration{1020ms});
    EXPECT_EQ(loop->awaited_screen(), &screen);
    EXPECT_EQ(painted.size(), 1U);
    is_ready = true;
    step();
    EXPECT_EQ(painted.size(), 2U);
    EXPECT_EQ(loop->awaited_screen(), nullptr);
}

TEST_F(LoopTest, ItLeavesAtTheDeadline) {
    options.duration = 130ms;
    run_until(1s);
    EXPECT_TRUE(has_left);
    EXPECT_EQ(uptime, 130ms);
}

TEST_F(LoopTest, ItHearsOfAClosedWindowAtOnceIfEventsAreExpected) {
    step();
    is_closed = true;
    EXPECT_NE(step(), std::nullopt);
    loop->expect_events();
    EXPECT_EQ(step(), std::nullopt);
}

TEST_F(LoopTest, ALockEndsASaverAndPutsAWindowToRest) {
    is_locked = true;
    EXPECT_EQ(step(), std::nullopt);
    loop.reset();
    options.exit_policy = ExitPolicy::window;
    EXPECT_EQ(run_until(3s), 3);
    EXPECT_THAT(painted, IsEmpty());
    is_locked = false;
    step();
    EXPECT_THAT(shown, ElementsAre(3s));
}

TEST_F(LoopTest, ASaverThatYieldsLeavesOnceNobodyHasSeenItForThreeSeconds) {
    options.yields = true;
    run_until(10s);
    screen.set_hidden(true);
    run_until(1min);
    EXPECT_EQ(uptime, 13s);
}

RC_GTEST_FIXTURE_PROP(LoopTest, StepsAtAnyTimesNeverBeatTheRateOrRunBackwards, ()) {
    options.frames_per_second = pick(1, 200);
    hints = {.lasts = pick(0, 1) * pick(0, 300) * 1ms, .heavy = pick(0, 1) == 1};
    for (int round = 0; round < 200; ++round) {
        has_key = pick(0, 9) == 0;
        step();
        uptime += pick(0, 30'000) * 1us;
    }
    RC_ASSERT(std::ssize(shown) <= 2 + uptime * options.frames_per_second / 1s);
    RC_ASSERT(std::ranges::is_sorted(painted, {}, &Now::uptime));
}

}  // namespace
}  // namespace hanoi
